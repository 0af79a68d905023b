"""Simulated family players for measuring only. They share no code with those that the model is trained on.

Never train or tune on them, or they stop being strangers.
"""

from dataclasses import dataclass
from itertools import combinations
from math import exp

from advisor.game.dealer import Population
from advisor.game.moves import Move
from solver.cards import FACES, PACK, RANKS, SUITS, Card, without

RUNS = [frozenset(Card.of(low + step, suit) for step in range(3)) for suit in SUITS for low in range(1, 13)]
SETS = [frozenset(three) for rank in RANKS for three in combinations(PACK[rank - 1 :: 13], 3)]
THREES_WITH = {card: [three for three in RUNS + SETS if card in three] for card in FACES}
FAULTS = ("twin", "lone", "dear", "edge", "dead")


@dataclass(frozen=True)
class Stranger:
    attention: float  # the chance of looking at the open card
    greed: float  # the chance of taking it for a pair
    slips: float  # the chance of breaking the best plan
    nerve: int  # the turn from which points matter
    drops: int  # 0 never, 1 by the folk rule, 2 with a lone joker too

    def __call__(self, position, rng):
        hand, kernel, rules = position.hand, position.kernel, position.hand_rules
        if not position.must_discard:
            return Move(self.draw(position, rng))
        if finishing := kernel.finishing_cards(hand):
            return Move("show", finishing[0])
        cards = list(rules.plain(position.discards) or position.discards)
        if rng.random() > self.slips:
            cards = [card for card in cards if card in self.spares(position)] or cards
        return Move("discard", self.choose(position, cards, rng))

    def draw(self, position, rng):
        hand, kernel, rules, card = position.hand, position.kernel, position.hand_rules, position.open
        prospect, jokers = kernel.prospect(hand), rules.count_jokers(hand)
        if position.may_take_open and prospect.distance:
            held = max((len(three.intersection(hand)) for three in THREES_WITH[card]), default=0)
            if card in rules.jokers or (prospect.is_out(card) and prospect.distance == 1):
                return "open"
            wanted = held == 2 or rng.random() < self.greed
            if card not in hand and prospect.is_out(card) and wanted and rng.random() < self.attention:
                return "open"
        price = position.drop_price
        if position.turn == 1 and price and not position.puts_out(price) and not kernel.has_pure(hand):
            is_far = prospect.distance >= 4
            if (jokers == 0 and self.drops) or (jokers == 1 and self.drops == 2 and is_far):
                return "drop"
        return "closed"

    def spares(self, position):
        return position.kernel.prospects(position.hand, nearest_only=True)


@dataclass(frozen=True)
class Weigher(Stranger):
    """Adds up the threes that a card could lie in, and chooses by lot, the lightest most often."""

    sets: float
    thrift: float
    heat: float

    def choose(self, position, cards, rng):
        held = set(position.hand_rules.plain(position.hand))
        thrift = self.thrift * (2 if position.turn >= self.nerve else 1)

        def weight(card):
            threes = (
                (0, 0, 1, 5)[len(three & held)] * (self.sets if three in SETS else 1)
                for three in THREES_WITH[card]
            )
            return sum(threes) / position.hand.count(card) ** 2 - thrift * card.pips

        weights = [weight(card) for card in cards]
        return rng.choices(cards, [exp((min(weights) - one) / self.heat) for one in weights])[0]


@dataclass(frozen=True)
class Lister(Stranger):
    """Goes down a list of faults, each time keeping in mind only the cards that have the fault."""

    faults: tuple

    def spares(self, position):
        return position.kernel.spares(position.hand)  # of one plan, not of all

    def choose(self, position, cards, rng):
        hand, unseen = position.hand, position.unseen

        def waits(card):
            return [three - set(hand) for three in THREES_WITH[card] if len(three.intersection(hand)) > 1]

        tests = {
            "twin": lambda card: hand.count(card) > 1,
            "lone": lambda card: not waits(card),
            "dear": lambda card: card.pips >= 8,
            "edge": lambda card: card.rank in (1, 2, 12, 13),
            "dead": lambda card: sum(unseen.get(one, 0) for wait in waits(card) for one in wait) < 3,
        }
        for fault in self.faults + ("dear",) * (position.turn >= self.nerve):
            cards = list(filter(tests[fault], cards)) or cards
        return rng.choice(cards)


@dataclass(frozen=True)
class Dreamer(Stranger):
    """Imagines a few draws, and keeps the cards that would do best with them."""

    dreams: int
    thrift: float

    def choose(self, position, cards, rng):
        kernel, hand = position.kernel, position.hand
        dreams = rng.choices(PACK, k=self.dreams)
        prospects = kernel.prospects(hand)
        thrift = self.thrift * (2 if position.turn >= self.nerve else 1)

        def hope(card):
            left = prospects[card]
            lucky = sum(map(left.is_out, dreams)) / self.dreams
            return lucky - left.distance - thrift * kernel.deadwood(without(hand, card))

        return max(cards, key=lambda card: (hope(card), rng.random()))


def _drawn(rng):
    shared = {
        "attention": rng.uniform(0.5, 1),
        "greed": rng.uniform(0, 0.6) * rng.randrange(2),
        "slips": rng.uniform(0, 0.52),
        "nerve": rng.randint(3, 12),
        "drops": rng.choice([0, 0, 1, 1, 1, 2]),
    }
    kind = rng.randrange(4)
    if kind < 2:
        return Weigher(
            **shared, sets=rng.uniform(0.3, 0.8), thrift=rng.uniform(0, 0.2), heat=rng.uniform(0.1, 0.9)
        )
    if kind == 2:
        return Lister(**shared, faults=tuple(rng.sample(FAULTS, rng.randint(3, 5))))
    return Dreamer(**shared, dreams=rng.randint(10, 40), thrift=rng.uniform(0, 0.02))


STRANGERS = Population(_drawn)
