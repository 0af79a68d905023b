"""The few answers that set out a deal at a real table."""

from collections.abc import Mapping
from contextlib import suppress

from advisor.formats.keys import read_wild
from advisor.formats.layout import HIDDEN, cut_text
from advisor.formats.text import seat_of
from advisor.game.layout import Layout
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.words import count
from solver.cards import HAND_SIZE, PACK, Card, Cards, names
from solver.errors import CardError, InputError, PositionError, field
from solver.notation import parse, parse_card

FIELDS = ("hand", "wild", "open", "first")


def asked(match: Match) -> list[str]:
    """After the first deal, the match knows who starts."""
    settled = {"wild": not match.rules.wild_rank, "first": match.next_first is not None}
    return [name for name in FIELDS if not settled.get(name)]


def as_told(layout: Layout, match: Match, owner: int) -> dict[str, str]:
    """The answers that give this layout."""
    cut = HIDDEN if layout.cut_is_hidden else cut_text(layout.wild, layout.cut)
    answers = (names(layout.hands[owner]), cut, str(layout.open), match.players[layout.first])
    return {
        name: text
        for name, text in zip(FIELDS, answers, strict=True)
        if name != "wild" or match.rules.wild_rank
    }


def layout_from(told: Mapping[str, str], match: Match, owner: int) -> Layout | None:
    """Check all that has been told. There is no layout until nothing is missing."""
    rules = match.rules
    is_hidden = rules.wild_rank and told.get("wild") == HIDDEN
    wild, cut = read_wild(None if is_hidden else told.get("wild"), rules)
    jokers = rules.for_hands(wild, cut).jokers if "wild" in told or not rules.wild_rank else None
    hand = _dealt_hand(told["hand"], rules, jokers) if "hand" in told else ()
    open_card = parse_card(told["open"], jokers) if "open" in told else None
    singles = {"the cut card": cut, "the open card": open_card}
    rules.check_copies({"the hand": hand} | {place: [card] for place, card in singles.items() if card})
    first = seat_of(told["first"], match.players, short=True) if told.get("first") else match.next_first
    if open_card is None or any(name not in told for name in asked(match)):
        return None
    return Layout(
        hands=tuple(hand if seat == owner else () for seat in range(len(match.players))),
        open=open_card,
        cut=cut,
        wild=wild,
        cut_is_hidden=is_hidden,
        first=owner if first is None else first,
    )


def _dealt_hand(text: str, rules: Rules, jokers: frozenset[Card] | None) -> Cards:
    """What 5♣* means depends on the cut card, which is asked for later. Until then any will do."""
    if jokers is None:
        for cut in PACK:
            with suppress(InputError):
                return _dealt_hand(text, rules, rules.for_hands(cut.rank, cut).jokers)
    try:
        hand = parse(text, jokers)
    except CardError as error:
        raise CardError(error.within(f"In {field('hand')}:")) from None
    if len(hand) != HAND_SIZE:
        raise PositionError(f"That is {count(len(hand), 'card')}. Give the 13 that you were dealt.")
    return hand
