"""A season: each player's record over many sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from advisor.flows.score.flow import Score
from advisor.flows.score.settlement import money_due
from advisor.formats.text import name_key
from advisor.game.match import Match
from advisor.game.scoreboard import DROPS
from solver.errors import FileError, InputError


@dataclass
class Standing:
    name: str  # as it was last spelt
    matches: int = 0
    wins: int = 0
    deals: int = 0
    deals_won: int = 0
    drops: int = 0
    net: Decimal = Decimal()
    # After each of the league's matches. It is None until their first.
    nets: list[Decimal | None] = field(default_factory=list)
    wins_so_far: list[int | None] = field(default_factory=list)


class League(NamedTuple):
    players: list[Standing]  # the best first
    days: list[date]  # of each match, the earliest first
    unsettled: int  # matches for a pot that nobody has taken yet, whose money is left out
    unread: list[FileError]
    latest: Path | None

    @property
    def has_money(self) -> bool:
        return any(net for player in self.players for net in player.nets)


def sheets_in(folder: Path) -> list[Path]:
    """The real tables: those that were only scored, and those that were followed."""
    return [
        path for pattern in ("*.score", "follow-*.deal") for path in folder.glob(pattern) if path.is_file()
    ]


def league(paths: Iterable[Path], since: date | None = None, until: date | None = None) -> League:
    """A match is dated by its first deal. One with no deal is left out."""
    if since and until and since > until:
        raise InputError(f"The first day, {since}, comes after the last, {until}.")
    dated, unread = [], []
    for path in {path.resolve(): path for path in paths}.values():
        try:
            flow = Score.open(path)
            if damage := flow.damage:
                raise damage
        except FileError as error:
            unread.append(error)
            continue
        deals = (
            span for row, span in zip(flow.match.rows, flow.match.spans, strict=True) if row.kind == "deal"
        )
        if (first := next(deals, None)) is not None:
            day = flow.ledger.day_of(first.start)
            if (since or date.min) <= day <= (until or date.max):
                dated.append((day, path.name.partition("-")[2], path, flow.match))
    dated.sort(key=lambda one: one[:3])
    matches = [match for *_, match in dated]
    unsettled = sum(bool(match.stakes.entry) and not match.is_closed for match in matches)
    return League(
        _standings(matches), [day for day, *_ in dated], unsettled, unread, dated[-1][2] if dated else None
    )


def _standings(matches: Sequence[Match]) -> list[Standing]:
    table: dict[str, Standing] = {}
    for number, match in enumerate(matches):
        due = money_due(match)
        for seat, name in enumerate(match.players):
            player = table.setdefault(
                name_key(name), Standing(name, nets=[None] * number, wins_so_far=[None] * number)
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
            player.net += due.net[seat] if due else 0
        for player in table.values():
            player.nets.append(player.net)
            player.wins_so_far.append(player.wins)
    return sorted(table.values(), key=lambda one: (-one.net, -one.wins, -one.deals_won, name_key(one.name)))
