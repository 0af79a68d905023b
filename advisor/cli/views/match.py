"""A match's score: for the screen, as JSON and as CSV."""

import csv
import io
import sys
from typing import Any

from advisor.cli.screen import say, table
from advisor.table.match import Match, Row
from advisor.words import count, going_out, signed
from advisor.worth import FORMAT

MOST_COLUMNS = 6


def show_match(match: Match) -> None:
    rules, seats = match.rules, range(len(match.players))
    limit = f", {going_out(rules)}" if match.is_pool else ""
    agreed = f" of {rules.deals}" if rules.match == "deals" else ""
    say(f"Rules {rules.name}{limit}. Deals played: {match.deals}{agreed}.", "")
    rows = [[label, *(_cell(match, row, seat) for seat in seats)] for label, row in _labelled(match)]
    rows.append(["Total" if match.is_pool else "Balance", *(_amount(match, total) for total in match.totals)])
    if match.out:
        rows.append(["", *("out" * match.is_out(seat) for seat in seats)])
    if match.drops_left(0) is not None:
        rows.append(
            ["Drops left", *("" if match.is_out(seat) else str(match.drops_left(seat)) for seat in seats)]
        )
    for start in seats[::MOST_COLUMNS]:
        columns = slice(start, start + MOST_COLUMNS)
        header = ("Deal", *match.players[columns])
        say(
            table([[label, *cells[columns]] for label, *cells in rows], "<" + ">" * len(header[1:]), header),
            "",
        )
    say(_state(match), style="bold")


def _labelled(match: Match) -> list[tuple[str, Row]]:
    numbers = iter(range(1, len(match.rows) + 1))
    return [("rejoin" if row.points is None else str(next(numbers)), row) for row in match.rows]


def _amount(match: Match, number: int) -> str:
    return str(number) if match.is_pool or not number else signed(number, 0)


def _change(match: Match, row: Row, seat: int) -> int | None:
    """What a deal added to a total or balance, or the total at which a player rejoined."""
    if row.points is None:
        return row.totals[seat] if seat == row.seat else None
    if match.is_pool or seat not in row.points:
        return row.points.get(seat)
    return sum(row.points.values()) if seat == row.seat else -row.points[seat]


def _cell(match: Match, row: Row, seat: int) -> str:
    if (change := _change(match, row, seat)) is None:
        return ""
    if row.points is None:
        return f"at {change}"
    return "won" if match.is_pool and seat == row.seat else _amount(match, change)


def _state(match: Match) -> str:
    dealer = f"{match.players[match.dealer]} deals next."
    if match.winner is None:
        tied = match.rules.match == "deals" and match.deals >= match.rules.deals
        return (
            f"The lead is tied after {count(match.deals, 'deal')}, so play one more. {dealer}"
            if tied
            else dealer
        )
    winner = match.players[match.winner]
    return (
        f"{winner} wins the match."
        if match.is_closed
        else f"{winner} wins if you stop now; otherwise {dealer}"
    )


def match_json(match: Match) -> dict[str, Any]:
    names = match.players
    return {
        "format": FORMAT,
        "rules": match.rules.changes(),
        "players": [
            {
                "name": name,
                "total": match.totals[seat],
                "out": match.is_out(seat),
                "drops_left": match.drops_left(seat),
            }
            for seat, name in enumerate(names)
        ],
        "deals": [
            {
                "winner": names[row.seat],
                "points": {names[seat]: paid for seat, paid in sorted(row.points.items())},
            }
            for row in match.rows
            if row.points is not None
        ],
        "rejoins": [
            {"name": names[row.seat], "total": row.totals[row.seat]}
            for row in match.rows
            if row.points is None
        ],
        "dealer": None if match.is_closed else names[match.dealer],
        "winner": None if match.winner is None else names[match.winner],
    }


def print_csv(match: Match) -> None:
    """In UTF-8. Excel needs a BOM to see that, so there is one if a name is not ASCII."""
    seats = range(len(match.players))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write("\ufeff" * (not "".join(match.players).isascii()))
    writer = csv.writer(sys.stdout)
    writer.writerow(["Deal", *(f"'{name}" if name[0] in "=+-@" else name for name in match.players)])
    writer.writerows(
        [label, *(_change(match, row, seat) for seat in seats)] for label, row in _labelled(match)
    )
    writer.writerow(["Total", *match.totals])
