"""Advice that knows a pool's totals, or a whole record."""

import json
from pathlib import Path

import pytest

from advisor.flows.play import Play
from advisor.formats.record import Record
from advisor.game.rules import PRESETS
from tests.common import HAND, HOPELESS, SAMPLES, SHOW, words

POOL = ("--wild", 7, "--rules", "pool101", "--totals")
KITCHEN = (SAMPLES / "kitchen-table.deal").read_text(encoding="utf-8")


def by_move(answer):
    return {draw["move"]: draw for draw in answer["draws"]}


def test_totals_set_the_table_and_rank_by_the_match(ask):
    answer = ask(HAND, "8♣", *POOL, "85,40,62")
    chances = [option["match_chance"] for option in answer["discards"]]
    assert (answer["rank_by"], chances) == ("match", sorted(chances, reverse=True))
    assert answer == ask(HAND, "8♣", *POOL, "85, 40, 62", "--players", 3, "--total", 85)
    assert ask(HAND, "--rules", "pool101", "--total", 85)["draws"][0]["match_chance"] is None


def test_the_match_chance_follows_the_totals_and_the_hand(ask):
    def chance(hand, totals):
        return ask(hand, *POOL, totals, "--opponents", "strong")["draws"][0]["match_chance"]

    assert chance(HAND, "0,80,80") > chance(HAND, "0,0,0") > chance(HAND, "80,0,0")
    assert chance(SHOW, "40,40") > chance(HAND, "40,40") > 0.5 > chance(HOPELESS, "40,40")
    assert chance(SHOW, "100,100") > 0.97
    last_deal = by_move(ask(HAND, *POOL, "100,100"))["closed"]
    assert last_deal["match_chance"] == pytest.approx(last_deal["win_chance"], abs=0.04)


def test_a_drop_that_puts_you_out_is_shown_as_out(ask, run):
    for flags in (("--totals", "85,10"), ("--total", 85)):
        drop = ask(HOPELESS, *POOL[:-1], *flags)["draws"][-1]
        assert (drop["move"], drop["value"], drop["out_chance"]) == ("drop", -20, 1)
        assert "Drop 20 out" in words(run(HOPELESS, *POOL[:-1], *flags))


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ((*POOL, "85"), "2 to 6"),
        ((*POOL, "85,101"), "0 to 100"),
        ((*POOL, "85,x"), "whole numbers"),
        ((*POOL, "85,3", "--players", 3), "--players"),
        ((*POOL, "85,3", "--total", 3), "Leave out --total."),
        (("--totals", "1,2"), "no pool"),
        (("--rank-by", "match"), "--totals"),
        (("--opponents", "casul"), "'casual'"),
        (("--record", SAMPLES / "pool.deal"), "Leave out the hand"),
    ],
    ids=str,
)
def test_totals_that_cannot_be_are_refused(flags, named, refusal):
    assert named in refusal(HAND, *flags)


def test_a_record_gives_all_that_it_shows(ask, run, refusal):
    text = KITCHEN.partition("South: draws 3♦")[0]
    Path("now.deal").write_text(text, encoding="utf-8")
    position = Record.parse(text).match.deal.position()
    (north,) = position.others
    assert (str(north.picked), str(north.thrown), str(north.passed)) == ("(K♠,)", "(2♦, J♥)", "(4♣,)")
    answer = ask("--record", "now.deal")
    assert (answer["turn"], by_move(answer).keys()) == (3, {"open", "closed", "drop"})
    assert json.loads(run("batch", "--wild", 5, input=json.dumps({"record": text})).stdout) == answer
    assert "is over" in refusal("--record", SAMPLES / "kitchen-table.deal")
    Path("now.deal").write_text(KITCHEN.partition("North: takes")[0], encoding="utf-8")
    assert "North's turn" in refusal("--record", "now.deal")


def test_play_and_follow_pass_on_the_totals_and_the_opponents(run):
    for bots, opponents in (("easy", "casual"), ("hard", "strong")):
        position = Play.new(PRESETS["pool101"], 3, bots, seed=1).deal.position(0)
        assert (position.opponents, position.totals) == (opponents, (0, 0, 0))
    table = ("follow", HAND, "--wild", 7, "--open", "4♠", "--first", "me", "--rules", "pool101")
    for name, flags, totals in (
        ("all", ("--totals", "85,40,62"), (85, 40, 62)),
        ("own", ("--total", 85), None),
    ):
        run(*table, *flags, "--record", name, input="")
        position = Record.load(Path(name)).match.deal.position()
        assert (position.total, position.totals) == (85, totals)
