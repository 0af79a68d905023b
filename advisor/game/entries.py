"""What is entered for each player when a deal is scored, and the events that a deal's entries come to."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from advisor.game.events import AgreedDeal, Amount, Event, Paid, Won
from advisor.game.scoreboard import Row, Scoreboard
from solver.cards import Cards
from solver.errors import ScoreError, UnusualError
from solver.messages import listing, tr

WON: Final = "won"
_MISSING = tr("No entry for {names}. Everyone still in needs one, unless this is a penalty between deals.")


class Entry(NamedTuple):
    """Won, a price or points, with what the player's value cards collect."""

    amount: Literal["won"] | Amount
    value: int = 0

    @property
    def paid(self) -> Amount:
        return 0 if self.amount == WON else self.amount


class Hand(NamedTuple):
    """An entry that is the player's cards, as they laid them out or else in one group."""

    groups: tuple[Cards, ...]


class WithValueCards(NamedTuple):
    """An entry whose value cards are still to be counted."""

    amount: Literal["won"] | Amount
    cards: Cards


GivenEntry = Entry | Hand | WithValueCards


def entries_in(row: Row) -> dict[int, Entry]:
    """Return the entries of a deal or a penalty or, for any other row, the totals that it set."""
    if row.points is None:
        return {seat: Entry(total) for seat, total in enumerate(row.totals) if row.seat in (seat, None)}
    return {
        seat: Entry(WON if seat == row.seat else row.prices.get(seat) or points, row.values.get(seat, 0))
        for seat, points in row.points.items()
    }


def winners(entries: Mapping[int, GivenEntry]) -> list[int]:
    return [seat for seat, entry in entries.items() if not isinstance(entry, Hand) and entry.amount == WON]


def deal_events(board: Scoreboard, entries: Mapping[int, Entry]) -> list[Event]:
    """Turn the entries of everyone still in into events. The winner has `won`, or else the only 0."""
    board.check_open()
    for seat in entries:
        board.check_in(seat)
    check_one_winner(board, entries)
    if not entries or (board.is_pool and winners(entries)):
        board.check_all_entered(entries)
    if missing := board.missing_from(entries):
        raise UnusualError(_MISSING, names=missing)
    if (winner := _winner(entries)) is None:
        raise UnusualError("A deal needs one winner, and this has none. Enter the one who showed as won.")
    losers = {seat: entries[seat] for seat in sorted(entries) if seat != winner}
    if losers and all(entry.amount == "away" for entry in losers.values()):
        raise ScoreError("A deal needs two players, and all but the winner are away.")
    payments = (Paid(seat, entry.paid, entry.value) for seat, entry in losers.items())
    return [Won(winner, entries[winner].value), *payments]


def agreed_deal(
    board: Scoreboard, entries: Mapping[int, Entry], is_penalty: bool, finds_winner: bool
) -> AgreedDeal:
    """Make the event for agreed entries. With `finds_winner` the only 0 has won, unless some are signed."""
    check_one_winner(board, entries)
    if not entries:
        raise ScoreError("Say who pays, and how much.")
    if is_penalty and board.is_pool and winners(entries):
        cause = tr("In a pool nobody wins a penalty. If this is a deal, everyone still in needs an entry.")
        raise ScoreError(cause)
    has_minus = any(isinstance(entry.amount, int) and entry.amount < 0 for entry in entries.values())
    winner = _winner(entries) if finds_winner and not has_minus else next(iter(winners(entries)), None)
    amounts = {seat: entries[seat].paid for seat in sorted(entries)}
    values = {seat: entry.value for seat, entry in entries.items() if entry.value}
    return AgreedDeal(winner, amounts, values, is_penalty)


def check_one_winner(board: Scoreboard, entries: Mapping[int, GivenEntry]) -> None:
    if len(won := winners(entries)) > 1:
        names = listing(board.players[seat] for seat in won)
        raise ScoreError("A deal has one winner, so {names} cannot both have won.", names=names)


def _winner(entries: Mapping[int, Entry]) -> int | None:
    won = winners(entries) or [seat for seat, entry in entries.items() if entry.amount == 0]
    return won[0] if len(won) == 1 else None
