"""What a visitor may see of a score, and change."""

from dataclasses import replace
from pathlib import Path

from advisor.flows.score import Score
from advisor.flows.scoring import ScoreView
from advisor.web import saved
from advisor.web.visit import NotHereError, Visit
from solver.errors import InputError, Message, ScoreError


def opened(visit: Visit) -> Score:
    return Score(saved.chosen(visit, saved.scores(visit)))


def may_change(visit: Visit, path: Path) -> bool:
    """Another's deal record holds their cards, which a refusal or an undo could quote."""
    return path.suffix == ".score" or path.parent == visit.folder


def view_for(visit: Visit, flow: Score) -> ScoreView:
    if may_change(visit, flow.path):
        return flow.view()
    try:
        view = flow.view()
    except InputError:
        raise NotHereError("The host's record cannot be read.") from None
    return (
        replace(view, damage=Message("The host's record can be read only so far.")) if view.damage else view
    )


def stamp_of(view: ScoreView) -> str:
    match = view.match
    return saved.stamp_of(repr((match.rows, match.waiting, match.is_playing, view.stake, view.damage)))


def check_may_change(visit: Visit, flow: Score) -> None:
    if not may_change(visit, flow.path):
        raise ScoreError("The host keeps this score, while following the table.")
