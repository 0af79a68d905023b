"""A deal in progress as one player sees it, and its end."""

from advisor.advice.laying import as_held
from advisor.advice.watch import collection
from advisor.cli.screen import ends, say, table, text
from advisor.cli.views.hand import arrangement_table, wild_label
from advisor.flows.table import TableView, Turn
from advisor.game.deal import Deal
from advisor.game.match import Match
from advisor.game.position import Position
from advisor.game.words import count
from solver.arrangement import Arrangement, one_line
from solver.cards import names
from solver.cpsat.model import arrange

PILE_SHOWN = 12


def show_hand(position: Position, laid: Arrangement | None = None) -> None:
    say(arrangement_table(laid or as_held(position), position.hand_rules))


def show_table(view: TableView, laid: Arrangement) -> None:
    """The start of the owner's turn."""
    position = view.match.deal.position()
    total = "" if position.total is None else f", your total {position.total}"
    title = text(f"Deal {len(view.match.deals)}, turn {position.turn}{total}", "bold")
    say("", ends(title, wild_label(position.hand_rules)))
    show_hand(position, laid)
    say("", table(_pile_rows(view.match.deal, position) + _pick_rows(view), "<<"))


def _pile_rows(deal: Deal, position: Position) -> list[tuple[str, str]]:
    barred = "" if position.may_take_open else ", a joker that may not be taken"
    rows = [("Open card", f"{position.open}{barred}")]
    if under := [card for card, _ in reversed(deal.pile[:-1])]:
        rows.append(("Under it", names(under[:PILE_SHOWN]) + (" ..." if under[PILE_SHOWN:] else "")))
    if position.closed:
        rows.append(("Face down", f"{position.closed}, your own discard"))
    return rows


def _pick_rows(view: TableView) -> list[tuple[str, str]]:
    deal, rows = view.match.deal, []
    for seat, name in enumerate(view.match.players):
        if seat == view.owner or seat in deal.paid:
            continue
        if picked := collection(deal, view.owner, seat).picked:
            rows.append((name, f"picked {names(picked)}"))
    return rows


def turn_told(turn: Turn, match: Match) -> str:
    """A turn as the rest of the table saw it."""
    name, draw, last = match.players[turn.seat], turn.draw, turn.end
    if draw is None:
        return f"{name} drops." if last.action == "drop" else "Play is going round in circles."
    if draw.action == "closed" and last.action == "discard" and not match.rules.closed_deck:
        return f"{name} takes the face-down card and puts one back."
    end = {"show": "shows", "wrong": "shows wrongly"}.get(last.action, f"discards {last.card}")
    return f"{name} {f'takes {draw.card}' if draw.action == 'open' else 'draws closed'} and {end}."


def show_ending(view: TableView) -> None:
    """Every known hand at its cheapest, and what each player pays."""
    deal, players = view.match.deal, view.match.players
    if deal.winner is None:
        say("", "The deal is void: nobody pays.", style="bold")
    else:
        gain = f", gaining {count(round(deal.result(deal.winner)), 'point')}"
        known = deal.rules.match != "pool" and None not in map(deal.points, deal.dealt_to)
        winner = "You win" if deal.winner == view.owner else f"{players[deal.winner]} wins"
        say("", f"{winner} the deal{gain if known else ''}.", style="bold")
    rows = []
    for seat in filter(deal.knows, deal.dealt_to):
        laid = arrange(deal.hands[seat], deal.hand_rules)
        rows.append(
            (players[seat], "won" if seat == deal.winner else f"pays {deal.points(seat)}", one_line(laid))
        )
    say(table(rows, "<<<"), "")
