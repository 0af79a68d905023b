import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from advisor.advice.worth import worth
from advisor.coach import questions
from advisor.coach.progress import Progress
from advisor.coach.questions import LEVELS, THEMES, Table, question, themes_for
from advisor.engine.ranking import Ranking
from advisor.game.rules import PRESETS
from solver.cards import names
from tests.common import words


def table(name):
    return Table(PRESETS[name], PRESETS[name].seats())


def right_answer(asked):
    if asked.theme in ("show", "arrange"):
        return str(asked.answer) if asked.theme == "arrange" else "yn"[not asked.answer]
    if asked.theme == "drop":
        return "drop" if asked.answer.action == "drop" else "play"
    return f"{asked.answer.action} {asked.answer.card or ''}"


@pytest.mark.parametrize(
    ("rules", "theme"),
    [(name, theme) for name in ("points", "open-sequence") for theme in themes_for(table(name))],
)
def test_right_answers_are_marked_explained_and_kept(rules, theme, run, home):
    asked = [question(theme, table(rules), f"quiz/4/{number}") for number in (1, 2, 3)]
    script = "nonsense\n\n" + "\n".join(map(right_answer, asked))
    screen = run("quiz", "--rules", rules, "--theme", theme, "--seed", 4, input=script).stdout
    assert screen.count("Right.") == 3
    assert max(map(len, screen.splitlines())) <= 80
    assert json.loads((home / "quiz.json").read_text()) == {"format": 1, "marks": {theme: "+++"}}


@pytest.mark.parametrize("theme", ["discard", "draw"])
def test_one_answer_is_clearly_best(theme):
    for seed in "abcde":
        asked = question(theme, table("points"), seed)
        best, second, *_ = Ranking(asked.position).options
        assert best.move == asked.answer
        assert best.value - second.value >= LEVELS["normal"].least_gap


def test_an_arrangement_may_be_answered_in_melds(run):
    melds = worth(question("arrange", table("points"), "quiz/1/1").position).arrangement.melds
    script = " | ".join(names(meld.cards) for meld in melds) + "\n999\n"
    screen = words(run("quiz", "--theme", "arrange", "--seed", 1, input=script))
    assert "Right. The least is" in screen
    assert ", not 999." in screen


def test_weak_themes_come_back_most():
    progress = Progress(dict.fromkeys(THEMES, "+" * 10) | {"draw": "+" * 50 + "--+--+-+--"})
    picks = Counter(progress.next_theme(THEMES, Random(seed)) for seed in range(300))
    assert picks["draw"] > 200
    assert set(picks) == set(THEMES)


def test_progress_adds_up_and_a_seed_repeats_the_questions(run, home):
    screens = [run("quiz", "--seed", 2, "--theme", "show", input="y\nn\n").stdout for _ in range(2)]
    assert screens[0].split("Right answers")[0] == screens[1].split("Right answers")[0]
    assert Progress.load(home / "quiz.json").score("show")[1] == 4


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 2}', '{"format": 1, "marks": {"show": "+x+"}}'])
def test_progress_that_cannot_be_read_is_left_alone(text, refusal):
    Path("mine.json").write_text(text)
    assert "mine.json" in refusal("quiz", "--progress", "mine.json")
    assert Path("mine.json").read_text() == text


def test_a_theme_with_no_clear_question_under_these_rules_comes_from_others(run, monkeypatch):
    monkeypatch.setattr(questions, "MOST_DEALS", 20)
    screen = words(
        run("quiz", "--set", "first_drop=80", "--set", "middle_drop=80", "--theme", "drop", "--seed", 1)
    )
    assert "no clear 'drop' question, so those come from 13-card points rummy. 1 of 10." in screen
