"""One deal of either game: its turns, what each player may know, and what it pays."""

from bisect import insort
from copy import copy
from dataclasses import replace
from typing import Self

from advisor.game.card_table import CardTable
from advisor.game.history import History
from advisor.game.layout import CutNamed, Finding, HandNamed, Layout, OpenNamed
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import Rules
from solver.cards import HAND_SIZE, Card, Cards, without
from solver.errors import MoveError
from solver.kernel import kernel_for
from solver.wilds import collected_by, value_of


class Deal(CardTable):
    def __init__(self, rules: Rules, layout: Layout) -> None:
        super().__init__(rules, layout)
        self.moves: list[tuple[int, Move]] = []
        # By the number of moves before it: each blunder that the coach stopped, and None for a hint.
        self.help: dict[int, tuple[Move | None, ...]] = {}
        self.paid = dict.fromkeys(layout.absent, 0)  # by those who are no longer in the deal
        self.winner: int | None = None
        self.over = False
        self._position: Position | None = None  # of the player to move, until they have
        self._recall_findings()

    def copy(self) -> Self:
        twin = copy(self)
        twin.hands = [hand[:] for hand in self.hands]
        for name in ("hidden", "pile", "histories", "face_downs", "decks", "moves", "help", "paid"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    @property
    def turns(self) -> list[int]:
        return [history.turns for history in self.histories]

    @property
    def dealt_to(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.layout.absent]

    def others(self, seat: int) -> list[int]:
        """Everyone else who was dealt in, the next player first."""
        order = self.layout.order or tuple(range(self.seats))
        at = order.index(seat)
        return [other for other in (*order[at + 1 :], *order[:at]) if other not in self.layout.absent]

    def next_after(self, seat: int) -> int:
        return next((other for other in self.others(seat) if other not in self.paid), seat)

    def position(self, seat: int | None = None) -> Position:
        """What a player may know, and nothing else. By default the player to move."""
        if seat is not None:
            return self._seen_from(seat)
        if self._position is None:
            self._position = self._seen_from(self.seat)
        return self._position

    def _seen_from(self, seat: int) -> Position:
        layout, following = self.layout, self.next_after(seat)
        drew = self.drew if seat == self.seat else None
        taken = drew.card if drew and drew.action == "open" else None
        top = self.open
        buried = self.pile[:-1] if top else self.pile
        closed = self.closed if self.closed_by == seat else None
        histories, thrower = self.histories, following
        if not self.rules.closed_deck:  # nothing is buried, and a pick may have moved on face down
            held = without(self.hands[seat], taken) if taken else self.hands[seat]
            histories, thrower = [_without_picks(history, (*held, closed)) for history in histories], -1
        order = self.others(seat)
        seen = [card for card, by in buried if by != thrower]
        for other in sorted(order):
            if other != following:
                seen += histories[other].picked
        totals = [layout.totals[one] for one in (seat, *order)] if layout.totals else [None]
        known_totals = tuple([total for total in totals if total is not None])
        return Position(
            hand=tuple(self.hands[seat]),
            rules=self.rules,
            wild=self.wild if self.sees_cut(seat) else None,
            cut=self.cut if self.sees_cut(seat) else None,
            open=top,
            taken=taken,
            closed=closed,
            picked=histories[following].picked if following != seat else (),
            thrown=tuple([card for card, by in buried if by == thrower]),
            seen=tuple(seen),
            turn=histories[seat].turns + 1,
            players=self.players,
            dropped=len(self.paid) - (self.seats - self.players),
            total=totals[0],
            totals=known_totals if len(known_totals) == len(totals) else None,
            opponents=layout.opponents,
            drops_spent=seat in layout.drops_spent,
            others=tuple([histories[other] for other in order]),
            own=self.histories[seat],
            face_down=self.face_downs[seat],
            deck=self.decks[seat],
            deck_size=self.deck_size if self.rules.closed_deck else None,
            hidden_cards=self._hand_size(seat) - len(self.hands[seat]),
        )

    def play(self, move: Move) -> None:
        """Make the move of the player whose turn it is. A refused move changes nothing."""
        seat, move = self.seat, self.understood(move)
        if move.action == "void":
            self.over = True
        elif move.action == "drop":
            self.leave(self.position().drop_price)
        elif move.action in ("open", "closed"):
            self._draw(move)
        elif move.action == "show":
            self._give_up(move.card)
            self.winner, self.over, self.drew = seat, True, None
        elif move.action == "wrong":
            self._put_down(move.card)
            self.leave(self.rules.wrong_show)
        else:
            self._put_down(move.card)
            self.seat = self.next_after(seat)
        self.moves.append((seat, move))
        self._position = None
        self._recall_findings()

    def note_help(self, stopped: Move | None) -> None:
        if self.over:
            raise MoveError("The deal is over.")
        if stopped:
            self.understood(stopped)
        self.help[len(self.moves)] = (*self.help.get(len(self.moves), ()), stopped)

    def learn(self, finding: Finding) -> None:
        """Take in what has been found out since the last move. A refused finding changes nothing."""
        self._take_in(finding)
        self.layout = replace(self.layout, findings=(*self.layout.findings, (len(self.moves), finding)))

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
            replace(position, closed=self.closed).verify(move)
            return Move("closed", self.closed)
        if move.card and (move.action == "closed" or move.card not in position.hand):
            self._check_hidden(move.card)
        return move

    def reveal(self, seat: int, hand: Cards) -> None:
        """Turn a hand face up once the deal is over."""
        if not self.over:
            raise MoveError("A hand is turned up before the first move, or when the deal is over.")
        self._check_size(seat, hand)
        new = list(hand)
        for card in self.hands[seat]:
            if card not in new:
                raise MoveError("That hand is known to hold {card}.", card=card)
            new.remove(card)
        for card in new:
            self._check_hidden(card, new.count(card))
        self.hidden = list(without(self.hidden, *new))
        self.hands[seat] = list(hand)
        self._position = None

    def points(self, seat: int) -> int | None:
        """What a player pays for the finished deal; None if their cards are hidden."""
        if self.winner in (None, seat):
            return 0
        if seat in self.paid:
            return self.paid[seat]
        if not self.knows(seat) or self.cut_is_hidden:
            return None
        points = kernel_for(self.hand_rules).points(self.hands[seat])
        return points // 2 if self.rules.deal_show_half and not self.histories[seat].turns else points

    def result(self, seat: int) -> float:
        """The finished deal's worth to a player, as `value` estimates it."""
        collected = 0 if self.rules.match == "pool" else self.collected(seat)
        if seat != self.winner:
            return collected - (self.points(seat) or 0)
        pot = sum(self.points(other) or 0 for other in range(self.seats))
        return collected + pot * self.rules.multiplier(self.players) / (self.players - 1)

    def value(self, seat: int) -> int | None:
        """What a player's value cards collect from each of the others; None if their cards are hidden."""
        if seat not in self._with_value_cards:
            return 0
        if not self.knows(seat) or self.cut is None:
            return None
        return value_of(self.hands[seat], self.rules.wild_cards, self.cut)

    def collected(self, seat: int) -> int:
        """Return what a player nets for value cards. Hidden hands count as having none."""
        return collected_by(seat, {one: self.value(one) or 0 for one in self._with_value_cards})

    @property
    def _with_value_cards(self) -> list[int]:
        """Those whose value cards count in the finished deal: all who did not drop, if they are several."""
        if not self.rules.value_cards or self.winner is None or not (self.cut or self.cut_is_hidden):
            return []
        dropped = {seat for seat, move in self.moves if move.action == "drop"}
        playing = [seat for seat in self.dealt_to if seat not in dropped]
        return playing if playing[1:] else []

    def margin(self, seat: int) -> float:
        """The result, summing to zero over the table: in a pool, the others' mean points less one's own."""
        if self.rules.match != "pool":
            return self.result(seat)
        others = [self.points(other) or 0 for other in self.dealt_to if other != seat]
        return sum(others) / len(others) - (self.points(seat) or 0)

    def _recall_findings(self) -> None:
        for moves, finding in self.layout.findings:
            if moves == len(self.moves):
                self._take_in(finding)

    def _take_in(self, finding: Finding) -> None:
        match finding:
            case CutNamed(wild, cut):
                if not self.cut_is_hidden:
                    raise MoveError("The cut card is not hidden in this deal.")
                if cut:
                    self._check_hidden(cut)
                    self.hidden.remove(cut)
                self.wild, self.cut, self.cut_is_hidden = wild, cut, False
                self.hand_rules = self.rules.for_hands(wild, cut)
                self.have_seen_cut = frozenset(range(self.seats))  # by whoever keeps the record
            case OpenNamed(card):
                self._name_open(card)
            case HandNamed(seat, hand):
                self._name_hand(seat, hand)
        self._position = None

    def _name_open(self, card: Card | None) -> None:
        if card is None and self.open:
            insort(self.hidden, self.pile.pop()[0])
            self._lay_on_pile(None, self.seat)
        elif card and self.top_is_unseen and not (self.drew or self.over):
            self._check_hidden(card)
            self.hidden.remove(card)
            self.unseen_in_pile -= 1
            self._lay_on_pile(card, next(seat for seat, move in self.moves[::-1] if move.action != "drop"))
        else:
            raise MoveError("No open card is waiting to be named.")

    def leave(self, price: int | None) -> None:
        """Take the player to move out of the deal, at this price."""
        assert price is not None
        self.paid[self.seat], self._position = price, None
        self.histories[self.seat] = self.histories[self.seat]._replace(paid=price)
        self.seat = self.next_after(self.seat)
        if len(self.paid) == self.seats - 1:
            self.winner, self.over = self.seat, True


def _without_picks(history: History, held: tuple[Card | None, ...]) -> History:
    """Return the history without the picks that have since turned up elsewhere."""
    return history._replace(picked=tuple(card for card in history.picked if card not in held)[-HAND_SIZE:])
