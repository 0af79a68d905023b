"""A hand as it would lie on the table."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from advisor.advice.pairs import Pair
from advisor.cli.screen import table, text
from advisor.wording.cards import any_of, starred
from advisor.wording.hand import KINDS, lacking, special_groups, suits_of
from solver.arrangement import Arrangement
from solver.cards import HAND_SIZE, Card, names, without
from solver.hand_rules import HandRules
from solver.melds import Meld

WIDEST_ROW = 56  # columns of cards
Row = tuple[str, str, str]  # a title, cards and their cost


def meld_cards(meld: Meld, rules: HandRules) -> str:
    roles = zip(meld.cards, meld.stands_for, strict=True)
    marked = ((starred(str(card), rules), "" if card == role else f" (as {role})") for card, role in roles)
    return " ".join(card + role for card, role in marked)


def by_suit(cards: Iterable[Card], rules: HandRules) -> str:
    return "   ".join(starred(names(suit), rules) for suit in suits_of(cards, rules))


def arrangement_table(
    laid: Arrangement, rules: HandRules, finish: Card | None = None, pairs: Sequence[Pair] = ()
) -> RenderableType:
    rows: list[tuple[str | Text, ...]] = []
    loose = without(laid.unmelded, *(card for pair in pairs for card in pair.cards))
    if groups := special_groups(laid, rules):  # the other cards do not matter
        shown = in_lines(starred(names(one), rules) for one in groups)
        rows.append((str(laid.show_by).capitalize(), shown, ""))
        rows.append(("Others", by_suit(without(laid.cards, *sum(groups, ())), rules), ""))
    elif pairs and pairs[0].is_alike:  # with no costs, since the others may be melded
        rows.append(("Alike", in_lines(starred(names(pair.cards), rules) for pair in pairs), ""))
        rows.append(("Others", by_suit(loose, rules), ""))
    else:
        rows += _shared_rows(laid, rules, pairs) if rules.size > HAND_SIZE else _rows(laid, rules, pairs)
        rows += [("Loose", by_suit(loose, rules), str(rules.cost(*loose)))] if loose else []
    if finish:
        rows.append(("Finish with" if laid.can_show else "Discard", starred(str(finish), rules), ""))
    if laid.missing:
        rows.append(("Missing", text(lacking(laid, rules), "yellow"), ""))
    return table(rows, "<<>")


def _rows(laid: Arrangement, rules: HandRules, pairs: Sequence[Pair]) -> Iterator[Row]:
    for meld in laid.melds:
        yield KINDS[meld.kind], meld_cards(meld, rules), ""
    for meld in laid.waiting:
        yield f"({KINDS[meld.kind]})", meld_cards(meld, rules), str(rules.cost(*meld.cards))
    for pair in pairs:
        yield "Waiting", f"{names(pair.cards):<8} {_waits(pair, rules)}", str(rules.cost(*pair.cards))


def _shared_rows(laid: Arrangement, rules: HandRules, pairs: Sequence[Pair]) -> Iterator[Row]:
    """Put several groups in each row, since a big hand would fill the screen."""
    kinds = {
        "Pure": [meld for meld in laid.melds if meld.is_pure],
        "Melds": [meld for meld in laid.melds if not meld.is_pure],
        "(Melds)": list(laid.waiting),
    }
    for title, melds in kinds.items():
        if melds:
            cost = rules.cost(*(card for meld in melds for card in meld.cards))
            cards = in_lines(starred(names(meld.cards), rules) for meld in melds)
            yield title, cards, str(cost) if melds[0] in laid.waiting else ""
    if pairs:
        cost = rules.cost(*(card for pair in pairs for card in pair.cards))
        yield "Waiting", in_lines(f"{names(pair.cards)} {_waits(pair, rules)}" for pair in pairs), str(cost)


def _waits(pair: Pair, rules: HandRules) -> str:
    cards = any_of(pair.waits) if pair.waits else f"a joker: no {any_of(pair.gone)} is left"
    return starred(f"for {cards}", rules)


def in_lines(groups: Iterable[str], widest: int = WIDEST_ROW) -> str:
    """Join groups with bars, and wrap them without splitting any."""
    lines: list[str] = []
    for group in groups:
        if lines and len(lines[-1]) + len(group) < widest:
            lines[-1] += f" | {group}"
        else:
            lines.append(group)
    return "\n".join(lines)
