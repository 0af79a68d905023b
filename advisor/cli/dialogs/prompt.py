"""Prompts that work the same at a terminal and from a script on standard input."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from advisor.cli.refusals import dialogue_refusal
from advisor.cli.screen import say
from advisor.cli.streams import input_lines
from advisor.formats.text import tidy
from advisor.storage.decoding import check_length
from solver.errors import ChangedError, ConflictError, InputError, quote

SHORT = {"q": "quit", "exit": "quit", "?": "help", "h": "hint", "u": "undo"}


class Leave(Exception):
    """The player typed quit, or the input ended."""


class Dialog:
    """Asks questions. `help` and `quit` work at every prompt, and so do the words of `asides` and `actions`.

    After an aside the same question is asked again. An action stands in for the reply, and so does a
    command, which is given the rest of the line.
    """

    def __init__(
        self,
        help_text: str,
        asides: Mapping[str, Callable[[], None]] | None = None,
        how_to_give: Mapping[str, str] | None = None,
    ) -> None:
        self.asides = {"help": lambda: say(help_text), **(asides or {})}
        self.actions: Mapping[str, Callable[[], None]] = {}
        self.commands: Mapping[str, Callable[[str], None]] = {}
        self._how_to_give = how_to_give or {}  # a sentence for each field that a refusal may ask for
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
            except ConflictError:  # no later reply could be saved either
                raise
            except ChangedError as error:  # the question is out of date
                return self.refuse(error)
            except InputError as error:
                self.refuse(error)

    def refuse(self, error: InputError) -> None:
        say(dialogue_refusal(error, self._how_to_give), style="yellow")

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
