"""A match's score, as sentences and cells."""

from collections.abc import Sequence

from advisor.flows.scoring import ScoreView, deal_row, entry_in
from advisor.formats.text import amount_text
from advisor.game.match import Match
from advisor.game.scoreboard import Row
from advisor.game.words import count, going_out, signed

CHANCES = "An estimate of winning the pool, if all play alike and nobody rejoins."


def heading(match: Match, game: str, stake: str) -> str:
    rules = match.rules
    limit = f", {going_out(rules)}" if match.is_pool else ""
    agreed = f" of {rules.deals}" if rules.match == "deals" else ""
    return f"{game}{limit}.{f' {stake}'.rstrip()} Deals played: {match.deals_scored}{agreed}."


def deal_rows(match: Match) -> list[list[str]]:
    """Each has its label, and a cell for each player."""
    seats, rows = range(len(match.players)), []
    for label, row in match.labelled_rows():
        rows.append([label, *(_cell(match, row, seat) for seat in seats)])
        if row.values:
            rows.append([" value", *(_collected(row.collected(seat)) for seat in seats)])
    return rows


def stake_told(view: ScoreView) -> str:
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


def percent(chance: float) -> str:
    """Nobody who is still playing is sure of anything."""
    return {"0%": "<1%", "100%": ">99%"}.get(f"{chance:.0%}", f"{chance:.0%}")


def correction(match: Match, number: int, old: Row) -> str:
    new = deal_row(match, number)
    changes = [
        f"{match.players[seat]} {entry_in(new, seat)}, not {entry_in(old, seat)}"
        for seat in old.points or ()
        if entry_in(old, seat) != entry_in(new, seat)
    ]
    return (
        f"Deal {number} is corrected: {'; '.join(changes)}."
        if changes
        else f"Deal {number} said that already."
    )


def state(match: Match) -> str:
    if match.is_playing or match.reckoning:
        return "The latest deal has not been scored."
    dealer = f"{match.players[match.dealer]} deals next."
    if match.winner is None:
        tied = match.rules.match == "deals" and match.deals_scored >= match.rules.deals
        return (
            f"The lead is tied after {count(match.deals_scored, 'deal')}, so play one more. {dealer}"
            if tied
            else dealer
        )
    winner = match.players[match.winner]
    return (
        f"{winner} wins the match."
        if match.is_closed
        else f"{winner} wins if you stop now; otherwise {dealer}"
    )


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


def last_told(match: Match) -> str:
    """The sheet's last line."""
    row = match.rows[-1]
    if row.points is None:
        deed = {"rejoin": "rejoined", "join": "joined", "leave": "left"}[row.kind]
        return f"{match.players[row.seat]} {deed}."
    paid = (f"{match.players[seat]} {points}" for seat, points in row.points.items() if seat != row.seat)
    return f"Deal {match.deals_scored}: {match.players[row.seat]} won; {', '.join(paid)}."
