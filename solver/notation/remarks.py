"""Tells a remark about a card from a further card: JK (as 7♥), 7♠(Joker), 5♣*.

`jokers` is None where the wild cards are not known. A remark is then taken at its word.
"""

import re
from collections.abc import Collection

from solver.cards import JOKER, RANK_NAMES, SUIT_SYMBOLS, Card
from solver.errors import CardError, quote
from solver.messages import joined, tr
from solver.notation.faults import WHICH_IS_WILD
from solver.notation.signs import FLAGS, OPEN, RANK
from solver.notation.ties import with_ties_as_notes
from solver.notation.tokens import Token, scan
from solver.remedies import Give

Jokers = Collection[Card] | None

_BAR = Token("bar", "|")
_BRACKETED = 3  # tokens: a bracket, a card, a bracket
_ACE_AND_CARD = f". ?(as) ({RANK}[ -]?([shdc])) ?."


def without_remarks(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """Check and remove every remark, so that only cards and group marks are left."""
    tokens = _without_bare_notes(_without_stars(tokens, jokers), jokers)
    tokens = with_ties_as_notes(tokens, _brackets_amid_cards(tokens), lambda card: _is_joker(card, jokers))
    tokens = _without_remarks_in_brackets(tokens, jokers)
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
            if token.gap.strip():  # it stands in the list, where a card would
                raise CardError(WHICH_IS_WILD, text=quote(token.text))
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
    """Refuse a remark that follows no joker, or the hand would be judged with the wrong wild."""
    if card is None:
        cause = tr("{text} follows no card. Put it after the joker or wild card that it is about.")
        raise CardError(cause, text=quote(remark))
    if jokers is not None and not _is_joker(card, jokers):
        cause = tr("{text} marks {card} as a joker, but it is not wild here.", text=quote(remark), card=card)
        fix = tr("If a printed joker follows it, write {card} JK. Otherwise the wild rank is wrong.")
        raise CardError(joined([cause, tr(fix, card=card)]), remedy=Give("wild", RANK_NAMES[card.rank]))


def _without_stars(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """Remove each star that labels a wild card. Any other is a printed joker, if the wild is given."""
    is_wild_left_out = jokers is not None and set(jokers) == {JOKER}
    tokens = _without_leading_stars(tokens, jokers)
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
                "The * after {card} could mark it as wild or be a printed joker. "
                "Write {card}* and a space for the one, or {card} JK for the other.",
                card=card,
            )
    return kept


def _without_leading_stars(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """Remove each star that labels the wild card after it, and refuse one before any other card."""
    kept = tokens[:]
    for at in reversed(range(len(tokens) - 1)):
        star, token, after = (*tokens[at : at + 3], _BAR)[:3]
        starts_word = not at or star.gap or not tokens[at - 1].cards or tokens[at - 1].text == "*"
        ends_word = after.gap or not after.cards
        is_on_a_card = not token.gap and token.cards[:1] not in ((), (JOKER,))
        if not (star.text == "*" and is_on_a_card and starts_word and ends_word):
            continue
        if not _is_joker(token.cards[0], jokers):
            cause = tr("The * before {card} could be a printed joker, or only a mark on the text.")
            fix = tr("Write JK for the one, or leave it out.")
            raise CardError(joined([tr(cause, card=token.cards[0]), fix]))
        kept[at : at + 2] = [token._replace(gap=star.gap)]
    return kept


def _without_bare_notes(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """Read "JK as 7♥" as a note. The word is no ace of spades unless other cards are written like it."""
    others = [token for token in tokens if token.cards and token.text.lower() != "as"]
    letters = {letter for token in others for letter in re.findall("[shdcSHDC]$", token.text)}
    kept = tokens[:]
    for at in reversed(range(1, len(tokens) - 1)):
        before, word, after = tokens[at - 1 : at + 2]
        if word.text.lower() != "as" or len(after.cards) != 1 or not before.cards:
            continue
        is_alike = any(letter.islower() == word.text[-1].islower() for letter in letters)
        is_on_a_joker = _is_joker(before.cards[-1], jokers)
        if word.text == "as" and not is_alike and (is_on_a_joker or not letters):
            kept[at : at + 2] = [Token("note", f"as {after.text}")]
        elif is_on_a_joker and not letters and any(token.text[-1] in SUIT_SYMBOLS for token in others):
            kept[at : at + 2] = []
    return kept


def _without_remarks_in_brackets(tokens: list[Token], jokers: Jokers) -> list[Token]:
    """Remove a remark such as [3♥=Joker], and the brackets that only hold it to its card."""
    kept = tokens[:]
    for at in reversed(range(len(tokens) - _BRACKETED)):
        opening, card, remark, closing = tokens[at : at + _BRACKETED + 1]
        is_remark = remark.kind in ("note", "label") and not re.fullmatch(_ACE_AND_CARD, remark.text, FLAGS)
        if opening.kind == "open" and len(card.cards) == 1 and is_remark and closing.kind == "close":
            _check_remark(remark.text, card.cards[0], jokers)
            left = [opening, card, closing] if card.cards[0] == JOKER else [card._replace(gap=opening.gap)]
            kept[at : at + _BRACKETED + 1] = left
    return kept


def _note(note: Token, before: Card | None, jokers: Jokers) -> list[Token]:
    """Check a note and return nothing, unless it is really a group of two such as (AS KS)."""
    pair = re.fullmatch(_ACE_AND_CARD, note.text, FLAGS)
    if pair and (before is None or pair[1][-1].islower() == pair[3].islower()):
        is_word, follows_joker = pair[1] == "as", _is_joker(before, jokers)
        if before is None or not (is_word or follows_joker):
            return [_BAR, *scan(f"{pair[1]} {pair[2]}"), _BAR]
        if not (is_word and follows_joker):
            cause = tr("{text} could say what {card} stands for, or be a group with A♠ in it.")
            fix = tr("Leave the note out, or put | before the group.")
            raise CardError(joined([tr(cause, text=quote(note.text), card=before), fix]))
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
    """Read one card in brackets: as a label, a printed joker inside its group, or a group of one."""
    bracket, inside, _ = tokens
    text = "".join(token.text for token in tokens)
    is_printed_joker, inline = inside.cards == (JOKER,), inside._replace(gap=bracket.gap)
    if before is None or bracket.gap.strip():
        return [inline] if is_printed_joker else tokens
    card, is_joined = before.cards[-1], not bracket.gap
    if not is_printed_joker:
        if card == JOKER or (is_joined and _is_joker(card, jokers)):
            raise CardError(
                "{text} could say what {card} stands for, or be another card. "
                "Write (as {other}) for the one, or | {other} for the other.",
                text=quote(text),
                card=card,
                other=inside.cards[0],
            )
        return tokens
    if card != JOKER and inside.text.lower().startswith(("printed", "pj")):  # which no wild card is
        return [inline]
    if is_joined:
        _check_remark(text, card, jokers)
        return []
    if _is_joker(card, jokers) and before.text.lower() != inside.text.lower():
        raise CardError(
            "{text} could mark {card} as a joker, or be a printed joker after it. "
            "Write just {card} for the one, or {card} JK for the other.",
            text=quote(text),
            card=card,
        )
    return [inline]
