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
    best_first = sorted(
        match.order,
        key=lambda seat: (
            (match.is_out(seat), match.totals[seat]) if match.is_pool else (-match.totals[seat],)
        ),
    )
    for seat in best_first:
        mark = " left" if seat in match.gone else " out" if match.is_out(seat) else ""
        lines.append(f"{match.players[seat]} {total_text(match, match.totals[seat])}{mark}")
    lines += _payments(match)
    return "".join(f"{part}\n" for line in lines for part in wrap(line.replace("−", "-"), WIDEST))


def _result(match: Match) -> list[str]:
    if match.shares is not None:
        return ["The pot was split"]
    if match.winner is None:
        return []
    return [f"{'Winner' if match.is_closed else 'Leader'}: {match.players[match.winner]}"]


def _payments(match: Match) -> list[str]:
    settlement, names = money_due(match), match.players
    payments = settlement.payments if settlement else ()
    lines = [f"{names[payer]} to {names[payee]}: {amount_text(amount)}" for payer, payee, amount in payments]
    return ["To pay", *lines] if lines else []
