"""A hand as it would lie on the table."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.text import Text

from advisor.advice.pairs import Pair
from advisor.cli.screen import table, text
from advisor.wording.cards import starred
from advisor.wording.hand import kind_name, lacking, suits_of, waits
from solver.arrangement import Arrangement
from solver.cards import Card, names, without
from solver.hand_rules import HandRules
from solver.melds import Meld


def with_star(card: Card, rules: HandRules) -> str:
    return starred(str(card), rules)


def meld_cards(meld: Meld, rules: HandRules) -> str:
    roles = zip(meld.cards, meld.stands_for, strict=True)
    return " ".join(
        with_star(card, rules) + ("" if card == role else f" (as {role})") for card, role in roles
    )


def by_suit(cards: Iterable[Card], rules: HandRules) -> str:
    return "   ".join(" ".join(with_star(card, rules) for card in suit) for suit in suits_of(cards, rules))


def arrangement_table(
    laid: Arrangement,
    rules: HandRules,
    finish: Card | None = None,
    says_missing: bool = True,
    pairs: Sequence[Pair] = (),
) -> RenderableType:
    rows: list[tuple[str | Text, ...]] = [
        (kind_name(meld), meld_cards(meld, rules), "") for meld in laid.melds
    ]
    for meld in laid.waiting:
        rows.append((f"({kind_name(meld)})", meld_cards(meld, rules), str(rules.cost(*meld.cards))))
    for pair in pairs:
        rows.append(("Waiting", f"{names(pair.cards):<8} {waits(pair, rules)}", str(rules.cost(*pair.cards))))
    if loose := without(laid.unmelded, *(card for pair in pairs for card in pair.cards)):
        rows.append(("Loose", by_suit(loose, rules), str(rules.cost(*loose))))
    if finish:
        rows.append(("Finish with" if laid.can_show else "Discard", with_star(finish, rules), ""))
    if laid.missing and says_missing:
        waiting = ", so melds in brackets still count against you" if laid.waiting else ""
        rows.append(("Missing", text(f"{lacking(laid, rules)}{waiting}", "yellow"), ""))
    return table(rows, "<<>")
