"""A deal in progress as one player sees it, and its end."""

from advisor.advice.holding import as_held
from advisor.advice.watch import collection
from advisor.cli.screen import ends, say, table, text
from advisor.cli.views.hand import arrangement_table
from advisor.flows.table import TableView
from advisor.game.deal import Deal
from advisor.game.position import Position
from advisor.wording.hand import wild_label
from advisor.wording.table import ending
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
    if under := deal.buried:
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


def show_ending(view: TableView) -> None:
    """Every known hand at its cheapest, and what each player pays."""
    deal, players = view.match.deal, view.match.players
    say("", ending(deal, view), style="bold")
    rows = []
    for seat in filter(deal.knows, deal.dealt_to):
        laid = arrange(deal.hands[seat], deal.hand_rules)
        rows.append(
            (players[seat], "won" if seat == deal.winner else f"pays {deal.points(seat)}", one_line(laid))
        )
    say(table(rows, "<<<"), "")
