"""What happens at a table, in words."""

from collections.abc import Iterable, Mapping, Sequence

from advisor.flows.table import TableView, Turn
from advisor.game.deal import Deal
from advisor.game.dealer import MOST_TURNS
from advisor.game.match import Match
from advisor.game.moves import Move
from advisor.game.rules import Rules
from advisor.game.words import count, does
from advisor.wording.cards import signed
from advisor.wording.moves import move_words
from solver.cards import Card, Cards, names
from solver.messages import listing


def turn_line(turn: Turn, match: Match) -> str:
    """A turn as the rest of the table saw it."""
    if turn.end.action == "void":
        return "Play is going round in circles."
    return f"{match.players[turn.seat]} {deed(turn, match.rules)}."


def deed(turn: Turn, rules: Rules) -> str:
    """Without the cards that lay face down."""
    moves = [turn.end]
    if turn.draw and turn.draw.action == "closed":
        is_hidden = turn.end.action == "discard" and not rules.closed_deck
        moves = [Move("closed"), Move("discard") if is_hidden else turn.end]
    elif turn.draw:
        moves = [turn.draw, turn.end]
    return listing([move_words(move, "third_person", rules.closed_deck) for move in moves])


def ending(deal: Deal, view: TableView) -> str:
    """How the deal ended, and who won it."""
    players = view.match.players
    if deal.winner is None:
        if max(deal.turns) >= MOST_TURNS:
            return f"The deal is void, since nobody had shown after {MOST_TURNS} turns each. Nobody pays."
        return "The deal is void: it was given up, and nobody pays."
    (seat, last), name = deal.moves[-1], "You" if deal.winner == view.owner else players[deal.winner]
    won = f"{does(name, 'wins')} the deal"
    if deal.rules.match != "pool" and None not in map(deal.points, deal.dealt_to):
        pot = round(deal.result(deal.winner)) - deal.collected(deal.winner)
        won += f", gaining {count(pot, 'point')}"
    mover = "You" if seat == view.owner else players[seat]
    how = {"show": "showed", "drop": "dropped", "wrong": "showed wrongly"}[last.action]
    return f"{mover} {how} on turn {deal.turns[seat] + (last.action != 'wrong')}. {won}."


def fate(deal: Deal, seat: int) -> str:
    """To stand after a player's name."""
    if deal.winner in (seat, None):
        return "winner" if deal.winner == seat else ""
    left = {"drop": "dropped", "wrong": "wrong show"}
    how = next(
        (left[move.action] for mover, move in deal.moves if mover == seat and move.action in left), None
    )
    return f"{how}, {deal.points(seat)}" if how else count(deal.points(seat) or 0, "point")


def value_line(deal: Deal, players: Sequence[str]) -> str:
    """Of a finished deal whose hands are all known."""
    held = [f"{players[seat]} {value}" for seat in deal.dealt_to if (value := deal.value(seat))]
    if not held:
        return ""
    is_pool = deal.rules.match == "pool"
    nets = {seat: deal.collected(seat) if is_pool else deal.result(seat) for seat in deal.dealt_to}
    each = listing([f"{players[seat]} {signed(net, 0)}" for seat, net in nets.items()])
    return (
        f"Value cards: {', '.join(held)}. "
        f"{'They move the stakes by' if is_pool else 'With them, the deal comes to'} {each}."
    )


def cut_line(deal: Deal) -> str:
    return f"The cut card was {deal.cut}." if deal.cut else ""


def game_state(match: Match, owner: int) -> str:
    """Of a game against bots."""
    if match.is_playing:
        return f"Deal {match.deal_numbers[-1]} is under way."
    if match.is_closed or (match.rules.match == "points" and match.winner is not None):
        return "You won." if match.winner == owner else f"{match.players[match.winner or 0]} won."
    return "You are out." if match.is_out(owner) else f"{count(match.deals_scored, 'deal')} played."


def followed_ending(deal: Deal, view: TableView) -> str:
    """At a real table, where only the owner's cards are known."""
    if deal.winner is None:
        return "The deal is void, and is dealt again."
    name, points = view.match.players[deal.winner], deal.points(view.owner)
    if deal.winner == view.owner:
        return "You win the deal."
    return f"{name} wins the deal." if points is None else f"{name} wins the deal, and you pay {points}."


def unseen_line(seats: Iterable[int], view: TableView) -> str:
    who = ["you" if seat == view.owner else view.match.players[seat] for seat in seats]
    return f"Taken as unseen: {listing(who)}."


def picks_line(name: str, picked: Cards, wants: Cards) -> str:
    if wants:
        return f"{name} picked {names(picked)}; likely to want {names(wants)}."
    return f"{name} picked {names(picked)}."


def safest_line(chances: Mapping[Card, float], name: str) -> str:
    listed = ", ".join(f"{card} {chance:.0%}" for card, chance in chances.items())
    return f"Safest: {listed} (estimated chance to help {name})"
