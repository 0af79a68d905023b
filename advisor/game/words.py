"""The few words that refusals need. All other wording is in wording/."""

from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith(("cy", "ry", "py")) else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def away(distance: int) -> str:
    return f"{count(distance, 'card')} away"


def listing(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
