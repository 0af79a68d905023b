"""Cards, and what they cost."""

from collections.abc import Iterable

from solver.errors import CardError

HAND_SIZE = 13
DEAREST_HAND = 10 * HAND_SIZE
ACE, KING, HIGH_ACE = 1, 13, 14
RANKS = range(ACE, KING + 1)
SUITS = range(4)
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_SYMBOLS = "♠♥♦♣"
SUIT_LETTERS = "SHDC"
_JOKER = 63


class Card(int):
    """A card. Its number, 16 × suit + rank, is also its bit on the kernel's boards."""

    __slots__ = ()

    def __new__(cls, number: int) -> "Card":
        if number != _JOKER and not (0 < number < 64 and number & 15 in RANKS):
            raise CardError(f"No card has the number {number}. Make cards with parse.")
        return super().__new__(cls, number)

    @classmethod
    def of(cls, rank: int, suit: int) -> "Card":
        """The card of this rank and suit. The rank after the king is the ace again."""
        return cls(16 * suit + (ACE if rank == HIGH_ACE else rank))

    @property
    def rank(self) -> int:
        return self & 15

    @property
    def suit(self) -> int:
        return self >> 4

    @property
    def code(self) -> str:
        """The ASCII form: AS, 10H, JK."""
        return self._name(SUIT_LETTERS)

    def is_joker(self, wild: int | None) -> bool:
        return self == JOKER or self.rank == wild

    def cost(self, wild: int | None) -> int:
        """What the card counts when it is in no meld."""
        if self.is_joker(wild):
            return 0
        return 10 if self.rank == ACE else min(self.rank, 10)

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


def cost(cards: Iterable[Card], wild: int | None) -> int:
    return sum(card.cost(wild) for card in cards)


def without(cards: Iterable[Card], *gone: Card) -> Cards:
    """The cards, less one copy of each that is gone."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def by_rank(cards: Iterable[Card], wild: int | None) -> Cards:
    """From the twos up to the aces, then the jokers."""
    return tuple(sorted(cards, key=lambda card: (card.is_joker(wild), (card.rank - 2) % 13, card)))


def names(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]
