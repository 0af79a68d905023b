"""Prompts that work the same at a terminal and from a script on standard input."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from advisor.cli.screen import say
from advisor.cli.streams import input_lines
from advisor.formats.text import tidy
from advisor.storage.decoding import check_length
from solver.errors import ChangedError, InputError, flag_name, quote

FIELD_NAMES = {"hand": "your hand", "wild": "the cut card"}
SHORT = {"q": "quit", "exit": "quit", "?": "help", "h": "hint", "u": "undo"}


class Leave(Exception):
    """The player typed quit, or the input ended."""


class Dialog:
    """`help` and `quit` work at every prompt, and so do the words of `asides` and `actions`.

    After an aside the same question is asked again. An action stands in for the reply.
    """

    def __init__(
        self,
        help_text: str,
        asides: Mapping[str, Callable[[], None]] | None = None,
        actions: Mapping[str, Callable[[], None]] | None = None,
    ) -> None:
        self.asides = {"help": lambda: say(help_text), **(asides or {})}
        self.actions = actions or {}
        self._script = None if sys.stdin.isatty() else input_lines()
        if not self._script:
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() its line editing

    def ask(self, prompt: str, act: Callable[[str], None]) -> None:
        """Ask until a reply has been acted on."""
        while True:
            try:
                reply = tidy(check_length(self._line(f"{prompt} > ")))
                word = SHORT.get(reply.lower(), reply.lower())
                if word == "quit":
                    raise Leave
                if word in self.asides:
                    self.asides[word]()
                elif word in self.actions:
                    return self.actions[word]()
                else:
                    return act(reply)
            except ChangedError:  # no later reply could be saved either
                raise
            except InputError as error:
                say(error.message.worded(_as_asked), style="yellow")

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


def _as_asked(field: str) -> str:
    return FIELD_NAMES.get(field) or flag_name(field)


def leave(reply: str) -> None:
    raise Leave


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
