"""Who pays whom, and the ways to split a pool, as sentences and cells."""

from collections.abc import Iterable
from decimal import Decimal

from advisor.flows.score.settlement import SettleView
from advisor.formats.money import amount_text
from advisor.game.stakes import Settlement, Split
from advisor.game.words import count

TITLES: dict[Split, str] = {"equal": "Equally", "drops": "By drops", "chance": "By chance*"}
SPLIT_AS: dict[Split, str] = {
    "equal": "It is split equally.",
    "drops": "It is split by drops.",
    "chance": "It is split by chance.",
}
UNSCORED = "The deal under way is not scored yet, so it is left out."
ESTIMATE = "By the estimated chance of winning, if all play alike and nobody rejoins."


def _amounts(amounts: Iterable[Decimal]) -> list[str]:
    """All to the same number of places, so that a column lines up."""
    texts = [amount_text(amount) for amount in amounts]
    places = max((len(text.partition(".")[2]) for text in texts), default=0)
    return [f"{Decimal(text):.{places}f}" for text in texts]


def pot_line(view: SettleView) -> str:
    is_under_way = view.match.is_playing or view.match.pending
    return f"{_pot(view)} {UNSCORED}" if is_under_way else _pot(view)


def _pot(view: SettleView) -> str:
    match = view.match
    if view.pot is None:
        return f"A point is worth {amount_text(view.stake)}."
    pot = (
        f"The pot is {amount_text(view.pot)}: "
        f"{view.pot / view.stake:.0f} entries of {amount_text(view.stake)}."
    )
    if match.is_closed:
        pot += f" {match.players[match.still_in[0]]} takes it."
    elif view.split:
        pot += f" {SPLIT_AS[view.split]}"
    if any(row.values for row in match.rows):
        pot += f" Value cards are paid beside it, at {amount_text(match.point_value)} a point."
    return pot


def shares(view: SettleView) -> dict[Split, list[str]]:
    """For each split that can be made, what each player still in would take."""
    ways = {way: split for way, split in view.splits.items() if isinstance(split, Settlement)}
    return {way: _amounts(split.shares.values()) for way, split in ways.items()}


def payment_rows(view: SettleView, settlement: Settlement) -> list[tuple[str, str, str]]:
    """Each player, their gain or loss, and whom they pay."""
    names, net = view.match.players, settlement.net
    amounts = _amounts(payment.amount for payment in settlement.payments)
    pays: dict[int, list[str]] = {}
    for (payer, payee, _), amount in zip(settlement.payments, amounts, strict=True):
        pays.setdefault(payer, []).append(f"{amount} to {names[payee]}")
    rows = []
    for seat, gain in enumerate(_amounts(map(abs, net))):
        sign = "+" if net[seat] > 0 else "−" if net[seat] else ""
        rows.append((names[seat], f"{sign}{gain}", ", ".join(pays.get(seat, ()))))
    return rows


def payments_line(view: SettleView, settlement: Settlement) -> str:
    if not settlement.payments:
        return "Nobody owes anything."
    payments = count(len(settlement.payments), "payment")
    return (
        f"{payments} will settle it, if nobody has put money in yet."
        if view.pot
        else f"{payments} will settle it."
    )
