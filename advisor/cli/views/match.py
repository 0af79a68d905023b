"""A match's score."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from advisor.cli.screen import say, table
from advisor.cli.views.hand import arrangement_table
from advisor.flows.scoring import ScoreView
from advisor.game.match import Match
from advisor.wording.score import CHANCES, correction, deal_rows, foot_rows, heading, stake_told, state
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
    show_match(match, view.chances, stake_told(view), whole)


def show_match(
    match: Match, chances: Sequence[float] | None = None, stake: str = "", whole: bool = True
) -> None:
    say(heading(match, f"Rules {match.rules.name}", stake), "")
    chances = None if match.is_closed else chances
    deals = deal_rows(match)
    foot, blocks = foot_rows(match, chances), _blocks(match.players)
    shown = max(1, SCREEN_ROWS // len(blocks) - len(foot) - 2)
    if not whole and len(deals) > shown:
        deals = deals[-shown:]
    for block in blocks:
        header = ("Deal", *(match.players[seat] for seat in block))
        rows = [[label, *(cells[seat] for seat in block)] for label, *cells in deals + foot]
        say(table([row for row in rows if any(row)], "<" + ">" * len(block), header), "")
    if chances:
        say(f"* {CHANCES}", style="dim")
    say(state(match), style="bold")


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
