"""Redraws the README's pictures from the real command and the real page: make picture."""

import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import CONSOLE_SVG_FORMAT, Console
from rich.text import Text

from tests.serving import chromium, go, let_in, serving

HAND = "A23s 56h JK 9d 9c 9h 4c 4d 2h Ks Qd"
FLAGS = ["--wild", "7", "--picked", "QsJs", "--turn", "3"]
POSITION = "hand=A23s+56h+JK+9d+9c+9h+Ks+Qd+4c+4d&wild=7D&open=4S&turn=1&rules=points"


def terminal(path):
    program = Path(sys.executable).with_name("rummy-advise")
    colour = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}
    screen = subprocess.check_output([program, HAND, *FLAGS], env=os.environ | colour, encoding="utf-8")
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(Text.from_ansi(f'$ rummy-advise "{HAND}" {" ".join(FLAGS)}\n{screen.rstrip()}'))
    head, rest = CONSOLE_SVG_FORMAT.split("@font-face", 1)
    offline = head + rest[rest.index(".{unique_id}-matrix") :]  # the reader's own font, not a download
    console.save_svg(str(path), title="rummy-advise", code_format=offline)


def page(path):
    with tempfile.TemporaryDirectory() as home, serving(home) as (link, *_), chromium() as browser:
        window = browser.new_page(viewport={"width": 1280, "height": 560})
        go(window, f"{let_in(window, link)}analyse?{POSITION}")
        window.screenshot(path=path)


if __name__ == "__main__":
    terminal(Path(__file__).with_name("screen.svg"))
    page(Path(__file__).with_name("page.png"))
