"""The cut card, or the wild rank where that is enough."""

from advisor.game.layout import Cut
from advisor.game.rules import Rules
from solver.cards import NO_WILD, Card
from solver.errors import CardError, quote
from solver.messages import tr
from solver.notation import parse_wild

NONE = "none"
NEEDS_SUIT = tr(
    "Under these rules the suit matters, so give the cut card itself, such as {card}, not only {text}."
)


def read_wild_card(text: str, rules: Rules) -> Cut:
    if text.strip().lower() == NONE:
        return Cut(NO_WILD)
    wild, cut = parse_wild(text)
    if cut is None and rules.wild_cards != "rank":
        raise CardError(NEEDS_SUIT, card=Card.of(wild, 0), text=quote(text))
    return Cut(wild, cut)
