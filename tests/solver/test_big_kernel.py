"""The kernel for 21 cards, held to CP-SAT and to the definitions."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from solver.cards import JOKER, without
from solver.special import most_pures
from tests import big_brute
from tests.crosscheck import big_disagreement
from tests.dealing import big_house_rules, big_position

seeds = st.integers(0, 2**32).map(Random)


def test_it_agrees_with_cp_sat_on_what_a_hand_costs():
    assert not list(filter(None, map(big_disagreement, range(150))))


@given(seeds)
@settings(max_examples=20)
def test_each_distance_is_as_defined(rng):
    position = big_position(rng, 21, big_house_rules(rng))
    hand, ways = position.hand, position.kernel.ways(position.hand)
    assert ways["melds"].distance == big_brute.by_melds(hand, position.rules, position.cut)
    assert ways["jokers"].distance == max(0, 8 - position.hand_rules.count_jokers(hand))
    assert ("tunnelas" in ways) == (position.rules.packs == 3)
    if hand.count(JOKER) < 3:
        assert ways["dublees"].distance == big_brute.lacking(hand, 8, 2)
        assert "tunnelas" not in ways or ways["tunnelas"].distance == big_brute.lacking(hand, 3, 3)


@given(seeds)
@settings(max_examples=25)
def test_the_outs_of_a_discard_are_the_draws_that_lower_its_distance(rng):
    position = big_position(rng, 22, big_house_rules(rng))
    kernel, card = position.kernel, rng.choice(position.hand)
    kept, left = without(position.hand, card), position.kernel.prospects(position.hand)[card]
    assert left == kernel.prospect(kept)
    nearer = {
        draw
        for draw in position.unseen
        if min(kernel.prospects((*kept, draw), True).values())[0] < left.distance
    }
    assert set(left.outs(position.unseen)) == nearer


@given(seeds)
def test_what_a_draw_saves_and_which_draws_make_a_pure_sequence(rng):
    position = big_position(rng, 21, big_house_rules(rng))
    kernel, hand, rules = position.kernel, position.hand, position.hand_rules
    draw, now = rng.choice(list(position.unseen)), most_pures(hand, rules)
    least = min(kernel.deadwood(without((*hand, draw), card)) for card in {*hand, draw})
    assert kernel.deadwood_after(hand, [draw]) == {draw: least}
    assert kernel.pures(hand) == min(3, now)
    makers = {
        card: left
        for card, left in position.unseen.items()
        if now < 3 and most_pures((*hand, card), rules) > now
    }
    assert Counter(kernel.pure_outs(hand, position.unseen)) == Counter(makers)
