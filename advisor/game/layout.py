"""How a deal begins, and what a player at a real table learns of it only later."""

from dataclasses import dataclass
from typing import NamedTuple

from advisor.game.position import USUAL_OPPONENTS, Opponents
from solver.cards import Card, Cards
from solver.messages import tr

THE_HANDS, THE_CLOSED_CARD = tr("the hands"), tr("the closed card")
THE_OPEN_CARD, THE_CUT_CARD = tr("the open card"), tr("the cut card")


class Cut(NamedTuple):
    """The wild rank and the cut card, as far as they are known."""

    wild: int | None = None
    card: Card | None = None


@dataclass(frozen=True)
class CutNamed:
    """The hidden cut card has been seen."""

    wild: int | None
    cut: Card | None


@dataclass(frozen=True)
class OpenNamed:
    """The open card, after a discard that was missed. None: it may have changed unseen."""

    card: Card | None


@dataclass(frozen=True)
class HandNamed:
    """The cards that a player really holds, whatever the moves so far say."""

    seat: int
    hand: Cards


Finding = CutNamed | OpenNamed | HandNamed


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The table before the first move. A hand lists its known cards, so it may be short or empty."""

    hands: tuple[Cards, ...]
    open: Card
    closed: Card | None = None
    cut: Card | None = None
    wild: int | None = None
    cut_is_hidden: bool = False
    first: int = 0
    totals: tuple[int | None, ...] | None = None  # in a pool; None for one that is not known
    opponents: Opponents = USUAL_OPPONENTS  # whom advice at this table assumes
    absent: tuple[int, ...] = ()  # seats not in the deal. With no deck, their cards are dealt and lie unused
    order: tuple[int, ...] = ()  # of play, where the table has changed its seats
    drops_spent: tuple[int, ...] = ()  # seats that have taken all the drops that the match allows
    # Each with the number of moves before it, so that a layout and its moves still replay the whole deal.
    findings: tuple[tuple[int, Finding], ...] = ()

    def places(self) -> dict[str, Cards]:
        singles = {THE_OPEN_CARD: self.open, THE_CLOSED_CARD: self.closed, THE_CUT_CARD: self.cut}
        held: dict[str, Cards] = {THE_HANDS: tuple(card for hand in self.hands for card in hand)}
        return held | {place: (card,) for place, card in singles.items() if card}
