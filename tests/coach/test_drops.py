"""A close drop is accepted either way, and playing on a hand that should drop is one choice."""

from dataclasses import replace

import pytest

from advisor.coach.grades import Decision
from advisor.coach.marking import mark
from advisor.coach.questions import question_on
from advisor.engine.ranking import Ranking
from advisor.flows.play import Play
from advisor.formats.keys import read_position
from advisor.game.moves import Move
from advisor.game.rules import PRESETS
from advisor.wording.coach import warning
from tests.common import words

CLOSE = {
    "hand": "3S 8D QC 6H 10D QS 10S JD 7D 3C 10S 8D 6C",
    "wild": "10C",
    "rules": "pool101",
    "players": 5,
    "open": "3D",
}


@pytest.mark.parametrize("action", ["drop", "closed", "open"])
def test_each_move_of_a_close_drop_is_right_and_has_no_grade(action):
    marked = mark(question_on("drop", read_position(CLOSE)), Move(action))
    assert (marked.is_right, marked.decision.grade) == (True, None)
    assert (marked.decision.loss > 1) == (action != "drop")


def test_a_draw_outside_the_margin_is_still_graded():
    ranking = Ranking(read_position(CLOSE))
    drop, closed, taking = ranking.options
    ranking.reorder([drop, closed, replace(taking, value=drop.value - 3.1)])
    assert [Decision(ranking, one.move).grade for one in ranking.options] == [None, None, "mistake"]


@pytest.mark.parametrize("coached", [True, False])
def test_the_coach_says_drop_once_and_the_review_charges_it_once(coached):
    flow, said = Play.new(PRESETS["pool101"], players=4, seed=1, coached=coached), []
    while flow.is_my_turn:
        flow.apply(flow.ranking.best.move if flow.deal.drew else Move("closed"))
        if stopped := flow.view().warning:
            said.append(warning(stopped))
            flow.apply("insist")
    assert len([line for line in said if line.startswith("Coach: this hand should drop, for")]) == coached
    assert sum(decision.passes_up_a_drop for decision in flow.review().dearest) == 1
    assert sum(Ranking(one.position).best.action == "drop" for one in flow.review().decisions) > 3


def test_the_drop_can_be_made_at_the_coachs_prompt(run):
    screen = words(run("play", "--rules", "pool101", "--players", 4, "--seed", 1, input="c\ndrop\nquit\n"))
    assert ("this hand should drop" in screen, "dropped, 20" in screen) == (True, True)
