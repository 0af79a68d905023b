"""Who pays whom, and the ways to split a pool."""

from collections.abc import Iterable
from decimal import Decimal

from advisor.cli.screen import say, table
from advisor.flows.settling import SettleView
from advisor.formats.text import amount_text
from advisor.game.stakes import Settlement, Split
from advisor.game.words import count

TITLES: dict[Split, str] = {"equal": "Equally", "drops": "By drops", "chance": "By chance*"}
ESTIMATE = "* By the estimated chance of winning, if all play alike and nobody rejoins."


def show_settlement(view: SettleView, how_to_choose: str) -> None:
    match = view.match
    if view.pot is None:
        say(f"A point is worth {amount_text(view.stake)}.", "")
    else:
        entries = f"{view.pot / view.stake:.0f} entries of {amount_text(view.stake)}"
        pot = f"The pot is {amount_text(view.pot)}: {entries}."
        if match.is_closed:
            pot += f" {match.players[match.still_in[0]]} takes it."
        elif view.split:
            pot += f" It is split {TITLES[view.split].lower().rstrip('*')}."
        if any(row.values for row in match.rows):
            pot += f" Value cards are paid beside it, at {amount_text(match.point_value)} a point."
        say(pot, "")
    if view.settlement:
        _show_payments(view, view.settlement)
    else:
        _show_splits(view)
        say(f"For who pays whom: {how_to_choose} equal, {how_to_choose} drops or {how_to_choose} chance.")


def _show_splits(view: SettleView) -> None:
    match = view.match
    ways = {way: split for way, split in view.splits.items() if isinstance(split, Settlement)}
    columns = [_amounts(split.shares.values()) for split in ways.values()]
    rows = [
        (match.players[seat], str(match.totals[seat]), str(match.drops_left(seat) or 0), *shares)
        for seat, *shares in zip(match.still_in, *columns, strict=True)
    ]
    header = ("Takes", "Total", "Drops left", *(TITLES[way] for way in ways))
    say(table([[str(cell) for cell in row] for row in rows], "<" + ">" * len(header[1:]), header), "")
    if "chance" in ways:
        say(ESTIMATE, style="dim")
    for refusal in view.splits.values():
        if isinstance(refusal, str):
            say(refusal, style="yellow")


def _show_payments(view: SettleView, settlement: Settlement) -> None:
    names, net = view.match.players, settlement.net
    amounts = _amounts(payment.amount for payment in settlement.payments)
    pays: dict[int, list[str]] = {}
    for (payer, payee, _), amount in zip(settlement.payments, amounts, strict=True):
        pays.setdefault(payer, []).append(f"{amount} to {names[payee]}")
    rows = []
    for seat, gain in enumerate(_amounts(map(abs, net))):
        sign = "+" if net[seat] > 0 else "−" if net[seat] else ""
        rows.append((names[seat], f"{sign}{gain}", ", ".join(pays.get(seat, ()))))
    say(table(rows, "<><", ("", "Net", "Pays")), "")
    if view.split == "chance":
        say(ESTIMATE.removeprefix("* "), style="dim")
    paid_in = ", if nobody has put money in yet" if view.pot else ""
    say(f"{count(len(amounts), 'payment')} will settle it{paid_in}." if amounts else "Nobody owes anything.")


def _amounts(amounts: Iterable[Decimal]) -> list[str]:
    """All to the same number of places, so that a column lines up."""
    texts = [amount_text(amount) for amount in amounts]
    places = max((len(text.partition(".")[2]) for text in texts), default=0)
    return [f"{Decimal(text):.{places}f}" for text in texts]
