"""A match's score, as sentences and cells."""

from collections.abc import Sequence
from typing import NamedTuple

from advisor.flows.score.view import ScoreView
from advisor.formats.money import amount_text
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.scoreboard import Row
from advisor.game.words import count, does
from advisor.wording.cards import percent, signed
from advisor.wording.changes import result_words, row_name, table_change_words
from advisor.wording.moves import capitalised

AGREED_MARK = "†"
CHANCES = "An estimate of winning the pool, if all play alike and nobody rejoins."


def going_out(rules: Rules) -> str:
    return f"out on reaching {rules.limit}" if rules.out_at_limit else f"out on passing {rules.limit}"


def heading(view: ScoreView, game: str) -> str:
    match, rules = view.match, view.match.rules
    played = match.deals_scored
    sentences = (
        f"{game}, {going_out(rules)}." if match.is_pool else f"{game}.",
        stake_line(match),
        f"Deals played: {played} of {rules.deals}." if rules.match == "deals" else f"Deals played: {played}.",
    )
    return " ".join(filter(None, sentences))


def names_in_order(match: Match) -> list[str]:
    return [match.players[seat] for seat in match.order]


class SheetRow(NamedTuple):
    cells: list[str]  # its label, and one for each player in the order of play
    fix: str = ""  # what a correction calls it


def sheet_rows(match: Match) -> list[SheetRow]:
    rows = []
    for label, row in zip(match.row_names(), match.rows, strict=True):
        cells = [label + AGREED_MARK * row.agreed, *(_cell(match, row, seat) for seat in match.order)]
        rows.append(SheetRow(cells, label))
        if row.values and any(map(row.collected, match.order)):
            rows.append(SheetRow([" value", *(_collected(row.collected(seat)) for seat in match.order)]))
    return rows


def agreement_notes(match: Match) -> list[str]:
    notes = [
        f"Agreed {f'after deal {deals}' if deals else 'at the start'}: "
        f"{table_change_words(change, match.players)}."
        for deals, change in match.table_changes
    ]
    if any(row.kind == "penalty" for row in match.rows):
        return [f"{AGREED_MARK} As the table agreed. P is a penalty between deals.", *notes]
    return [f"{AGREED_MARK} As the table agreed.", *notes] if any(row.agreed for row in match.rows) else notes


def stake_line(match: Match) -> str:
    entry, point_value, currency = match.stakes
    if entry:
        return f"Entry {amount_text(entry, currency)}."
    return f"{amount_text(point_value, currency)} a point." if point_value and not match.is_pool else ""


def foot_rows(match: Match, chances: Sequence[float] | None) -> list[list[str]]:
    seats, still_in = match.order, match.still_in
    rows = [
        ["Total" if match.is_pool else "Balance", *(total_text(match, match.totals[seat]) for seat in seats)]
    ]
    if match.rules.goes_to_lowest_total:
        rows.append(["Paid", *(str(match.paid(seat)) for seat in seats)])
    if match.is_pool and any(row.values for row in match.rows):
        rows.append(["Value cards", *(_collected(match.collected(seat)) for seat in seats)])
    if match.out:
        words = {seat: "left" if seat in match.gone else "out" for seat in match.out}
        rows.append(["", *(words.get(seat, "") for seat in seats)])
    if match.drops_left(0) is not None and not match.is_closed:
        rows.append(
            ["Drops left", *(str(match.drops_left(seat)) if seat in still_in else "" for seat in seats)]
        )
    if chances:
        rows.append(["Chance*", *(percent(chances[seat]) if seat in still_in else "" for seat in seats)])
    return rows


def state(match: Match) -> str:
    if match.is_playing or match.pending:
        return "The latest deal has not been scored."
    if match.shares is not None:
        return "The pot has been split, and the match is over."
    dealer = match.players[match.dealer]
    if match.winner is not None:
        winner = match.players[match.winner]
        if match.is_closed:
            return f"{does(winner, 'wins')} the match."
        return (
            f"{does(winner, 'wins')} if you stop now; otherwise {does(dealer, 'deals', starts=False)} next."
        )
    if match.rules.match == "deals" and match.deals_scored >= match.rules.deals:
        return (
            f"The lead is tied after {count(match.deals_scored, 'deal')}, so play one more. "
            f"{does(dealer, 'deals')} next."
        )
    return f"{does(dealer, 'deals')} next."


def standing_line(match: Match) -> str:
    totals = (
        f"{match.players[seat]} {total_text(match, match.totals[seat])}{' (out)' * match.is_out(seat)}"
        for seat in match.order
    )
    return f"Totals: {', '.join(totals)}."


def total_text(match: Match, number: int) -> str:
    return str(number) if match.is_pool or not number else signed(number, 0)


def _collected(points: int) -> str:
    return signed(points, 0) if points else ""


def _cell(match: Match, row: Row, seat: int) -> str:
    if (change := match.change(row, seat)) is None:
        return ""
    if row.points is None:
        return total_text(match, change) if row.kind == "start" else f"at {total_text(match, change)}"
    if row.prices.get(seat) == "away" and not match.is_pool:
        return "away"
    return "won" if match.is_pool and seat == row.seat and row.kind == "deal" else total_text(match, change)


def last_line(match: Match) -> str:
    label, row = match.labelled_rows()[-1]
    if row.points is not None:
        return f"{capitalised(row_name(label))}: {result_words(row, match.players)}."
    if row.seat is None:
        return "The match began from standing totals."
    name = match.players[row.seat]
    return {
        "rejoin": f"{does(name, 'rejoined')}.",
        "join": f"{does(name, 'joined')}.",
        "leave": f"{does(name, 'left')}.",
    }[row.kind]
