"""Who pays whom if the match ends now. It changes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import get_args

from advisor.flows.scoring import ScoreView
from advisor.formats.text import read_stake
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.stakes import (
    Settlement,
    Split,
    has_two_stakes,
    paid_in,
    settle_balances,
    settle_pool,
    stake_name,
)
from solver.errors import FileError, Message, ScoreError, field, unknown

SPLITS: tuple[Split, ...] = get_args(Split)
USUAL_SPLIT: Split = "equal"  # the one that needs no estimate, and is never refused


@dataclass(frozen=True)
class SettleView:
    """An undecided pool has `splits`, each settled or refused, and a `settlement` only once one is chosen."""

    match: Match
    stake: Decimal
    pot: Decimal | None
    settlement: Settlement | None
    splits: Mapping[Split, Settlement | Message]
    split: Split | None = None

    def decided(self) -> "SettleView":
        """With a settlement in any case, for a program that cannot be asked to choose."""
        if self.settlement:
            return self
        usual = self.splits[USUAL_SPLIT]
        assert isinstance(usual, Settlement)
        return replace(self, settlement=usual, split=USUAL_SPLIT)


def given_stake(rules: Rules, entry: str | None, point_value: str | None) -> Decimal | None:
    """Whichever of the two this kind of match is played for."""
    given, name = {"entry": entry, "point_value": point_value}, stake_name(rules)
    other = "point_value" if name == "entry" else "entry"
    if given[other] is not None and not has_two_stakes(rules):
        raise ScoreError(f"{field(other)} cannot apply to a {rules.match} match. Use {field(name)}.")
    text = given[name]
    return None if text is None else read_stake(field(name), text)


def given_point_value(rules: Rules, point_value: str | None) -> Decimal | None:
    """The second stake, where there is one."""
    return read_stake(field("point_value"), point_value) if point_value and has_two_stakes(rules) else None


def settle(
    score: ScoreView,
    split: str | None = None,
    stake: Decimal | None = None,
    point_value: Decimal | None = None,
) -> SettleView:
    match, stake = score.match, stake or score.stake
    if point_value:
        match = match.copy()
        match.point_value = point_value
    if score.damage:
        raise FileError(score.damage.marked)
    chosen = next((way for way in SPLITS if split and way.startswith(split.lower())), None)
    if split is not None and chosen is None:
        raise ScoreError(unknown("split", split, SPLITS))
    if not match.is_pool:
        if chosen:
            raise ScoreError(f"Only a pool is split, and this is a {match.rules.match} match.")
        stake = stake or Decimal(1)
        return SettleView(match, stake, None, settle_balances(match, stake), {})
    if stake is None:
        raise ScoreError(f"This pool has no stakes. Say what each player put in, with {field('entry')}.")
    pot = sum(paid_in(match, stake), Decimal())
    if match.is_closed:
        return SettleView(match, stake, pot, settle_pool(match, stake, "equal", None), {})
    settlement = settle_pool(match, stake, chosen, score.chances) if chosen else None
    splits: dict[Split, Settlement | Message] = {}
    for way in SPLITS:
        try:
            splits[way] = settle_pool(match, stake, way, score.chances)
        except ScoreError as error:
            splits[way] = error.message
    return SettleView(match, stake, pot, settlement, splits, chosen)
