"""Who pays whom, and the ways to split a pool, as sentences and cells."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from advisor.flows.score.settlement import SettleView
from advisor.formats.money import amount_text
from advisor.game.stakes import Settlement, Split
from advisor.game.words import count, does, whom
from solver.messages import listing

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


def gains(amounts: Sequence[Decimal]) -> list[str]:
    """With their signs."""
    signs = ("+" if amount > 0 else "−" if amount else "" for amount in amounts)
    return [sign + text for sign, text in zip(signs, _amounts(map(abs, amounts)), strict=True)]


def pot_line(view: SettleView) -> str:
    is_under_way = view.match.is_playing or view.match.pending
    return f"{_pot(view)} {UNSCORED}" if is_under_way else _pot(view)


def _pot(view: SettleView) -> str:
    match, (entry, point_value, currency) = view.match, view.stakes
    rounded = [f"Amounts are rounded to {amount_text(view.unit)}."] if view.unit else []
    if view.pot is None or entry is None:
        return " ".join([f"A point is worth {amount_text(point_value or Decimal(1), currency)}.", *rounded])
    pot, each = amount_text(view.pot, currency), amount_text(entry, currency)
    words = [f"The pot is {pot}: {view.pot / entry:.0f} entries of {each}."]
    takers = list(view.settlement.shares) if view.settlement else []
    if match.shares is not None or isinstance(view.split, Mapping):
        words.append("It is split as the table agreed.")
    elif isinstance(view.split, str):
        words += [SPLIT_AS[view.split], *rounded]
    elif not takers:
        words += rounded
    elif match.is_closed:
        words.append(f"{does(match.players[takers[0]], 'takes')} it.")
    else:
        words.append(f"If you stop now, it goes to {listing([match.players[seat] for seat in takers])}.")
    if match.is_pool and any(row.values for row in match.rows):
        words.append(f"Value cards are paid beside it, at {amount_text(point_value or Decimal(1))} a point.")
    return " ".join(words)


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
        pays.setdefault(payer, []).append(f"{view.stakes.currency or ''}{amount} to {whom(names[payee])}")
    rows = []
    for seat, gain in enumerate(gains(net)):
        rows.append((names[seat], gain, ", ".join(pays.get(seat, ()))))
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
