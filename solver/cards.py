"""Cards, and what they cost."""

from collections.abc import Iterable
from functools import cache

from solver.errors import CardError

HAND_SIZE, BIG_HAND_SIZE = 13, 21
COURT_CARD = 10  # points
DEAREST_ACE = 15
ACE, KING, HIGH_ACE = 1, 13, 14
RANKS = range(ACE, KING + 1)
SUITS = range(4)
NO_WILD = 0  # as a wild rank: it was said that there is none. None means that nothing was said
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_SYMBOLS = "♠♥♦♣"
SUIT_LETTERS = "SHDC"
SUIT_SPAN = 16  # card numbers set aside for each suit
_JOKER = 63


class Card(int):
    """A card. Its number, 16 × suit + rank, is also its bit on the kernel's boards."""

    __slots__ = ()

    def __new__(cls, number: int) -> "Card":
        if number != _JOKER and not (0 < number < _JOKER and number % SUIT_SPAN in RANKS):
            raise CardError("No card has the number {number}. Make cards with parse.", number=number)
        return super().__new__(cls, number)

    @classmethod
    @cache
    def of(cls, rank: int, suit: int) -> "Card":
        """The card of this rank and suit. The rank after the king is the ace again."""
        return cls(SUIT_SPAN * suit + (ACE if rank == HIGH_ACE else rank))

    @property
    def rank(self) -> int:
        return self % SUIT_SPAN

    @property
    def high_rank(self) -> int:
        """The rank, with the ace above the king."""
        return HIGH_ACE if self.rank == ACE else self.rank

    @property
    def suit(self) -> int:
        return self // SUIT_SPAN

    @property
    @cache  # noqa: B019 - there are only 53 cards
    def code(self) -> str:
        """The ASCII form: AS, 10H, JK."""
        return self._name(SUIT_LETTERS)

    @property
    def pips(self) -> int:
        """What the card counts in no meld, unless it is a joker, or an ace under house rules."""
        return min(self.high_rank, COURT_CARD)

    def is_joker(self, wild: int | None) -> bool:
        """Whether the card is a joker under this wild rank. It is for the public API: we ask HandRules."""
        return self in jokers_of(wild)

    def cost(self, wild: int | None) -> int:
        """What the card counts in no meld, under this wild rank. It too is for the public API."""
        return 0 if self.is_joker(wild) else self.pips

    @cache  # noqa: B019 (there are only 53 cards)
    def _name(self, suits: str) -> str:
        return "JK" if self == JOKER else RANK_NAMES[self.rank] + suits[self.suit]

    def __repr__(self) -> str:
        return self._name(SUIT_SYMBOLS)


Cards = tuple[Card, ...]

JOKER = Card(_JOKER)
PACK: Cards = tuple(Card.of(rank, suit) for suit in SUITS for rank in RANKS)
FACES: Cards = (*PACK, JOKER)
CARDS: dict[int, Card] = {card: card for card in FACES}  # by number


def wild_rank(cut: Card) -> int:
    """The rank that a cut card makes wild."""
    return ACE if cut == JOKER else cut.rank


@cache
def jokers_of(wild: int | None) -> frozenset[Card]:
    """The printed joker, and every card of the wild rank."""
    return frozenset({JOKER, *(card for card in PACK if card.rank == wild)})


def without(cards: Iterable[Card], *gone: Card) -> Cards:
    """Return the cards, less one copy of each that is gone."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def names(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]
