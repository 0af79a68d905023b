"""One history, which undo and redo walk from any process."""

import re
import shutil
from pathlib import Path

import pytest

from advisor.flows.play import Play
from advisor.formats.kinds import load_ledger
from advisor.formats.record import Record
from advisor.formats.sheet import Sheet
from advisor.game.events import Rejoined
from advisor.game.moves import Move
from advisor.storage import guarded, writing
from advisor.storage.undo import history_file
from solver.errors import FileError
from tests.common import HAND, ROOT, SAMPLES, content, start, words
from tests.serving import client

SHEET, GAME = Path("s.score"), Path("game.deal")
FOLLOW = ("follow", "--rules", "pool101", "--players", "Me,North,East")
SET_OUT = [HAND, "7d", "4S", "north"]


@pytest.fixture
def three_deals(run):
    run("score", "new", SHEET, "--rules", "pool201", "--players", "North,South")
    for points in (10, 20, 30):
        run("score", "add", SHEET, "North=won", f"South={points}")


def south(path=SHEET):
    return [row.points[1] for row in Sheet.load(path).match.rows]


def read_to_prompt(process):
    shown = b""
    while not shown.endswith(b"> "):
        shown += process.stdout.read(1) or b"> "
    return " ".join(shown.decode().split())


def test_undo_takes_back_a_correction_and_redo_makes_it_again(three_deals, run):
    run("score", "fix", SHEET, 1, "South=35")
    assert "Taken back: the correction of deal 1 (South 35, not 10)." in words(run("score", "undo", SHEET))
    assert south() == [10, 20, 30]
    assert "Taken back: deal 3 (North won; South 30)." in words(run("score", "undo", SHEET))
    run("score", "redo", SHEET)
    assert "Done again: the correction of deal 1" in words(run("score", "redo", SHEET))
    assert south() == [35, 20, 30]


def test_a_new_change_ends_what_could_be_redone(three_deals, run, refusal):
    run("score", "undo", SHEET)
    run("score", "add", SHEET, "North=won", "South=7")
    assert "nothing to redo" in refusal("score", "redo", SHEET)
    assert south() == [10, 20, 7]


def test_a_dialogue_shows_a_change_from_elsewhere_and_does_not_undo_it(three_deals, run):
    keep = start("score", "keep", SHEET)
    read_to_prompt(keep)
    run("score", "add", SHEET, "North=won", "South=44")
    keep.stdin.write(b"undo\n")
    keep.stdin.flush()
    shown = read_to_prompt(keep)
    assert ("not done" in shown, "4 won 44" in shown, "Deal 5: North" in shown) == (True, True, True)
    assert south() == [10, 20, 30, 44]
    assert b"Taken back: deal 4" in keep.communicate(b"undo\n")[0]
    assert south() == [10, 20, 30]


def test_follow_shows_a_change_from_elsewhere_and_does_not_undo_it(run):
    run(*FOLLOW, "--record", GAME, input="\n".join([*SET_OUT, "2d"]))
    follow = start("follow", "--resume", GAME)
    read_to_prompt(follow)
    run("follow", "--resume", GAME, input="3c")
    out = follow.communicate(b"undo\n")[0].decode()
    assert ("not done" in out, "your turn 1" in out, follow.returncode) == (True, True, 0)
    assert GAME.read_text(encoding="utf-8").endswith("East: discards 3♣\n")


@pytest.mark.parametrize("lose", ["missing", "damaged", "edited", "tampered"])
def test_with_no_history_the_last_line_goes_and_can_be_redone(lose, three_deals, run):
    run("score", "fix", SHEET, 1, "South=35")
    history = history_file(SHEET)
    if lose == "edited":
        SHEET.write_text(SHEET.read_text().replace("South=20", "South=20 # by hand"))
    elif lose == "missing":
        history.unlink()
    else:
        history.write_text(
            '{"format": 1, "steps": [[' if lose == "damaged" else history.read_text().replace('"10"', '"11"')
        )
    before = content(SHEET)
    for left in ([35, 20], [35]):
        run("score", "undo", SHEET)
        assert south() == left
    for _ in range(2):
        run("score", "redo", SHEET)
    assert content(SHEET) == before


@pytest.mark.parametrize(
    "path", [*SAMPLES.glob("*.deal"), *(ROOT / "tests/frozen").glob("format2.*")], ids=lambda path: path.name
)
def test_an_old_file_comes_back_whole_after_undo_and_redo(path, run):
    shutil.copy(path, "old")
    old = load_ledger(Path("old"))
    run("score", "undo", "old")
    assert len(load_ledger(Path("old")).match.events) < len(old.match.events)
    run("score", "redo", "old")
    assert load_ledger(Path("old")).match.events == old.match.events
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("rummy-")]
    assert [line for line in content("old").splitlines() if line in lines] == lines


def fails_for(path):
    replace = writing._replace

    def failing(draft, target):
        if target.name == path.name:
            raise FileError("The disk is full.")
        replace(draft, target)

    return failing


def test_a_save_that_fails_leaves_redo_as_it_was(three_deals, run, monkeypatch):
    run("score", "undo", SHEET)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with monkeypatch.context() as patch:
        patch.setattr(writing, "_replace", fails_for(SHEET))
        run("score", "add", SHEET, "North=won", "South=1", status=2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    run("score", "redo", SHEET)
    assert south() == [10, 20, 30]


def test_a_crash_between_the_history_and_the_file_loses_no_step(three_deals, run, monkeypatch):
    run("score", "fix", SHEET, 1, "South=35")
    with monkeypatch.context() as patch:
        patch.setattr(writing, "_replace", fails_for(SHEET))
        patch.setattr(guarded.GuardedFile, "_restore", lambda *_: None)  # a crash leaves no time for it
        run("score", "add", SHEET, "North=won", "South=1", status=2)
    run("score", "undo", SHEET)
    assert south() == [10, 20, 30]


def test_a_new_sheet_does_not_inherit_the_history_of_one_that_was_deleted(three_deals, run, refusal):
    for _ in range(3):
        run("score", "undo", SHEET)
    SHEET.unlink()
    run("score", "new", SHEET, "--rules", "pool201", "--players", "North,South")
    assert "nothing to redo" in refusal("score", "redo", SHEET)


def test_in_play_a_new_deal_and_a_rejoin_are_each_one_step():
    GAME.write_text(
        "rummy-deal 3\nrules pool101\nrule rejoin_up_to = false\nplayers Me, B, C\nbots outs\nMe: total 90\n",
        encoding="utf-8",
    )
    flow = Play(Record.load(GAME), GAME, coached=False)
    flow.apply(Move("drop"))
    assert flow.view().stage == "rejoin"
    texts = [flow.ledger.text]
    for choice in ("rejoin", "next_deal"):
        flow.apply(choice)
        texts.append(flow.ledger.text)
    assert Rejoined(0) in flow.match.events
    for text in reversed(texts[:-1]):
        Play(Record.load(GAME), GAME).undo()
        assert content(GAME) == text


def test_undo_in_play_names_only_the_players_own_move(run):
    screen = words(run("play", "--seed", 7, "--silent", input="c\nundo\nredo\n"))
    assert re.search(r"Taken back: You draw (\S+)\. .* Done again: You draw \1\.", screen)


def test_the_page_undoes_a_whole_payment_and_a_correction(run, home):
    run(*FOLLOW, input="\n".join([*SET_OUT, "me drop", "north won"]))
    (path,), visitor = home.glob("*.deal"), client()

    def post(section, **fields):
        stamp = re.search(r'name="stamp" value="(\w+)"', visitor.get(f"/{section}/{path.name}").text)[1]
        return visitor.post(f"/{section}/{path.name}", data=fields | {"stamp": stamp}).text

    unpaid = content(path)
    assert "Deal 1 is saved" in post("follow", do="pay", **{"points-2": "30"})
    paid = content(path)
    run("score", "fix", path, 1, "East=31")
    assert "Taken back: the correction of deal 1" in post("score", do="undo")
    assert content(path) == paid
    post("follow", do="undo")
    assert content(path) == unpaid
    post("follow", do="redo")
    assert content(path) == paid


def test_a_page_that_is_out_of_date_does_not_undo(run, home):
    home.mkdir()
    sheet, visitor = home / "s.score", client()
    run("score", "new", sheet, "--rules", "pool201", "--players", "North,South")
    run("score", "add", sheet, "North=won", "South=10")
    stamp = re.search(r'name="stamp" value="(\w+)"', visitor.get("/score/s.score").text)[1]
    run("score", "add", sheet, "North=won", "South=44")
    page = visitor.post("/score/s.score", data={"do": "undo", "stamp": stamp})
    assert (page.status_code, "South 44" in page.text, south(sheet)) == (422, True, [10, 44])


def test_a_deal_that_repeats_someone_elses_is_asked_about_but_not_ones_own(three_deals, run):
    screen = words(run("score", "keep", SHEET, input="w 30\nw 30\nw 30\n"))
    assert (screen.count("has just these entries"), south()) == (1, [10, 20, 30, 30, 30])


def test_a_game_that_could_not_be_saved_is_saved_on_leaving_or_says_so(run, monkeypatch):
    write = guarded.GuardedFile.write

    def played(failures, status):
        outcomes = iter([False, *failures])

        def failing(file, text, history):
            if next(outcomes, False):
                raise FileError("The disk is full.")
            write(file, text, history)

        monkeypatch.setattr(guarded.GuardedFile, "write", failing)
        GAME.unlink(missing_ok=True)
        result = run("play", "--seed", 7, "--silent", "--record", GAME, input="c\nquit\n", status=status)
        return "Saved in" in result.stdout, "Me: draws" in GAME.read_text(encoding="utf-8").rpartition(
            "starts"
        )[2]

    assert played([True], 0) == (True, True)
    assert played([True, True], 2) == (False, False)
