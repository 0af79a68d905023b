"""A hand as it would lie on the table."""

from rich.console import RenderableType
from rich.text import Text

from advisor.cli.screen import table, text
from solver.arrangement import Arrangement
from solver.cards import RANK_NAMES, Card, cost, names
from solver.melds import Meld


def wild_label(wild: int | None) -> str:
    return f"wild {RANK_NAMES[wild]}" if wild else ""


def kind_name(meld: Meld) -> str:
    return meld.kind.replace("_", " ").capitalize()


def meld_cards(meld: Meld) -> str:
    roles = zip(meld.cards, meld.stands_for, strict=True)
    return " ".join(str(card) if card == role else f"{card} (as {role})" for card, role in roles)


def arrangement_table(laid: Arrangement, wild: int | None, finish: Card | None = None) -> RenderableType:
    rows: list[tuple[str | Text, ...]] = [(kind_name(meld), meld_cards(meld), "") for meld in laid.melds]
    rows += [(f"({kind_name(meld)})", meld_cards(meld), str(cost(meld.cards, wild))) for meld in laid.waiting]
    if laid.unmelded:
        rows.append(("Loose", names(laid.unmelded), str(cost(laid.unmelded, wild))))
    if finish:
        rows.append(("Finish with" if laid.can_show else "Discard", str(finish), ""))
    if laid.missing:
        waiting = ", so melds in brackets still count against you" if laid.waiting else ""
        rows.append(("Missing", text(f"a {laid.missing}{waiting}", "yellow"), ""))
    return table(rows, "<<>")


def one_line(laid: Arrangement) -> str:
    """In the notation, with a bar between groups."""
    groups = [*(meld.cards for meld in (*laid.melds, *laid.waiting)), laid.unmelded]
    return " | ".join(names(group) for group in groups if group)
