"""Turns words, other scripts and a page's punctuation into the plain signs."""

import re
import unicodedata

from solver.errors import CardError
from solver.notation.signs import FLAGS, JOKER_WORD, RANK, SUIT

# English, then Hindi in both scripts. Devanagari is without the nukta, which writers often leave out.
_NAMES = {
    "A": "ace ikka ekka इक्का एक्का",
    "2": "two deuce dukki duggi दुक्की दुग्गी",
    "3": "three tikki tiggi तिक्की तिग्गी",
    "4": "four chauka chauki चौका चौकी",
    "5": "five panja panji पंजा पंजी",
    "6": "six chhakka chakka छक्का",
    "7": "seven satta satti सत्ता सत्ती",
    "8": "eight attha atthi अट्ठा अट्ठी",
    "9": "nine nehla nahla नहला",
    "10": "ten dehla dahla दहला",
    "J": "jack gulam ghulam gulaam गुलाम",
    "Q": "queen begum begam rani बेगम रानी",
    "K": "king badshah baadshah raja बादशाह राजा",
    "♠": "spade spades hukum hukam hukm हुकुम हुकम हुक्म स्पेड",
    "♥": "heart hearts paan pan dil पान दिल हार्ट",
    "♦": "diamond diamonds eent eet int eenth ईंट ईट इंट डायमंड",
    "♣": "club clubs chidi chiri chidiya chiriya चिडी चिडिया क्लब",
    "joker": "जोकर",
    "and": "aur और",
    "ka": "ki का की",
}
_WORDS = {word: sign for sign, words in _NAMES.items() for word in words.split()}
_WORD = re.compile("[A-Za-z]{2,}|[\u0900-\u0963]+")
_CHARACTERS = {
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200c\u200d\u200e\u200f\u093c"), ""),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060"), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "'\"`‘’“”«»&+•·、।→⇒⟶➔➜➝➞➡"), ","),
}
_ALONE = "(?<![a-z0-9])"
_SUIT_THEN_RANK = f"({SUIT}) +ka +({RANK})(?![a-z0-9])(?! *{SUIT}(?! +ka ))"
_RANKS_OF_A_SUIT = f"{_ALONE}((?:{RANK}(?:[ ,-]|and){{1,7}}){{0,13}}{RANK})\\s+of\\s+({SUIT})"
_OF = "(?<![a-z])of(?![a-z])"
_LINK = re.compile(r"\band\b|[-=]{0,2}>|(?<!\.)\.(?![.0-9])", FLAGS)
# A number that a suit follows is a rank, unless that suit starts the next card, as in JK2 S3.
_NO_RANK = f"(?![a-z0-9])(?![\\s-]*{SUIT}(?!{RANK}(?!{RANK}*{SUIT})))"
_JOINED_NUMBER = f"({JOKER_WORD})(?: ?[#_])?[1-6]{_NO_RANK}"
_NUMBER_APART = f"({JOKER_WORD})[ -]([1-6]){_NO_RANK}(?!-{RANK})"


def respelt(text: str) -> str:
    """Lines and runs of spaces are kept, since the rows of a table need them."""
    text = unicodedata.normalize("NFKC", text).translate(_CHARACTERS)
    text = "\n".join(re.sub(r"\s", " ", line) for line in text.splitlines())
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = _WORD.sub(_sign_for, text)
    if " ka " in text.lower():  # hukum ka ikka
        text = re.sub(_SUIT_THEN_RANK, r"\2\1", text, flags=FLAGS)
    if "of" in text.lower():  # 5, 6 and 7 of hearts
        text = re.sub(_RANKS_OF_A_SUIT, _each_with_its_suit, text, flags=FLAGS)
        text = re.sub(_OF, "", text, flags=FLAGS)
    if re.search(f"{JOKER_WORD}[ #_-]*[1-6](?![shdc♠♥♦♣])", text, FLAGS):
        text = _unnumbered(text)
    return text


def without_links(text: str) -> str:
    """An "and", an arrow or a full stop parts two cards as a comma does."""
    return _LINK.sub(",", text)


def _sign_for(word: re.Match[str]) -> str:
    if word[0].lower() == "jacks":  # which would otherwise spell J♣ A♣ K♠
        raise CardError("'jacks' does not say which. Give each its suit, as in J♠ J♥ J♦.")
    return _WORDS.get(word[0].lower(), word[0])


def _each_with_its_suit(found: re.Match[str]) -> str:
    ranks = re.findall(RANK, re.sub("and", ",", found[1], flags=FLAGS), FLAGS)
    if found[1].count("-") == len(ranks) - 1:
        return found[1] + found[2]  # 4-7 could be a range, which the scan judges
    return " ".join(rank + found[2] for rank in ranks)


def _unnumbered(text: str) -> str:
    """The 2 in "Joker 2" could be a card that has lost its suit, unless there is a "Joker 1" too."""
    if any(number == "1" for _, number in re.findall(_NUMBER_APART, text, FLAGS)):
        text = re.sub(_NUMBER_APART, r"\1", text, flags=FLAGS)
    return re.sub(_JOINED_NUMBER, r"\1", text, flags=FLAGS)
