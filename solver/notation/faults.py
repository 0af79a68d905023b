"""Says why some text is no card, and what was probably meant."""

import re

from solver.cards import SUIT_SYMBOLS
from solver.errors import quote
from solver.messages import Message, joined, tr
from solver.notation.signs import FLAGS, JOKER_WORD, RANK, SEPARATORS, SUIT, SUIT_OF
from solver.notation.words import INDIC_LETTER

HOW_TO_WRITE = tr("Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C or ♠♥♦♣), or JK.")
WHICH_IS_WILD = tr(
    "{text} does not say which card is wild. Name the card (7♠), or write JK for a printed joker."
)
# Ranks as other programs number them, and tens as they are mistyped.
_MEANT = {"11": "J", "12": "Q", "13": "K", "14": "A"} | dict.fromkeys(
    ("0", "1o", "lo", "io", "l0", "i0"), "10"
)
_ODD_RANK = f"(?:{'|'.join(_MEANT)}|0[2-9]|0?1)"
_ODD_CARD = f"({_ODD_RANK})[ -]?({SUIT})|({SUIT})[ -]?({_ODD_RANK})(?![0-9])"
_ODD_JOKER = "(?:x{1,2}|z|[rb]j|jo|jok|jkk|jr|jocker|jokar|jokers|[★☆⭐🤡])[0-9]?|j[0-2]"
_WORD_END = rf"[\s|/()\[\]{{}}{SEPARATORS.removesuffix('-')}]"
# What a word may look like, with its refusal. The first that fits is given.
_SLIPS = {
    "j": tr("{text} could be a jack or a joker. Give the jack its suit (J♠), or write JK for a joker."),
    f"(?:{_ODD_JOKER})(?:-.*)?": tr("{text} is not a card. If it is a printed joker, write JK."),
    r"(?:wild(?:card)?|wj|wc|w)[0-9]?\b.*": WHICH_IS_WILD,
    rf"{RANK}+[?\ufffdâ].*": tr(
        "{text} has lost its suit, perhaps to the terminal's encoding. Write suits as S, H, D and C."
    ),
    f"{RANK}(?:-?{RANK})*": tr(
        "{text} has a rank with no suit. Give each its suit (6♦ 7♦ 8♦), or run ranks together (678d)."
    ),
    f"{SUIT}-?{RANK}|{RANK}-?{SUIT}": tr(
        "{text} is in the other order. Keep to rank then suit (10♥), or to suit then rank (♥10)."
    ),
}


def diagnose(text: str, at: int) -> Message:
    """Say why no card starts at this place in the text."""
    rest = re.split(_WORD_END, text[at:])[0]
    start = re.split(f"{_WORD_END}|-", text[:at])[-1]
    word = quote(start + rest)
    if stranger := _unknown_word_after(text[at:]):
        return joined([tr("{text} is not a rank or a suit.", text=quote(stranger)), HOW_TO_WRITE])
    if re.match(f"jk{RANK}", rest, FLAGS):
        cause = tr("In {text}, JK could be a joker or a jack and a king.", text=word)
        return joined([cause, tr("Put a space after the joker, or write KJ.")])
    if odd := re.match(_ODD_CARD, text[at - len(start) :], FLAGS) or re.match(_ODD_CARD, text[at:], FLAGS):
        return _odd_rank(word, (odd[1] or odd[4]).lower(), SUIT_SYMBOLS[SUIT_OF[(odd[2] or odd[3]).lower()]])
    if re.fullmatch("[x×][2-6]", rest, FLAGS) and at and (start or text[at - 1] == "("):
        refusal = tr("{text} looks like a number of copies. Write the card once for each, as in 7♠ 7♠.")
        return tr(refusal, text=word)
    for pattern, refusal in _SLIPS.items():
        if re.fullmatch(pattern, rest, FLAGS):
            return tr(refusal, text=word)
    return joined([tr("{text} is not a card.", text=word), HOW_TO_WRITE])


def _unknown_word_after(text: str) -> str:
    """Find an unknown word after a lone rank or suit, since that is the likelier fault."""
    found = re.match(f"(?:{RANK}|{SUIT})(?: ka)? +((?:[a-z]|{INDIC_LETTER})+)", text, FLAGS)
    if not found or re.fullmatch(f"(?:{RANK}|{SUIT}|{JOKER_WORD}|printed)+", found[1], FLAGS):
        return ""
    return found[1]


def _odd_rank(word: str, rank: str, suit: str) -> Message:
    if rank in ("1", "01"):
        refusal = tr("{text} has no such rank as 1. Write A{suit} for the ace or 10{suit} for the ten.")
        return tr(refusal, text=word, suit=suit)
    meant = (_MEANT.get(rank) or rank.lstrip("0")) + suit
    return tr("{text} has no such rank. Did you mean {card}?", text=word, card=meant)
