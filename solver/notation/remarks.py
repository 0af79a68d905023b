"""Tells a remark about a card from a further card: JK (as 7♥), 7♠(Joker), 5♣*.

`jokers` is None where the wild cards are not known. A remark is then taken at its word.
"""

import re
from collections.abc import Collection

from solver.cards import JOKER, RANK_NAMES, Card
from solver.errors import CardError, quote
from solver.notation.signs import FLAGS, OPEN, RANK
from solver.notation.tokens import Token, scan
from solver.remedies import Give

Jokers = Collection[Card] | None

_BAR = Token("bar", "|")
_BRACKETED = 3  # tokens: a bracket, a card, a bracket
_ACE_AND_CARD = f". ?(as) ({RANK}[ -]?([shdc])) ?."


def without_remarks(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """Only cards and group marks are left."""
    tokens = _without_bare_notes(_without_stars(tokens, jokers), jokers)
    amid_cards = _brackets_amid_cards(tokens)
    kept: list[Token] = []
    at = 0
    while at < len(tokens):
        token, before = tokens[at], _last_card(kept)
        if at in amid_cards and _is_one_bracketed_card(tokens[at : at + _BRACKETED]):
            kept += _bracketed_card(tokens[at : at + _BRACKETED], kept[-1] if before else None, jokers)
            at += _BRACKETED
            continue
        if token.kind == "note":
            kept += _note(token, before, jokers)
        elif token.kind == "label":
            _check_remark(token.text, before, jokers)
        else:
            kept.append(token)
        at += 1
    return kept


def _last_card(tokens: list[Token]) -> Card | None:
    return tokens[-1].cards[-1] if tokens and tokens[-1].cards else None


def _is_joker(card: Card | None, jokers: Jokers) -> bool:
    return card == JOKER or card in (jokers or ())


def _check_remark(remark: str, card: Card | None, jokers: Jokers) -> None:
    """A remark must follow a joker, or the hand would be judged with the wrong wild."""
    if card is None:
        raise CardError(
            f"{quote(remark)} follows no card. Put it after the joker or wild card that it is about."
        )
    if jokers is not None and not _is_joker(card, jokers):
        raise CardError(
            f"{quote(remark)} marks {card} as a joker, but it is not wild here. "
            f"If a printed joker follows it, write {card} JK. Otherwise the wild rank is wrong.",
            remedy=Give("wild", RANK_NAMES[card.rank]),
        )


def _without_stars(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """A star joined to a wild card labels it. Any other is a printed joker, unless the wild was left out."""
    is_wild_left_out = jokers is not None and set(jokers) == {JOKER}
    kept = tokens[:1]
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], _BAR], strict=False):
        card = _last_card([before])
        if token.text != "*" or token.gap or card in (None, JOKER):
            kept.append(token)
        elif not _is_joker(card, jokers):
            if is_wild_left_out and before.gap and (after.gap or not after.cards):
                _check_remark(f"{card}*", card, jokers)
            kept.append(token)
        elif after.cards and not after.gap:
            raise CardError(
                f"The * after {card} could mark it as wild or be a printed joker. "
                f"Write {card}* and a space for the one, or {card} JK for the other."
            )
    return kept


def _without_bare_notes(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """In "JK as 7♥", the word is no ace of spades unless other cards are in small letters too."""
    words = [at for at, token in enumerate(tokens) if token.text == "as"]
    if not words or any(token.cards and re.search("(?<!^a)[shdc]$", token.text) for token in tokens):
        return tokens
    gone: set[int] = set()
    for at in words:
        follows_one = at + 1 < len(tokens) and len(tokens[at + 1].cards) == 1
        if at and follows_one and _is_joker(_last_card([tokens[at - 1]]), jokers):
            gone |= {at, at + 1}
    return [token for at, token in enumerate(tokens) if at not in gone]


def _note(note: Token, before: Card | None, jokers: Jokers) -> list[Token]:
    """Nothing, unless it is a group of two that starts with the ace of spades, such as (AS KS)."""
    pair = re.fullmatch(_ACE_AND_CARD, note.text, FLAGS)
    if pair and (before is None or pair[1][-1].islower() == pair[3].islower()):
        is_word, follows_joker = pair[1] == "as", _is_joker(before, jokers)
        if before is None or not (is_word or follows_joker):
            return [_BAR, *scan(f"{pair[1]} {pair[2]}"), _BAR]
        if not (is_word and follows_joker):
            raise CardError(
                f"{quote(note.text)} could say what {before} stands for, or be a group with A♠ in it. "
                "Leave the note out, or put | before the group."
            )
    if jokers is None and not re.match(OPEN, note.text):
        jokers = ()  # with no brackets, as in 7♦=7♣, there is too little to go on
    _check_remark(note.text, before, jokers)
    return []


def _brackets_amid_cards(tokens: list[Token]) -> set[int]:
    """The places of the opening brackets that have unbracketed cards beside them, at their own depth."""
    outside = -1
    enclosing, parents, holding_cards = [outside], {}, set()
    for at, token in enumerate(tokens):
        if token.kind == "open":
            parents[at] = enclosing[-1]
            enclosing.append(at)
        elif token.kind == "close" and enclosing[-1] != outside:
            enclosing.pop()
        elif token.cards:
            holding_cards.add(enclosing[-1])
    return {at for at, parent in parents.items() if parent in holding_cards}


def _is_one_bracketed_card(tokens: list[Token]) -> bool:
    return [token.kind for token in tokens] == ["open", "cards", "close"] and len(tokens[1].cards) == 1


def _bracketed_card(tokens: list[Token], before: Token | None, jokers: Jokers) -> list[Token]:
    """A label, a printed joker inside its group, or a group of one."""
    bracket, inside, _ = tokens
    text = "".join(token.text for token in tokens)
    is_printed_joker = inside.cards == (JOKER,)
    if before is None or bracket.gap.strip():
        return [inside] if is_printed_joker else tokens
    card, is_joined = before.cards[-1], not bracket.gap
    if not is_printed_joker:
        if card == JOKER or (is_joined and _is_joker(card, jokers)):
            raise CardError(
                f"{quote(text)} could say what {card} stands for, or be another card. "
                f"Write (as {inside.cards[0]}) for the one, or | {inside.cards[0]} for the other."
            )
        return tokens
    if card != JOKER and inside.text.lower().startswith(("printed", "pj")):  # which no wild card is
        return [inside]
    if is_joined:
        _check_remark(text, card, jokers)
        return []
    if _is_joker(card, jokers) and before.text.lower() != inside.text.lower():
        raise CardError(
            f"{quote(text)} could mark {card} as a joker, or be a printed joker after it. "
            f"Write just {card} for the one, or {card} JK for the other."
        )
    return [inside]
