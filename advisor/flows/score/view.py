"""All that a screen shows of a score."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from advisor.flows.changes import News
from advisor.flows.score.hands import Counted, count_hands
from advisor.game.entries import GivenEntry, winners
from advisor.game.layout import Cut
from advisor.game.match import Match
from advisor.game.words import listing
from solver.errors import FileError, ScoreError


@dataclass(frozen=True)
class ScoreView:
    match: Match
    stake: Decimal | None = None
    stamp: str = ""
    news: News | None = None
    counted: Counted | None = None  # by the last action
    damage: FileError | None = None  # why the file could be read only so far

    @cached_property
    def chances(self) -> list[float] | None:
        """Each player's estimated chance of winning the pool, if all play equally well and none rejoins."""
        match = self.match
        if not (match.is_pool and match.totals_are_known):
            return None
        chances = dict.fromkeys(match.still_in, 1.0)
        if not match.is_closed:
            from advisor.engine.endings import standings  # it loads numpy

            totals = [match.totals[seat] for seat in chances]
            chances = dict(zip(chances, standings(match.rules, totals), strict=True))
        return [chances.get(seat, 0.0) for seat in range(len(match.players))]

    @property
    def offers(self) -> dict[int, int | ScoreError]:
        """For each player whom the last deal put out, the total to rejoin at, or why they cannot."""
        match = self.match
        if match.is_closed or not (match.rules.rejoin and match.deals_scored):
            return {}
        offers: dict[int, int | ScoreError] = {}
        for seat in match.deal_rows[-1].points or ():
            if match.is_out(seat) and seat not in match.gone:
                try:
                    offers[seat] = match.rejoin_total(seat)
                except ScoreError as error:
                    offers[seat] = error
        return offers

    @property
    def takes_a_deal(self) -> bool:
        match = self.match
        return not (self.damage or match.is_closed or match.is_playing or match.pending)

    def before(self, number: int) -> "ScoreView":
        """The score as it stood before this deal."""
        return ScoreView(self.match.copy(self.match.spans[number - 1].start), self.stake)

    def check(self, entries: Mapping[int, GivenEntry], cut: Cut) -> Counted:
        """Check some of a deal's entries, and count those that are cards."""
        match = self.match
        counted = count_hands(match, entries, cut)
        for seat, entry in counted.entries.items():
            match.check_in(seat)
            match.points_for(seat, entry.paid)
            match.check_value(seat, entry.paid, entry.value)
        if len(won := winners(entries)) > 1:
            raise ScoreError(f"{listing([match.players[seat] for seat in won])} cannot both have won.")
        return counted
