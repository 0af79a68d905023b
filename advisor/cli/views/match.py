"""A match's score."""

from advisor.cli.screen import say, table
from advisor.cli.views.hand import arrangement_table
from advisor.flows.score import ScoreView
from advisor.game.match import Match, Row
from advisor.game.words import count, going_out, signed

MOST_COLUMNS = 6


def show_score(view: ScoreView) -> None:
    """What the last action did, and then the sheet."""
    rules = view.match.rules
    if view.taken_back:
        say(f"Taken back: {view.taken_back}", "")
    for name, laid in (view.hands or {}).items():
        say(f"{name} pays {laid.points}:", arrangement_table(laid, rules.for_hands(view.wild, None)), "")
    if view.hands and view.wild is None and rules.wild_rank:
        say(
            "No rank was counted as wild. If one was, undo this deal and add it with --wild.",
            "",
            style="yellow",
        )
    show_match(view.match)


def show_match(match: Match) -> None:
    rules, seats = match.rules, range(len(match.players))
    limit = f", {going_out(rules)}" if match.is_pool else ""
    agreed = f" of {rules.deals}" if rules.match == "deals" else ""
    say(f"Rules {rules.name}{limit}. Deals played: {match.deals_scored}{agreed}.", "")
    rows = [[label, *(_cell(match, row, seat) for seat in seats)] for label, row in match.labelled_rows()]
    rows.append(["Total" if match.is_pool else "Balance", *(_amount(match, total) for total in match.totals)])
    if match.out:
        rows.append(["", *("out" if match.is_out(seat) else "" for seat in seats)])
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


def _amount(match: Match, number: int) -> str:
    return str(number) if match.is_pool or not number else signed(number, 0)


def _cell(match: Match, row: Row, seat: int) -> str:
    if (change := match.change(row, seat)) is None:
        return ""
    if row.points is None:
        return f"at {change}"
    return "won" if match.is_pool and seat == row.seat else _amount(match, change)


def _state(match: Match) -> str:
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
