"""Files as people save them, and outputs that fail."""

import errno
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from advisor.cli.streams import Output
from advisor.storage.folder import new_record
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
        "cut short": "line 1",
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
    process = start("play", "--record", "game.deal", "--seed", "2")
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


@pytest.mark.parametrize("line", [b"# caf\xe9\n", b"deal \xe0\xa4\xb0=won, Zo\xeb=5  # \x93caf\xe9\x94\n"])
def test_one_windows_byte_spoils_no_other_character(line, ask):
    Path("sheet").write_bytes("rummy-score 2\nplayers र, Zoë\n".encode() + line)
    assert ask("score", "add", "sheet", "र=won", "Zoë=5")["winner"] == "र"
    saved = Path("sheet").read_text(encoding="utf-8")
    assert ("players र, Zoë" in saved, "café" in saved) == (True, True)


def test_a_short_first_reply_is_answered_before_more_arrives():
    process = start("play", "--seed", 7, "--silent")
    process.stdin.write(b"c\n")
    process.stdin.flush()
    assert any(b"You draw" in line for line in process.stdout)
    process.communicate()


def test_on_windows_a_closed_pipe_is_quiet_too(monkeypatch):
    class Closed:
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(BrokenPipeError):
        Output(Closed()).write("A♠")


@posix
def test_a_new_data_folder_is_private_and_a_shared_one_keeps_its_mode(home, run):
    run("settings", "rules=pool101")
    assert home.stat().st_mode & 0o777 == 0o700
    home.chmod(0o2775)
    run("score", "keep", "--players", "A,B", input="w 5\n")
    assert home.stat().st_mode & 0o7777 == 0o2775
    assert new_record("score", None) and {lock.stat().st_mode & 0o777 for lock in home.glob(".*.guard")} == {
        0o666
    }
