import json
import signal
import sys
import time

import pytest

from advisor.advice.answer import advise
from advisor.arena.bots import BOTS
from advisor.arena.standing import Tally
from advisor.game.deal import Deal
from advisor.game.dealer import lay_out, play_out
from advisor.game.rules import POINTS
from tests.common import start, words


@pytest.mark.parametrize("table", [(), ("--players", 5), ("--rules", "open-sequence")], ids=str)
def test_a_bot_against_itself_is_exactly_even(table, ask):
    result = ask("arena", "outs", "outs", "--deals", 20, "--jobs", 1, *table)
    assert result["points"]["mean"] == pytest.approx(0)
    assert result["won"]["mean"] == pytest.approx((1 - result["void"] / 20) / result["players"])


def test_the_seed_decides_the_result_and_the_jobs_do_not(ask):
    contest = ("arena", "advisor", "minscore", "--deals", 24)
    alone = ask(*contest, "--jobs", 1)
    assert alone == ask(*contest, "--jobs", 2)
    assert alone["points"] != ask(*contest, "--jobs", 1, "--seed", 1)["points"]


def test_drops_can_be_switched_off(ask):
    contest = ("arena", "advisor", "outs", "--deals", 60, "--jobs", 1)
    assert ask(*contest)["dropped"] > ask(*contest, "--no-drops")["dropped"] == 0


def test_matches_are_played_to_their_winner(run):
    screen = words(run("arena", "outs", "random", "--matches", 6, "--rules", "pool101", "--jobs", 1))
    assert "6 matches" in screen
    assert "Won 100.0%" in screen


def test_the_interval_is_95_percent():
    tally = Tally()
    for sample in (1, 2, 3, 4, 5):
        tally.add(sample)
    assert tally.estimate == pytest.approx((3, 1.96 * 0.5**0.5))


def test_the_advisor_plays_the_printed_advice():
    def checked(position, rng):
        move, top = BOTS["advisor"](position, rng), advise(position).options[0]
        assert move == top.move
        return move

    assert all(play_out(Deal(POINTS, lay_out(POINTS, 2, seed)), [checked] * 2, seed).over for seed in "abc")


def test_an_unknown_bot_is_refused(refusal):
    assert "'mindist'" in refusal("arena", "advisor", "mindst")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_reports_what_is_done():
    for wait in (2, 6, 20):  # a slow machine may still be starting
        process = start("arena", "outs", "mindist", "--deals", 10**7, "--json")
        time.sleep(wait)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
        if out and (result := json.loads(out))["deals"]:
            break
    assert (result["interrupted"], result["deals"] > 0, err) == (True, True, b"")
