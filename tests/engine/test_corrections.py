"""The rules that override the networks, and that the advice agrees with itself."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advisor.arena.people.person import CASUAL
from advisor.coach.grades import Decision
from advisor.engine import deep
from advisor.engine.ranking import Ranking
from advisor.formats.keys import read_position
from advisor.game.deal import Deal
from advisor.game.dealer import bot_move, lay_out, seated
from advisor.game.moves import Move
from advisor.game.rules import PRESETS
from rummy_advise import advise
from solver.cards import without
from solver.melds import melds_of
from tests.dealing import hard_position, some_position

seeds = st.integers(0, 2**32).map(Random)


def counts(position, discard):
    kept, kernel = without(position.hand, discard), position.kernel
    purity = 1000 if kernel.has_pure(kept) else sum(kernel.pure_outs(kept, position.unseen).values())
    return -kernel.distance(kept), position.hand_rules.count_jokers(kept), purity, -kernel.deadwood(kept)


def outclassings(position):
    """Each pair of discards in which the first outclasses the second, and may not be kept back."""
    each, rules = {card: counts(position, card) for card in position.discards}, position.hand_rules
    pairs = list(permutations(rules.plain(position.picked), 2))
    for one, other in permutations(each, 2):
        feeds = one not in rules.jokers and any(melds_of((one, *pair), rules) for pair in pairs)
        is_as_good = all(mine >= theirs for mine, theirs in zip(each[one], each[other], strict=True))
        if is_as_good and each[one][:3] != each[other][:3] and not feeds:
            yield one, other


def drawn(rng):
    position = rng.choice([some_position, some_position, hard_position])(rng)
    if position.must_discard:
        return position
    if position.may_take_open and rng.random() < 0.5:
        return position.after_open()
    return position.after_closed(position.closed or rng.choice(list(position.unseen)))


@given(seeds, st.sampled_from([None, "win", "value"]))
@settings(max_examples=150)
def test_no_discard_is_rated_above_one_that_outclasses_it(rng, rank_by):
    position = drawn(rng)
    ranking = Ranking(position, rank_by)
    options = {option.discard: option for option in ranking.options}
    for one, other in outclassings(position):
        assert list(options).index(one) < list(options).index(other)
        for figure in ("value", "win", "match"):
            assert options[one].figure(figure) >= options[other].figure(figure)


def test_a_weak_hand_keeps_its_only_sequence():
    keys = {"hand": "3456h 89s JQc 7d 7c KD AS 2d 10h", "wild": "4", "turn": 3, "players": 5}
    for opponents in ("casual", "strong"):
        position = read_position(keys | {"rules": "pool101", "opponents": opponents})
        best, *others = advise(position).options
        outclassed = {other for _, other in outclassings(position)}
        assert best.discard.code in ("KD", "AS", "10H")
        assert {"4H", "5H", "8S"} <= {card.code for card in outclassed}
        assert not any(option.about_equal for option in others if option.discard in outclassed)


def test_a_card_that_melds_with_the_next_players_picks_may_be_kept_back():
    keys = {"hand": "A2345s 456h 789d Js Jc Qh", "turn": 8}
    for picked, expected in (("Qd Qs", False), ("Qd 2h", True)):
        ranking = Ranking(read_position(keys | {"picked": picked}))
        jack = next(one for one in ranking.options if one.discard.code == "JS")
        assert ranking.is_outclassed(jack) == expected


def test_playouts_never_put_an_outclassed_discard_first(monkeypatch):
    ranking = Ranking(read_position({"hand": "A2345s 456h 789d Js Jc Qh", "turn": 8}))
    ranking.reorder([ranking.best, next(filter(ranking.is_outclassed, ranking.options))])
    monkeypatch.setattr(deep, "gap", lambda one, other, figure: (0, 0) if one is other else (50, 1))
    assert deep.deepened(ranking, CASUAL)[0].move == ranking.best.move


@pytest.mark.parametrize("preset", ["open-sequence", "points", "pool101"])
@given(rng=seeds)
@settings(max_examples=12)
def test_the_discard_promised_with_a_draw_is_the_one_advised_after_it(preset, rng):
    rules, seed = PRESETS[preset], str(rng.random())
    players = rng.choice(rules.table_sizes)
    totals = tuple(rng.randint(0, 90) for _ in range(players)) if rules.match == "pool" else None
    layout = replace(lay_out(rules, players, seed), totals=totals, opponents=rng.choice(["casual", "strong"]))
    deal, bots = Deal(rules, layout), seated([CASUAL] * players, seed)
    while not deal.over and len(deal.moves) < 60:
        for option in () if deal.drew else Ranking(deal.position()).options:
            if option.discard:
                twin = deal.copy()
                twin.play(option.move)
                promised = Move("show" if option.shows else "discard", option.discard)
                assert Decision(Ranking(twin.position()), promised).loss == pytest.approx(0, abs=1e-3)
        deal.play(bot_move(deal, bots[deal.seat], seed))


def test_a_hopeless_hand_still_keeps_its_sets():
    hand = "7d 7h 7c 5s Qs 2c 10c Qs Kd 10d 8s 10s 6d 2d"
    assert advise(hand, turn=3, wild="9d", players=5, picked="10h").options[0].discard.rank not in (7, 10)


def test_every_finishing_card_is_worth_the_same():
    shows = [
        option for option in advise("A23s 56h JK 9d 9c 9h 9s 4s 4c 4d 4h", wild="7").options if option.shows
    ]
    assert len(shows) > 1
    assert len({option.value for option in shows}) == 1
