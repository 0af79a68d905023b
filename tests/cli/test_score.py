import csv
import re
import subprocess
import sys
from pathlib import Path

import pytest

from advisor.cli.score import command as score_command
from tests.common import HAND, ROOT, SAMPLES, start, words

SHEET = Path("match.score")


@pytest.fixture
def sheet(run, ask):
    """Start a sheet and add deals. Returns what `show --json` says."""

    def sheet(rules, *deals, players="N,E,S", flags=()):
        run("score", "new", SHEET, "--rules", rules, "--players", players, *flags)
        for deal in deals:
            run("score", "add", SHEET, *deal.split())
        return ask("score", "show", SHEET)

    return sheet


def totals(shown):
    return [(player["total"], player["out"]) for player in shown["players"]]


def test_points_go_to_the_winner(sheet):
    shown = sheet("points", "n=won E=DROP s=34")
    assert (totals(shown), shown["winner"]) == ([(54, False), (-20, False), (-34, False)], "N")


def test_exactly_101_is_out_and_the_last_one_in_wins(sheet, refusal):
    shown = sheet("pool101", "N=0 E=wrong S=middle", "N=0 E=21 S=60", "N=won S=1")
    assert (totals(shown), shown["winner"]) == ([(0, False), (101, True), (101, True)], "N")
    assert "over" in refusal("score", "add", SHEET, "N=0")


def test_exactly_200_is_still_in_at_open_sequence(sheet, run, ask):
    shown = sheet("open-sequence", "N=0 E=100 S=100 W=120", "N=0 E=100 S=101 W=120", players="N,E,S,W")
    assert (totals(shown)[1:3], shown["winner"]) == ([(200, False), (201, True)], None)
    assert ask("score", "add", SHEET, "N=0", "E=1")["winner"] == "N"


def test_a_deals_match_ends_on_its_last_deal_unless_tied(sheet, ask):
    shown = sheet("deals", "N=0 E=30", "N=10 E=0", "N=20 E=0", players="N,E", flags=("--deals", 3))
    assert shown["winner"] is None
    assert ask("score", "add", SHEET, "N=5", "E=0")["winner"] == "E"


def test_rejoin_is_allowed_at_79(sheet, ask):
    sheet("pool101", "N=0 E=79 S=80", "N=5 E=0 S=80")
    shown = ask("score", "rejoin", SHEET, "s")
    assert totals(shown)[2] == (80, False)
    assert [player["drops_left"] for player in shown["players"]] == [4, 1, 1]
    assert totals(ask("score", "undo", SHEET))[2] == (160, True)


def test_rejoin_is_refused_at_80(sheet, refusal):
    sheet("pool101", "N=0 E=80 S=80", "N=5 E=0 S=80")
    assert "is 80" in refusal("score", "rejoin", SHEET, "S")


def test_the_deal_passes_over_players_who_are_out(sheet):
    assert sheet("pool101", "N=0 E=60 S=2", flags=("--limit", 50))["dealer"] == "S"


def test_cards_are_counted_at_their_best_or_as_laid_out(sheet, run, ask):
    sheet("pool201")
    screen = words(run("score", "add", SHEET, "N=0", "E=drop", f"S={HAND}", "--wild", 7))
    assert "S pays 28: Pure sequence A♠ 2♠ 3♠" in screen
    laid = "A23s | 5H 6H | 9D 9C 9H JK | KS QD 4C 4D"
    assert totals(ask("score", "add", SHEET, "N=0", "E=middle", f"S={laid}", "--wild", "none"))[1:] == [
        (75, False),
        (28 + 66, False),
    ]


@pytest.mark.parametrize(
    ("entries", "named"),
    [
        (("N=0", "E=81", "S=2"), "cap"),
        (("N=0", "E=-1", "S=2"), "range"),
        (("N=0", "E=2", "X=2"), "'X'"),
        (("N=0", "E=2", "S=2", "W=2"), "W is out"),
        (("N=0", "E=2"), "No entry for S"),
        (("N=0", "E=0", "S=2"), "one winner"),
        (("N=1", "E=1", "S=2"), "one winner"),
        (("N=0", "E=2", "e=3", "S=2"), "two entries"),
        (("N=0", "E=dorp", "S=2"), "'drop'"),
        (("N=0", "E=2, S=3", "S=2"), "E=2"),
        (("N=0", "E=AS 2S", "S=2"), "2 cards"),
        (("N=0", f"E={HAND}", f"S={HAND}", "--wild", "A♠"), "A♠"),
    ],
)
def test_a_refused_entry_leaves_the_file_unchanged(entries, named, sheet, refusal):
    sheet("pool101", "N=0 E=2 S=2 W=80", "N=0 E=2 S=2 W=80", players="N,E,S,W")
    before = SHEET.read_bytes()
    assert named in refusal("score", "add", SHEET, *entries)
    assert SHEET.read_bytes() == before


def test_no_drop_where_the_rules_have_none_and_no_overwriting(sheet, refusal):
    sheet("deals", players="N,E")
    assert "drops_for_two" in refusal("score", "add", SHEET, "N=0", "E=drop")
    assert "exists already" in refusal("score", "new", SHEET, "--players", "A,B")


def test_names_stay_text(sheet, run):
    sheet("points", "=1+1=won [red]x=5 आशा=drop", players="=1+1,[red]x,आशा")
    assert "[red]x" in run("score", "show", SHEET).stdout
    rows = list(
        csv.reader(run("score", "show", SHEET, "--csv").stdout_bytes.decode("utf-8-sig").splitlines())
    )
    assert rows == [
        ["Deal", "'=1+1", "[red]x", "आशा"],
        ["1", "25", "-5", "-20"],
        ["Total", "25", "-5", "-20"],
    ]


def test_the_sample_sheet_opens(ask):
    assert totals(ask("score", "show", SAMPLES / "friday.score")) == [(52, False), (45, False), (41, False)]


def test_commands_at_once_lose_no_deal(sheet, ask):
    sheet("pool201")
    processes = [start("score", "add", SHEET, "N=0", f"E={2**bit}", "S=1") for bit in range(6)]
    assert [process.communicate()[1] for process in processes] == [b""] * 6
    assert totals(ask("score", "show", SHEET))[1] == (63, False)


def test_a_process_killed_while_writing_loses_nothing_and_holds_no_lock(sheet, ask):
    before = sheet("pool101", "N=0 E=2 S=3")
    dying = "import os; os.fsync = lambda _: os._exit(9); from advisor.cli.main import run; run()"
    command = [sys.executable, "-c", dying, "score", "add", SHEET.resolve(), "N=0", "E=9", "S=9"]
    assert subprocess.run(command, cwd=ROOT, check=False).returncode == 9
    assert ask("score", "show", SHEET) == before
    assert totals(ask("score", "add", SHEET, "N=0", "E=1", "S=1"))[1] == (3, False)


def test_the_help_lists_every_command(run):
    listed = re.findall(r"(?m)^  ([a-z]+)  ", run("score", "--help").stdout)
    assert sorted(listed) == sorted(score_command.commands)
