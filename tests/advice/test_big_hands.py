"""Advice, play and the score in the 21-card game."""

from itertools import permutations
from pathlib import Path
from random import Random
from statistics import fmean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advisor.advice.analysis import analyse
from advisor.advice.reasons import facts
from advisor.engine.ranking import Ranking
from advisor.flows.play import Play
from advisor.formats.record import Record
from advisor.game.rules import PRESETS
from advisor.game.stakes import Stakes
from benchmarks.blind_draw import error
from benchmarks.deals import played
from solver.cards import codes, without
from solver.special import most_pures
from solver.wilds import value_of
from tests.common import words
from tests.dealing import big_position, some_position

seeds = st.integers(0, 2**32).map(Random)
BIG = ("--rules", "21-card", "--wild", "7d")
MARRIED = "A23s 456h 9d 9c 9h Ks Kd 6d 7d 8d Jh Qd 4d 8s 10s Jc 3h"
PAIRS = ["2s 2s", "5h 5h", "9d 9d", "Kc Kc", "Jh Jh", "4c 4c", "3d 3d"]
ODD = "As 10s Qd 8c 6h 8h Ah"


def positions(rng):
    return big_position(rng, 22) if rng.random() < 0.5 else some_position(rng, ["21-card"])


def counts(position, discard):
    """Those that decide, and then the others."""
    kept, rules, kernel = without(position.hand, discard), position.hand_rules, position.kernel
    deciding = -kernel.distance(kept), rules.count_jokers(kept), value_of(kept, "neighbours", position.cut)
    ways = (-left.distance for left in kernel.ways(kept).values())
    return *deciding, *ways, min(3, most_pures(kept, rules)), -kernel.deadwood(kept)


@given(seeds)
@settings(max_examples=40)
def test_no_outclassed_discard_is_rated_above_the_one_that_outclasses_it(rng):
    position = positions(rng).forgetting()
    if not position.must_discard:
        position = position.after_closed(rng.choice(list(position.unseen)))
    places = {option.discard: place for place, option in enumerate(Ranking(position).options)}
    each = {card: counts(position, card) for card in position.discards}
    for one, other in permutations(each, 2):
        if all(map(int.__ge__, each[one], each[other])) and each[one][:3] != each[other][:3]:
            assert places[one] < places[other]


@given(seeds)
@settings(max_examples=30)
def test_what_the_reasons_say_of_pure_sequences_and_value_cards_is_true(rng):
    position = positions(rng)
    analysis, rules = analyse(position), position.hand_rules
    for option in analysis.options[1:]:
        comparison = analysis.comparison(option)
        better, worse = (one.kept(position.hand) for one in (comparison.better, option))
        for fact in comparison.in_favour:
            if isinstance(fact, facts.KeepsPure | facts.DrawMakesPure):
                assert most_pures(better, rules) > most_pures(worse, rules) == fact.rival_pures
            if isinstance(fact, facts.KeepsValue):
                values = [value_of(hand, "neighbours", position.cut) for hand in (better, worse)]
                assert values == [fact.collects, fact.rival_collects]
            if isinstance(fact, facts.MorePureOuts):
                assert all(
                    most_pures((*better, card), rules) > most_pures(better, rules) for card in fact.cards
                )


@pytest.mark.parametrize("seed", range(6))
def test_an_answer_fits_the_screen(seed, run):
    position = big_position(Random(seed), 21 + seed % 2)
    lines = run(*codes(position.hand), "--rules", "21-card", "--wild", position.cut.code).stdout.splitlines()
    assert (len(lines) <= 22, max(map(len, lines)) <= 80, "None" in "".join(lines)) == (True, True, False)


def test_a_marriage_is_named_and_counted(ask, run):
    assert "6♦* 7♦* 8♦*, with 1 marriage. Unless you drop, you collect 100 from each player" in words(
        run(MARRIED, *BIG)
    )
    married, single = (ask(hand, *BIG, "--players", 4) for hand in (MARRIED, MARRIED.replace("6d", "JK")))
    assert married["value_cards"] == {
        "kinds": ["6D", "7D", "8D"],
        "cards": ["6D", "7D", "8D"],
        "marriages": 1,
        "collects": 100,
    }
    assert married["draws"][0]["value"] - single["draws"][0]["value"] == pytest.approx(3 * 80, abs=45)


def test_seven_dublees_take_the_eighth_and_keep_their_value_card(ask, run):
    hand = " ".join([*PAIRS, ODD])
    answer = ask(hand, *BIG, "--open", "10s")
    assert (answer["distances"]["dublees"], answer["draws"][0]["move"], answer["plan"]["kind"]) == (
        1,
        "open",
        "show",
    )
    assert set(ask(hand, *BIG, "--set", "first_drop=false")["draws"][0]["outs"]) == {
        "AS",
        "10S",
        "QD",
        "8C",
        "6H",
        "8H",
        "AH",
    }
    assert "Alike 2♠ 2♠ |" in words(run(hand, "Ks", *BIG))
    shows = ask(hand.replace("Qd", "8d"), "As", *BIG)["discards"]
    finishing = {one["card"]: one["about_equal"] for one in shows[1:] if one["distance"] == 0}
    assert [card for card, is_equal in finishing.items() if not is_equal] == ["8D"]


def test_check_calls_a_dublee_a_dublee(run):
    screen = words(run("check", "|".join([*PAIRS, ODD]), *BIG, status=1))
    assert ("only 7 dublees of the 8 needed" in screen, screen.count("Dublee "), screen.count("No meld")) == (
        True,
        7,
        1,
    )


def test_a_played_deal_counts_value_cards_and_can_be_reviewed(run):
    flow = Play.new(
        PRESETS["21-card"].without_drops(), players=3, seed=5, path=Path("big.deal"), coached=False
    )
    while flow.view().stage == "move":
        flow.apply(flow.ranking.best.move)
    deal, match = flow.deal, Record.load(flow.path).match
    values = [value_of(hand, "neighbours", deal.cut) for hand in deal.hands]
    pot = sum(map(deal.points, range(3)))
    owed = [
        3 * values[seat] - sum(values) + (pot if seat == deal.winner else -deal.points(seat))
        for seat in range(3)
    ]
    assert len(set(values)) > 1
    assert match.totals == owed == [deal.result(seat) for seat in range(3)]
    assert "0.0 points lost" in words(run("review", flow.path))


def test_a_followed_deal_asks_for_the_value_cards_of_the_winner_too(run):
    typed = f"{MARRIED}\n7d\nKc\nB\nshow\n10 60+30\nquit\n"
    screen = words(
        run("follow", "--rules", "21-card", "--players", "A,B,C", "--record", "f.deal", input=typed)
    )
    assert "Your 21 cards" in screen
    match = Record.load(Path("f.deal")).match
    own = match.deal.points(0)
    assert match.totals == [160 - own, -110 + own + 60, -50 - 60]
    run("score", "fix", "f.deal", 1, "C=60")
    assert Record.load(Path("f.deal")).match.rows[0].values == {0: 100, 1: 10}


def test_a_record_from_before_value_cards_were_counted_keeps_its_totals():
    text = (
        'rummy-deal 2\nrules points\nrule wild_cards = "upper"\nrule value_cards = true\nplayers A, B\n'
        "deal\ncut 7D\nopen 4S\nA: holds A23s 56h 7d 9d 9c 9h 4c 4d 4h Ks\nA: takes\nA: shows Ks\nB: "
        "pays 30\n"
    )
    record = Record.parse(text)
    record.set_stakes(Stakes(point_value=1))
    assert record.text.startswith("rummy-deal 4")
    assert record.match.totals == Record.parse(record.text).match.totals == [30, -30]
    assert Record.parse(text.replace("deal 2", "deal 3")).match.totals == [40, -40]


@pytest.mark.parametrize("theme", ["discard", "draw", "drop", "show", "arrange"])
def test_the_quiz_asks_about_21_cards(theme, run):
    screen = words(
        run("quiz", "--rules", "21-card", "--theme", theme, "--questions", 1, "--seed", 1, input="hint\n")
    )
    assert ("1 of 1" in screen, "13-card" in screen) == (True, False)


def test_a_hand_that_gathers_dublees_is_laid_out_with_them_all(run):
    screen = words(run(*PAIRS, "As 10s Qd 8c Ah 6d JK", *BIG))
    assert "Alike 2♠ 2♠ | 5♥ 5♥ | J♥ J♥ | 3♦ 3♦ | 9♦ 9♦ | 4♣ 4♣" in screen
    assert "only 7 dublees" in words(run("check", *PAIRS, ODD, *BIG, status=1))


def test_value_cards_are_the_first_reason_where_they_decide(ask, run):
    lacking = MARRIED.replace("7d", "JK")
    assert "7♦* would make a marriage" in words(run(lacking, *BIG))
    assert ask(lacking, *BIG, "--open", "7d")["draws"][0]["reasons"][0]["kind"] == "value_cards"
    poor = ask("As 4s 9s Qs 2h 5h 8h Jh Kh 3d 10d Kd 2c 5c 9c Qc Qc 9s 6d 7d 8d", *BIG, "--players", 6)
    assert (poor["draws"][-1]["move"], poor["draws"][-1]["reasons"][0]["kind"]) == (
        "drop",
        "from_value_cards",
    )
    assert [meld["cards"] for meld in poor["melds"]] == [["6D", "7D", "8D"]]


def test_every_figure_on_the_first_screen_is_for_the_way_that_it_names(ask, run):
    hand = "9s 10s Js 6h 7h 8h 3c 4c 5c As Ac 2h 5s 5s Qh 2d 10d 4c 9c Jc Jc"
    flags = ("--rules", "21-card", "--wild", "7c", "--open", "Ac")
    answer, screen = ask(hand, *flags), words(run(hand, *flags))
    assert (answer["distances"]["melds"], answer["distances"]["tunnelas"]) == (4, 3)
    assert (
        answer["plan"]["text"]
        == "Play for melds. You are 4 cards away, and 36 of the 136 unseen cards bring you nearer."
    )
    assert (answer["plan"]["way"], answer["draws"][0]["reasons"][0]["this"]) == ("melds", 36)
    assert ("4 cards away by melds" in screen, "average 3.7" in screen, "tunnela" in screen) == (
        True,
        True,
        False,
    )
    assert "by tunnelas 3" in words(run(hand, *flags, "--all"))


@given(seeds)
@settings(max_examples=25)
def test_every_row_counts_by_the_same_way(rng):
    position = positions(rng)
    analysis = analyse(position)
    for option in analysis.options:
        if option.distance:
            side = analysis.evidence.side(option)
            left = position.kernel.ways(option.kept(position.hand))[analysis.evidence.way]
            assert (side.distance, side.outs) == (left.distance, left.outs(position.unseen))


def test_a_closed_draw_is_worth_about_the_mean_of_what_follows_it():
    deals = (played("advisor", "casual", PRESETS["21-card"], f"test/{n}", 4, "casual")[1] for n in range(16))
    errors = [error(one) for positions in deals for one in positions[:4] if not one.must_discard]
    assert (abs(fmean(errors)) < 1.5, median(map(abs, errors)) < 2, len(errors) > 20) == (True, True, True)


def test_a_hand_that_is_nearest_by_melds_is_never_sent_after_tunnelas():
    for seed in range(40):
        analysis = analyse(big_position(Random(seed), 21))
        kept = analysis.evidence.ranking.best_to_play_on.kept(analysis.hand)
        ways = analysis.position.kernel.ways(kept)
        assert ways[analysis.evidence.way].distance <= ways["melds"].distance
