"""The melds that a hand could make, for the CP-SAT model to choose among."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from solver.cards import HAND_SIZE, JOKER, RANKS, SUITS, Card, Cards
from solver.hand_rules import LONG_RUN, SMALLEST_MELD, HandRules
from solver.melds import Kind, runs_of


class Candidate(NamedTuple):
    kind: Kind
    own: Cards  # the cards that are themselves
    jokers: int  # how many must stand in
    room: int  # how many more could

    @property
    def size(self) -> int:
        return len(self.own) + self.jokers


def candidates(hand: Cards, rules: HandRules) -> list[Candidate]:
    jokers = rules.count_jokers(hand)
    plain = {card for card in hand if card not in rules.jokers}
    wilds = set(hand) - plain - {JOKER}
    found = [
        *_pure(hand, rules),
        *_impure(plain, jokers, rules),
        *_sets(plain, rules),
        *(Candidate("sequence", (card,), 2, rules.longest_sequence - 3) for card in wilds),
    ]
    if rules.run_of_four:  # a spare joker can make a short sequence long enough
        short = [one for one in found if one.kind == "sequence" and one.size < LONG_RUN]
        found += [one._replace(jokers=one.jokers + 1, room=one.room - 1) for one in short]
    return sorted({candidate for candidate in found if candidate.jokers <= jokers})


def _splits(rules: HandRules) -> int:
    """A sequence this long is also two shorter ones, which serve as well."""
    return SMALLEST_MELD + (LONG_RUN if rules.run_of_four else SMALLEST_MELD)


def _longest(rules: HandRules) -> int:
    """Where several pure sequences are needed, long runs are better shown in pieces."""
    if rules.pure_sequences > 1:
        return min(_splits(rules) - 1, rules.longest_sequence)
    return rules.longest_sequence


@cache
def _runs(longest: int) -> list[Cards]:
    return [
        run for suit in SUITS for size in range(SMALLEST_MELD, longest + 1) for run in runs_of(suit, size)
    ]


def _pure(hand: Cards, rules: HandRules) -> Iterator[Candidate]:
    held = Counter(hand)
    runs = filter(set(hand).issuperset, _runs(_longest(rules)))
    yield from (Candidate("pure_sequence", run, 0, 0) for run in runs)
    threes = (card for card, copies in held.items() if copies >= 3 and rules.may_be_tunnela(card))
    yield from (Candidate("pure_sequence", (card,) * 3, 0, 0) for card in threes)


def _impure(plain: set[Card], jokers: int, rules: HandRules) -> Iterator[Candidate]:
    """For each choice of cards, the shortest sequence with a joker in it.

    Long sequences are there only so that a run is shown whole, so they take every card that fits.
    """
    listed = set()
    longest = jokers + max(Counter(card.suit for card in plain).values(), default=0)
    for run in _runs(min(longest, _longest(rules))) if jokers else ():
        held = sorted(plain.intersection(run))
        if len(held) + jokers < len(run):
            continue
        for count in range(max(1, len(run) - jokers), min(len(held), len(run) - 1) + 1):
            for own in combinations(held, count) if len(run) < _splits(rules) or count == len(held) else ():
                if own not in listed:
                    listed.add(own)
                    yield Candidate("sequence", own, len(run) - count, rules.longest_sequence - len(run))


def _sets(plain: set[Card], rules: HandRules) -> Iterator[Candidate]:
    largest = rules.size if rules.big_sets else len(SUITS)
    # One card and two jokers is listed as a sequence, which is no worse unless a set has more room.
    fewest = 1 if rules.big_sets and rules.longest_sequence < HAND_SIZE else 2
    for rank in RANKS:
        held = sorted(card for card in plain if card.rank == rank)
        for count in range(fewest, len(held) + 1):
            size = max(3, count)
            yield from (
                Candidate("set", own, size - count, largest - size) for own in combinations(held, count)
            )
