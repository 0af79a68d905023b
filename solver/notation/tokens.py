"""Cuts plain text into cards, group marks and remarks."""

import re
from typing import Literal, NamedTuple

from solver.cards import JOKER, KING, Card, Cards, names
from solver.errors import CardError, quote
from solver.messages import tr
from solver.notation.faults import diagnose
from solver.notation.signs import (
    CLOSE,
    FLAGS,
    GLYPH,
    GLYPHS,
    JOKER_WORD,
    OPEN,
    RANK,
    RANK_OF,
    SEPARATORS,
    SUIT,
    SUIT_OF,
)
from solver.notation.spelling import with_separators

Kind = Literal["cards", "note", "label", "open", "close", "bar", "line"]


class Separator(NamedTuple):
    signs: str
    is_spaced: bool


PLAIN = Separator("", True)  # a space, or nothing


class Token(NamedTuple):
    kind: Kind
    text: str
    gap: str = " "  # what stood between it and the token before
    cards: Cards = ()

    @property
    def separator(self) -> Separator:
        signs = set(self.gap) - {" "}
        if len(signs) > 1:
            signs.discard("&")  # as in "8♣, 9♣, and 10♣"
        return Separator("".join(sorted(signs)), " " in self.gap) if signs else PLAIN


_PLAYED = f"(?:an? |the )?(?:{RANK}(?:[ -]?{SUIT})?|{SUIT} ?{RANK})"
_STANDS_FOR = "(?:(?:(?:used|acting|acts) as|for|in place of|replacing) |= ?)"
_OTHERS: dict[Kind, str] = {
    "note": f"{OPEN} ?(?:as |{_STANDS_FOR}){_PLAYED} ?{CLOSE}|{_STANDS_FOR}{_PLAYED}(?![a-z0-9])",
    "label": f"{OPEN} ?(?:as (?:an? )?)?(?:(?:wild|cut|paper) ?(?:card)? ?(?:joker)?|wj|w) ?{CLOSE}"
    f"|{OPEN} ?(?:used )?as (?:an? )?joker ?{CLOSE}|= ?(?:wild joker|wild|joker|jk)(?![a-z0-9])",
    "open": OPEN,
    "close": CLOSE,
    "bar": "[|/]",
    "line": "\n",
}
_OTHER = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _OTHERS.items())
_GAP = re.compile(f"[ {SEPARATORS}]*")
_WHOLE_CARD = f"(?P<glyph>{GLYPH})|(?:printed )?joker|jkr|pj"
_RANK_FIRST = (
    f"{_WHOLE_CARD}|jk(?=(?:jk)*(?!{RANK}|{SUIT}))|(?!jk{RANK})"
    # One rank, ranks run together (456♥), or ranks with hyphens (4-5-6♥).
    f"(?P<ranks>{RANK}(?=[\\s-])|{RANK}{{1,14}}(?={SUIT})|(?<!{SUIT}-){RANK}(?:-{RANK}){{1,13}})"
    f"[\\s-]*(?P<suit>{SUIT})"
)
_SUIT_FIRST = (
    f"{_WHOLE_CARD}|jk|(?P<suit>{SUIT})(?P<apart>:? )?[\\s-]*(?!jk)"
    # A suit that stands apart may head a list: ♠ 2 4 7.
    f"(?P<ranks>{RANK}(?(apart)(?:,? {RANK}(?![a-z0-9]|{SUIT}))*))"
)


def scan(text: str) -> list[Token]:
    """Cut the text into tokens. All of it keeps to one order: rank then suit, or suit then rank."""
    text = re.sub(" ?\n ?", "\n", re.sub(" +", " ", with_separators(text)))
    text = re.sub(r"(?<=\(as)\n|\n(?=\(as\s)", " ", text)  # a note may have been wrapped
    faults = []
    for order in (_RANK_FIRST, _SUIT_FIRST):
        try:
            return _scan(text, re.compile(order, FLAGS))
        except CardError as fault:
            faults.append(fault)
    before = f"(?:[\\s|/{SEPARATORS}]|{OPEN}|{CLOSE}|{GLYPH}|{JOKER_WORD})*+"
    starts_with_suit = re.match(before + SUIT, text, FLAGS)
    raise faults[1] if starts_with_suit else faults[0]


def _scan(text: str, order: re.Pattern[str]) -> list[Token]:
    tokens = []
    at = 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        if found := order.match(text, at):
            tokens.append(Token("cards", found[0], gap[0], _cards(found)))
        elif found := re.compile(_OTHER, FLAGS).match(text, at):
            tokens.append(Token(next(kind for kind in _OTHERS if found[kind]), found[0], gap[0]))
        else:
            raise CardError(diagnose(text, at))
        at = found.end()
    return tokens


def _cards(found: re.Match[str]) -> Cards:
    if not found["suit"]:
        return (GLYPHS.get(found["glyph"], JOKER),)
    suit = SUIT_OF[found["suit"].lower()]
    cards = tuple(Card.of(RANK_OF[rank], suit) for rank in re.findall(RANK, found["ranks"].lower()))
    if found["ranks"].count("-") == 1 and cards[0].rank % KING + 1 != cards[1].rank:
        cause = tr("{text} could be the two cards {cards}, or all from one to the other. Name each card.")
        raise CardError(cause, text=quote(found[0]), cards=names(cards))
    return cards
