"""The evening's sheet, which every phone shares."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from starlette.responses import PlainTextResponse, Response

from advisor.flows.score import Score
from advisor.flows.scoring import (
    AddDeal,
    FixDeal,
    Join,
    Leave,
    Rejoin,
    ScoreAction,
    ScoreView,
    deal_row,
    entry_in,
)
from advisor.flows.settling import given_stake
from advisor.formats.text import read_players
from advisor.game.scoreboard import check_table
from advisor.game.stakes import stake_name
from advisor.storage.folder import new_record
from advisor.web import entry_form, rule_form, saved
from advisor.web.visit import NotHereError, Visit, address, go_to
from advisor.wording.score import correction
from solver.errors import ChangedError, InputError, Message, ScoreError

SEATING: dict[str, Callable[[str], ScoreAction]] = {"rejoin": Rejoin, "join": Join, "leave": Leave}


def lobby(visit: Visit) -> Response:
    visit.given.setdefault("players", rule_form.fill_in_usual(visit, "pool101").get("players", ""))
    paths = saved.scores(visit)
    return visit.page(
        "score/lobby", choices=rule_form.ALL_GAMES, saved=saved.listed(visit, paths), total=len(paths)
    )


def names_given(visit: Visit) -> str:
    """With commas between them, or one to a line."""
    names = (name.strip() for name in visit.get("players").replace("\n", ",").split(","))
    if not (text := ", ".join(filter(None, names))):
        raise ScoreError("Name the players, with commas between.")
    return text


def begin(visit: Visit) -> Response:
    if rules := rule_form.read_rules(visit):
        stakes = {"entry": None, "point_value": None, stake_name(rules): visit.get("stake") or None}
        with visit.checking("players"):
            players = read_players(names_given(visit))
            check_table(rules, len(players))
        with visit.checking("stake"):
            given_stake(rules, **stakes)
        if not visit.errors:
            with visit.checking():
                flow = Score.new(new_record("score", None, ".score"), rules, players, **stakes)
                return go_to(f"/score/{flow.path.name}")
    return lobby(visit)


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


def stamp(visit: Visit) -> Response:
    """What every open page asks for each second."""
    return PlainTextResponse(stamp_of(view_for(visit, Score(saved.chosen(visit, saved.scores(visit))))))


def show(visit: Visit) -> Response:
    flow = Score(saved.chosen(visit, saved.scores(visit)))
    view = view_for(visit, flow)
    with visit.checking(""):
        if number := _deal_to_fix(visit, view):
            entry_form.fill_in(visit, deal_row(view.match, number))
    return _sheet(visit, flow, view)


def act(visit: Visit) -> Response:
    flow, news = Score(saved.chosen(visit, saved.scores(visit))), ""
    action = visit.get("do")
    with saved.in_turn(flow.path), visit.checking(action):
        check_may_change(visit, flow)
        news = _add(visit, flow) if action == "deal" else _change(visit, flow, action)
    if not visit.errors:
        entry_form.clear(visit)
        visit.given.pop("join", None)
    return _sheet(visit, flow, view_for(visit, flow), news)


def _add(visit: Visit, flow: Score) -> str:
    """The form names its deal, so that two who enter the same one add it once."""
    view, number = flow.view(), visit.number("number")
    if number != view.match.deals_scored + 1:
        entry_form.clear(visit)
        raise ChangedError(
            f"Deal {number} has been entered already, so it is not added again. Check it below."
        )
    entries = entry_form.read_with_cut(visit, view, view.match.waiting)
    if visit.errors:
        return ""
    flow.apply(AddDeal(entry_form.named(view, entries), visit.get("wild"), number))
    return f"Deal {number} is saved."


def _change(visit: Visit, flow: Score, action: str) -> str:
    view = flow.view()
    saved.check_stamp(visit, stamp_of(view))
    if action in SEATING:
        flow.apply(SEATING[action](visit.get(action)))
        return ""
    if action == "undo":
        flow.undo()
        return f"Taken back: {flow.view().taken_back}"
    if action != "fix" or not (number := _deal_to_fix(visit, view)):
        raise ScoreError("That cannot be done here.")
    row, before = deal_row(view.match, number), ScoreView(view.match.copy(view.match.spans[number - 1].start))
    entries = entry_form.read_with_cut(visit, before, row.points or ())
    changes = {seat: entry for seat, entry in entries.items() if entry != entry_in(row, seat)}
    if visit.errors or not changes:
        return ""
    flow.apply(FixDeal(number, entry_form.named(view, changes), visit.get("wild")))
    return correction(flow.view().match, number, row)


def _deal_to_fix(visit: Visit, view: ScoreView) -> int | None:
    number = visit.number("fix")
    if number is not None and number not in range(1, view.match.deals_scored + 1):
        del visit.given["fix"]
        raise ScoreError(f"There is no deal {number} to correct.")
    return number


def _sheet(visit: Visit, flow: Score, view: ScoreView, news: str = "") -> Response:
    match = view.match
    fixing = next((n for n in range(1, match.deals_scored + 1) if str(n) == visit.get("fix")), None)
    visit.kept["fix"] = str(fixing or "")
    return visit.page(
        "score/sheet",
        view=view,
        match=match,
        stamp=stamp_of(view),
        may_change=may_change(visit, flow.path),
        fixing=fixing,
        seats=list(deal_row(match, fixing).points or ()) if fixing else match.waiting,
        entry_words=entry_form.offered(
            ScoreView(match.copy(match.spans[fixing - 1].start)) if fixing else view, False
        ),
        counter=address("/analyse", rule_form.as_fields(match.rules)),
        news=news,
        is_followed=flow.path in saved.records(visit, "follow"),
    )
