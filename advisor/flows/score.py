"""A match's score sheet. Others may be writing it too, so each action reads it afresh, under a lock."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from advisor.formats.entries import deal_events, is_cards, read_entries, read_hand
from advisor.formats.keys import read_wild
from advisor.formats.sheet import Sheet
from advisor.game.events import Paid, Rejoined
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.storage.files import check_new
from advisor.storage.locks import locked
from advisor.storage.writing import write_text
from solver.arrangement import Arrangement, one_line
from solver.cards import RANK_NAMES
from solver.errors import ScoreError, field
from solver.groups import counted


class AddDeal(NamedTuple):
    """`entries` are texts such as North=20. `wild` matters only where an entry is cards."""

    entries: Sequence[str]
    wild: str | None = None


class Rejoin(NamedTuple):
    name: str


@dataclass(frozen=True)
class ScoreView:
    """The match, and what the last action did."""

    match: Match
    hands: Mapping[str, Arrangement] | None = None  # those that were counted
    wild: int | None = None
    taken_back: str | None = None


def with_length(rules: Rules, limit: int | None, deals: int | None) -> Rules:
    """The rules with the pool's limit or the number of deals changed."""
    for key, number, match, preset in (
        ("limit", limit, "pool", "pool101"),
        ("deals", deals, "deals", "deals"),
    ):
        if number is not None:
            if rules.match != match:
                raise ScoreError(
                    f"{field(key)} {number} applies only to a {match} match. Add {field('rules')} {preset}."
                )
            rules = replace(rules, **{key: number})  # type: ignore[arg-type]
    return rules


class Score:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._view: ScoreView | None = None

    @classmethod
    def new(cls, path: Path, rules: Rules, players: Sequence[str]) -> Self:
        sheet = Sheet.new(rules, players)
        with locked(path, may_be_new=True):
            check_new(path, "Choose another name, or go on with score add.")
            write_text(path, sheet.text)
        return cls(path)

    def view(self) -> ScoreView:
        return self._view or ScoreView(Sheet.load(self.path).match)

    def apply(self, action: AddDeal | Rejoin) -> None:
        with self._changing() as sheet:
            if isinstance(action, Rejoin):
                sheet.add(Rejoined(sheet.seat(action.name)))
                view = ScoreView(sheet.match)
            else:
                view = _add_deal(sheet, action)
        self._view = view

    def undo(self) -> None:
        """Take back the last deal or rejoin."""
        with self._changing() as sheet:
            starts = [place for place, event in enumerate(sheet.match.events) if not isinstance(event, Paid)]
            if not starts:
                raise ScoreError("The sheet has no deal to undo.")
            (line,) = sheet.undo_to(starts[-1])
        self._view = ScoreView(sheet.match, taken_back=line)

    @contextmanager
    def _changing(self) -> Iterator[Sheet]:
        with locked(self.path):
            sheet = Sheet.load(self.path)
            yield sheet
            write_text(self.path, sheet.text)


def _add_deal(sheet: Sheet, action: AddDeal) -> ScoreView:
    """A hand is stored as its points, with the cards in a comment."""
    match = sheet.match
    entries = read_entries(match, action.entries)
    wild, cut = read_wild(action.wild, match.rules)
    named = {match.players[seat]: entry for seat, entry in entries.items()}
    hand_rules = match.rules.for_hands(wild, cut)
    groups = {
        name: read_hand(name, entry, hand_rules.jokers) for name, entry in named.items() if is_cards(entry)
    }
    places = {f"{name}'s hand": sum(hand, ()) for name, hand in groups.items()}
    match.rules.check_copies(places | {"the cut card": (cut,) if cut else ()})
    hands = {name: counted(hand, hand_rules) for name, hand in groups.items()}
    comments = [f"{name} {one_line(laid)}" for name, laid in hands.items()]
    if hands and wild:
        comments.append(f"wild {RANK_NAMES[wild]}")
    points = {sheet.seat(name): str(laid.points) for name, laid in hands.items()}
    sheet.add(*deal_events(match, entries | points), comment="; ".join(comments))
    return ScoreView(match, hands, wild)
