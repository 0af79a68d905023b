"""Two cards tied together, where the second may be only what a joker stands for: [JK→4♠], JK/4♠."""

from collections import defaultdict
from collections.abc import Callable, Collection

from solver.cards import JOKER, Card, names
from solver.errors import CardError, quote
from solver.notation.signs import ARROW
from solver.notation.tokens import Separator, Token

IsJoker = Callable[[Card], bool]
_SLASH = Separator("/", False)
_TIES = (Separator(ARROW, True), Separator(ARROW, False), Separator("-", False), _SLASH)


def with_ties_as_notes(tokens: list[Token], amid_cards: Collection[int], is_joker: IsJoker) -> list[Token]:
    """Make a note of an arrow inside brackets of their own, and refuse any other such tie."""
    tokens, noted = tokens[:], set()
    for at in range(len(tokens) - 3):
        opening, first, second, closing = tokens[at : at + 4]
        if (opening.kind, len(first.cards), len(second.cards), closing.kind) != ("open", 1, 1, "close"):
            continue
        cards, is_amid = (*first.cards, *second.cards), at in amid_cards
        if ARROW in second.gap and (is_amid or any(map(is_joker, cards))):
            noted.add(at + 2)
        elif is_amid and JOKER in cards:
            raise _doubtful(first, second.gap, second)
    for at in noted:
        tokens[at] = Token("note", tokens[at].gap + tokens[at].text)
    _check_bare_ties(tokens, is_joker)
    return tokens


def _check_bare_ties(tokens: list[Token], is_joker: IsJoker) -> None:
    """Refuse a doubtful tie. A sign that ties three cards, or two that are no jokers, only lists them."""
    pairs = defaultdict(list)
    for at, token in enumerate(tokens[1:], 1):
        if any(after.kind == "note" for after in tokens[at + 1 : at + 2]):
            continue  # that says what the joker stands for
        is_after_slash = at > 1 and tokens[at - 1].text == "/" and not (tokens[at - 1].gap or token.gap)
        if token.cards and tokens[at - 1].cards:
            pairs[token.separator].append((at - 1, at))
        elif token.cards and is_after_slash and tokens[at - 2].cards:
            pairs[_SLASH].append((at - 2, at))
    for tie in _TIES:
        tied = [(tokens[first], tokens[second]) for first, second in pairs[tie]]
        is_chain = bool({first for first, _ in pairs[tie]} & {second for _, second in pairs[tie]})
        may_be_notes = all(
            len(second.cards) == 1
            and (tie == Separator(ARROW, False) or is_joker(first.cards[-1]) or is_joker(second.cards[0]))
            for first, second in tied
        )
        if tied and may_be_notes and not is_chain:
            raise _doubtful(tied[0][0], tie.signs, tied[0][1])


def _doubtful(first: Token, sign: str, second: Token) -> CardError:
    joker, other = first.cards[-1], second.cards[0]
    if other == JOKER:
        joker, other = other, joker
    return CardError(
        "{text} could be two cards, or say what a joker stands for. "
        "Write {cards} for the one, or {joker} (as {card}) for the other.",
        text=quote(first.text + sign + second.text),
        cards=names([first.cards[-1], second.cards[0]]),
        joker=joker,
        card=other,
    )
