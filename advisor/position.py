"""What one player knows at one moment, and the moves that are open to them."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from solver.cards import FACES, HAND_SIZE, Card, Cards
from solver.kernel import Kernel, kernel_for
from solver.rules import Rules

Action = Literal["open", "closed", "drop", "discard", "show", "wrong", "void"]
RankBy = Literal["value", "win", "deadwood"]


class Move(NamedTuple):
    """Draw `open` or `closed`, or `drop`; then `discard` a card, or `show` with it as the finishing card.

    Records also hold a `wrong` show, and `void` for a deal given up.
    """

    action: Action
    card: Card | None = None


@dataclass(frozen=True, kw_only=True)
class Position:
    """Each physical card is named once. With 13 cards a draw is due; with 14, a discard."""

    hand: Cards
    rules: Rules
    wild: int | None = None
    cut: Card | None = None
    open: Card | None = None
    taken: Card | None = None
    closed: Card | None = None
    picked: Cards = ()
    thrown: Cards = ()
    seen: Cards = ()
    turn: int = 1
    turn_is_guessed: bool = False
    players: int = 2
    dropped: int = 0
    total: int | None = None

    @property
    def kernel(self) -> Kernel:
        return kernel_for(self.rules, self.wild)

    @property
    def must_discard(self) -> bool:
        return len(self.hand) > HAND_SIZE

    @property
    def named(self) -> Cards:
        singles = (card for card in (self.cut, self.open, self.closed) if card)
        return (*self.hand, *self.picked, *self.thrown, *self.seen, *singles)

    @property
    def unseen(self) -> dict[Card, int]:
        """The copies of each card that could still turn up."""
        named = Counter(self.named)
        return {card: left for card in FACES if (left := self.rules.copies(card) - named[card]) > 0}

    @property
    def is_opening(self) -> bool:
        """Whether the open card is still the deal's first."""
        return self.turn == 1 and not (self.picked or self.thrown or self.seen)

    @property
    def may_take_open(self) -> bool:
        if self.open is None:
            return False
        return self.rules.take_discarded_joker or self.is_opening or not self.open.is_joker(self.wild)

    @property
    def drop_price(self) -> int | None:
        return self.rules.drop_price(self.turn == 1, self.players)

    @property
    def headroom(self) -> int | None:
        """The most this deal can cost without putting the player out, where that is known."""
        return None if self.total is None else self.rules.headroom(self.total)

    def puts_out(self, points: int) -> bool:
        return self.headroom is not None and points > self.headroom

    def may_discard(self, card: Card) -> bool:
        """The card just taken from the open pile, and its twin, can only be finishing cards."""
        return card != self.taken

    @property
    def discards(self) -> Cards:
        return tuple(card for card in sorted(set(self.hand)) if self.may_discard(card))

    def forgetting(self, picks: bool) -> "Position":
        """Without the buried cards and, if asked, the picks. A joker that may not be taken stays so."""
        open = self.open if self.may_take_open else None
        return replace(self, open=open, picked=() if picks else self.picked, thrown=(), seen=())

    def after_open(self) -> "Position":
        assert self.open is not None
        return replace(self, hand=(*self.hand, self.open), open=None, taken=self.open)

    def after_closed(self, card: Card) -> "Position":
        passed = (self.open,) if self.open else ()
        return replace(self, hand=(*self.hand, card), open=None, closed=None, seen=self.seen + passed)
