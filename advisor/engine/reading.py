"""Runs a model on one position: first reads the table, then judges the hands that could be kept."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from advisor.engine.features import CARD_FEATURES, HAND_FEATURES, Features
from advisor.engine.network import Matrix, Model, game_of, shipped
from advisor.game.position import Position
from solver.cards import CARDS, DEAREST_HAND, FACES, Card
from solver.kernel import Kernel

# The judge's outputs: the chance to win, the gain and the cost, and the chance of each cost or more.
WIN, GAIN, COST, TAILS = 0, 1, 2, 3
TAIL_COSTS = (1, 10, 20, 40, 60, 80)
TABLE_FEATURES = 20
READER_INPUTS = CARD_FEATURES + TABLE_FEATURES
JUDGE_INPUTS = HAND_FEATURES + TABLE_FEATURES
JUDGE_OUTPUTS = TAILS + len(TAIL_COSTS)

GOING_OUT = 25  # the extra cost of being put out of a pool; docs/how-it-works.md gives the reason


class Outlook(NamedTuple):
    """How the deal is expected to end for 13 cards, with what the judge saw and said."""

    distance: int
    value: float
    win_chance: float
    cost: float
    out_chance: float
    inputs: Matrix
    outputs: Matrix


class Reading:
    def __init__(self, position: Position, model: Model | None = None) -> None:
        self.position = position
        self.model = model or shipped(game_of(position.rules))
        self._features = _features(position.kernel)
        self._named = position.named
        thrown = position.thrown
        offered = position.open or position.taken
        if offered and position.players - position.dropped == 2 and not position.is_opening:
            thrown += (offered,)  # with two left in, it can only be the next player's discard
        self._table = np.array(_table_features(position, thrown), np.float32)
        self.card_inputs = np.empty((len(FACES), READER_INPUTS), np.float32)
        self.card_inputs[:, CARD_FEATURES:] = self._table
        self._features.describe_cards(self.card_inputs, self._named, position.picked, thrown, position.seen)
        self._reading = self.model.reader(self.card_inputs)

    def feeds(self) -> dict[Card, float]:
        """For each card, the chance that it would bring the next player nearer a show."""
        return dict(zip(FACES, self._reading[:, 1].tolist(), strict=True))

    def draw_chances(self) -> dict[Card, float]:
        """For each unseen card, the chance that a closed draw brings it."""
        odds = dict(zip(FACES, self._reading[:, 0].tolist(), strict=True))
        weights = {card: copies * odds[card] for card, copies in self.position.unseen.items()}
        total = sum(weights.values())
        return {card: weight / total for card, weight in weights.items()}

    def before_draw(self, hand: Sequence[Card]) -> Outlook:
        """The outlook of 13 cards that are about to draw an unknown closed card."""
        return self._judge(hand, False, ())[0]

    def after_discards(
        self, hand: Sequence[Card], took_open: bool, drawn: Card | None = None
    ) -> dict[Card, Outlook]:
        """The outlook after each distinct discard. `drawn` is in the hand but not in the position."""
        return {
            CARDS[card]: outlook
            for card, outlook in self._judge(hand, took_open, (drawn,) if drawn else ()).items()
        }

    def _judge(self, hand: Sequence[Card], took_open: bool, drawn: tuple[Card, ...]) -> dict[int, Outlook]:
        position = self.position
        self._features.weigh(self._reading, self._named + drawn, position.seen)
        inputs = np.empty((len(hand), JUDGE_INPUTS), np.float32)
        inputs[:, HAND_FEATURES:] = self._table
        kept = self._features.describe_hands(inputs, hand, took_open)
        outputs = self.model.judge(inputs[: len(kept)])
        stake = position.rules.stake(position.players)
        headroom = position.headroom
        correction, opponents = self.model.correction, position.players - position.dropped - 1
        outlooks = {}
        for (card, distance), seen, said, plain in zip(kept, inputs, outputs, outputs.tolist(), strict=False):
            win = correction.win_chance(plain[WIN], opponents)
            cost, risk = DEAREST_HAND * plain[COST], 0.0
            if distance == 0:
                win, cost = 1.0, 0.0
            elif headroom is not None and headroom < (position.rules.cap or DEAREST_HAND):
                risk = float(np.interp(headroom + 1, (*TAIL_COSTS, DEAREST_HAND + 1), (*plain[TAILS:], 0)))
            value = correction.value(stake * DEAREST_HAND * plain[GAIN] - cost, opponents) - GOING_OUT * risk
            value = value if distance else max(value, 0.0)
            outlooks[card] = Outlook(distance, value, win, cost, risk, seen, said)
        return outlooks


@lru_cache(maxsize=256)
def _features(kernel: Kernel) -> Features:
    return Features(kernel)


def _table_features(position: Position, thrown: Sequence[Card]) -> list[float]:
    """What is the same for every option: the clock, the table, and signs of the next player's progress."""
    rules, turn, hand_rules = position.rules, position.turn, position.hand_rules
    others = position.players - position.dropped - 1
    costs = [hand_rules.cost(card) for card in thrown]
    watched = len(position.picked) + len(thrown) + len(position.seen)
    return [
        1 / turn,
        min(turn, 15) / 8,
        min(turn, 30) / 25,
        1 / others,
        min(others, 5) / 3,
        min(position.dropped, 4) / 2,
        min(rules.stake(position.players), 5) / 3,
        position.wild is None,
        min(hand_rules.count_jokers(position.named), 8) / 4,
        rules.drop_price(True, position.players) is not None,
        position.is_opening,
        bool(position.picked),
        min(len(position.picked), 8) / 3,
        min(hand_rules.count_jokers(position.picked), 2),
        min(len(thrown), 15) / 6,
        min(watched / (turn * (others + 1)), 1.5),
        turn <= len(thrown),  # the next player has had as many turns
        sum(costs) / len(costs) / 5 - 1.5 if costs else 0,
        min(costs, default=10) / 10,
        min(sum(cost <= 5 for cost in costs), 6) / 3,
    ]
