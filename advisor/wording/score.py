"""A match's score, as sentences and cells."""

from collections.abc import Sequence

from advisor.flows.score.view import ScoreView
from advisor.formats.money import amount_text
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.scoreboard import Row
from advisor.game.words import count
from advisor.wording.cards import percent, signed
from advisor.wording.changes import result_words

CHANCES = "An estimate of winning the pool, if all play alike and nobody rejoins."


def going_out(rules: Rules) -> str:
    return f"out on reaching {rules.limit}" if rules.out_at_limit else f"out on passing {rules.limit}"


def heading(view: ScoreView, game: str) -> str:
    match, rules = view.match, view.match.rules
    played = match.deals_scored
    sentences = (
        f"{game}, {going_out(rules)}." if match.is_pool else f"{game}.",
        stake_line(view),
        f"Deals played: {played} of {rules.deals}." if rules.match == "deals" else f"Deals played: {played}.",
    )
    return " ".join(filter(None, sentences))


def deal_rows(match: Match) -> list[list[str]]:
    """Each has its label, and a cell for each player."""
    seats, rows = range(len(match.players)), []
    for label, row in match.labelled_rows():
        rows.append([label, *(_cell(match, row, seat) for seat in seats)])
        if row.values:
            rows.append([" value", *(_collected(row.collected(seat)) for seat in seats)])
    return rows


def stake_line(view: ScoreView) -> str:
    if not view.stake:
        return ""
    return (
        f"Entry {amount_text(view.stake)}." if view.match.is_pool else f"{amount_text(view.stake)} a point."
    )


def foot_rows(match: Match, chances: Sequence[float] | None) -> list[list[str]]:
    seats, still_in = range(len(match.players)), match.still_in
    rows = [["Total" if match.is_pool else "Balance", *(total_text(match, total) for total in match.totals)]]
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
    dealer = match.players[match.dealer]
    if match.winner is not None:
        winner = match.players[match.winner]
        if match.is_closed:
            return f"{winner} wins the match."
        return f"{winner} wins if you stop now; otherwise {dealer} deals next."
    if match.rules.match == "deals" and match.deals_scored >= match.rules.deals:
        return (
            f"The lead is tied after {count(match.deals_scored, 'deal')}, so play one more. "
            f"{dealer} deals next."
        )
    return f"{dealer} deals next."


def total_text(match: Match, number: int) -> str:
    return str(number) if match.is_pool or not number else signed(number, 0)


def _collected(points: int) -> str:
    return signed(points, 0) if points else ""


def _cell(match: Match, row: Row, seat: int) -> str:
    if (change := match.change(row, seat)) is None:
        return ""
    if row.points is None:
        return f"at {total_text(match, change)}"
    if row.prices.get(seat) == "away" and not match.is_pool:
        return "away"
    return "won" if match.is_pool and seat == row.seat else total_text(match, change)


def last_line(match: Match) -> str:
    row = match.rows[-1]
    name = match.players[row.seat]
    if row.kind == "deal":
        return f"Deal {match.deals_scored}: {result_words(row, match.players)}."
    return {"rejoin": f"{name} rejoined.", "join": f"{name} joined.", "leave": f"{name} left."}[row.kind]
