"""A hand as it would lie on the table."""

from rich.console import RenderableType
from rich.text import Text

from advisor.cli.screen import table, text
from solver.arrangement import Arrangement
from solver.cards import RANK_NAMES, Card, names
from solver.hand_rules import HandRules
from solver.melds import Meld


def wild_label(wild: int | None) -> str:
    return f"wild {RANK_NAMES[wild]}" if wild else ""


def kind_name(meld: Meld) -> str:
    return meld.kind.replace("_", " ").capitalize()


def meld_cards(meld: Meld) -> str:
    roles = zip(meld.cards, meld.stands_for, strict=True)
    return " ".join(str(card) if card == role else f"{card} (as {role})" for card, role in roles)


def arrangement_table(laid: Arrangement, rules: HandRules, finish: Card | None = None) -> RenderableType:
    rows: list[tuple[str | Text, ...]] = [(kind_name(meld), meld_cards(meld), "") for meld in laid.melds]
    rows += [
        (f"({kind_name(meld)})", meld_cards(meld), str(rules.cost(*meld.cards))) for meld in laid.waiting
    ]
    if laid.unmelded:
        rows.append(("Loose", names(laid.unmelded), str(rules.cost(*laid.unmelded))))
    if finish:
        rows.append(("Finish with" if laid.can_show else "Discard", str(finish), ""))
    if laid.missing:
        waiting = ", so melds in brackets still count against you" if laid.waiting else ""
        rows.append(("Missing", text(f"a {laid.missing}{waiting}", "yellow"), ""))
    return table(rows, "<<>")
