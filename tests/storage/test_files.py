"""Files as people save them, and outputs that fail."""

import errno
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from advisor.wording.cards import in_ascii
from tests.common import HAND, SAMPLES, start

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "blank lines": lambda text: ("\n# note\n" + text.replace("\n", " \n\n")).strip(" ").encode(),
    "odd spaces": lambda text: text.replace(" ", "\u00a0\t").encode(),
    "capitals": lambda text: text.upper().encode(),
}
READERS = {
    "house-rules.toml": ("rules",),
    "friday.score": ("score", "show", "--json"),
    "kitchen-table.deal": ("review", "--json"),
    "hands.jsonl": ("batch",),
}
posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals or terminals")


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("sample", READERS)
def test_a_file_reads_the_same_however_it_is_saved(sample, way, run):
    text = (SAMPLES / sample).read_text(encoding="utf-8")
    if sample == "hands.jsonl":
        text = f'{HAND}\n{{"hand": "{HAND}", "rules": "pool101", "rank_by": "win"}}\n'
    Path("plain.txt").write_bytes(text.encode())
    Path("saved.txt").write_bytes(SAVED_AS[way](text))
    assert (
        run(*READERS[sample], "saved.txt").stdout.lower() == run(*READERS[sample], "plain.txt").stdout.lower()
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_survive_each_encoding(encoding, ask, run):
    Path("sheet").write_text("rummy-score 1\nplayers Zoë, José\n", encoding=encoding)
    assert ask("score", "add", "sheet", "Zoë=won", "José=5")["winner"] == "Zoë"
    line = f'{{"id": "Zoë", "hand": "{in_ascii(HAND)}"}}'
    answers = run("batch", input=f"{line}\n{line}".encode(encoding)).stdout.splitlines()
    assert [json.loads(answer)["id"] for answer in answers] == ["Zoë"] * 2


@pytest.mark.parametrize("command", [("review",), ("score", "show"), ("score", "undo")], ids=str)
def test_a_file_that_is_not_ours_is_refused(command, refusal):
    Path("empty").touch()
    Path("binary").write_bytes(bytes(range(256)))
    Path("cut short").write_bytes("rummy".encode("utf-16")[:-1])
    Path("huge").write_bytes(b"#\n" * 2_000_000)
    for name, cause in {
        "empty": "line 1",
        "binary": "not text",
        "cut short": "not text",
        "huge": "too large",
        "gone": "Cannot read",
    }.items():
        assert cause in refusal(*command, name)


def test_a_full_disk_keeps_the_old_file(run, refusal, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run("score", "new", "sheet", "--players", "A,B")
    before = Path("sheet").read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in refusal("score", "add", "sheet", "A=0", "B=5")
    assert Path("sheet").read_bytes() == before
    assert not list(Path().glob("*.tmp"))


def test_suits_and_bars_become_ascii_where_they_cannot_be_printed():
    out, err = start(HAND, env={"PYTHONIOENCODING": "ascii"}).communicate()
    assert b"AS 2S 3S" in out
    assert (b"?" in out, err) == (False, b"")


@pytest.mark.parametrize(
    "command", [(HAND,), ("batch", SAMPLES / "hands.jsonl"), ("rules",)], ids=lambda c: c[0][:5]
)
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    assert start(*command, stdout=writer).communicate()[1] == b""
    os.close(writer)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_output_is_reported():
    with Path("/dev/full").open("w") as full:
        process = start("rules", stdout=full)
        assert process.communicate()[1] == b"Error: Cannot write the output: No space left on device.\n"
    assert process.returncode == 2


@posix
def test_ctrl_c_at_a_prompt_leaves_the_game_saved():
    process = start("play", "--record", "game.deal")
    while process.stdout.read(1) not in (b">", b""):
        pass
    process.send_signal(signal.SIGINT)
    process.wait()
    out, err = process.communicate()
    assert (process.returncode, err.strip()) == (130, b"")
    assert b"Saved in game.deal" in out


@posix
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_suits_are_coloured_on_a_terminal_unless_told_not_to(no_color, coloured):
    main, terminal = os.openpty()
    start("check", "5H 6H 7H", stdout=terminal, env={"TERM": "xterm", "NO_COLOR": no_color}).communicate()
    assert (b"\x1b[" in os.read(main, 4096)) == coloured
    os.close(main)
    os.close(terminal)
