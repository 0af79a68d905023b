"""What can happen in a match. A match is a list of these; a score sheet is the list without the cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from advisor.game.layout import Finding, Layout
from advisor.game.moves import Move
from solver.cards import Cards

Price = Literal["drop", "middle", "wrong", "full", "away"]  # an amount that the rules fix
Amount = int | Price


@dataclass(frozen=True)
class Dealt:
    """A deal begins. The match fills in who is out, and the totals."""

    layout: Layout


@dataclass(frozen=True)
class Moved:
    seat: int
    move: Move


@dataclass(frozen=True)
class Helped:
    """The coach's help before a move: the blunder that it stopped or, with none, a hint."""

    seat: int
    stopped: Move | None = None


@dataclass(frozen=True)
class Missed:
    """A turn, or the rest of one, that nobody noted. It counts as a closed draw and an unseen discard."""

    seat: int


@dataclass(frozen=True)
class Found:
    finding: Finding


@dataclass(frozen=True)
class Revealed:
    """A hidden hand is turned up after the deal."""

    seat: int
    hand: Cards


@dataclass(frozen=True)
class Won:
    """A deal whose moves were not kept has ended. What the others paid comes next."""

    seat: int
    value: int = 0  # of the winner's value cards


@dataclass(frozen=True)
class Paid:
    """What a loser pays, where no cards say so."""

    seat: int
    amount: Amount
    value: int = 0  # of their value cards
    agreed: bool = False


@dataclass(frozen=True)
class Rejoined:
    seat: int
    apart: bool = False  # above those who came in just before, rather than level with them
    total: int | None = None  # if one was agreed


@dataclass(frozen=True)
class Joined:
    """A newcomer takes a seat after the last."""

    name: str
    total: int | None = None  # if one was agreed


@dataclass(frozen=True)
class Left:
    seat: int


@dataclass(frozen=True)
class SatOut:
    """A player is not dealt in to the next deal."""

    seat: int


@dataclass(frozen=True)
class CarriedIn:
    """A pool total from before the first deal that was kept."""

    seat: int
    total: int


# What a table agrees, whatever the rules say.


@dataclass(frozen=True)
class AgreedDeal:
    """A deal as agreed. An amount is paid or, outside a pool and with no winner, gained."""

    winner: int | None
    amounts: Mapping[int, Amount]  # the winner's is 0
    values: Mapping[int, int]
    is_penalty: bool = False  # between deals, so it need not touch everyone, and the dealer stays


@dataclass(frozen=True)
class StartedOn:
    """The standing totals, from before the score was kept here."""

    totals: tuple[int, ...]


@dataclass(frozen=True)
class DealerChosen:
    seat: int


@dataclass(frozen=True)
class Reseated:
    """The order of play from now on. Any who are left out follow the rest."""

    order: tuple[int, ...]


@dataclass(frozen=True)
class RuleChanged:
    key: str
    value: bool | int | str


@dataclass(frozen=True)
class PotSplit:
    """The pot is shared out, which ends the match."""

    shares: Mapping[int, Decimal]


@dataclass(frozen=True)
class StayedIn:
    """A player whom a correction would have put out plays so many more deals, as they did at the table."""

    seat: int
    deals: int


@dataclass(frozen=True)
class StayedOut:
    """A player whom a correction would have kept in is out, as they were at the table."""

    seat: int


TableChange = DealerChosen | Reseated | RuleChanged | PotSplit | StayedIn | StayedOut
Agreement = AgreedDeal | StartedOn | TableChange
InPlay = Dealt | Moved | Helped | Missed | Found | Revealed
Event = InPlay | Won | Paid | Rejoined | Joined | Left | SatOut | CarriedIn | Agreement


def begins_a_deal(event: Event) -> bool:
    return isinstance(event, Dealt | Won) or (isinstance(event, AgreedDeal) and not event.is_penalty)
