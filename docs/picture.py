"""Redraws the README's picture from the command's real output: make picture."""

import io
import os
import subprocess
import sys
from pathlib import Path

from rich.console import CONSOLE_SVG_FORMAT, Console
from rich.text import Text

HAND = "A23s 56h JK 9d 9c 9h 4c 4d 2h Ks Qd"
FLAGS = ["--wild", "7", "--picked", "QsJs", "--turn", "3"]

program = Path(sys.executable).with_name("rummy-advise")
colour = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}
screen = subprocess.check_output([program, HAND, *FLAGS], env=os.environ | colour, encoding="utf-8")
console = Console(record=True, width=80, file=io.StringIO())
console.print(Text.from_ansi(f'$ rummy-advise "{HAND}" {" ".join(FLAGS)}\n{screen.rstrip()}'))
head, rest = CONSOLE_SVG_FORMAT.split("@font-face", 1)
offline = head + rest[rest.index(".{unique_id}-matrix") :]  # the reader's own font, not a download
console.save_svg(str(Path(__file__).with_name("screen.svg")), title="rummy-advise", code_format=offline)
