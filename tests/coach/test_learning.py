"""The course, one's own mistakes, and progress."""

import json
import os
import shutil
from datetime import date, timedelta
from random import Random

import pytest

from advisor.advice.holding import as_held
from advisor.arena.bots import BOTS
from advisor.coach.questions import LEVELS, Table, question
from advisor.engine.ranking import Ranking
from advisor.flows.learn.course import Course
from advisor.flows.learn.quiz import MistakesQuiz, NoMistakeDue, Quiz
from advisor.flows.play import Play
from advisor.formats.course import lessons
from advisor.formats.keys import read_position
from advisor.formats.saved import saved_deals
from advisor.game.moves import Move
from advisor.game.rules import POINTS
from advisor.wording.quiz import hint_words
from solver.errors import InputError
from tests.common import SAMPLES, words

# What each lesson's text leads a learner to answer.
TAUGHT = {
    "melds": "y n n y n",
    "jokers": "y y n n",
    "pure": "y n y y n",
    "counting": "22 43 52",
    "draws": "o c o",
    "discards": "KC KS KH",
    "dropping": "drop play drop",
    "watching": "QH KD 3C",
    "placing": "25 42 23",
    "dead": "4H 10D 9H",
    "middle": "drop play drop",
    "picks": "KC KC",
    "cutting": "JD KC JS",
    "ending": "drop play",
    "big": "106 y o play",
}
TODAY = date(2030, 1, 1)


def test_the_lessons_teach_what_the_solver_marks_right(run, home):
    screen = ""
    for course in (1, 2, 3):
        taught = (TAUGHT[lesson.name].replace(" ", "\n") for lesson in lessons() if lesson.course == course)
        screen += run("learn", input="".join(f"\nhint\n{answers}\n" for answers in taught)).stdout
    assert (screen.count("Right."), screen.count("No. ") + screen.count("Not right")) == (
        len(" ".join(TAUGHT.values()).split()),
        0,
    )
    assert "That is the first course" in screen
    assert "That is the second course" in screen
    assert max(map(len, screen.splitlines())) <= 80
    assert set(json.loads((home / "quiz.json").read_text())["marks"].values()) == {"+"}


def test_the_course_goes_on_from_where_it_was_left(run, refusal):
    screen = words(run("learn", input="\nn\nn\nn\ny\nn\ny\n\ny\nquit\n"))
    assert "Not right. It is a pure sequence" in screen
    assert "goes on from lesson 2" in screen
    assert "Lesson 2 of 15" in run("learn", input="").stdout
    assert "Lesson 7 of 15" in run("learn", 7, input="").stdout
    assert "1 to 15" in refusal("learn", 16)
    with pytest.raises(InputError):
        Course().apply(True)


def test_a_beginners_quiz_starts_easy_and_a_hint_counts_as_no_answer(run):
    flow, themes = Quiz(POINTS, questions=8, seed=3, level="beginner"), []
    while True:
        asked = flow.view().question
        themes.append(asked.theme)
        assert hint_words(flow.hint()).endswith((".", "?"))
        flow.apply(asked.answer)
        assert flow.view().marked.is_right
        if flow.view().stage == "over":
            break
        flow.apply("next")
    assert themes == ["meld", "meld", "pure", "show", "arrange", "draw", "discard", "drop"]
    best, second, *_ = Ranking(
        question("discard", Table(POINTS, 2), "a", LEVELS["beginner"]).position
    ).options
    assert best.value - second.value >= 4
    assert "one suit in a row" in run("quiz", "--level", "beginner", "--seed", 1, input="hint\n").stdout


def test_an_answer_of_the_wrong_kind_is_refused_and_not_marked():
    flow = Quiz(POINTS, "discard", seed=1)
    with pytest.raises(InputError):
        flow.apply(True)
    assert flow.view().today.marks == {}


def wrong(asked):
    return Ranking(asked.position).options[-1].move


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learned(home):
    home.mkdir()
    shutil.copy(SAMPLES / "kitchen-table.deal", home)

    def quiz(day, is_right):
        flow, asked = MistakesQuiz(home, saved_deals(home), today=TODAY + timedelta(day)), 0
        while flow.view().stage == "asking":
            asked += 1
            flow.apply(flow.view().question.answer if is_right else wrong(flow.view().question))
            if flow.view().stage == "marked":
                flow.apply("next")
        return asked

    mistakes = quiz(0, False) // 2  # each is asked again at the end
    assert mistakes > 0
    due = [day for day in range(30) if quiz(day, True) == mistakes]
    assert due == [0, 1, 4, 11]
    assert MistakesQuiz(home, saved_deals(home), today=TODAY + timedelta(99)).view().notes == (
        NoMistakeDue(mistakes, None),
    )


def test_answering_a_mistake_again_the_same_day_does_not_put_it_off_further(home):
    home.mkdir()
    shutil.copy(SAMPLES / "kitchen-table.deal", home)
    key = MistakesQuiz(home, saved_deals(home), today=TODAY).keys[0]
    for _ in range(4):
        flow = MistakesQuiz(home, saved_deals(home), today=TODAY, only=key)
        flow.apply(flow.view().question.answer)
    assert key not in MistakesQuiz(home, saved_deals(home), today=TODAY).keys
    assert key in MistakesQuiz(home, saved_deals(home), today=TODAY + timedelta(1)).keys


def test_mistakes_in_the_terminal(run, home, refusal):
    assert "no mistake to practise" in words(run("quiz", "--theme", "mistakes", input=""))
    shutil.copy(SAMPLES / "kitchen-table.deal", home)
    (home / "torn.deal").write_text("rummy-deal 1\nplayers")
    screen = words(run("quiz", "--theme", "mistakes", input="o\nKS\nQD\n"))
    assert ("Left out" in screen, "Right" in screen) == (True, True)
    (home / "mistakes.json").write_text('{"format": 1, "mistakes": {"a": 1}}')
    assert "left as it is" in refusal("quiz", "--theme", "mistakes")


def played(home, bot, number):
    path = home / f"{number}.deal"
    flow = Play.new(POINTS.without_drops(), bots="hard", seed=number, path=path, coached=False)
    while flow.view().stage == "move":
        flow.apply(BOTS[bot](flow.deal.position(), Random(len(flow.deal.moves))))
    os.utime(path, (86400 * (number + 1),) * 2)


def test_progress_follows_the_play_from_beginner_to_expert(home, ask, run):
    assert (ask("progress")["level"], "no saved deal" in run("progress").stdout) == (None, True)
    for number in range(4):
        played(home, "random", number)
    start = ask("progress")
    assert start["level"] == "beginner"
    losses = [habit["loss"] for habit in start["mistakes"]]
    assert losses == sorted(losses, reverse=True) != []
    for number in range(4, 48):
        played(home, "advisor", number)
    later = ask("progress")
    assert later["level"] == "expert"
    assert later["periods"][0]["loss_per_decision"] > 2 > later["periods"][-1]["loss_per_decision"] == 0
    screen = run("progress").stdout
    assert ("Level: expert" in screen, "█" in screen, len(screen.splitlines()) < 23) == (True, True, True)


def test_groups_stay_put_until_a_card_changes_something():
    def held(hand, before=None):
        return as_held(read_position({"hand": hand}), before)

    hand = "A23s 789c 5h 5d 5c Ks Kd JK 2h"
    before = held(hand)
    assert held(f"{hand} 9d", before).melds == before.melds
    tied = held("A23s 789c Qh Qd Ks Kd JK 2h 4d")
    swapped = held("A23s 789c 6h 10d 2h 4d " + ("Qh Qd JK" if "K♠" in str(tied.melds) else "Ks Kd JK"))
    assert held("A23s 789c Qh Qd Ks Kd JK 2h 4d 9d", swapped).melds == swapped.melds != tied.melds
    assert len(held(f"{hand} 4s", before).melds[0].cards) == 4


def test_the_coach_names_every_move_that_is_as_good():
    flow = Play.new(POINTS, seed=2)
    flow.apply(flow.ranking.best_to_play_on.move)
    if flow.view().stage == "warned":
        flow.apply("insist")
    flow.apply(Move("show", flow.deal.position().hand[0]))
    best, *others = flow.hint().options
    assert flow.view().warning.good_moves == [best.move, *(one.move for one in others if one.about_equal)]
