"""A score sheet: one line for each deal or rejoin of a match."""

from collections.abc import Iterable
from typing import Self

from advisor.table.ledger import Ledger, read_number, tidy
from advisor.words import listing
from solver.cards import DEAREST_HAND
from solver.errors import FileError, ScoreError, quote, unknown

ENTRY_WORDS = ("won", "drop", "middle", "wrong")


class Sheet(Ledger):
    KIND = "rummy-score"
    VERSION = 1

    def __init__(self, lines: Iterable[str]) -> None:
        self._event_lines: list[int] = []
        super().__init__(lines)

    def entries(self, given: Iterable[str]) -> dict[int, str]:
        """Each seat's entry, from texts such as North=20. Everyone still in needs exactly one."""
        entries: dict[int, str] = {}
        self.match.check_open()
        for text in given:
            name, equals, entry = text.rpartition("=")
            if not equals:
                raise ScoreError(
                    f'{quote(text)} is not an entry. Write NAME=won, NAME=25 or NAME="A♠ 2♠ ...".'
                )
            seat = self.seat(name)
            if self.match.is_out(seat):
                raise ScoreError(
                    f"{self.match.players[seat]} is out of the match. Leave them out, or rejoin first."
                )
            if seat in entries:
                raise ScoreError(f"{self.match.players[seat]} has two entries. Give one.")
            entries[seat] = tidy(entry)
        if missing := [self.match.players[seat] for seat in self.match.still_in if seat not in entries]:
            raise ScoreError(f"No entry for {listing(missing)}. Everyone still in needs one.")
        return entries

    def add_deal(self, entries: dict[int, str], comment: str = "") -> None:
        listed = ", ".join(f"{self.match.players[seat]}={entry}" for seat, entry in sorted(entries.items()))
        self.add(f"deal {listed}  # {comment}" if comment else f"deal {listed}")

    def undone(self) -> tuple[Self, str]:
        """The sheet without its last deal or rejoin, and that line."""
        if not self._event_lines:
            raise ScoreError("The sheet has no deal to undo.")
        last = self._event_lines[-1]
        return type(self)(self.lines[:last] + self.lines[last + 1 :]), self.lines[last]

    def _event(self, word: str, rest: str, text: str) -> None:
        if word == "deal":
            self._score({seat: entry.lower() for seat, entry in self.entries(rest.split(",")).items()})
        elif word == "rejoin":
            self.match.rejoin(self.seat(rest))
        else:
            raise FileError(unknown("line", word, ("deal", "rejoin")))
        self._event_lines.append(len(self.lines))

    def _score(self, entries: dict[int, str]) -> None:
        points = {seat: self._points(self.match.players[seat], entry) for seat, entry in entries.items()}
        winners = [seat for seat in entries if entries[seat] == "won"] or [
            seat for seat in points if not points[seat]
        ]
        if len(winners) != 1:
            found = listing([self.match.players[seat] for seat in winners]) or "nobody"
            raise ScoreError(
                f"A deal needs one winner, and this has {found}. Enter the one who showed as won."
            )
        self.match.add(winners[0], points)

    def _points(self, name: str, entry: str) -> int:
        rules, players = self.match.rules, len(self.match.still_in)
        prices = (0, rules.drop_price(True, players), rules.drop_price(False, players), rules.wrong_show)
        if entry in ENTRY_WORDS:
            if (price := prices[ENTRY_WORDS.index(entry)]) is None:
                what = "penalty for a wrong show" if entry == "wrong" else "such drop"
                raise ScoreError(
                    f"{name}={entry} cannot be: these rules have no {what}. Enter points or cards."
                )
            return price
        if (number := read_number(entry)) is None:
            raise ScoreError(unknown(f"entry for {name}:", entry, (*ENTRY_WORDS, "a number")))
        most, what = (rules.cap, "the cap") if rules.cap else (DEAREST_HAND, "the dearest hand")
        if not 0 <= number <= most:
            raise ScoreError(f"{name}={number} is out of range: a deal costs from 0 to {what}, {most}.")
        return number
