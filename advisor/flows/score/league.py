"""A season: each player's record over many sheets."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Literal, NamedTuple

from advisor.flows.score.copies import begins, originals
from advisor.flows.score.flow import Score
from advisor.flows.score.settlement import money_due
from advisor.formats.ledger import Ledger
from advisor.formats.text import name_key
from advisor.game.match import Match
from advisor.game.scoreboard import DROPS
from advisor.storage.folder import files_in
from solver.errors import FileError, InputError


@dataclass
class Standing:
    name: str  # as it was last spelt
    matches: int = 0
    wins: int = 0
    deals: int = 0
    deals_won: int = 0
    drops: int = 0
    net: Decimal = Decimal()  # in the league's currency
    other_nets: dict[str, Decimal] = field(default_factory=lambda: defaultdict(Decimal))  # by currency
    # After each of the league's matches. It is None until their first.
    net_so_far: list[Decimal | None] = field(default_factory=list)
    wins_so_far: list[int | None] = field(default_factory=list)


class LeftOut(NamedTuple):
    """A file that is not counted or, if it is `unsettled`, only its pot."""

    path: Path
    why: Literal["unread", "copy", "empty", "unsettled"]
    error: FileError | None = None
    original: Path | None = None
    differs: bool = False  # this copy has a deal that the original lacks


class League(NamedTuple):
    players: list[Standing]  # the best first
    days: list[date]  # of each match, the earliest first
    currency: str | None  # that most matches use. An amount with none counts in it
    left_out: list[LeftOut]
    latest: Path | None

    @property
    def has_money(self) -> bool:
        return any(net for player in self.players for net in player.net_so_far)

    @property
    def other_currencies(self) -> list[str]:
        return sorted({currency for player in self.players for currency in player.other_nets})


def sheets_in(folder: Path) -> list[Path]:
    """The real tables: those that were only scored, and those that were followed."""
    return files_in(folder, "*.score", "follow-*.deal")


def league(paths: Iterable[Path], since: date | None = None, until: date | None = None) -> League:
    """The standings over these files. Each match counts once, on the day of its first deal or its split."""
    if since and until and since > until:
        raise InputError("The first day, {first}, comes after the last, {last}.", first=since, last=until)
    ledgers, left_out, dated = {}, [], []
    for path in sorted({path.resolve(): path for path in paths if not path.name.startswith("._")}.values()):
        try:
            flow = Score.open(path)
            if damage := flow.damage:
                raise damage
            ledgers[path] = flow.ledger
        except FileError as error:
            left_out.append(LeftOut(path, "unread", error))
    copies = originals(ledgers)
    for path, ledger in ledgers.items():
        match, day = ledger.match, _day_of(ledger)
        if not (since or date.min) <= day <= (until or date.max):
            continue
        if path in copies:
            left_out.append(
                LeftOut(path, "copy", None, copies[path], not begins(ledger, ledgers[copies[path]]))
            )
        elif not (match.deals_scored or (money_due(match) and match.rows) or match.shares):
            left_out.append(LeftOut(path, "empty"))
        else:
            dated.append((day, path.name.partition("-")[2], path, match))
            if match.stakes.entry and not match.is_closed:
                left_out.append(LeftOut(path, "unsettled"))
    dated.sort(key=lambda one: one[:3])
    matches = [match for *_, match in dated]
    currencies = Counter(match.stakes.currency for match in matches if match.stakes.currency)
    currency = max(currencies, key=currencies.__getitem__, default=None)
    days, latest = [day for day, *_ in dated], dated[-1][2] if dated else None
    return League(_standings(matches, currency), days, currency, left_out, latest)


def _day_of(ledger: Ledger) -> date:
    match = ledger.match
    deals = (span.start for row, span in zip(match.rows, match.spans, strict=True) if row.kind == "deal")
    return ledger.day_of(next(deals, len(match.events)))


def _standings(matches: Sequence[Match], currency: str | None) -> list[Standing]:
    table: dict[str, Standing] = {}
    for number, match in enumerate(matches):
        due = money_due(match)
        for seat, name in enumerate(match.players):
            player = table.setdefault(
                name_key(name), Standing(name, net_so_far=[None] * number, wins_so_far=[None] * number)
            )
            played = [
                row
                for row in match.deal_rows
                if seat in (row.points or ()) and row.prices.get(seat) != "away"
            ]
            player.name = name
            player.matches += 1
            player.wins += match.winner == seat
            player.deals += len(played)
            player.deals_won += sum(row.seat == seat for row in played)
            player.drops += sum(row.prices.get(seat) in DROPS for row in played)
            if due and match.stakes.currency and match.stakes.currency != currency:
                player.other_nets[match.stakes.currency] += due.net[seat]
            elif due:
                player.net += due.net[seat]
        for player in table.values():
            player.net_so_far.append(player.net)
            player.wins_so_far.append(player.wins)
    return sorted(table.values(), key=lambda one: (-one.net, -one.wins, -one.deals_won, name_key(one.name)))
