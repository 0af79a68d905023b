"""One deal's state and legal moves, for both games.

Any card may be hidden, so the same state serves a simulated deal, where all is known, and a real
table, where one hand is. Chance stays outside: a closed draw is told which card it brings.
"""

from bisect import insort
from dataclasses import dataclass

from advisor.position import Move, Position
from solver.cards import HAND_SIZE, Card, Cards, without
from solver.errors import MoveError
from solver.kernel import kernel_for
from solver.rules import Rules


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
        seat = self.seat if seat is None else seat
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
        )

    def play(self, move: Move) -> None:
        """Make the move of the player whose turn it is. A refused move changes nothing."""
        seat = self.seat
        if self.over:
            raise MoveError("The deal is over.")
        if move.action == "void":
            self.over = True
        elif move.action in ("open", "closed", "drop"):
            if self.drew:
                raise MoveError("A card has been drawn already: discard or show.")
            move = self._drop() if move.action == "drop" else self._draw(move)
        elif move.action not in ("discard", "show", "wrong"):
            raise MoveError("A move is open, closed, drop, discard or show.")
        elif not self.drew:
            raise MoveError("Draw a card first, open or closed.")
        elif move.action == "discard":
            self._discard(move.card)
        else:
            move = self._show(move)
        self.moves.append((seat, move))

    def reveal(self, seat: int, hand: Cards) -> None:
        """Turn a hand face up once the deal is over."""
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

    def points(self, seat: int) -> int | None:
        """What a player pays for the finished deal; None if their cards are hidden."""
        if self.winner in (None, seat):
            return 0
        if seat in self.paid:
            return self.paid[seat]
        if not self.knows(seat):
            return None
        points = kernel_for(self.rules, self.layout.wild).points(self.hands[seat])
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

    def _drop(self) -> Move:
        price = self.rules.drop_price(not self.turns[self.seat], self.players)
        if price is None:
            raise MoveError("These rules have no drop here.")
        self._leave(price)
        return Move("drop")

    def _draw(self, move: Move) -> Move:
        card = self._take_open(move.card) if move.action == "open" else self._take_closed(move.card)
        if card:
            self.hands[self.seat].append(card)
        self.drew = Move(move.action, card)
        return self.drew

    def _take_open(self, named: Card | None) -> Card:
        card = self.pile[-1][0]
        if named not in (None, card):
            raise MoveError(f"The open card is {card}, not {named}.")
        if not self.position().may_take_open:
            raise MoveError(f"{card} is a discarded joker, which may not be taken.")
        self.pile.pop()
        self.picks[self.seat].append(card)
        return card

    def _take_closed(self, card: Card | None) -> Card | None:
        if self.closed:
            if card not in (None, self.closed):
                raise MoveError(f"The face-down card is {self.closed}, not {card}.")
            card = self.closed
        elif card:
            self._check_hidden(card)
            self.hidden.remove(card)
        self.closed = self.closed_by = None
        self.deck_size -= self.rules.closed_deck
        return card

    def _discard(self, card: Card | None) -> None:
        assert self.drew
        if self.drew.action == "open" and card == self.drew.card:
            raise MoveError(f"{card} was just taken from the open pile, so it cannot be discarded this turn.")
        self._put_down(card)
        self.seat = self.next_after(self.seat)

    def _show(self, move: Move) -> Move:
        """A known hand is judged here. Of a hidden one, the record's word is taken."""
        valid = move.action == "show"
        if self.knows(self.seat):
            self._check_held(move.card)
            assert move.card
            kept = without(self.hands[self.seat], move.card)
            valid = kernel_for(self.rules, self.layout.wild).distance(kept) == 0
        if valid:
            self._give_up(move.card)
            self.winner, self.over, self.drew = self.seat, True, None
            return Move("show", move.card)
        if self.rules.wrong_show is None:
            raise MoveError("That is not a show, so it is turned down and the turn goes on.")
        self._put_down(move.card)
        self._leave(self.rules.wrong_show)
        return Move("wrong", move.card)

    def _check_held(self, card: Card | None) -> None:
        if self.knows(self.seat) and card not in self.hands[self.seat]:
            raise MoveError(f"{card} is not in the hand." if card else "Name the card.")
        if card and card not in self.hands[self.seat]:
            self._check_hidden(card)

    def _give_up(self, card: Card | None) -> None:
        self._check_held(card)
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
        if face_up and card is None:
            raise MoveError("Name the card: it goes face up.")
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

    def _leave(self, price: int) -> None:
        self.paid[self.seat] = price
        self.seat = self.next_after(self.seat)
        if len(self.paid) == self.seats - 1:
            self.winner, self.over = self.seat, True
