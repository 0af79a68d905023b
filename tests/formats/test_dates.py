"""Records and sheets keep the days on which their deals were played."""

import os
import shutil
from datetime import date, datetime
from pathlib import Path

import pytest

from advisor.formats import ledger
from advisor.formats.record import Record
from advisor.formats.sheet import Sheet
from tests.common import ROOT, SAMPLES

LONG_AGO = datetime(2021, 3, 4, 12)


def on(day, monkeypatch):
    monkeypatch.setattr(ledger, "date", type("Fixed", (date,), {"today": staticmethod(lambda: day)}))


def days(path):
    sheet = Sheet.load(Path(path))
    return [sheet.day_of(span.start) for span in sheet.match.spans]


def test_each_deal_keeps_its_day_through_a_correction(run, monkeypatch):
    played = [date(2030, 1, 31), date(2030, 1, 31), date(2030, 2, 1)]
    on(played[0], monkeypatch)
    run("score", "new", "s", "--players", "A,B")
    for day in played:
        on(day, monkeypatch)
        run("score", "add", "s", "A=won", "B=5")
    on(date(2030, 6, 6), monkeypatch)
    for number in (1, 3):
        run("score", "fix", "s", number, "B=9")
    assert days("s") == played
    assert Path("s").read_text().splitlines()[2:5] == [
        "rules points",
        "players A, B",
        "date 2030-01-31",
    ]


@pytest.mark.parametrize(
    "old", [SAMPLES / "friday.score", ROOT / "tests/frozen/format2.score"], ids=lambda path: path.name
)
def test_an_old_sheet_keeps_its_deals_and_the_day_that_it_last_changed(old, run):
    shutil.copy(old, "s")
    os.utime("s", (LONG_AGO.timestamp(),) * 2)
    run("score", "fix", "s", 1, "East=21")
    run("score", "fix", "s", 1, f"East={Sheet.load(old).match.rows[0].points[1]}")
    assert (Sheet.load(Path("s")).version, set(days("s"))) == (4, {LONG_AGO.date()})
    assert Sheet.load(Path("s")).match.totals == Sheet.load(old).match.totals


def test_copying_the_folder_does_not_change_the_dates_of_progress(run, ask, home, monkeypatch):
    on(date(2030, 1, 31), monkeypatch)
    run("play", "--seed", 7, "--silent", input="drop\n")
    run("play", "--seed", 8, "--silent", input="drop\n")
    for record in home.glob("*.deal"):
        os.utime(record, (LONG_AGO.timestamp(),) * 2)
    assert {period["day"] for period in ask("progress")["periods"]} == {"2030-01-31"}


def test_a_bad_date_is_refused_by_its_line_and_a_player_may_be_called_date(refusal):
    Path("s").write_text("rummy-score 3\nplayers A, B\ndate 31/01/2030\n")
    assert "line 3: '31/01/2030' is not a date" in refusal("score", "add", "s", "A=won", "B=1")
    assert Record.parse("rummy-deal 3\nplayers date, B\ndate: wins\nB: pays 5\n").match.totals == [5, -5]
