"""The main command."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummy_advise import advise
from tests.common import HAND, HOPELESS, SAMPLES, SHOW, words
from tests.dealing import hard_position

seeds = st.integers(0, 2**32).map(Random)


def moves(answer):
    return [draw["move"] for draw in answer["draws"]]


def test_thirteen_cards_get_draws(ask):
    answer = ask(HAND, "--wild", "7", "--open", "4♠")
    assert (answer["format"], answer["wild"], answer["deadwood"], answer["distance"]) == (1, "7", 28, 2)
    assert answer["melds"][1] == {
        "kind": "sequence",
        "cards": ["5H", "6H", "JK"],
        "stands_for": ["5H", "6H", "7H"],
    }
    take, closed, drop = answer["draws"]
    assert (take["move"], take["expected_deadwood"], take["improvement"], take["distance"]) == (
        "open",
        10,
        18,
        1,
    )
    assert "completes the set" in take["why"]
    assert (closed["distance"], closed["outs"]["4S"], closed["outs"]["4H"]) == (2, 1, 2)
    assert (drop["value"], drop["outs"], drop["distance"], drop["improvement"]) == (-20, None, None, None)


def test_a_hand_may_be_unquoted_and_follow_its_flags(ask):
    assert ask("--wild", "7", *HAND.split()) == ask(HAND, "--wild", "7")


def test_a_cut_card_is_no_longer_unseen_but_a_bare_rank_is(ask):
    assert [ask(HAND, "--wild", wild)["draws"][0]["outs"]["7D"] for wild in ("7♦", "7")] == [1, 2]
    assert ask(HAND, "--wild", "JK")["wild"] == "A"


def test_the_finishing_card_comes_first_even_when_just_taken(ask, run):
    answer = ask(SHOW, "K♠", "--taken", "K♠")
    assert (answer["can_show"], answer["finish"], answer["discards"][0]["card"]) == (True, "KS", "KS")
    assert answer["discards"][0]["win_chance"] == 1
    assert "Show, finishing with K♠." in run(SHOW, "K♠").stdout


def test_the_card_taken_and_its_twin_cannot_be_discarded(ask):
    discards = [option["card"] for option in ask(HAND, "K♠", "--taken", "K♠")["discards"]]
    assert len(discards) == 12
    assert "KS" not in discards


@pytest.mark.parametrize(
    ("flags", "offered"), [((), True), (("--turn", 2), False), (("--seen", "2D"), False)], ids=str
)
def test_a_joker_may_be_taken_only_as_the_first_open_card(flags, offered, ask):
    answer = ask(HAND, "--wild", 7, "--open", "7♣", *flags)
    assert ("open" in moves(answer)) == offered
    assert any("first open card" in note for note in answer["notes"])


@pytest.mark.parametrize(
    ("way", "key", "sign"),
    [("value", "value", -1), ("win", "win_chance", -1), ("deadwood", "expected_deadwood", 1)],
)
@pytest.mark.parametrize("deep", [(), ("--deep",)])
def test_options_are_in_the_order_asked_for(way, key, sign, deep, ask):
    figures = [
        sign * option[key] for option in ask(HAND, "8♣", "--wild", 7, "--rank-by", way, *deep)["discards"]
    ]
    assert figures == sorted(figures)


def test_a_hopeless_hand_drops_unless_that_puts_the_player_out(ask):
    pool = (HOPELESS, "--wild", 7, "--rules", "pool101", "--total")
    assert moves(ask(*pool, 0))[0] == "drop"
    assert moves(ask(*pool, 81))[-1] == "drop"
    assert ask(*pool, 81)["draws"][0]["out_chance"] > ask(*pool, 0)["draws"][1]["out_chance"] == 0


def test_drop_prices_follow_the_turn_and_the_rules(ask):
    assert ask(HAND, "--turn", 3, "--rules", "pool201")["draws"][-1]["value"] == -50
    assert "drop" not in moves(ask(HAND, "--rules", "deals"))
    assert "drop" in moves(ask(HAND, "--rules", "deals", "--players", 3))


def test_picks_change_the_value_of_a_discard_and_its_reason(ask):
    def lead_of_king(picked):
        discards = ask(HAND, "2♦", "--wild", 7, "--picked", picked)["discards"]
        king, queen = (next(option for option in discards if option["card"] == card) for card in ("KS", "QD"))
        return king["value"] - queen["value"], king["why"]

    (feeding, why), (safe, _) = lead_of_king("Q♠ J♠"), lead_of_king("J♦ 10♦")
    assert feeding < safe
    assert "may feed the next player" in why


def test_thirteen_cards_alone_still_get_help(ask, run):
    answer = ask(HAND, "--wild", 7)
    assert {"4S", "4H"} <= set(answer["worth_taking"])
    assert set(answer["throw_first"][:2]) == {"KS", "QD"}
    assert "No rank is wild" in run(HAND).stdout


def test_open_sequence_says_where_the_discard_goes(run, ask):
    hand = ("A♠ 2♠ 3♠ 5♥ 6♥ 8♥ 9♦ 9♣ 9♥ K♠ Q♦ 4♣ 4♦", "--rules", "open-sequence")
    assert "discard K♠ face down." in words(run(*hand, "--open", "J♣", "--closed", "7♥"))
    assert "discard K♠ face up." in words(run(*hand, "--open", "7♥"))
    assert ask(*hand, "--open", "J♣", "--closed", "7♥")["draws"][0]["expected_deadwood"] == 18


def test_the_screen_fits_and_says_what_is_missing(run):
    screen = run("5H 6H JK 9D 9C 9H KS KD KC 4C 4D 4S 2H 8S", "--all", "--picked", "2S 3S 6S 7S 8D 8C QS")
    assert max(map(len, screen.stdout.splitlines())) <= 80
    assert "Missing a pure sequence" in words(screen)
    assert "\x1b" not in screen.stdout


def test_a_show_that_leans_on_a_wild_card_in_place_is_noted(run):
    assert "own place" in words(run("678h TC JC JK 3S 3H 3D KS KH KD KC", "--wild", 7))
    assert "own place" not in words(run(SHOW, "--wild", 7))


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (("--wild", "A♠", "--seen", "A♠"), "A♠"),
        (("2♦", "--open", "4♠"), "--open"),
        (("2♦", "--taken", "8♣"), "8♣"),
        (("--taken", "A♠"), "--open AS"),
        (("--rules", "open-sequence", "--wild", "7"), "--wild"),
        (("--rules", "open-sequence", "--thrown", "7♣"), "--thrown"),
        (("--rules", "open-sequence", "--players", "3"), "exactly 4"),
        (("--closed", "7♣"), "--closed"),
        (("--open", "7♣ 8♣"), "one card"),
        (("--players", "7"), "2 to 6"),
        (("--turn", "0"), "--turn"),
        (("--turn", "9" * 50_000), "--turn"),
        (("--rules", "pool101", "--total", "101"), "0 to 100"),
        (("--rank-by", "wins"), "'win'"),
        (("--rules", "pont"), "'points'"),
        (("x" * 50_000,), "too long"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_impossible_position_is_refused_by_name(args, named, refusal):
    assert named in refusal(HAND, *args)


def test_the_samples_show_what_they_say(run):
    answers = [json.loads(line) for line in run("batch", SAMPLES / "hands.jsonl").stdout.splitlines()]
    assert [answer["deadwood"] for answer in answers[:8]] == [28, 76, 73, 0, 0, 22, 20, 0]
    assert [moves(answers[at])[0] for at in (0, 8, 11)] == ["open", "drop", "closed"]
    assert moves(answers[9])[-1] == "drop"
    assert (answers[7]["finish"], answers[10]["discards"][0]["card"]) == ("KS", "QD")


@given(seeds)
def test_every_option_has_its_exact_figures_and_a_reason(rng):
    position = hard_position(rng)
    advice = advise(position, rank_by=rng.choice(["value", "win", "deadwood"]))
    assert advice.options[0].distance == 0 or not advice.can_show
    for option in advice.options:
        assert option.why.endswith(".")
        assert 0 <= option.win_chance <= 1
        if option.discard:
            assert option.deadwood == position.kernel.deadwood(option.kept(position.hand))
