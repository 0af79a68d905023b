import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from advisor.advice.worth import worth
from advisor.coach import questions
from advisor.coach.progress import Progress
from advisor.coach.questions import LEVELS, THEMES, question, themes_for
from advisor.engine.ranking import Ranking
from advisor.flows.learn.quiz import Quiz
from advisor.game.rules import POINTS, PRESETS
from solver.cards import names
from tests.common import words


def right_answer(asked):
    if asked.theme in ("show", "arrange"):
        return str(asked.answer) if asked.theme == "arrange" else "yn"[not asked.answer]
    if asked.theme == "drop":
        return "drop" if asked.answer.action == "drop" else "play"
    return f"{asked.answer.action} {asked.answer.card or ''}"


@pytest.mark.parametrize(
    ("rules", "theme"),
    [(name, theme) for name in ("points", "open-sequence") for theme in themes_for(PRESETS[name])],
)
def test_right_answers_are_marked_explained_and_kept(rules, theme, run, home):
    asked = [question(theme, PRESETS[rules], f"quiz/4/{number}") for number in (1, 2, 3)]
    script = "nonsense\n\n" + "\n".join(map(right_answer, asked))
    screen = run("quiz", "--rules", rules, "--theme", theme, "--seed", 4, input=script).stdout
    assert screen.count("Right:") == 3
    assert max(map(len, screen.splitlines())) <= 80
    assert json.loads((home / "quiz.json").read_text()) == {"format": 1, "marks": {theme: "+++"}}


@pytest.mark.parametrize("theme", ["discard", "draw"])
def test_one_answer_is_clearly_best(theme):
    for seed in "abcde":
        asked = question(theme, POINTS, seed)
        best, second, *_ = Ranking(asked.position).options
        assert best.move == asked.answer
        assert best.value - second.value >= LEVELS["normal"].least_gap


def test_an_arrangement_may_be_answered_in_melds(run):
    melds = worth(question("arrange", POINTS, "quiz/1/1").position).arrangement.melds
    script = " | ".join(names(meld.cards) for meld in melds) + "\n999\n"
    screen = words(run("quiz", "--theme", "arrange", "--seed", 1, input=script))
    assert "Right: the least is" in screen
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


def test_a_theme_with_no_question_is_left_out(run, refusal, monkeypatch):
    monkeypatch.setattr(questions, "MOST_DEALS", 20)
    Path("dear.toml").write_text("first_drop = 60\nmiddle_drop = 80")
    seed = next(n for n in range(99) if Progress().next_theme(THEMES, Random(f"quiz/{n}/1")) == "drop")
    screen = words(run("quiz", "--rules", "dear.toml", "--seed", seed))
    assert "no clear 'drop' question, so it is left out. 1 of 10." in screen
    assert "--theme" in refusal("quiz", "--rules", "dear.toml", "--theme", "drop", "--seed", seed)


def test_a_quiz_whose_only_theme_runs_dry_ends(monkeypatch):
    flow = Quiz(POINTS, "show", seed=1)
    flow.apply(True)
    monkeypatch.setattr(questions, "MOST_DEALS", 0)
    flow.apply("next")
    assert (flow.view().stage, flow.view().notes[0].theme) == ("over", "show")
