import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
HAND = "A♠ 2♠ 3♠ 5♥ 6♥ JK 9♦ 9♣ 9♥ K♠ Q♦ 4♣ 4♦"
SHOW = "A♠ 2♠ 3♠ 5♥ 6♥ JK 9♦ 9♣ 9♥ 4♠ 4♣ 4♦ 4♥"
HOPELESS = "A♠ 5♠ 9♠ K♠ 2♥ 6♥ 10♥ 10♥ 3♦ 8♦ Q♦ 4♣ J♣"
# A shell's background job ignores Ctrl-C, and so would every process that its tests start.
HEED_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
PROGRAM = [sys.executable, "-c", f"{HEED_CTRL_C}; from advisor.cli.main import run; run()"]


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").split("\n")
    return [json.loads(line) for line in lines if line]


def words(result):
    """The output with its wrapping undone."""
    return " ".join(result.stdout.split())


def content(path):
    """A sheet's or a record's text, without the revision that every change raises."""
    return re.sub(r" revision \d+", "", Path(path).read_text(encoding="utf-8"), count=1)


def start(*args, env=None, **streams):
    """The command as a process of its own."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    own = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"}
    return subprocess.Popen([*PROGRAM, *map(str, args)], env=os.environ | own | (env or {}), **pipes)
