"""One error class for each kind of bad input. Each message names the cause and the fix."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches

LONGEST_QUOTE = 40


# Control characters, which `quote` keeps out of users' text.
_FIELD = re.compile("\x02([^\x03]*)\x03")
_STEERING = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


def field(name: str) -> str:
    """Stands in a message for one input, such as `taken`, which each front end calls something else."""
    return f"\x02{name}\x03"


def key_name(name: str) -> str:
    """A field as Python callers and batch lines know it."""
    return "the hand" if name == "hand" else name


def flag_name(name: str) -> str:
    """A field as the command line knows it, and so as the notes in `--json` do."""
    return key_name(name) if name == "hand" else f"--{name.replace('_', '-')}"


class Message(str):
    """Text that may name fields. As a plain string, it names them by their keys."""

    marked: str

    def __new__(cls, marked: str) -> "Message":
        message = super().__new__(cls, _worded(marked, key_name))
        message.marked = marked
        return message

    @property
    def fields(self) -> list[str]:
        return _FIELD.findall(self.marked)

    def worded(self, name: Callable[[str], str]) -> str:
        return _worded(self.marked, name)

    def without_fields(self) -> str:
        """Only the sentences that name no field, for a front end that has none to offer."""
        sentences = re.split(r"(?<=\.) ", self.marked)
        return " ".join(sentence for sentence in sentences if not _FIELD.search(sentence))


def _worded(marked: str, name: Callable[[str], str]) -> str:
    return _FIELD.sub(lambda found: name(found[1]), marked)


class InputError(ValueError):
    """Something a user typed or saved cannot be used."""

    def __init__(self, message: str = "") -> None:
        self.message = Message(message)
        super().__init__(str(self.message))

    def within(self, place: str) -> str:
        """The message with its place put first, to raise again."""
        return f"{place} {self.message.marked}"


class CardError(InputError):
    """Text that is not cards."""


class RulesError(InputError):
    """A rule set that cannot be read or played."""


class PositionError(InputError):
    """A hand or position that cannot exist."""


class MoveError(InputError):
    """A move that the rules do not allow."""


class ScoreError(InputError):
    """A result that the match cannot take."""


class FileError(InputError):
    """A file that cannot be read, understood or written."""


class ChangedError(FileError):
    """A file that another writer has changed, so that saving would wipe their work."""


class WorkerError(InputError):
    """Work that other processes could not take, or died of."""


def harmless(text: str) -> str:
    """Text with whatever would steer a terminal written out, as in \\x1b."""
    return re.sub(_STEERING, lambda found: ascii(found[0])[1:-1], text)


def quote(value: object, longest: int = LONGEST_QUOTE) -> str:
    """A user's text, made short and printable enough to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * longest:
        return "a huge number"
    try:
        text = str(value).lower() if isinstance(value, bool) else str(value)
    except (ValueError, RecursionError):  # it holds a huge number, or is nested too deeply to print
        return "a huge value"
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:longest])
    return f"'{shown}{'...' if len(text) > longest else ''}'"


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """The message for a misspelt word: the nearest right one, or else all of them."""
    choices = {choice.casefold(): choice for choice in known}
    typed = str(word)[:LONGEST_QUOTE].casefold()
    nearest = [choice for choice in choices if typed and choice.startswith(typed)][:3]
    guesses = " or ".join(f"'{choices[near]}'" for near in nearest or get_close_matches(typed, choices, n=1))
    fix = f"Did you mean {guesses}?" if guesses else f"Use one of: {', '.join(choices.values())}."
    return f"Unknown {what} {quote(word)}. {fix}"


def whole_number(name: str, value: object, low: int, high: int, error: type[InputError]) -> int:
    """The value, if it is a whole number in the range."""
    if not isinstance(value, int) or isinstance(value, bool) or not low <= value <= high:
        raise error(f"{name} must be a whole number from {low} to {high}, not {quote(value)}.")
    return value
