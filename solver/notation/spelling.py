"""Turns words, other scripts and a page's punctuation into the plain signs."""

import re
import unicodedata

from solver.notation.articles import without_articles
from solver.notation.signs import ARROW, CLOSE, FLAGS, JOKER_WORD, OPEN, RANK, SEPARATORS, SUIT
from solver.notation.words import OPTIONAL_MARKS, with_signs

_CHARACTERS = {
    **OPTIONAL_MARKS,
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200e\u200f\u00ad\u2066\u2067\u2068\u2069"), ""),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060"), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "'`‘’“”«»"), '"'),
    **dict.fromkeys(map(ord, "·●▪◦"), "•"),
    **dict.fromkeys(map(ord, "⇒⟶➔➜➝➞➡"), ARROW),
    ord("、"): ",",
    ord("।"): ";",
}
_PUNCTUATION = rf"[\s|/:.{SEPARATORS}]"
# As a chat marks bold or italic text: the marks hug the words, and stand clear of all else.
_EMPHASIS = (
    rf"(?:^|(?<={_PUNCTUATION}|{OPEN}))(\*{{1,3}}|_{{1,2}})(?!{_PUNCTUATION}|[*_]|{CLOSE})(.{{1,200}}?)"
    rf"(?<![\s|/*_{SEPARATORS}])(?<!{OPEN})\1(?=$|{_PUNCTUATION}|{CLOSE})"
)
_QUOTED_AFTER_JOKER = rf'(?<!")\b({JOKER_WORD} ?)"({RANK} ?{SUIT})"'
_CARD_COUNT = rf" ?{OPEN} ?[0-9]{{1,2}} cards? ?{CLOSE}"
_ALONE = "(?<![a-z0-9])"
_SUIT_THEN_RANK = f"({SUIT}) +ka +({RANK})(?![a-z0-9])(?! *{SUIT}(?! +ka ))"
_RANKS_OF_A_SUIT = f"{_ALONE}((?:{RANK}(?:[ ,&+-]|and){{1,7}}){{0,13}}{RANK})\\s+of\\s+({SUIT})"
_OF = "(?<![a-z])of(?![a-z])"
_SPELT_OUT = {r"\band\b": "&", "[-=]{0,2}>": ARROW, r"(?<!\.)\.(?![.0-9])": ";"}
# A number that a suit follows is a rank, unless that suit starts the next card, as in JK2 S3.
_NO_RANK = f"(?![a-z0-9])(?![\\s-]*{SUIT}(?!{RANK}(?!{RANK}*{SUIT})))"
_JOINED_NUMBER = f"({JOKER_WORD})(?: ?[#_])?[1-6]{_NO_RANK}"
_NUMBER_APART = f"({JOKER_WORD})[ -]([1-6]){_NO_RANK}(?!-{RANK})"


def respelt(text: str) -> str:
    """Return the text in plain signs. Lines and runs of spaces are kept, since tables need them."""
    text = unicodedata.normalize("NFKC", text).translate(_CHARACTERS)
    text = "\n".join(re.sub(r"\s", " ", line) for line in text.splitlines())
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    if "*" in text or "_" in text:
        text = re.sub(_EMPHASIS, r"\2", text)
    if "card" in text.lower():
        text = re.sub(_CARD_COUNT, "", text, flags=FLAGS)
    text = with_signs(without_articles(text))
    if '"' in text:  # quotes that set one card off, as brackets would
        text = re.sub(_QUOTED_AFTER_JOKER, r"\1(\2)", text, flags=FLAGS)
    if " ka " in text.lower():  # hukum ka ikka
        text = re.sub(_SUIT_THEN_RANK, r"\2\1", text, flags=FLAGS)
    if "of" in text.lower():  # 5, 6 and 7 of hearts
        text = re.sub(_RANKS_OF_A_SUIT, _each_with_its_suit, text, flags=FLAGS)
        text = re.sub(_OF, "", text, flags=FLAGS)
    if re.search(f"{JOKER_WORD}[ #_-]*[1-6](?![shdc♠♥♦♣])", text, FLAGS):
        text = _unnumbered(text)
    return text


def with_separators(text: str) -> str:
    """Turn each "and", typed arrow and full stop into one of the SEPARATORS."""
    for pattern, sign in _SPELT_OUT.items():
        text = re.sub(pattern, sign, text, flags=FLAGS)
    return text


def _each_with_its_suit(found: re.Match[str]) -> str:
    ranks = re.findall(RANK, re.sub("and", ",", found[1], flags=FLAGS), FLAGS)
    if found[1].count("-") == len(ranks) - 1:
        return found[1] + found[2]  # 4-7 could be a range, which the scan judges
    return " ".join(rank + found[2] for rank in ranks)


def _unnumbered(text: str) -> str:
    """Take the numbers off jokers. The 2 in "Joker 2" could be a card, unless there is a "Joker 1" too."""
    if any(number == "1" for _, number in re.findall(_NUMBER_APART, text, FLAGS)):
        text = re.sub(_NUMBER_APART, r"\1", text, flags=FLAGS)
    return re.sub(_JOINED_NUMBER, r"\1", text, flags=FLAGS)
