"""A score sheet: a match without its moves, one line for each deal or rejoin."""

from advisor.formats.entries import deal_events, read_entries
from advisor.formats.ledger import Ledger, Line
from advisor.game.events import Paid, Rejoined, Won
from solver.errors import FileError, unknown


class Sheet(Ledger):
    KIND = "rummy-score"

    def _read(self, words: str) -> int:
        word, _, rest = words.partition(" ")
        if word.lower() == "deal":
            return self._apply(*deal_events(self.match, read_entries(self.match, rest.split(","))))
        if word.lower() == "rejoin":
            return self._apply(Rejoined(self.seat(rest)))
        raise FileError(unknown("line", word.lower(), ("deal", "rejoin")))

    def _write(self, start: int) -> list[Line]:
        """A deal's line is written when its last payment is in."""
        players, lines = self.match.players, []
        entries: dict[int, object] = {}
        events = self.match.events
        for place, event in enumerate(events[start:], start):
            match event:
                case Rejoined(seat):
                    lines.append(Line(f"rejoin {players[seat]}", place))
                case Won(seat):
                    entries = {seat: "won"}
                case Paid(seat, amount):
                    entries[seat] = amount
                    if place + 1 == len(events) or not isinstance(events[place + 1], Paid):
                        listed = ", ".join(f"{players[seat]}={entries[seat]}" for seat in sorted(entries))
                        lines.append(Line(f"deal {listed}", place))
                case _:
                    raise TypeError(f"A sheet has no line for {event}")
        return lines
