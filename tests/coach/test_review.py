import re
from pathlib import Path
from statistics import fmean

import pytest

from advisor.arena.bots import BOTS
from advisor.coach.review import review
from advisor.game.deal import Deal
from advisor.game.dealer import lay_out, play_out
from advisor.game.rules import POINTS
from tests.common import SAMPLES, words

KITCHEN = SAMPLES / "kitchen-table.deal"


def test_a_mistake_is_graded_and_explained(ask, run):
    first = ask("review", KITCHEN)["deals"][0]["decisions"][0]
    assert (first["played"]["move"], first["best"]) == ("closed", {"move": "open", "card": "4S"})
    assert first["grade"] in ("mistake", "blunder")
    screen = words(run("review", KITCHEN))
    assert "completes the set" in screen
    assert "Chance to show first, by turn" in words(run("review", KITCHEN, "--all"))


@pytest.mark.parametrize("record", [KITCHEN, SAMPLES / "pool.deal"], ids=lambda path: path.name)
def test_a_review_fits_one_screen_and_leads_with_the_dearest_mistakes(record, run, ask):
    lines = run("review", record).stdout.splitlines()
    losses = [
        one["loss"] for deal in ask("review", record)["deals"] for one in deal["decisions"] if one["grade"]
    ]
    assert (len(lines) <= 22, max(map(len, lines)) <= 80) == (True, True)
    said = re.findall(r"\(([\d.]+) points\)", " ".join(lines))
    assert said == [f"{loss:.1f}" for loss in sorted(losses, reverse=True)[:3]]
    assert "luck" not in words(run("review", record, "--all")).lower()


def test_a_review_says_how_the_deal_went(run):
    assert run("review", KITCHEN).stdout.startswith("South, deal 1: lost to North, paying 17.")


def test_the_filter_keeps_the_big_mistakes_and_the_totals(ask):
    whole, big = ask("review", KITCHEN), ask("review", KITCHEN, "--only", "mistake")
    decisions = whole["deals"][0]["decisions"]
    assert [] != big["deals"][0]["decisions"] == [decision for decision in decisions if decision["loss"] >= 3]
    assert big["loss"] == whole["loss"] == pytest.approx(sum(one["loss"] for one in decisions), abs=0.01)


def test_the_outs_given_up_are_listed(ask):
    decisions = ask("review", SAMPLES / "pool.deal")["deals"][0]["decisions"]
    assert any(decision["outs_given_up"] for decision in decisions)
    assert not any(decision["outs_given_up"] for decision in decisions if not decision["loss"])


def test_luck_is_the_hand_dealt_the_draws_and_the_rest(ask):
    def luck(draw):
        text = KITCHEN.read_text(encoding="utf-8").partition("South: draws")[0]
        Path("one.deal").write_text(f"{text}South: draws {draw}\nSouth: discards K♠\n", encoding="utf-8")
        return ask("review", "one.deal")["deals"][0]["luck"]

    Path("dealt.deal").write_text(
        KITCHEN.read_text(encoding="utf-8").partition("South: draws")[0], encoding="utf-8"
    )
    assert luck("JK")["hand"] == luck("K♥")["hand"] == ask("--record", "dealt.deal")["draws"][0]["value"]
    assert luck("JK")["draws"] > 5
    assert luck("8♣")["draws"] < -1
    for deal in ask("review", SAMPLES / "pool.deal", "--player", "north")["deals"]:
        assert sum(deal["luck"].values()) - deal["loss"] == pytest.approx(deal["result"], abs=0.01)


def test_a_player_is_judged_only_on_what_they_knew(ask):
    lines = (SAMPLES / "pool.deal").read_text(encoding="utf-8").split("deal 2")[0].splitlines()
    hidden = [line for line in lines if not line.startswith("North: holds")]
    hidden = ["North: draws ?" if line.startswith("North: draws") else line for line in hidden]
    Path("hidden.deal").write_text("\n".join(hidden), encoding="utf-8")
    known, unknown = (
        ask("review", path, "--deal", 1)["deals"][0] for path in (SAMPLES / "pool.deal", "hidden.deal")
    )
    assert known["decisions"] == unknown["decisions"] != []


def test_a_hidden_hand_cannot_be_reviewed(refusal):
    assert "North is not in the record" in refusal("review", KITCHEN, "--player", "North")


def test_review_ranks_the_bots_as_the_arena_does():
    def loss(name):
        bots = [BOTS[name], BOTS["outs"]]
        deals = (play_out(Deal(POINTS, lay_out(POINTS, 2, str(seed))), bots, str(seed)) for seed in range(25))
        return fmean(review(deal, 0).loss_per_decision for deal in deals)

    assert loss("random") > loss("minscore") > loss("advisor") == 0
