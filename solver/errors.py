"""One error class for each kind of bad input. Each message names the cause and the fix."""

from collections.abc import Iterable
from difflib import get_close_matches

LONGEST_QUOTE = 40


class InputError(ValueError):
    """Something a user typed or saved cannot be used."""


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


def quote(value: object, longest: int = LONGEST_QUOTE) -> str:
    """A user's text, made short and printable enough to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * longest:
        return "a huge number"
    text = str(value).lower() if isinstance(value, bool) else str(value)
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
