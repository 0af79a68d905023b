"""Who pays whom, and the ways to split a pool, as sentences and cells."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from advisor.flows.score.settlement import SettleView
from advisor.formats.money import amount_text
from advisor.game.stakes import Settlement, Split
from advisor.game.words import person
from solver.messages import Message, joined, listing, tr, trn

TITLES: dict[Split, str] = {"equal": tr("Equally"), "drops": tr("By drops"), "chance": tr("By chance*")}
SPLIT_AS: dict[Split, str] = {
    "equal": tr("It is split equally."),
    "drops": tr("It is split by drops."),
    "chance": tr("It is split by chance."),
}
UNSCORED = tr("The deal under way is not scored yet, so it is left out.")
ESTIMATE = tr("By the estimated chance of winning, if all play alike and nobody rejoins.")


def _amounts(amounts: Iterable[Decimal]) -> list[str]:
    """Format amounts to the same number of places, so that a column lines up."""
    texts = [amount_text(amount) for amount in amounts]
    places = max((len(text.partition(".")[2]) for text in texts), default=0)
    return [f"{Decimal(text):.{places}f}" for text in texts]


def gains(amounts: Sequence[Decimal]) -> list[str]:
    """Format a column of amounts with their signs."""
    signs = ("+" if amount > 0 else "−" if amount else "" for amount in amounts)
    return [sign + text for sign, text in zip(signs, _amounts(map(abs, amounts)), strict=True)]


def pot_line(view: SettleView) -> Message:
    return joined([*_pot(view), UNSCORED if view.match.is_playing or view.match.pending else ""])


def _pot(view: SettleView) -> list[str]:
    match, (entry, point_value, currency) = view.match, view.stakes
    rate = point_value or Decimal(1)
    rounded = tr("Amounts are rounded to {money}.", money=amount_text(view.unit)) if view.unit else ""
    if view.pot is None or entry is None:
        return [tr("A point is worth {money}.", money=amount_text(rate, currency)), rounded]
    pot, fee, entries = amount_text(view.pot, currency), amount_text(entry, currency), view.pot / entry
    text = tr("The pot is {pot}: {entries:.0f} entries of {fee}.")
    words: list[str] = [tr(text, pot=pot, entries=entries, fee=fee)]
    takers = [match.players[seat] for seat in view.settlement.shares] if view.settlement else []
    if match.shares is not None or isinstance(view.split, Mapping):
        words.append(tr("It is split as the table agreed."))
    elif isinstance(view.split, str):
        words += [SPLIT_AS[view.split], rounded]
    elif not takers:
        words.append(rounded)
    elif match.is_closed:
        words.append(person(takers[0], tr("{name} takes it."), tr("You take it.")))
    else:
        words.append(tr("If you stop now, it goes to {names}.", names=listing(takers)))
    if match.is_pool and any(row.values for row in match.rows):
        words.append(tr("Value cards are paid beside it, at {money} a point.", money=amount_text(rate)))
    return words


def shares(view: SettleView) -> dict[Split, list[str]]:
    """Return, for each split that can be made, what each player still in would take."""
    ways = {way: split for way, split in view.splits.items() if isinstance(split, Settlement)}
    return {way: _amounts(split.shares.values()) for way, split in ways.items()}


def payment_rows(view: SettleView, settlement: Settlement) -> list[tuple[str, str, str]]:
    """Return each player, their gain or loss, and whom they pay."""
    names, amounts = view.match.players, _amounts(payment.amount for payment in settlement.payments)
    pays: list[list[str]] = [[] for _ in names]
    for (payer, payee, _), amount in zip(settlement.payments, amounts, strict=True):
        money = f"{view.stakes.currency or ''}{amount}"
        pays[payer].append(person(names[payee], tr("{money} to {name}"), tr("{money} to you"), money=money))
    return [(names[seat], gain, joined(pays[seat], ", ")) for seat, gain in enumerate(gains(settlement.net))]


def payments_line(view: SettleView, settlement: Settlement) -> Message:
    if not (n := len(settlement.payments)):
        return tr("Nobody owes anything.")
    if view.pot:
        return trn(
            "{n} payment will settle it, if nobody has put money in yet.",
            "{n} payments will settle it, if nobody has put money in yet.",
            n,
        )
    return trn("{n} payment will settle it.", "{n} payments will settle it.", n)
