import json
import signal
import sys
import time
from random import Random

import pytest

from advisor.arena.bots import BOTS
from advisor.arena.standing import Tally
from advisor.game.deal import Deal
from advisor.game.dealer import lay_out, play_out
from advisor.game.rules import POINTS
from rummy_advise import advise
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


@pytest.mark.parametrize(("samples", "chance"), [(3, 0.5), (5, 0.8), (10, 0.9), (30, 0.97), (300, 0.6)])
def test_the_interval_is_95_percent(samples, chance):
    rng, covered = Random(0), []
    for _ in range(1000):
        tally = Tally(0, 1)
        for _ in range(samples):
            tally.add(rng.random() < chance)
        covered.append(abs(tally.estimate.mean - chance) <= tally.estimate.margin)
    assert 0.935 <= sum(covered) / 1000 <= (0.975 if samples > 100 else 1)


def test_a_short_clean_sweep_is_not_certain(ask):
    won = ask("arena", "outs", "random", "--deals", 10, "--jobs", 1)["won"]
    assert (won["mean"], won["margin"] > 0.25) == (1, True)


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
        try:
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
        if out and (result := json.loads(out))["deals"]:
            break
    assert (result["interrupted"], result["deals"] > 0, err) == (True, True, b"")
