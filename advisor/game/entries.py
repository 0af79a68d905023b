"""What is entered for each player when a deal is scored, and the events that a deal's entries come to."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from advisor.game.events import Amount, Event, Paid, Won
from advisor.game.scoreboard import Row, Scoreboard
from advisor.game.words import listing
from solver.cards import Cards
from solver.errors import ScoreError

WON: Final = "won"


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


def entry_in(row: Row, seat: int) -> Entry:
    """As the deal was scored."""
    value = row.values.get(seat, 0)
    return (
        Entry(WON, value)
        if seat == row.seat
        else Entry(row.prices.get(seat) or (row.points or {})[seat], value)
    )


def winners(entries: Mapping[int, GivenEntry]) -> list[int]:
    return [seat for seat, entry in entries.items() if not isinstance(entry, Hand) and entry.amount == WON]


def deal_events(board: Scoreboard, entries: Mapping[int, Entry]) -> list[Event]:
    """Everyone still in needs an entry. The winner has `won`, or else the only 0."""
    board.check_open()
    for seat in entries:
        board.check_in(seat)
    if missing := [board.players[seat] for seat in board.still_in if seat not in entries]:
        raise ScoreError(f"No entry for {listing(missing)}. Everyone still in needs one.")
    won = winners(entries) or [seat for seat, entry in entries.items() if entry.amount == 0]
    if len(won) != 1:
        found = listing([board.players[seat] for seat in won]) or "nobody"
        raise ScoreError(f"A deal needs one winner, and this has {found}. Enter the one who showed as won.")
    losers = {seat: entries[seat] for seat in sorted(entries) if seat != won[0]}
    if losers and all(entry.amount == "away" for entry in losers.values()):
        raise ScoreError("A deal needs two players, and all but the winner are away.")
    paid = (Paid(seat, entry.paid, entry.value) for seat, entry in losers.items())
    return [Won(won[0], entries[won[0]].value), *paid]
