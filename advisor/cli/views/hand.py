"""A hand as it would lie on the table."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from advisor.cli.screen import table, text
from solver.arrangement import Arrangement
from solver.cards import JOKER, RANK_NAMES, SUITS, Card, names
from solver.hand_rules import HandRules
from solver.melds import Meld


def wild_label(rules: HandRules) -> str:
    """A rank if all its cards are wild, and any other wild cards by name."""
    wild = sorted(rules.jokers - {JOKER})
    ranks = [rank for rank, cards in Counter(card.rank for card in wild).items() if cards == len(SUITS)]
    named = [*(RANK_NAMES[rank] for rank in ranks), names(card for card in wild if card.rank not in ranks)]
    return f"wild {' and '.join(filter(None, named))}" if wild else ""


def kind_name(meld: Meld) -> str:
    return meld.kind.replace("_", " ").capitalize()


def with_star(card: Card, rules: HandRules) -> str:
    """A wild card has a star, which needs no colour and can be pasted back."""
    return f"{card}*" if card in rules.jokers and card != JOKER else str(card)


def meld_cards(meld: Meld, rules: HandRules) -> str:
    roles = zip(meld.cards, meld.stands_for, strict=True)
    return " ".join(
        with_star(card, rules) + ("" if card == role else f" (as {role})") for card, role in roles
    )


def by_suit(cards: Iterable[Card], rules: HandRules) -> str:
    """Suit by suit, from the low cards up, and then the jokers."""
    in_order = sorted(cards, key=lambda card: (card in rules.jokers, card))
    suits = groupby(in_order, lambda card: None if card in rules.jokers else card.suit)
    return "   ".join(" ".join(with_star(card, rules) for card in suit) for _, suit in suits)


def lacking(laid: Arrangement, rules: HandRules) -> str:
    if laid.missing == "pure sequence" and rules.pure_sequences > 1:
        short = rules.pure_sequences - sum(meld.is_pure for meld in (*laid.melds, *laid.waiting))
        if short > 1:
            return f"{short} pure sequences"
    return f"a {laid.missing}"


def arrangement_table(
    laid: Arrangement, rules: HandRules, finish: Card | None = None, says_missing: bool = True
) -> RenderableType:
    rows: list[tuple[str | Text, ...]] = [
        (kind_name(meld), meld_cards(meld, rules), "") for meld in laid.melds
    ]
    for meld in laid.waiting:
        rows.append((f"({kind_name(meld)})", meld_cards(meld, rules), str(rules.cost(*meld.cards))))
    if laid.unmelded:
        rows.append(("Loose", by_suit(laid.unmelded, rules), str(rules.cost(*laid.unmelded))))
    if finish:
        rows.append(("Finish with" if laid.can_show else "Discard", with_star(finish, rules), ""))
    if laid.missing and says_missing:
        waiting = ", so melds in brackets still count against you" if laid.waiting else ""
        rows.append(("Missing", text(f"{lacking(laid, rules)}{waiting}", "yellow"), ""))
    return table(rows, "<<>")
