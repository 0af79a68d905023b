"""A match's score as JSON and as CSV, and its settlement as JSON."""

import csv
import io
from collections.abc import Mapping, Sequence
from decimal import Decimal

from advisor.game.match import Match
from advisor.game.stakes import Settlement, Split, has_two_stakes, stake_name
from advisor.reports import FORMAT, Json
from solver.errors import InputError

FORMULA_STARTS = "=+-@"


def match_json(match: Match, chances: Sequence[float] | None, stake: Decimal | None) -> Json:
    names = match.players

    def comings(kind: str) -> list[Json]:
        rows = (row for row in match.rows if row.kind == kind)
        return [{"name": names[row.seat], "total": row.totals[row.seat]} for row in rows]

    return {
        "format": FORMAT,
        "rules": match.rules.changes(),
        "players": [
            {
                "name": name,
                "total": match.totals[seat],
                "out": match.is_out(seat),
                "left": seat in match.gone,
                "value_cards": match.collected(seat),
                "drops_left": match.drops_left(seat),
                "match_chance": None if chances is None else round(chances[seat], 4),
            }
            for seat, name in enumerate(names)
        ],
        "deals": [
            {
                "winner": names[row.seat],
                "points": {names[seat]: paid for seat, paid in row.points.items()},
                "value_cards": {names[seat]: row.collected(seat) for seat in row.points if row.values},
                "away": [names[seat] for seat, price in sorted(row.prices.items()) if price == "away"],
            }
            for row in match.rows
            if row.points is not None
        ],
        "rejoins": comings("rejoin"),
        "joins": comings("join"),
        "dealer": None if match.is_closed else names[match.dealer],
        "winner": None if match.winner is None else names[match.winner],
        stake_name(match.rules): None if stake is None else number(stake),
    } | ({"point_value": number(match.point_value)} if has_two_stakes(match.rules) else {})


def settling_json(
    names: Sequence[str],
    pot: Decimal | None,
    split: Split | None,
    settlement: Settlement,
    splits: Mapping[Split, Settlement | InputError],
) -> Json:
    """A split that cannot be made is given as the reason."""
    ways = {
        way: _settlement_json(names, one) if isinstance(one, Settlement) else {"error": one.cause}
        for way, one in splits.items()
    }
    return {
        "format": FORMAT,
        "pot": None if pot is None else number(pot),
        "split": split,
        **_settlement_json(names, settlement),
        "splits": ways,
    }


def _settlement_json(names: Sequence[str], settlement: Settlement) -> Json:
    return {
        "net": {name: number(gain) for name, gain in zip(names, settlement.net, strict=True)},
        "payments": [
            {"from": names[payer], "to": names[payee], "amount": number(amount)}
            for payer, payee, amount in settlement.payments
        ],
        "shares": {names[seat]: number(share) for seat, share in settlement.shares.items()},
    }


def number(amount: Decimal) -> int | float:
    """A float prints as the same decimal, up to 15 digits."""
    return int(amount) if amount == int(amount) else float(amount)


def match_csv(match: Match) -> str:
    """Excel needs a BOM to see UTF-8, so there is one if a name is not ASCII."""
    text = io.StringIO()
    if not "".join(match.players).isascii():
        text.write("\ufeff")
    writer = csv.writer(text)
    writer.writerow(["Deal", *(f"'{name}" if name[0] in FORMULA_STARTS else name for name in match.players)])
    for label, row in match.labelled_rows():
        writer.writerow([label, *(match.change(row, seat) for seat in range(len(match.players)))])
        if row.values:
            writer.writerow(["value cards", *map(row.collected, range(len(match.players)))])
    writer.writerow(["Total", *match.totals])
    return text.getvalue()
