"""Takes "a", "an" and "the" out of a hand that is written as a sentence. A lone "a" may also be an ace."""

import re

from solver.errors import CardError, quote
from solver.messages import joined, tr
from solver.notation.signs import FLAGS, RANK, SUIT
from solver.notation.words import with_signs

_AN_OR_THE = r"(?<![a-z0-9])(?:an|the) +(?=[a-z0-9])"
_JOKER = r"(?:(?:printed|wild|red|black) +)?joker\b"
# "a" before one card, as in "a 9 of diamonds", "a 9 and a 10 of diamonds", "a 9D" or "a joker".
_A_CARD = (
    r"(?P<before>[^\s,;|]*\s*)(?<![a-z0-9])(?P<a>a) +"
    rf"(?=(?P<rank>[a-z0-9]+)(?: +of\b|,? +(?:and +)?an? )|{RANK}{SUIT}(?![a-z0-9])|{_JOKER})"
)
BESIDE_AN_ACE = ("2", "k")


def without_articles(text: str) -> str:
    if not re.search(r"(?<![a-z0-9])(?:an?|the) ", text, FLAGS):
        return text
    return re.sub(_AN_OR_THE, "", re.sub(_A_CARD, _unless_an_ace, text, flags=FLAGS), flags=FLAGS)


def _unless_an_ace(found: re.Match[str]) -> str:
    before, rank = with_signs(found["before"].strip()), found["rank"] or ""
    is_listed = re.fullmatch(f"{RANK}|{SUIT}:?" if found["a"] == "A" else RANK, before, FLAGS)  # as in K A 2
    if is_listed or (rank and not re.fullmatch(RANK, with_signs(rank), FLAGS)):
        return found[0]
    is_a_word = len(rank) > len("10") or not rank
    if is_a_word or (found["a"] == "a" and not rank.islower()):
        return found["before"]
    if rank.lower() in BESIDE_AN_ACE:
        return found[0]
    cause = tr("{text} could be one card, or an ace and that card.", text=quote(f"{found['a']} {rank}"))
    raise CardError(joined([cause, tr("Give the ace its own suit, or leave the word out.")]))
