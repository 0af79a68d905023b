"""One deal's state, for both games. Its position says which moves are legal.

Any card may be hidden, so the same state serves a simulated deal, where all is known, and a real
table, where one hand is. Chance stays outside: a closed draw is told which card it brings.
"""

from bisect import insort
from copy import copy
from dataclasses import dataclass
from typing import Self

from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import Rules
from solver.cards import HAND_SIZE, Card, Cards, without
from solver.errors import MoveError
from solver.kernel import kernel_for


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The table before the first move. A hand lists its known cards, so it may be short or empty."""

    hands: tuple[Cards, ...]
    open: Card
    closed: Card | None = None
    cut: Card | None = None
    wild: int | None = None
    first: int = 0
    totals: tuple[int, ...] | None = None
    absent: tuple[int, ...] = ()  # seats out of the match. With no deck, their cards are dealt and lie unused

    def places(self) -> dict[str, Cards]:
        singles = {"the open card": self.open, "the closed card": self.closed, "the cut card": self.cut}
        held = {"the hands": tuple(card for hand in self.hands for card in hand)}
        return held | {place: (card,) for place, card in singles.items() if card}


class Deal:
    def __init__(self, rules: Rules, layout: Layout) -> None:
        self.rules = rules
        self.layout = layout
        self.hand_rules = rules.for_hands(layout.wild)
        self.seats = len(layout.hands)
        self.players = self.seats - len(layout.absent) * rules.closed_deck  # hands dealt
        self.hands = [list(hand) for hand in layout.hands]
        self.hidden = list(
            without(rules.deck(), *(card for cards in layout.places().values() for card in cards))
        )
        self.deck_size = len(rules.deck()) - HAND_SIZE * self.players - 1 - (layout.wild is not None)
        self.pile: list[tuple[Card, int | None]] = [(layout.open, None)]  # each card, and who threw it
        self.closed = layout.closed
        self.closed_by: int | None = None
        self.picks: list[list[Card]] = [[] for _ in layout.hands]
        self.turns = [0] * self.seats
        self.seat = layout.first
        self.drew: Move | None = None
        self.moves: list[tuple[int, Move]] = []
        self.paid = dict.fromkeys(layout.absent, 0)  # by those who are no longer in the deal
        self.winner: int | None = None
        self.over = False
        self._position: Position | None = None  # of the player to move, until they have

    def copy(self) -> Self:
        twin = copy(self)
        twin.hands = [hand[:] for hand in self.hands]
        twin.picks = [picks[:] for picks in self.picks]
        for name in ("hidden", "pile", "turns", "moves", "paid"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    @property
    def dealt_to(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.layout.absent]

    def next_after(self, seat: int) -> int:
        later = ((seat + step) % self.seats for step in range(1, self.seats + 1))
        return next(other for other in later if other not in self.paid)

    def knows(self, seat: int) -> bool:
        """Whether every card of this hand is known."""
        return len(self.hands[seat]) == self._hand_size(seat)

    def position(self, seat: int | None = None, watching: int | None = None) -> Position:
        """What a player may know, and nothing else. By default the player to move, watching the next."""
        if seat is not None:
            return self._seen_from(seat, watching)
        if self._position is None:
            self._position = self._seen_from(self.seat, None)
        return self._position

    def _seen_from(self, seat: int, watching: int | None) -> Position:
        following = self.next_after(seat) if watching is None else watching
        drew = self.drew if seat == self.seat else None
        top = self.pile[-1][0] if self.pile and not self.drew else None
        buried = self.pile[:-1] if top else self.pile
        closed = self.closed if self.closed_by == seat else None
        picks = self.picks
        thrower = following
        if not self.rules.closed_deck:  # nothing is buried, and a pick may have moved on face down
            picks = [
                [card for card in cards if card not in (*self.hands[seat], closed)][-HAND_SIZE:]
                for cards in picks
            ]
            thrower = -1
        others = [
            card for other, cards in enumerate(picks) if other not in (seat, following) for card in cards
        ]
        return Position(
            hand=tuple(self.hands[seat]),
            rules=self.rules,
            wild=self.layout.wild,
            cut=self.layout.cut,
            open=top,
            taken=drew.card if drew and drew.action == "open" else None,
            closed=closed,
            picked=tuple(picks[following]) if following != seat else (),
            thrown=tuple(card for card, by in buried if by == thrower),
            seen=(*(card for card, by in buried if by != thrower), *others),
            turn=self.turns[seat] + 1,
            players=self.players,
            dropped=len(self.paid) - (self.seats - self.players),
            total=self.layout.totals[seat] if self.layout.totals else None,
            hidden_cards=self._hand_size(seat) - len(self.hands[seat]),
        )

    def play(self, move: Move) -> None:
        """Make the move of the player whose turn it is. A refused move changes nothing."""
        seat, move = self.seat, self.understood(move)
        if move.action == "void":
            self.over = True
        elif move.action == "drop":
            self._leave(self.position().drop_price)
        elif move.action in ("open", "closed"):
            self._draw(move)
        elif move.action == "show":
            self._give_up(move.card)
            self.winner, self.over, self.drew = seat, True, None
        elif move.action == "wrong":
            self._put_down(move.card)
            self._leave(self.rules.wrong_show)
        else:
            self._put_down(move.card)
            self.seat = self.next_after(seat)
        self.moves.append((seat, move))
        self._position = None

    def understood(self, move: Move) -> Move:
        """The move as it will be noted, with the card that a draw brings. Refuses one that cannot be made."""
        if self.over:
            raise MoveError("The deal is over.")
        if move.action == "void":
            return move
        position = self.position()
        move = position.as_declared(move)
        position.verify(move)
        if move.action == "drop":
            return Move("drop")
        if move.action == "open":
            return Move("open", position.open)
        # The rest is not legality but fact: a card cannot come from where it is known not to be.
        if move.action == "closed" and self.closed:
            if move.card not in (None, self.closed):
                raise MoveError(f"The face-down card is {self.closed}, not {move.card}.")
            return Move("closed", self.closed)
        if move.card and (move.action == "closed" or move.card not in position.hand):
            self._check_hidden(move.card)
        return move

    def reveal(self, seat: int, hand: Cards) -> None:
        """Turn a hand face up once the deal is over."""
        if not self.over:
            raise MoveError("A hand is turned up before the first move, or when the deal is over.")
        if len(hand) != self._hand_size(seat):
            raise MoveError(f"That is {len(hand)} cards, and the hand holds {self._hand_size(seat)}.")
        new = list(hand)
        for card in self.hands[seat]:
            if card not in new:
                raise MoveError(f"That hand is known to hold {card}.")
            new.remove(card)
        for card in new:
            self._check_hidden(card, new.count(card))
        for card in new:
            self.hidden.remove(card)
        self.hands[seat] = list(hand)
        self._position = None

    def points(self, seat: int) -> int | None:
        """What a player pays for the finished deal; None if their cards are hidden."""
        if self.winner in (None, seat):
            return 0
        if seat in self.paid:
            return self.paid[seat]
        if not self.knows(seat):
            return None
        points = kernel_for(self.hand_rules).points(self.hands[seat])
        return points // 2 if self.rules.deal_show_half and not self.turns[seat] else points

    def result(self, seat: int) -> float:
        """The finished deal's worth to a player, as `value` estimates it."""
        if seat != self.winner:
            return -(self.points(seat) or 0)
        pot = sum(self.points(other) or 0 for other in range(self.seats))
        return pot * self.rules.stake(self.players) / (self.players - 1)

    def margin(self, seat: int) -> float:
        """The result, summing to zero over the table: in a pool, the others' mean points less one's own."""
        if self.rules.match != "pool":
            return self.result(seat)
        others = [self.points(other) or 0 for other in self.dealt_to if other != seat]
        return sum(others) / len(others) - (self.points(seat) or 0)

    def _hand_size(self, seat: int) -> int:
        return HAND_SIZE + (seat == self.seat and self.drew is not None)

    def _check_hidden(self, card: Card, copies: int = 1) -> None:
        if self.hidden.count(card) < copies:
            raise MoveError(f"Every {card} in the packs is known to be elsewhere.")

    def _draw(self, move: Move) -> None:
        if move.action == "open":
            self.picks[self.seat].append(self.pile.pop()[0])
        else:
            if move.card and not self.closed:
                self.hidden.remove(move.card)
            self.closed = self.closed_by = None
            self.deck_size -= self.rules.closed_deck
        if move.card:
            self.hands[self.seat].append(move.card)
        self.drew = move

    def _give_up(self, card: Card | None) -> None:
        hand = self.hands[self.seat]
        if card is None:  # any of the known cards may be the one that went
            while hand:
                insort(self.hidden, hand.pop())
        else:
            (hand if card in hand else self.hidden).remove(card)

    def _put_down(self, card: Card | None) -> None:
        """End the turn with a card on the open pile or, with no deck, where the drawn card lay."""
        assert self.drew
        face_up = self.rules.closed_deck or self.drew.action == "open"
        self._give_up(card)
        if face_up and card:
            self.pile.append((card, self.seat))
            for picks in [self.picks[self.seat]] if self.rules.closed_deck else self.picks:
                if card in picks:
                    picks.remove(card)
        else:
            self.closed, self.closed_by = card, self.seat
        if self.deck_size == 0:
            self.deck_size = len(self.pile) - 1
            self.hidden = sorted(self.hidden + [card for card, _ in self.pile[:-1]])
            del self.pile[:-1]
        self.turns[self.seat] += 1
        self.drew = None

    def _leave(self, price: int | None) -> None:
        assert price is not None
        self.paid[self.seat] = price
        self.seat = self.next_after(self.seat)
        if len(self.paid) == self.seats - 1:
            self.winner, self.over = self.seat, True
