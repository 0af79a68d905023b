"""Screens on which a true sentence could be taken the wrong way, each with the words that prevent it."""

import shlex

import pytest
from hypothesis import given, settings

from advisor.advice.analysis import analyse
from advisor.advice.explanation import Regrouped, explain
from tests.advice.test_explanation import seeds
from tests.advice.test_reasons import positions
from tests.common import words

NO_PURE = "'8s Ks Ah 3h 10h 10h Ad 7d Qd Ac 3c 8c Qc' --wild Ac --rules pool101 --players 3 --turn 1"
GETTING_UNDER = f"{NO_PURE} --open 9c --seen 5h --totals 65,48,6"
CLOSE_PICK = "'3s 7s 7s 9s 7h 10h Qh Ad 6d 8d 8d 9c JK' --wild 10d --players 3 --turn 1 --open 9h --seen 5s"
CUTTING = (
    "'4s 8s Ks 4h 8h 9h 10h Qh Kh 3d 4d 6d 6d 3c' --wild 8s --rules pool101 --turn 3 --totals 62,45,7,14,50 "
    "--picked 5c --thrown 'Js 3h' --seen 'As Qs Kd 2c 6c 9c Qc Kc'"
)
OVER_THE_CAP = (
    "'As 5s 7s 8s 10s Ah 3h 6h 8h 10d 6c 7c 9c' --wild 2s --rules pool201 --players 3 --turn 2 "
    "--open Ac --thrown 'Qc 8c' --seen '6c 5d Ah'"
)
CASES = {
    "a show that needs new melds": (
        "'4s 5s 8s 8s 9s 10s Js Ah Jh 4d 8d Jd JK' --wild JK --open 6s",
        "Your melds are then",
    ),
    "a pick that takes a sequence apart": (
        "'4s 5s 6s 9s Js Qs 5h 3d 5d 5d Ac Kc JK' --wild 6c --players 4 --turn 2 --open Ks",
        "Your melds are then J♠ Q♠ K♠ |",
    ),
    "draws that help only after the pick": (
        f"{GETTING_UNDER} --all",
        "Once you have 9♣, one draw would do it",
    ),
    "a pick that melds nothing": (GETTING_UNDER, "Holding 9♣, you also make a pure sequence with 7♣ or 10♣"),
    "the copy that stays": (GETTING_UNDER, "discard one 10♥"),
    "outs that count only after the pick": (
        f"{CLOSE_PICK} --all",
        "Once you have 9♥, you need 8♥ 7♦ 8♠ or J♥",
    ),
    "a close pick has a reason": (CLOSE_PICK, "9♥ takes a joker's place in the set"),
    "the quicker move is named": (CUTTING, "It is quicker to discard 6♦"),
    "the quicker move is the rival": (CUTTING, "Discard K♠, rather than 6♦."),
    "no points to cut above the cap": (f"{OVER_THE_CAP} --all", "Make a pure sequence first."),
    "no more points than the cap": (OVER_THE_CAP, "Closed deck, average 3.7 79 9% best Open A♣ 3 80"),
    "what playing on gains": (
        "'Ks 2h 5h Kh 4d 5d 9d Jd Kd 7c 9c Qc Kc' --wild 8h --rules pool101 --turn 1 --open 10h "
        "--picked 7h --all",
        "to each opponent's total.",
    ),
    "a partner in a meld that is not free": (
        "'6s 10s Ah 3h 4h 6h 5d 8d 10d 2c 3c 9c Kc' --wild 2h --rules pool101 --turn 1 --open Jd",
        "J♦ joins no meld, and pairs only with melded cards.",
    ),
    "a step that is passed up": (
        "'6s 4h 8h 9h Ad 10d Kd Kd Ac 5c 7c Jc JK' --wild 8c --players 3 --turn 1 --open 10c "
        "--thrown Qd --seen 9c --all",
        "Leaving 10♣ gives up a sure step nearer.",
    ),
    "which draw decides a drop": (
        "'As 2s 9s 9h Ad 7d 9d 9d Qd 7c 8c Jc Kc JK' --wild 8d --rules pool101 --players 5 --turn 2 "
        "--thrown Qh --seen 'Qd 2d 3c 3s 5s Js' --all",
        "in two turns, for 40, unless a good card is thrown to you or next turn you draw 3♠",
    ),
    "a drop is set against the best way to play on": (
        "'3s 4s 4s 6s Ah 4h 10h 3d Jd Ac 2c 6c Qc' --wild Jc --rules pool201 --players 6 --turn 1 --open 2d",
        "Taking 2♦ leaves you 3 cards away",
    ),
    "no points are cut where speed costs nothing": (
        "'2s 10s Qs Qs Kh Ad 2d 4d 6d 10d Jd 4c Qc Kc' --wild Qh --rules pool201 --players 5 --turn 3 "
        "--thrown 'Js Js' --seen '5s Jc 9h 10h Ks 3h Ac 4h 9s Kd' --all",
        "Make a pure sequence first.",
    ),
    "a card that goes straight back is not counted on": (
        "'4s 5s 8h 9h 2d 3d 7c 7d 7s Jc Qc 2c 2h' --rules open-sequence --open Kh --closed Kd --all",
        "first. You need",
    ),
    "a drop at the price of a loss": (
        "'2s 7s 9h Jh Kh 2d 4d 7d 8d Qd 3c 6c 6c' --wild 8s --rules pool101 --players 4 --turn 4 --open 10c",
        "Close call: drop for 40, or draw from the closed deck.",
    ),
}


@pytest.mark.parametrize(("command", "said"), CASES.values(), ids=CASES)
def test_the_screen_says(command, said, run):
    assert said in words(run(*shlex.split(command)))


@given(seeds)
@settings(max_examples=50)
def test_new_melds_are_of_the_cards_kept_after_the_advised_draw(rng):
    analysis = analyse(positions(rng))
    best = analysis.options[0]
    for reason in explain(analysis).reasons:
        if isinstance(reason, Regrouped):
            assert best.draw
            assert sorted(reason.laid.cards) == sorted(best.kept(analysis.position.hand))
            assert reason.laid.can_show == best.shows
