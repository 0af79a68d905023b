"""A match has an identity, so that the league counts it once and its follower can be found."""

import os
import shutil
from pathlib import Path

import pytest

from advisor.flows.score.flow import Score
from advisor.flows.score.sheets import match_after
from advisor.formats.sheet import Sheet
from tests.common import words

OLD = "rummy-score 3|rules points|players A, B|date 2030-01-31|point_value 1|deal A=won, B=10"
LONG_AGO = 1_500_000_000  # 2017-07-14


@pytest.fixture(autouse=True)
def in_the_data_folder(home, monkeypatch):
    home.mkdir()
    monkeypatch.chdir(home)


def write(name, lines):
    Path(name).write_text(lines.replace("|", "\n") + "\n", encoding="utf-8")


@pytest.fixture
def played(run):
    def played(name, stake="1", players="A,B"):
        run("score", "new", name, "--players", players, "--point-value", stake)
        first, second = players.split(",")
        run("score", "add", name, f"{first}=won", f"{second}=10")

    return played


def nets(ask):
    return [player["net"] for player in ask("score", "league")["players"]]


def test_every_change_raises_the_revision_and_reading_changes_nothing(played, run):
    played("a.score")
    identity = Sheet.load(Path("a.score")).identity
    for revision, (command, *rest) in enumerate((["undo"], ["redo"], ["fix", 1, "B=9"], ["remove", 1]), 3):
        run("score", command, "a.score", *rest)
        sheet = Sheet.load(Path("a.score"))
        assert (sheet.identity, sheet.revision) == (identity, revision)
    write("old.score", OLD)
    before = Path("old.score").read_bytes()
    for command in ("show", "settle", "league", "next", "keep"):
        run("score", command, "old.score", input="")
    assert Path("old.score").read_bytes() == before


def test_the_highest_revision_counts_even_with_fewer_deals(played, run, ask):
    played("a.score")
    run("score", "add", "a.score", "A=won", "B=70")
    shutil.copy("a.score", "a (conflicted copy).score")
    run("score", "undo", "a.score")
    assert nets(ask) == [10, -10]
    (left_out,) = ask("score", "league")["left_out"]
    assert (Path(left_out["file"]).name, left_out["kind"]) == ("a (conflicted copy).score", "copy")
    assert "is a copy of 'a.score'" in words(run("score", "league"))


def test_two_matches_that_went_alike_are_two(played, ask):
    played("a.score")
    played("b.score")
    assert nets(ask) == [20, -20]


def test_an_old_file_is_a_copy_if_its_deals_begin_anothers(run, ask):
    write("a.score", OLD)
    write("b.score", f"{OLD}|deal A=won, B=5")
    assert nets(ask) == [15, -15]
    run("score", "add", "b.score", "A=won", "B=1")
    assert nets(ask) == [16, -16]
    write("c.score", OLD.replace("01-31", "02-01"))
    assert nets(ask) == [26, -26]


def test_a_pot_that_was_split_with_no_deal_counts(run, ask):
    run(
        "score",
        "new",
        "a.score",
        "--rules",
        "pool101",
        "--players",
        "A,B,C",
        "--totals",
        "20,70,70",
        "--entry",
        50,
    )
    run("score", "settle", "a.score", "--split", "drops", "--accept")
    assert nets(ask) == [100, -50, -50]


def test_currencies_are_never_added(played, run, ask):
    for name, stake in (("a.score", "₹1"), ("b.score", "Rs 2"), ("c.score", "$1"), ("d.score", "5")):
        played(name, stake)
    league = ask("score", "league")
    assert (league["currency"], league["players"][0]["net"]) == ("₹", 80)
    assert league["players"][0]["nets"] == {"₹": 80, "$": 10}
    assert "Net ₹ Net $" in words(run("score", "league"))
    assert "$10" in words(run("score", "settle", "c.score"))


def test_a_macs_hidden_files_are_not_sheets(played, run, ask):
    played("a.score")
    Path("._a.score").write_bytes(b"\0\5\26\7")
    assert ask("score", "league")["left_out"] == []
    run("score", "next")


@pytest.mark.parametrize(
    "spellings", [("അരു\u0d7a", "അരു\u0d23\u0d4d\u200d"), ("অজি\u09ce", "অজি\u09a4\u09cd\u200d")]
)
def test_a_name_is_one_player_however_a_keyboard_spells_it(spellings, played, ask):
    for file, name in zip(("a.score", "b.score"), spellings, strict=True):
        played(file, players=f"{name},B")
    assert nets(ask) == [20, -20]


def test_undo_and_redo_leave_an_undated_match_on_its_day(run, ask):
    write("a.score", OLD.replace("date 2030-01-31|", "").replace("score 3", "score 1"))
    os.utime("a.score", (LONG_AGO, LONG_AGO))
    run("score", "undo", "a.score")
    run("score", "redo", "a.score")
    assert ask("score", "league")["from"] == "2017-07-14"


def test_a_pattern_is_expanded_where_the_shell_has_not(played, ask):
    played("a.score")
    played("b.score")
    assert ask("score", "league", "*.score")["matches"] == 2


def test_the_next_match_is_the_one_that_follows_this(played, run):
    played("a.score")
    first = Score.open(Path("a.score"))
    second = match_after(first)
    run("score", "fix", "a.score", 1, "B=11")
    third = match_after(second)
    played("unrelated.score", players="C,D")
    assert len({first.path.name, second.path.name, third.path.name}) == 3
    assert (match_after(first).path, match_after(second).path) == (second.path, third.path)


def test_an_old_sheet_is_still_followed_after_it_changes(run):
    write("a.score", OLD)
    second = match_after(Score.open(Path("a.score")))
    run("score", "fix", "a.score", 1, "B=11")
    assert match_after(Score.open(Path("a.score"))).path == second.path


def test_resume_finds_the_newest_sheet_whatever_its_name(played, run):
    played("score-2030.score")
    os.utime("score-2030.score", (LONG_AGO, LONG_AGO))
    played("friday.score", players="Asha,Ravi")
    assert "Asha" in run("score", "keep", "--resume", input="").stdout


def test_resume_goes_on_in_the_copy_that_counts(played, run):
    played("friday.score")
    shutil.copy("friday.score", "stale.score")
    run("score", "add", "friday.score", "A=won", "B=70")
    os.utime("friday.score", (LONG_AGO, LONG_AGO))
    run("score", "keep", "--resume", input="w 3\n")
    assert Sheet.load(Path("friday.score")).match.deals_scored == 3


def test_on_a_tie_the_copy_with_more_deals_counts_and_one_that_differs_is_said_to(run, ask):
    sheet = OLD.replace("rummy-score 3", "rummy-score 4|match 0123456789abcdef revision 5")
    write("a.score", sheet)
    write("longer.score", f"{sheet}|deal A=won, B=5")
    assert (nets(ask), "differ" in words(run("score", "league"))) == ([15, -15], False)
    write("a.score", sheet.replace("B=10", "B=11"))
    assert (nets(ask), "differ" in words(run("score", "league"))) == ([15, -15], True)
