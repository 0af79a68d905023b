"""Prompts that work the same at a terminal and from a script on standard input."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from advisor.cli.screen import say
from advisor.cli.streams import input_lines
from advisor.formats.text import tidy
from advisor.storage.decoding import check_length
from solver.errors import ChangedError, InputError, flag_name, harmless, quote

FIELD_NAMES = {
    "hand": "your hand",
    "wild": "the cut card",
    "late_cut": "the cut card, as in cut 7D",
    "entry": "a line such as stakes 100",
}
SHORT = {"q": "quit", "exit": "quit", "?": "help", "h": "hint", "u": "undo"}


class Leave(Exception):
    """The player typed quit, or the input ended."""


class Dialog:
    """`help` and `quit` work at every prompt, and so do the words of `asides` and `actions`.

    After an aside the same question is asked again. An action stands in for the reply, and so does a
    command, which is given the rest of the line.
    """

    def __init__(
        self,
        help_text: str,
        asides: Mapping[str, Callable[[], None]] | None = None,
        actions: Mapping[str, Callable[[], None]] | None = None,
        commands: Mapping[str, Callable[[str], None]] | None = None,
    ) -> None:
        self.asides = {"help": lambda: say(help_text), **(asides or {})}
        self.actions = actions or {}
        self.commands = commands or {}
        self._script = None if sys.stdin.isatty() else input_lines()
        if not self._script:
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() its line editing

    def ask(self, prompt: str, act: Callable[[str], None], takes: str = "") -> None:
        """Ask until a reply has been acted on. `takes` is a short word, such as ?, that is a reply here."""
        while True:
            try:
                reply = tidy(check_length(self._line(f"{prompt} > ")))
                word = reply if reply == takes else SHORT.get(reply.lower(), reply.lower())
                command, _, rest = reply.partition(" ")
                if word == "quit":
                    raise Leave
                if word in self.asides:
                    self.asides[word]()
                elif word in self.actions:
                    return self.actions[word]()
                elif command.lower() in self.commands:
                    return self.commands[command.lower()](rest)
                else:
                    return act(reply)
            except ChangedError:  # no later reply could be saved either
                raise
            except InputError as error:
                say_refusal(error)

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


def say_refusal(error: InputError) -> None:
    say(error.message.worded(_as_asked), style="yellow")


def _as_asked(field: str) -> str:
    return FIELD_NAMES.get(field) or flag_name(field)


def say_saved(path: Path, what_next: str) -> None:
    print(f"\nSaved in {harmless(click.format_filename(path))}")  # unwrapped, so that it can be copied
    say(what_next, style="dim")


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
