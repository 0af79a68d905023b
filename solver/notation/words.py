"""Puts the plain signs in place of the words for cards, which are listed in words.toml."""

import re
import tomllib
import unicodedata
from functools import cache
from pkgutil import get_data

from solver.errors import CardError

# Writers of Devanagari often leave the nukta out, and the joiners only change how letters are drawn.
OPTIONAL_MARKS = dict.fromkeys(map(ord, "\u093c\u200c\u200d"), "")
INDIC_LETTER = "[\u0900-\u0963\u0970-\u0dff]"  # digits have been made plain before
_WORD = re.compile(f"[A-Za-z]{{2,}}|{INDIC_LETTER}+")
_ENDINGS = "endings"


@cache
def _signs() -> dict[str, str]:
    text = unicodedata.normalize("NFKC", (get_data("solver.notation", "words.toml") or b"").decode())
    entries = [entry for language in tomllib.loads(text).values() for entry in language.items()]
    listed = [(sign, words.translate(OPTIONAL_MARKS).split(", ")) for sign, words in entries]
    signs = {word: sign for sign, words in listed if sign != _ENDINGS for word in words}
    endings = [word for sign, words in listed if sign == _ENDINGS for word in words]
    suits = {word: sign for word, sign in signs.items() if sign in "♠♥♦♣"}
    return signs | {word + ending: f"{sign} ka" for word, sign in suits.items() for ending in endings}


@cache
def _phrases() -> re.Pattern[str]:
    phrases = (re.escape(word) for word in _signs() if " " in word)
    return re.compile(f"(?<![a-z])(?:{'|'.join(phrases)})(?![a-z])", re.IGNORECASE | re.ASCII)


def with_signs(text: str) -> str:
    if re.search(f"[A-Za-z]{{3}}|{INDIC_LETTER}", text):  # most hands have no word, so spare them this
        text = _phrases().sub(_sign_for, text)
    return _WORD.sub(_sign_for, text)


def _sign_for(word: re.Match[str]) -> str:
    if word[0].lower() == "jacks":  # which would otherwise spell J♣ A♣ K♠
        raise CardError("'jacks' does not say which. Give each its suit, as in J♠ J♥ J♦.")
    if word[0].lower() in _signs():
        return _signs()[word[0].lower()]
    joined = re.fullmatch("(?i)((?:spade|heart|diamond|club)s?)([ajqkt])", word[0])  # as in spadeJ
    return _signs()[joined[1].lower()] + joined[2] if joined else word[0]
