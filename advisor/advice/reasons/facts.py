"""What can favour one option over its rival.

Between two discards, the favoured option holds on to `kept` and discards `thrown`, and its rival does the
opposite. A `count` is of unseen copies. Chances are estimates, and all else is exact.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from solver.cards import Card, Cards
from solver.melds import Meld
from solver.special import ShowBy

Role = Literal[
    "goes_back", "completes", "frees_a_joker", "extends", "breaks_a_meld",
    "joker", "second_copy", "only_pairs", "pairs_with_melded", "no_use",
    "matches", "matches_none", "goes_into", "regroups",
]  # fmt: skip


class Estimates(NamedTuple):
    """Two options' figures, in the measure that they are ranked by."""

    measure: Literal["value", "win", "match"]
    one: float
    other: float


@dataclass(frozen=True)
class Fact:
    pass


# Between two discards.


@dataclass(frozen=True)
class KeepsPure(Fact):
    kept: Card
    rival_pures: int  # one fewer


@dataclass(frozen=True)
class KeepsValue(Fact):
    kept: Card
    collects: int
    rival_collects: int


@dataclass(frozen=True)
class KeepsJoker(Fact):
    kept: Card
    jokers: int
    rival_jokers: int


@dataclass(frozen=True)
class Nearer(Fact):
    kept: Card
    thrown: Card
    distance: int
    rival_distance: int
    meld: Meld | None  # that needs the card kept


@dataclass(frozen=True)
class NearerAnotherWay(Fact):
    """With 21 cards, the move is nearer by a way to show that is not the plan's."""

    kept: Card
    way: ShowBy


@dataclass(frozen=True)
class MorePureOuts(Fact):
    kept: Card
    thrown: Card
    cards: Cards  # that only the favoured hand can use
    count: int
    rival_count: int
    has_fewer_outs: bool = False  # of all kinds together


@dataclass(frozen=True)
class MoreOuts(Fact):
    kept: Card
    thrown: Card
    cards: Cards
    count: int
    rival_count: int
    keeps_both: bool  # copies of the card kept


@dataclass(frozen=True)
class LikelierOuts(Fact):
    kept: Card
    thrown: Card
    cards: Cards
    rival_cards: Cards
    chance: float  # in one turn
    rival_chance: float
    come_open: bool  # rather than from the deck


@dataclass(frozen=True)
class Twin(Fact):
    kept: Card
    thrown: Card
    different: int  # cards in the hand, second copies aside


@dataclass(frozen=True)
class InMeld(Fact):
    kept: Card
    thrown: Card
    meld: Meld


@dataclass(frozen=True)
class MoreNeighbours(Fact):
    kept: Card
    thrown: Card
    cards: Cards  # loose ones, near the card kept
    rival_cards: Cards


@dataclass(frozen=True)
class MorePartners(Fact):
    kept: Card
    thrown: Card
    cards: Cards
    count: int
    rival_count: int


@dataclass(frozen=True)
class PaysLess(Fact):
    kept: Card
    thrown: Card
    points: int
    rival_points: int


@dataclass(frozen=True)
class CheaperAfterDraw(Fact):
    kept: Card
    thrown: Card
    cards: Cards  # the draws that make the difference, if a few do
    mean: float
    rival_mean: float


@dataclass(frozen=True)
class DearerCard(Fact):
    kept: Card
    thrown: Card
    kept_cost: int
    thrown_cost: int


@dataclass(frozen=True)
class Safer(Fact):
    kept: Card
    thrown: Card
    chance: float  # that the discard helps the next player
    rival_chance: float
    picks: Cards  # of theirs, near the card kept
    shunned: Cards  # what they threw or passed, near the card thrown


@dataclass(frozen=True)
class FeedsPicks(Fact):
    """The card kept melds with two of the next player's picks, and the card thrown does not."""

    kept: Card
    thrown: Card
    picks: Cards


@dataclass(frozen=True)
class Bait(Fact):
    thrown: Card
    cards: Cards
    count: int
    rival_count: int


@dataclass(frozen=True)
class CameBack(Fact):
    kept: Card
    times: int  # of the favoured discard
    rival_times: int


# Between two draws. A `rival` of None is a closed draw that is not known.


@dataclass(frozen=True)
class Use:
    """What a drawn card does in the hand."""

    card: Card
    role: Role
    meld: Meld | None = None
    partners: Cards = ()


@dataclass(frozen=True)
class LetsShow(Fact):
    card: Card


@dataclass(frozen=True)
class GoingRound(Fact):
    cards: Cards  # one's own discards, drawn face down one after another


@dataclass(frozen=True)
class DrawMakesPure(Fact):
    use: Use
    rival_pures: int


@dataclass(frozen=True)
class DrawIsNearer(Fact):
    use: Use
    distance: int
    rival_distance: int


@dataclass(frozen=True)
class DrawSaves(Fact):
    card: Card
    discard: Card
    rival: Card | None
    points: float
    rival_points: float


@dataclass(frozen=True)
class DrawAddsPureOuts(Fact):
    card: Card
    rival: Card | None
    cards: Cards
    count: int
    rival_count: int


@dataclass(frozen=True)
class DrawAddsOuts(Fact):
    card: Card
    rival: Card | None
    cards: Cards
    count: int
    rival_count: int


@dataclass(frozen=True)
class ClosedMayMakePure(Fact):
    use: Use | None  # of the open card, unless that has been said
    cards: Cards
    count: int
    unseen: int
    open_is_nearer: bool = False


@dataclass(frozen=True)
class ClosedMayHelp(Fact):
    use: Use | None
    cards: Cards
    count: int
    unseen: int
    open_is_nearer: bool


@dataclass(frozen=True)
class ClosedSaves(Fact):
    open: Card
    mean: float
    rival_points: float


# Between dropping and playing on.


@dataclass(frozen=True)
class ShowsAnyway(Fact):
    card: Card | None  # the draw that is needed, if any


@dataclass(frozen=True)
class DropPutsOut(Fact):
    price: int


@dataclass(frozen=True)
class Prospects(Fact):
    """How the hand stands, if it is played on."""

    draw: Card | None
    distance: int
    jokers: Cards
    pures: int | None  # as they are laid out. None where the plan needs none
    estimates: Estimates | None  # of playing on and of a drop, where that is a real choice


@dataclass(frozen=True)
class RiskOfGoingOut(Fact):
    chance: float


@dataclass(frozen=True)
class CostOfPlaying(Fact):
    cost: float
    gain: float
    is_pool: bool  # where the gain is what each of the others pays


@dataclass(frozen=True)
class ValueCardsAtStake(Fact):
    """What value cards bring or cost by playing on, apart from its cost and its gain."""

    net: float


# Where no count tells the options apart.


@dataclass(frozen=True)
class BothShow(Fact):
    pass


@dataclass(frozen=True)
class OnlyEstimate(Fact):
    is_close: bool
    estimates: Estimates


@dataclass(frozen=True)
class Unrivalled(Fact):
    """The best option, when all the others are about equal or there is none."""

    is_drop: bool
    distance: int
    cards: Cards  # its outs
    count: int
    unseen: int
    has_equals: bool
