"""A score sheet: a match without its moves, one line for each deal and for each who comes or goes."""

from advisor.formats.agreed import agreed_line
from advisor.formats.entries import entry_text, read_stored_entries
from advisor.formats.ledger import APART, Ledger, Line
from advisor.formats.text import read_name
from advisor.game.entries import WON, Entry, deal_events
from advisor.game.events import Joined, Left, Paid, Rejoined, Won
from solver.errors import FileError, ScoreError, unknown
from solver.messages import tr

WORDS = ("deal", "rejoin", "join", "leave", "agreed", "date")


class Sheet(Ledger):
    KIND = "rummy-score"

    def _read(self, words: str) -> int:
        word, _, rest = words.partition(" ")
        match word.lower():
            case "deal":
                return self._apply(*deal_events(self.match, read_stored_entries(rest, self.match)))
            case "rejoin":
                name, _, mark = rest.partition(":")
                return self._apply(self._rejoined(self.seat(name), mark))
            case "join":
                return self._apply(Joined(read_name(rest, is_stored=True)))
            case "leave":
                return self._apply(Left(self.seat(rest)))
        raise FileError(unknown(tr("Unknown line {word}."), word.lower(), WORDS))

    def _write(self, start: int) -> list[Line]:
        """Return the lines for the events from this place on. A deal's comes with its last payment."""
        if self.match.pending:
            raise ScoreError("A sheet takes only whole deals. Give an entry for everyone still in.")
        players, lines = self.match.players, []
        entries: dict[int, str] = {}
        events = self.match.events
        for place, event in enumerate(events[start:], start):
            if agreed := agreed_line(event, players):
                lines.append(Line(agreed, place))
                continue
            match event:
                case Rejoined():
                    lines.append(Line(self._rejoin_line(event), place))
                case Joined(name):
                    lines.append(Line(f"join {name}", place))
                case Left(seat):
                    lines.append(Line(f"leave {players[seat]}", place))
                case Won(seat, value):
                    entries = {seat: entry_text(Entry(WON, value))}
                case Paid(seat, amount, value):
                    entries[seat] = entry_text(Entry(amount, value))
                    if place + 1 == len(events) or not isinstance(events[place + 1], Paid):
                        listed = ", ".join(f"{players[seat]}={entries[seat]}" for seat in sorted(entries))
                        lines.append(Line(f"deal {listed}", place))
                case _:
                    raise ScoreError("A sheet keeps only each deal's entries, and who comes and goes.")
        return lines

    def _rejoin_line(self, event: Rejoined) -> str:
        line = f"rejoin {self.match.players[event.seat]}"
        return f"{line}: {APART}" if event.apart else line
