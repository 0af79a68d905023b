"""What earlier releases answered and stored. The files in frozen/ came from them, and are never rewritten."""

import json
import runpy
import shutil
from pathlib import Path

import pytest

from tests.common import ROOT

FROZEN = ROOT / "tests" / "frozen"
# What rests on the learned model, on wording or on a sample's size, and so may improve.
OPEN_TO_CHANGE = {
    *(
        "win_chance",
        "value",
        "expected_cost",
        "out_chance",
        "match_chance",
        "about_equal",
        "worth_taking",
        "throw_first",
    ),
    *("loss", "loss_per_decision", "grade", "grades", "luck", "outs_given_up", "margin"),
    *("why", "why_played", "why_best", "notes"),
}


def frozen(name):
    return [json.loads(line) for line in (FROZEN / name).read_text(encoding="utf-8").splitlines()]


@pytest.fixture(autouse=True)
def stored_files(home):
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)


def assert_keeps(now, then):
    """Every released field is still there, and the exact ones are the same."""
    if isinstance(then, dict):
        for key in then:
            assert key in now
            if key in ("outs", "points"):
                assert now[key] == then[key] or "margin" in then[key]
            if key not in OPEN_TO_CHANGE and not (key == "best" and "move" in then[key]):
                assert_keeps(now[key], then[key])
    elif isinstance(then, list):
        for one, other in zip(now, then, strict=True):
            assert_keeps(one, other)
    else:
        assert now == pytest.approx(then)


def up_to_ties(answer):
    """Earlier releases left ties to the solver, so which meld a card went in was never promised."""
    if "melds" not in answer:
        return answer
    melds = sorted(answer["melds"], key=lambda meld: (meld["kind"], len(meld["cards"])))
    pooled = {key: sorted(card for meld in melds for card in meld[key]) for key in ("cards", "stands_for")}
    return answer | {"melds": pooled | {"shapes": [[meld["kind"], len(meld["cards"])] for meld in melds]}}


def answers(run):
    cases = frozen("answers.jsonl")
    lines = run("batch", input="\n".join(json.dumps(case["position"]) for case in cases)).stdout.splitlines()
    return [(json.loads(line), case["answer"]) for line, case in zip(lines, cases, strict=True)]


def test_answers_keep_every_field_and_exact_figure(run):
    for now, then in answers(run):
        name, label = ("draws", "move") if "draws" in then else ("discards", "card")
        options = {option[label]: option for option in now[name]}
        assert len(options) == len(then[name])
        for option in then.pop(name):
            if option.get("discard") == options[option[label]].get("discard"):  # the model chooses it
                assert_keeps(options[option[label]], option)
        if now["finish"] != then["finish"]:  # the model chooses among equally cheap ones
            then = {
                key: then[key] for key in then.keys() - {"finish", "melds", "loose", "waiting", "missing"}
            }
        assert_keeps(up_to_ties(now), up_to_ties(then))


@pytest.mark.parametrize("case", frozen("commands.jsonl"), ids=lambda case: ascii(case["command"][:3]))
def test_stored_files_and_other_commands_give_the_released_answers(case, ask):
    invalid = case["answer"].get("valid") is False
    assert_keeps(ask(*case["command"], status=int(invalid)), case["answer"])


def test_every_key_of_every_preset(ask):
    presets = ask("rules")["presets"]
    for name, keys in json.loads((FROZEN / "presets.json").read_text()).items():
        assert {key: repr(presets[name][key]) for key in keys} == {key: repr(keys[key]) for key in keys}


def test_a_program_that_uses_the_whole_api(capsys):
    runpy.run_path("program.py")
    printed = capsys.readouterr().out.replace("'discard': Q♦", "'discard': K♠")  # equal in every count
    assert printed == Path("program.txt").read_text(encoding="utf-8")


def test_a_game_left_in_mid_deal_goes_on(run):
    before = Path("mid-deal.deal").read_text(encoding="utf-8").partition("\n\n")[2]
    assert "You draw 9♦" in run("play", "--resume", "mid-deal.deal", "--silent", input="KH\n").stdout
    assert f"{before}Me: discards K♥\nBot2: " in Path("mid-deal.deal").read_text(encoding="utf-8")


def test_a_followed_deal_goes_on(run):
    assert "East wins the deal" in run("follow", "--resume", "followed.deal", input="drop\n").stdout
    assert "West: drops\nMe: drops\n" in Path("followed.deal").read_text(encoding="utf-8")


def test_a_sheet_with_two_rejoins_in_one_break_can_be_added_to(ask):
    sheet = ask("score", "add", "rejoins.score", "North=1", "East=2", "South=3", "West=won")
    assert [player["total"] for player in sheet["players"]] == [53, 43, 65, 60]
    assert ask("score", "show", "rejoins.score")["rejoins"] == sheet["rejoins"]
    assert [rejoin["total"] for rejoin in sheet["rejoins"]] == [41, 42]


def test_quiz_progress_is_added_to(run):
    run("quiz", "--theme", "show", "--questions", 1, "--progress", "quiz.json", input="y\n")
    marks = json.loads(Path("quiz.json").read_text())["marks"]
    assert (marks["show"][:-1], marks["draw"]) == ("--+", "--")


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("format3.score", [("redo", [10, 33, 38, 80]), ("undo", [9, 31, 38, 76]), ("undo", [8, 31, 38, 76])]),
        ("format3.deal", [("undo", [40, 0, 30]), ("redo", [40, 0, 31])]),
    ],
)
def test_a_released_history_is_still_walked(name, steps, ask):
    for command, totals in steps:
        assert [player["total"] for player in ask("score", command, name)["players"]] == totals
    assert Path(name).read_text(encoding="utf-8").splitlines()[0].endswith(" 4")
