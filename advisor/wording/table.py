"""What happens at a table, in words."""

from collections.abc import Mapping

from advisor.flows.table import TableView, Turn
from advisor.game.deal import Deal
from advisor.game.match import Match
from advisor.game.moves import Move
from advisor.game.rules import Rules
from advisor.game.words import count, listing
from advisor.wording.moves import move_words
from solver.cards import Card, Cards, names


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
    if deal.winner is None:
        return "The deal is void: nobody pays."
    name, gain = view.match.players[deal.winner], count(round(deal.result(deal.winner)), "point")
    if deal.rules.match == "pool" or None in map(deal.points, deal.dealt_to):
        return "You win the deal." if deal.winner == view.owner else f"{name} wins the deal."
    if deal.winner == view.owner:
        return f"You win the deal, gaining {gain}."
    return f"{name} wins the deal, gaining {gain}."


def followed_ending(deal: Deal, view: TableView) -> str:
    """At a real table, where only the owner's cards are known."""
    if deal.winner is None:
        return "The deal is void, and is dealt again."
    name, points = view.match.players[deal.winner], deal.points(view.owner)
    if deal.winner == view.owner:
        return "You win the deal."
    return f"{name} wins the deal." if points is None else f"{name} wins the deal, and you pay {points}."


def picks_line(name: str, picked: Cards, wants: Cards) -> str:
    if wants:
        return f"{name} picked {names(picked)}; likely to want {names(wants)}."
    return f"{name} picked {names(picked)}."


def safest_line(chances: Mapping[Card, float], name: str) -> str:
    listed = ", ".join(f"{card} {chance:.0%}" for card, chance in chances.items())
    return f"Safest: {listed} (estimated chance to help {name})"
