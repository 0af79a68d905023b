"""A match's score."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from advisor.cli.screen import say, table
from advisor.cli.views.hand import arrangement_table
from advisor.flows.scoring import ScoreView, deal_row, entry_in
from advisor.formats.text import amount_text
from advisor.game.match import Match
from advisor.game.scoreboard import Row
from advisor.game.words import count, going_out, signed
from solver.arrangement import Arrangement
from solver.cards import JOKER
from solver.hand_rules import HandRules

ROOM = 66  # for the players' columns, beside the rows' labels
NARROWEST = 5
SCREEN_ROWS = 16  # that a dialogue's table may take


def show_score(view: ScoreView) -> None:
    """What the last action did, and then the sheet."""
    rules = view.match.rules
    if view.taken_back:
        say(f"Taken back: {view.taken_back}", "")
    if view.hand_rules:
        show_counted(view.hands, view.hand_rules)
    if view.hands and view.hand_rules and view.hand_rules.jokers == {JOKER} and rules.wild_rank:
        say("No rank was counted as wild. If one was, fix this deal and give --wild.", "", style="yellow")
    show_standing(view, whole=True)


def show_counted(hands: Mapping[str, Arrangement], rules: HandRules) -> None:
    for name, laid in hands.items():
        say(f"{name} pays {laid.points}:", arrangement_table(laid, rules), "")


def show_standing(view: ScoreView, whole: bool = False) -> None:
    """Unless `whole`, only as many of the latest deals as fit one screen."""
    match = view.match
    if view.fixed:
        say(correction(match, *view.fixed), "")
    show_match(match, view.chances, f" {stake_told(view)}".rstrip(), whole)


def stake_told(view: ScoreView) -> str:
    if not view.stake:
        return ""
    return (
        f"Entry {amount_text(view.stake)}." if view.match.is_pool else f"{amount_text(view.stake)} a point."
    )


def show_match(
    match: Match, chances: Sequence[float] | None = None, stake: str = "", whole: bool = True
) -> None:
    rules, seats = match.rules, range(len(match.players))
    limit = f", {going_out(rules)}" if match.is_pool else ""
    agreed = f" of {rules.deals}" if rules.match == "deals" else ""
    say(f"Rules {rules.name}{limit}.{stake} Deals played: {match.deals_scored}{agreed}.", "")
    chances = None if match.is_closed else chances
    deals = []
    for label, row in match.labelled_rows():
        deals.append([label, *(_cell(match, row, seat) for seat in seats)])
        if row.values:
            deals.append([" value", *(_collected(row.collected(seat)) for seat in seats)])
    foot, blocks = _foot(match, chances), _blocks(match.players)
    shown = max(1, SCREEN_ROWS // len(blocks) - len(foot) - 2)
    if not whole and len(deals) > shown:
        deals = deals[-shown:]
    for block in blocks:
        header = ("Deal", *(match.players[seat] for seat in block))
        rows = [[label, *(cells[seat] for seat in block)] for label, *cells in deals + foot]
        say(table([row for row in rows if any(row)], "<" + ">" * len(block), header), "")
    if chances:
        say("* An estimate of winning the pool, if all play alike and nobody rejoins.", style="dim")
    say(_state(match), style="bold")


def _blocks(players: Sequence[str]) -> list[list[int]]:
    """The seats in as many tables as it takes to keep every name whole."""
    blocks: list[list[int]] = [[]]
    used = 0
    for seat, name in enumerate(players):
        width = max(NARROWEST, cell_len(name)) + 2
        if used + width > ROOM:
            blocks.append([])
            used = 0
        blocks[-1].append(seat)
        used += width
    return blocks


def _foot(match: Match, chances: Sequence[float] | None) -> list[list[str]]:
    seats, still_in = range(len(match.players)), match.still_in
    rows = [["Total" if match.is_pool else "Balance", *(_amount(match, total) for total in match.totals)]]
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


def _amount(match: Match, number: int) -> str:
    return str(number) if match.is_pool or not number else signed(number, 0)


def _collected(points: int) -> str:
    return signed(points, 0) if points else ""


def _cell(match: Match, row: Row, seat: int) -> str:
    if (change := match.change(row, seat)) is None:
        return ""
    if row.points is None:
        return f"at {_amount(match, change)}"
    if row.prices.get(seat) == "away" and not match.is_pool:
        return "away"
    return "won" if match.is_pool and seat == row.seat else _amount(match, change)


def _state(match: Match) -> str:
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
