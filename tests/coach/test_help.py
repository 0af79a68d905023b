"""What the coach stops and hints at is kept, and a mistake can be played again."""

from dataclasses import replace
from pathlib import Path

import pytest

from advisor.advice.analysis import Analysis
from advisor.coach.form import graded
from advisor.coach.grades import Decision
from advisor.coach.hints import Hint
from advisor.coach.marking import mark
from advisor.coach.mistakes import as_question
from advisor.coach.review import review
from advisor.engine.ranking import Ranking
from advisor.flows.learn.course import Course
from advisor.flows.learn.study import study_in
from advisor.flows.play import Play
from advisor.formats.answers import read_answer
from advisor.formats.keys import read_position
from advisor.formats.record import Record
from advisor.formats.saved import saved_deals
from advisor.game.moves import Move
from advisor.game.rules import POINTS
from solver.cards import JOKER
from solver.notation import parse_card
from tests.common import HAND, SHOW, words


def about_to_blunder(path):
    """A game in which the owner has drawn, and the worst discard."""
    flow = Play.new(POINTS.without_drops(), seed=11, path=path)
    flow.apply(flow.ranking.best.move)
    worst = flow.ranking.options[-1].move
    assert Decision(flow.ranking, worst).grade == "blunder"
    return flow, worst


def test_a_stopped_blunder_is_in_the_record_and_counts_against_the_player(home, run, ask):
    home.mkdir()
    flow, worst = about_to_blunder(home / "play-1.deal")
    flow.apply(worst)
    flow.apply("retract")
    flow.apply(flow.ranking.best.move)
    assert f"Me: stopped discards {worst.card}" in flow.path.read_text(encoding="utf-8")
    deal = ask("review", flow.path)["deals"][0]
    assert ([one["played"]["card"] for one in deal["stopped"]], deal["loss"]) == ([worst.card.code], 0)
    assert "The coach stopped 1 blunder" in words(run("review", flow.path))
    saved = saved_deals(home)
    assert [mistake.decision().move for mistake in saved.mistakes.values()] == [worst]


def test_a_blunder_that_is_played_anyway_counts_once():
    flow, worst = about_to_blunder(None)
    flow.apply(worst)
    flow.apply("insist")
    assert [one.move for one in flow.review().shown("blunder")] == [worst]


def test_a_hint_nudges_and_then_tells_and_the_move_does_not_raise_the_level():
    flow, _ = about_to_blunder(Path("game.deal"))
    before = graded(flow.review().judged)
    assert [type(flow.ask_for_hint()) for _ in range(3)] == [Hint, Analysis, Analysis]
    flow.apply(flow.ranking.best.move)
    reopened = review(Record.load(flow.path).match.deal, 0)
    assert [one.help for one in reopened.judged] == [None, "helped"]
    assert replace(reopened.judged[1], help=None).is_real
    assert graded(reopened.judged) == before


def test_undo_after_a_hint_takes_back_the_move_before_it(run):
    screen = words(run("play", "--seed", 4, "--silent", input="c\nhint\nhint\nundo\nquit\n"))
    assert ("Ask again for the move" in screen, "Taken back: You draw" in screen) == (True, True)


@pytest.mark.parametrize("extra", ["Kc", "9s", "4s"])
def test_throwing_away_a_show_is_always_a_blunder_and_can_be_answered(extra):
    ranking = Ranking(read_position({"hand": f"{SHOW} {extra}", "wild": "7", "turn": 2}))
    missed = [Decision(ranking, Move("discard", card)) for card in ranking.position.discards]
    assert {decision.grade for decision in missed} == {"blunder"}
    question = as_question(missed[0])
    marks = [mark(question, read_answer(question, text)).is_right for text in (extra, "show", "As")]
    assert marks == [True, True, extra != "Kc"]  # with a spare that melds, the ace can go instead


def test_playing_on_from_a_mistake_leaves_the_record_and_the_level_alone(home, run):
    home.mkdir()
    flow, worst = about_to_blunder(home / "play-1.deal")
    position = flow.deal.position()
    flow.apply(worst)
    flow.apply("insist")
    text, form = flow.path.read_text(encoding="utf-8"), saved_deals(home).form
    run("play", "--from", flow.path, input="quit\n")
    (again,) = set(home.glob("*.deal")) - {flow.path}
    assert Record.load(again).match.deal.position() == position
    assert (flow.path.read_text(encoding="utf-8"), saved_deals(home).form) == (text, form)


def test_bots_play_on_from_a_followed_deal_with_guessed_hands(run, refusal):
    run("follow", "--players", 3, "--record", "real.deal", input=f"{HAND}\n7d\n4s\n\no\n9d\no 2c\n8h\nquit\n")
    run("play", "--from", "real.deal", "--record", "again.deal", input="ks\nundo\nundo\nks\nquit\n")
    deal = Record.load(Path("again.deal")).match.deal
    assert (deal.moves[1][1], len(deal.moves) > 3) == (Move("discard", parse_card("KS")), True)
    assert "no move of yours in turn 9" in refusal("play", "--from", "real.deal", "--turn", 9)
    assert "The cut card was 7♦." in run("review", "real.deal").stdout


def test_a_lesson_is_done_only_when_every_try_has_been_right():
    path = Path("quiz.json")
    flow, asked = Course(1, path), 0
    flow.apply("next")
    while flow.view().number == 1:
        assert study_in(path).finished == []
        flow.apply(flow.view().question.answer != (asked in (0, 5)))
        flow.apply("next")
        asked += 1
    assert (asked, study_in(path).finished) == (7, [1])


def test_progress_shows_lessons_and_quizzes(run, ask):
    run("learn", 1, input="\ny\nn\nn\ny\nn\nquit\n")
    run("quiz", "--theme", "meld", "--questions", 1, "--seed", 1, input="y\n")
    assert "Lessons done: 1 of 15. The next is lesson 2. Right in quizzes lately: meld" in words(
        run("progress")
    )
    assert ask("progress")["quizzes"]["meld"]["asked"] == 1


@pytest.mark.parametrize("rules", ["open-sequence", "deals"])
def test_no_theme_is_a_dead_end(rules, run):
    run("settings", f"rules={rules}")
    screen = words(run("quiz", "--theme", "drop", "--questions", 1, "--seed", 1, input="drop\n"))
    assert ("from 13-card points rummy" in screen, "The best move is to" in screen) == (True, True)


def test_a_quiz_comes_from_the_usual_table_and_says_what_was_chosen(run):
    run("settings", "rules=pool101", "players=A,B,C,D,E")
    screens = [
        words(run("quiz", "--theme", "drop", "--questions", 1, "--seed", 1, input=one)) for one in "dp"
    ]
    wrong = next(screen for screen in screens if "No. The best move is to" in screen)
    assert ("You chose to" in wrong, "Totals" in wrong, " 5" in wrong.partition("Players")[2][:12]) == (
        True,
    ) * 3


def test_throwing_a_joker_away_is_a_blunder_where_another_card_would_be_a_mistake(monkeypatch):
    monkeypatch.setattr(Decision, "loss", 5)
    ranking = Ranking(read_position({"hand": "JK 5s 9s Ks 2h 6h 10h Qh 3d 8d Qd 4c Jc Ac", "wild": "7"}))
    grades = [Decision(ranking, Move("discard", card)).grade for card in (JOKER, ranking.position.hand[1])]
    assert grades == ["blunder", "mistake"]
