"""With no cut card named, a verdict must hold whatever was cut."""

import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advisor.game.position import Position
from rummy_advise import advise
from solver.cards import RANK_NAMES, wild_rank
from tests import brute
from tests.common import HAND, SAMPLES, SHOW, words
from tests.dealing import hard_hand
from tests.serving import client

GROUPS = "A23s | 5h 6h 7c | 9d 9c 9h | 4s 4c 4d 4h | Ks"


def test_check_names_the_rank_that_would_make_a_show(ask, run):
    assert ask("check", GROUPS, status=1)["shows_if_wild"] == ["7"]
    assert words(run("check", GROUPS, status=1)).startswith("This shows only if sevens are wild.")
    assert ask("check", GROUPS, "--wild", 7)["shows_if_wild"] == []
    assert words(run("check", GROUPS, "--wild", "None", status=1)).startswith("Not a valid show: no second")
    assert ask("check", GROUPS, "--wild", "none", status=1)["shows_if_wild"] == []


def test_check_judges_the_groups_as_laid(ask, run):
    misplaced = "A23s | 5h 6h 9h | 9d 9c 7c | 4s 4c 4d 4h | Ks"
    assert ask("check", misplaced, status=1)["shows_if_wild"] == ["9"]
    screen = words(
        run("check", misplaced.replace("Ks", "7s").replace("7c", "Kc").replace("9h", "Qd"), status=1)
    )
    assert "whatever is wild. With no wild card: no second sequence and 2 groups failing" in screen
    assert ask("check", "5h 6h Kc", status=1)["shows_if_wild"] == ["K"]
    assert "a meld only if kings are wild" in words(run("check", "5h 6h Kc", status=1))


def test_where_the_suit_matters_the_cut_cards_are_named(run):
    screen = words(run("check", GROUPS, "--set", "wild_cards=opposite", status=1))
    assert screen.startswith("This shows only if the cut card is 7♥ or 7♦.")


def test_the_main_command_a_record_and_the_page_say_so_too(ask, run):
    hand = GROUPS.replace(" |", "").removesuffix(" Ks")
    assert words(run(hand)).startswith(
        "This shows only if fours, sevens or nines are wild. With no wild card: 1 card"
    )
    assert "With no wild card: 2 cards away, 28 points" in words(run(HAND))
    assert "With no wild card" not in words(run(HAND, "--wild", "none")) + words(run(SHOW))
    record = f"rummy-deal 1\nplayers A, B\ndeal\nopen 2d\nA: holds {hand}\n"
    for cut, ranks in (("", ["4", "7", "9"]), ("cut none\n", []), ("cut 2\n", [])):
        Path("r").write_text(record + cut, encoding="utf-8")
        assert ask("--record", "r")["shows_if_wild"] == ranks
    for path, cards in (("/analyse", hand), ("/analyse/groups", GROUPS)):
        assert re.search(
            "This shows only if .*sevens.* are wild", client().get(path, params={"hand": cards}).text
        )
    assert (ask(HAND, "--wild", "none")["wild"], advise(HAND, wild="none").wild) == (None, None)


@settings(max_examples=25)
@given(st.integers(0, 2**32).map(Random))
def test_the_ranks_are_those_that_the_brute_force_finds(rng):
    hand, rules, _ = hard_hand(rng, 13)
    position = Position(hand=hand, rules=rules)
    cuts = {
        (wild_rank(cut), frozenset(c for c in hand if brute.is_joker(c, rules, cut))): cut
        for cut in position.unseen
    }
    near = {} if brute.score(hand, rules, None)[2] else cuts
    ranks = {rank for (rank, _), cut in near.items() if rules.wild_rank and brute.score(hand, rules, cut)[2]}
    assert advise(position).shows_if_wild == tuple(RANK_NAMES[rank] for rank in sorted(ranks))


def test_no_hand_is_scored_without_the_cut(run, ask, refusal):
    hand = "A23s 56h 7c 9d 9c 9h Ks Qd 4c 4d"
    run("score", "new", "F", "--rules", "pool201", "--players", "A,B")
    assert "--wild" in refusal("score", "add", "F", "A=won", f"B={hand}")
    assert ask("score", "add", "F", "A=won", f"B={hand}", "--wild", 7)["deals"][0]["points"]["B"] == 28
    assert "--wild" in refusal("score", "fix", "F", 1, f"B={hand}")
    assert ask("score", "fix", "F", 1, f"B={hand}", "--wild", "none")["deals"][0]["points"]["B"] == 73
    assert "B pays 28" in words(run("score", "keep", "F", input=f"w\n{hand}\n7\n"))


def test_two_packs_hold_no_tunnela_to_aim_at(ask):
    hand, rules = "A23s 456h 9s 9h 9d 9c 5c 5c Kd", SAMPLES / "house-rules.toml"
    assert ask(hand, "--wild", "Q", "--rules", rules)["distance"] == 2
    assert ask(hand, "--wild", "Q", "--rules", rules, "--set", "packs=3")["distance"] == 1


@pytest.mark.parametrize(
    ("hand", "changes"),
    [("A23s 567h 9d 9c 9h 4c 4d 4s Kd", "printed_jokers=0"), ("A23s 56h JK 9d 9c 9h 4c 4d JK Kd", "packs=2")],
)
def test_a_joker_is_not_waited_for_when_none_is_left(hand, changes, run):
    screen = words(run(hand, "--wild", "none", "--set", changes, "--open", "Jc"))
    assert ("You show with" in screen, "any joker" in screen) == (True, False)
