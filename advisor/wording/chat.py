"""A match's result in a few short lines, to paste into a chat."""

from textwrap import wrap

from advisor.flows.score.settlement import money_due
from advisor.formats.money import amount_text
from advisor.game.match import Match
from advisor.game.words import count
from advisor.wording.score import total_text
from solver.cards import HAND_SIZE

WIDEST = 40


def chat_text(match: Match) -> str:
    game = f"Pool to {match.rules.limit}" if match.is_pool else f"{match.rules.match.capitalize()} rummy"
    if match.rules.hand_size != HAND_SIZE:
        game += f", {match.rules.hand_size} cards"
    lines = [f"{game}, {count(match.deals_scored, 'deal')}", *_result(match)]
    points = (
        [match.paid(seat) for seat in range(len(match.players))] if match.rules.goes_to_lowest_total else None
    )
    for seat in sorted(match.order, key=lambda seat: _place(match, seat)):
        mark = " left" if seat in match.gone else " out" if match.is_out(seat) else ""
        total = f"paid {points[seat]}" if points else total_text(match, match.totals[seat])
        lines.append(f"{match.players[seat]} {total}{mark}")
    lines += _payments(match)
    return "".join(f"{part}\n" for line in lines for part in wrap(line.replace("−", "-"), WIDEST))


def _place(match: Match, seat: int) -> tuple[int, ...]:
    """Lower is better."""
    if match.is_pool:
        return match.is_out(seat), match.totals[seat]
    return (match.paid(seat) if match.rules.goes_to_lowest_total else -match.totals[seat],)


def _result(match: Match) -> list[str]:
    if match.shares is not None:
        return ["The pot was split"]
    if match.winner is None:
        return []
    return [f"{'Winner' if match.is_closed else 'Leader'}: {match.players[match.winner]}"]


def _payments(match: Match) -> list[str]:
    settlement, names = money_due(match), match.players
    payments = settlement.payments if settlement else ()
    lines = [
        f"{names[payer]} to {names[payee]}: {amount_text(amount, match.stakes.currency)}"
        for payer, payee, amount in payments
    ]
    return ["To pay", *lines] if lines else []
