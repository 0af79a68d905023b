"""A deal at a table with real cards: told what happens, it remembers every card and advises."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Self

from advisor.flows.table import TableFlow, TableView, seat_names
from advisor.formats.keys import read_wild
from advisor.formats.record import Record
from advisor.formats.text import read_names, read_number
from advisor.game.deal import Layout
from advisor.game.events import CarriedIn, Dealt, Moved
from advisor.game.moves import Move
from advisor.game.rules import Rules
from advisor.game.words import count
from solver.cards import HAND_SIZE, RANKS, Card, Cards
from solver.errors import CardError, FileError, InputError, MoveError, PositionError, field
from solver.notation import parse, parse_card

Stage = Literal["set_out", "my_move", "their_turn", "deal_over"]
SET_OUT = ("hand", "wild", "open", "first")


class Told(NamedTuple):
    """One of the fields that set out the deal, as text. `wild` and `first` may be empty."""

    field: str
    text: str


@dataclass(frozen=True, kw_only=True)
class FollowView(TableView):
    """The stage `set_out` takes a Told. The next two take the moves of the player whose turn it is."""

    stage: Stage
    wanted: str | None  # the field to tell next


class Follow(TableFlow):
    def __init__(
        self, record: Record, path: Path | None = None, told: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(record, path)
        if self.match.deals and not self.deal.knows(self.owner):
            raise FileError("The owner's hand is hidden in this record, so there is nothing to advise on.")
        self._told: dict[str, str] = {}
        if told:
            self._set_out(told)

    @classmethod
    def new(
        cls,
        rules: Rules,
        players: str | None = None,
        total: int | None = None,
        path: Path | None = None,
        told: Mapping[str, str] | None = None,
        totals: Sequence[int] | None = None,
    ) -> Self:
        """`players` is a number, or the names with the owner's first."""
        number = read_number(players or str(len(totals) if totals else rules.seats()))
        names = read_names(players or "") if number is None else seat_names(rules.seats(number), "P")
        record = Record.new(rules, names)
        if totals is None:
            totals = () if total is None else (total,)
        elif len(totals) != len(names) or total not in (None, totals[0]):
            raise PositionError(
                f"{field('totals')} needs one total for each of the {len(names)} players, yours first."
            )
        record.add(*(CarriedIn(seat, carried) for seat, carried in enumerate(totals)))
        return cls(record, path, told)

    def view(self) -> FollowView:
        return FollowView(
            match=self.match,
            owner=self.owner,
            turns=tuple(self._turns),
            unsaved=self._unsaved,
            stage=self._stage(),
            wanted=None if self.match.deals else self._wanted(self._told),
        )

    def apply(self, action: Told | Sequence[Move]) -> None:
        """Moves are made all or none."""
        if isinstance(action, Told):
            if self.match.deals:
                raise MoveError("The deal has been set out already.")
            self._set_out(self._told | {action.field: action.text})
            return
        seat = self.deal.seat
        if self.is_my_turn:
            for move in action:
                self._check_mine(move)
        with self._saving():
            self.record.add(*(Moved(seat, move) for move in action))
            self._turns = []
            if seat != self.owner:
                self._note_turn()

    def undo(self) -> None:
        """Another player's turn was one entry, so it goes back whole. Before any move, an answer goes."""
        place = self._last_move()
        if place is None and self._told:
            self._told.popitem()
            if self.match.deals:
                self.record.undo_to(len(self.match.events) - 1)
            return
        with self._saving():
            self._take_back(place)
            if self.deal.drew and not self.is_my_turn:
                self._take_back(self._last_move())

    def _stage(self) -> Stage:
        if not self.match.deals:
            return "set_out"
        if self.deal.over:
            return "deal_over"
        return "my_move" if self.is_my_turn else "their_turn"

    def _wanted(self, told: Mapping[str, str]) -> str | None:
        asked = (name for name in SET_OUT if name != "wild" or self.match.rules.wild_rank)
        return next((name for name in asked if name not in told), None)

    def _set_out(self, told: Mapping[str, str]) -> None:
        """Check all that has been told, and begin the deal once nothing is missing."""
        rules, owner = self.match.rules, self.owner
        wild, cut = read_wild(told.get("wild"), rules)
        jokers = rules.for_hands(wild, cut).jokers if "wild" in told or not rules.wild_rank else None
        hand = self._read_hand(told["hand"], jokers) if "hand" in told else ()
        open_card = parse_card(told["open"], jokers) if "open" in told else None
        singles = {"the cut card": cut, "the open card": open_card}
        rules.check_copies({"the hand": hand} | {place: [card] for place, card in singles.items() if card})
        first = self.record.seat(told["first"]) if told.get("first") else owner
        if open_card and self._wanted(told) is None:
            hands = tuple(hand if seat == owner else () for seat in range(len(self.match.players)))
            with self._saving():
                self.record.add(Dealt(Layout(hands=hands, open=open_card, cut=cut, wild=wild, first=first)))
        self._told = dict(told)

    def _read_hand(self, text: str, jokers: frozenset[Card] | None) -> Cards:
        """What 5♣* means depends on the cut card, which is asked for later. Until then any will do."""
        if jokers is None:
            for wild in RANKS:
                with suppress(InputError):
                    return _dealt_hand(text, self.match.rules.for_hands(wild, None).jokers)
        try:
            return _dealt_hand(text, jokers)
        except InputError as error:
            if text != self._told.get("hand"):
                raise
            raise type(error)(f"{error.message.marked} To give the hand again, undo.") from None

    def _check_mine(self, move: Move) -> None:
        """The owner's cards must stay known, and a show that would fail is stopped while it still can be."""
        if move.action == "closed" and not (move.card or self.deal.closed):
            raise MoveError("Name the card that you drew, as in c 9H.")
        if move.action == "show" and (refusal := self.deal.position().refusal(move)):
            raise MoveError(f"{refusal} If you have declared already, type wrong and the card.")


def _dealt_hand(text: str, jokers: frozenset[Card] | None) -> Cards:
    try:
        hand = parse(text, jokers)
    except CardError as error:
        raise CardError(error.within(f"In {field('hand')}:")) from None
    if len(hand) != HAND_SIZE:
        raise PositionError(f"That is {count(len(hand), 'card')}. Give the 13 that you were dealt.")
    return hand
