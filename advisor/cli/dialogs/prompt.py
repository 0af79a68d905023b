"""Prompts that work the same at a terminal and from a script on standard input."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeVar

from advisor.cli.screen import say
from advisor.cli.streams import input_lines
from advisor.files import check_length
from advisor.table.ledger import tidy
from solver.errors import InputError, quote

Answer = TypeVar("Answer")

SHORT = {"q": "quit", "exit": "quit", "?": "help", "h": "hint", "u": "undo"}


class Leave(Exception):
    """The player typed quit, or the input ended."""


class Dialog:
    """`help` and `quit` work at every prompt, and so does each word of `always`."""

    def __init__(self, help_text: str, always: Mapping[str, Callable[[], None]]) -> None:
        self.always = {"help": lambda: say(help_text), **always}
        self._script = None if sys.stdin.isatty() else input_lines()
        if not self._script:
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() its line editing

    def ask(self, prompt: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until `read` accepts the reply."""
        while True:
            try:
                reply = tidy(check_length(self._line(f"{prompt} > ")))
                word = SHORT.get(reply.lower(), reply.lower())
                if word == "quit":
                    raise Leave
                if word not in self.always:
                    return read(reply)
                self.always[word]()
            except InputError as error:
                say(str(error), style="yellow")

    def _line(self, prompt: str) -> str:
        print(prompt if self._script else "", end="", flush=True)
        try:
            line = next(self._script) if self._script else input(prompt)
        except (StopIteration, EOFError):
            print()
            raise Leave from None
        if self._script:
            print(quote(line, 80)[1:-1])  # as a terminal would have echoed it
        return line


def yes_or_no(default: bool | None = None) -> Callable[[str], bool]:
    def read(reply: str) -> bool:
        answer = {"y": True, "yes": True, "n": False, "no": False, "": default}.get(reply.lower())
        if answer is None:
            raise InputError(f"{quote(reply)} is no answer here. Type y or n.")
        return answer

    return read


@contextmanager
def farewell(closing: Callable[[], None]) -> Iterator[None]:
    """Say the closing words when the dialogue ends, whether by itself, by quit or by Ctrl-C."""
    try:
        with suppress(Leave):
            yield
    except KeyboardInterrupt:
        say()
        closing()
        raise
    closing()
