"""Reads cards as people write them, and never guesses."""

import re
import unicodedata

from solver.cards import JOKER, RANK_NAMES, SUIT_SYMBOLS, Card, Cards, wild_rank
from solver.errors import CardError, quote

LONGEST_TEXT = 10_000

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SUIT_WORDS = "spade heart diamond club"
_RANKS = {name.lower(): rank for rank, name in enumerate(RANK_NAMES) if name} | {"t": 10}
_SUITS = {sign: suit for signs in (SUIT_SYMBOLS, "♤♡♢♧", "shdc") for suit, sign in enumerate(signs)} | {
    "❤": 1
}
_WORDS = (
    dict(zip(_RANK_WORDS.split(), RANK_NAMES[1:], strict=True))
    | {word + end: SUIT_SYMBOLS[suit] for suit, word in enumerate(_SUIT_WORDS.split()) for end in ("", "s")}
    | {"of": ""}
)
# Unicode's playing cards have a knight between the jack and the queen.
_GLYPHS = {
    chr(0x1F0A0 + 16 * suit + rank + (rank > 11)): Card.of(rank, suit)
    for suit in range(4)
    for rank in range(1, 14)
} | dict.fromkeys("🃏🃟🂿*", JOKER)
_UNSEEN_MARKS = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200c\u200d\u200e\u200f"))
_ODD_SPACES = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"), " ")
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")

_RANK = "(?:10|[2-9atjqk])"
_SUIT = f"[{''.join(_SUITS)}]"
_GROUP_MARKS = r"|/()\[\]{}"
_FLAGS = re.IGNORECASE | re.ASCII
_GAP = re.compile(r"[ ,;-]*")
_WHOLE_CARD = f"(?P<glyph>[{''.join(_GLYPHS)}])|joker|jkr|pj"
_RANK_FIRST = re.compile(
    f"{_WHOLE_CARD}|jk(?=(?:jk)*(?!{_RANK}|{_SUIT}))"
    f"|(?!jk{_RANK})(?P<ranks>{_RANK}(?=[ -])|{_RANK}{{1,14}}(?={_SUIT}))[ -]*(?P<suit>{_SUIT})",
    _FLAGS,
)
_SUIT_FIRST = re.compile(f"{_WHOLE_CARD}|jk|(?P<suit>{_SUIT})[ -]*(?!jk)(?P<ranks>{_RANK})", _FLAGS)


def parse_groups(text: str) -> tuple[Cards, ...]:
    """The cards in each group of the text. Text with no group marks is one group."""
    groups = re.split(f"[{_GROUP_MARKS}]", _tidy(text))
    faults = []
    for order in (_RANK_FIRST, _SUIT_FIRST):
        try:
            return tuple(cards for group in groups if (cards := _scan(group, order)))
        except CardError as fault:
            faults.append(fault)
    starts_with_suit = re.match(f"(?:[ ,;-]|{_WHOLE_CARD}|jk)*+{_SUIT}", " ".join(groups), _FLAGS)
    raise faults[bool(starts_with_suit)]


def parse(text: str) -> Cards:
    """The cards in the text, in the order written."""
    return tuple(card for group in parse_groups(text) for card in group)


def parse_card(text: str) -> Card:
    cards = parse(text)
    if len(cards) != 1:
        raise CardError(f"{quote(text)} is {len(cards)} cards. Give exactly one, such as 4♠ or 4S.")
    return cards[0]


def parse_wild(text: str) -> tuple[int, Card | None]:
    """The wild rank and the cut card, from a card or from a bare rank, which names no card."""
    if rank := _RANKS.get(_tidy(text).strip().lower()):
        return rank, None
    try:
        cut = parse_card(text)
    except CardError:
        raise CardError(f"{quote(text)} is no cut card or rank. Write it as 7♦, 7D, JK or just 7.") from None
    return wild_rank(cut), cut


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise CardError(f"{quote(text)} is too long for cards: the limit is {LONGEST_TEXT:,} characters.")
    text = unicodedata.normalize("NFKC", text).translate(_UNSEEN_MARKS | _ODD_SPACES | _DASHES)
    text = re.sub("[A-Za-z]{2,}", lambda word: _WORDS.get(word[0].lower(), word[0]), text)
    return " ".join(text.split())


def _scan(text: str, order: re.Pattern[str]) -> Cards:
    cards: list[Card] = []
    at = 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        found = order.match(text, at)
        if not found:
            raise CardError(_diagnose(text, at))
        if found["suit"]:
            suit = _SUITS[found["suit"].lower()]
            cards += [Card.of(_RANKS[rank], suit) for rank in re.findall(_RANK, found["ranks"].lower())]
        else:
            cards.append(_GLYPHS.get(found["glyph"], JOKER))
        at = found.end()
    return tuple(cards)


def _diagnose(text: str, at: int) -> str:
    """Why no card starts here."""
    rest = re.split("[ ,;]", text[at:])[0]
    word = quote(re.split("[ ,;-]", text[:at])[-1] + rest)
    if re.match(f"jk{_RANK}", rest, _FLAGS):
        return (
            f"In {word}, JK could be a joker or a jack and a king. Put a space after the joker, or write KJ."
        )
    if one := re.match(f"1[ -]?({_SUIT})|({_SUIT})[ -]?1(?![0-9])", text[at:], _FLAGS):
        suit = SUIT_SYMBOLS[_SUITS[(one[1] or one[2]).lower()]]
        return f"{word} has no such rank as 1. Write A{suit} for the ace or 10{suit} for the ten."
    if rest.lower() == "j":
        return f"{word} could be a jack or a joker. Give the jack its suit (J♠), or write JK for a joker."
    if re.match(rf"{_RANK}+[?\ufffd]", rest, _FLAGS):
        return f"{word} has lost its suit, perhaps to the terminal's encoding. Write suits as S, H, D and C."
    if re.fullmatch(f"{_RANK}+", rest, _FLAGS):
        return f"{word} has a rank with no suit. Give each its suit (6♦ 7♦ 8♦), or run ranks together (678d)."
    if re.fullmatch(f"{_SUIT}-?{_RANK}|{_RANK}-?{_SUIT}", rest, _FLAGS):
        return f"{word} is in the other order. Keep to rank then suit (10♥), or to suit then rank (♥10)."
    return f"{word} is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C or ♠♥♦♣), or JK."
