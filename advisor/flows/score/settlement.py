"""Who pays whom if the match ends now. It changes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from advisor.flows.score.view import ScoreView
from advisor.game.agreements import check_shares
from advisor.game.match import Match
from advisor.game.stakes import (
    SPLITS,
    Settlement,
    Shares,
    Split,
    Stakes,
    equal_shares,
    pot_of,
    settle_balances,
    settle_pot,
    shares_by,
    with_stakes,
)
from solver.errors import ScoreError

USUAL_SPLIT: Split = "equal"  # the one that needs no estimate, and is never refused


@dataclass(frozen=True)
class SettleView:
    """Who pays whom. An undecided pool has `splits`, and a `settlement` only once one is chosen."""

    match: Match
    stakes: Stakes
    unit: Decimal | None  # that the amounts are rounded to
    pot: Decimal | None
    settlement: Settlement | None
    splits: Mapping[Split, Settlement | ScoreError] = field(default_factory=dict)
    split: Split | Shares | None = None  # as it was chosen, and has yet to be accepted

    def decided(self) -> "SettleView":
        """Take the usual split if none is chosen, for a program that cannot be asked."""
        if self.settlement:
            return self
        usual = self.splits[USUAL_SPLIT]
        assert isinstance(usual, Settlement)
        return replace(self, settlement=usual, split=USUAL_SPLIT)


def settle(
    score: ScoreView,
    chosen: Split | Shares | None = None,
    unit: Decimal | None = None,
    given: Stakes = Stakes(),
) -> SettleView:
    """Work out who pays whom. The stakes that are `given` stand in for those on the sheet."""
    match = score.match
    stakes = with_stakes(match.rules, match.stakes, given)
    if score.damage:
        raise score.damage
    if not (match.is_pool or stakes.entry):
        if chosen and match.rules.match == "points":
            raise ScoreError("Only a pool or a pot is split, and this is a points match.")
        if chosen:
            raise ScoreError("Only a pool or a pot is split, and this is a deals match.")
        point_value = stakes.point_value or Decimal(1)
        stakes = Stakes(point_value=point_value, currency=stakes.currency)
        return SettleView(match, stakes, unit, None, settle_balances(match, point_value, unit))
    pot = pot_of(match, stakes)

    def paying(shares: Shares) -> Settlement:
        check_shares(match, shares.values(), stakes)
        return settle_pot(match, stakes, shares, unit)

    def split(way: Split) -> Settlement:
        return paying(shares_by(way, match, stakes, score.chances if way == "chance" else None, unit))

    if match.shares is not None:
        check_shares(match, match.shares.values(), stakes)
        return SettleView(match, stakes, None, pot, settle_pot(match, stakes, match.shares))
    if isinstance(chosen, Mapping):
        return SettleView(match, stakes, None, pot, paying(chosen), split=chosen)
    if match.is_closed or not (match.is_pool or chosen):
        takers = match.still_in if match.is_pool else match.leaders
        return SettleView(match, stakes, unit, pot, paying(equal_shares(takers, match, stakes, unit)))
    splits: dict[Split, Settlement | ScoreError] = {}
    for way in SPLITS if match.is_pool else ():
        try:
            splits[way] = split(way)
        except ScoreError as error:
            splits[way] = error
    return SettleView(match, stakes, unit, pot, split(chosen) if chosen else None, splits, chosen)


def money_due(match: Match) -> Settlement | None:
    """Return who pays whom, or None without stakes or before a pot has been taken."""
    has_pot = match.is_pool or match.stakes.entry
    is_due = match.is_closed and match.stakes.entry if has_pot else match.stakes.point_value
    return settle(ScoreView(match)).settlement if is_due else None
