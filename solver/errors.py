"""One error class for each kind of bad input."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from unicodedata import category

from solver.messages import Message, joined, listing, tr
from solver.remedies import Agree, Remedy

LONGEST_QUOTE = 40
# Translators: {name} is a rule's key, or a phrase such as "The turn".
NOT_WHOLE = tr("{name} must be a whole number from {low} to {high}, not {value}.")
_STEERING = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


class InputError(ValueError):
    """Something a user typed or saved cannot be used.

    `cause` is true in any front end, so it names no flag, key or button. `fields` are the inputs at fault, by
    their Python names, and `remedy` is what would mend it. Each front end words those two itself.
    The cause is marked for translation here, so it takes its `values` as `tr` does.
    """

    def __init__(self, cause: str, /, *fields: str, remedy: Remedy | None = None, **values: object) -> None:
        self.cause: str = cause if isinstance(cause, Message) and not values else tr(cause, **values)
        self.fields, self.remedy = fields, remedy
        super().__init__(self.cause)

    def __str__(self) -> str:
        place = f"In {' and '.join(self.fields)}:" if self.fields not in ((), ("hand",)) else ""
        return " ".join(str(part) for part in (place, self.cause, self.remedy) if part)


@contextmanager
def in_field(field: str) -> Iterator[None]:
    """Blame this input for any refusal."""
    try:
        yield
    except InputError as error:
        error.fields = (field,)
        raise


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


class ConflictError(FileError):
    """A file that another writer has changed, so that saving would wipe their work."""


class ChangedError(InputError):
    """An action that was meant for a state which has since changed. Show the new one, and ask again."""


class UnusualError(ScoreError):
    """An entry that the rules refuse, and that the table may agree to all the same."""

    def __init__(self, cause: str, /, *fields: str, remedy: Remedy | None = None, **values: object) -> None:
        super().__init__(cause, *fields, remedy=remedy or Agree(), **values)


class RepeatedError(ScoreError):
    """A deal or a penalty that may have been entered twice. It is taken once that is confirmed."""


class WorkerError(InputError):
    """Work that other processes could not take, or died of."""


def harmless(text: str) -> str:
    """Text with whatever would steer a terminal written out, as in \\x1b."""
    return re.sub(_STEERING, lambda found: ascii(found[0])[1:-1], text)


def is_printable(text: str) -> bool:
    """Whether the text is safe to print. Joiners, the tags in flags and emoji newer than Python are."""
    return all(category(char) not in ("Cc", "Cs", "Zl", "Zp") for char in text)


def _is_seen(char: str) -> bool:
    return char.isprintable() or category(char) == "Cn"


def quote(value: object, longest: int = LONGEST_QUOTE) -> str:
    """A user's text, made short and printable enough to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * longest:
        return tr("a huge number")
    try:
        text = str(value).lower() if isinstance(value, bool) else str(value)
    except (ValueError, RecursionError):  # it holds a huge number, or is nested too deeply to print
        return tr("a huge value")
    shown = "".join(char if _is_seen(char) else ascii(char)[1:-1] for char in text[:longest])
    return f"'{shown}{'...' if len(text) > longest else ''}'"


def unknown(refusal: str, word: object, known: Iterable[str]) -> Message:
    """Refuse a misspelt {word}, and offer the nearest right one or else all of them."""
    choices = {choice.casefold(): choice for choice in known}
    typed = str(word)[:LONGEST_QUOTE].casefold()
    nearest = [choice for choice in choices if typed and choice.startswith(typed)][:3]
    fix = tr("Use one of: {choices}.", choices=", ".join(choices.values()))
    if guesses := nearest or get_close_matches(typed, choices, n=1):
        fix = tr("Did you mean {guesses}?", guesses=listing((f"'{choices[one]}'" for one in guesses), "or"))
    return joined([tr(refusal, word=quote(word)), fix])


def whole_number(
    name: str,
    value: object,
    low: int,
    high: int,
    error: type[InputError],
    *fields: str,
    cause: str = NOT_WHOLE,
) -> int:
    """Return the value, or refuse one that is not a whole number in the range. Mark `name` with `tr`."""
    if not isinstance(value, int) or isinstance(value, bool) or not low <= value <= high:
        raise error(cause, *fields, name=name, low=low, high=high, value=quote(value))
    return value
