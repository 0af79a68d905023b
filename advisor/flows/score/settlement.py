"""Who pays whom if the match ends now. It changes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from advisor.flows.score.view import ScoreView
from advisor.game.match import Match
from advisor.game.stakes import SPLITS, Settlement, Split, Stakes, paid_in, settle_balances, settle_pool
from solver.errors import ScoreError
from solver.remedies import Give

USUAL_SPLIT: Split = "equal"  # the one that needs no estimate, and is never refused


@dataclass(frozen=True)
class SettleView:
    """An undecided pool has `splits`, each settled or refused, and a `settlement` only once one is chosen."""

    match: Match
    stake: Decimal
    pot: Decimal | None
    settlement: Settlement | None
    splits: Mapping[Split, Settlement | ScoreError]
    split: Split | None = None

    def decided(self) -> "SettleView":
        """With a settlement in any case, for a program that cannot be asked to choose."""
        if self.settlement:
            return self
        usual = self.splits[USUAL_SPLIT]
        assert isinstance(usual, Settlement)
        return replace(self, settlement=usual, split=USUAL_SPLIT)


def settle(score: ScoreView, chosen: Split | None = None, stakes: Stakes = Stakes()) -> SettleView:
    """`stakes` stand in for those on the sheet."""
    match, stake = score.match, stakes.main or score.stake
    if stakes.second:
        match = match.copy()
        match.point_value = stakes.second
    if score.damage:
        raise score.damage
    if not match.is_pool:
        if chosen:
            raise ScoreError(f"Only a pool is split, and this is a {match.rules.match} match.")
        stake = stake or Decimal(1)
        return SettleView(match, stake, None, settle_balances(match, stake), {})
    if stake is None:
        raise ScoreError(
            "This pool has no stakes, so it is not known what each put in.", remedy=Give("entry")
        )
    pot = sum(paid_in(match, stake), Decimal())
    if match.is_closed:
        return SettleView(match, stake, pot, settle_pool(match, stake, "equal", None), {})
    settlement = settle_pool(match, stake, chosen, score.chances) if chosen else None
    splits: dict[Split, Settlement | ScoreError] = {}
    for way in SPLITS:
        try:
            splits[way] = settle_pool(match, stake, way, score.chances)
        except ScoreError as error:
            splits[way] = error
    return SettleView(match, stake, pot, settlement, splits, chosen)
