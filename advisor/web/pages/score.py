"""The evening's sheet, which every phone shares."""

from collections.abc import Callable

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
from advisor.web.sheets import check_may_change, may_change, opened, stamp_of, view_for
from advisor.web.visit import Visit, address, go_to
from advisor.wording.score import correction, last_told
from solver.errors import ChangedError, ScoreError

SEATING: dict[str, Callable[[str], ScoreAction]] = {"rejoin": Rejoin, "join": Join, "leave": Leave}


def lobby(visit: Visit) -> Response:
    visit.given.setdefault("players", rule_form.fill_in_usual(visit, "pool101").get("players", ""))
    paths = saved.scores(visit)
    return visit.page(
        "score/lobby", choices=rule_form.ALL_GAMES, saved=saved.listed(visit, paths), total=len(paths)
    )


def begin(visit: Visit) -> Response:
    if rules := rule_form.read_rules(visit):
        stakes = {"entry": None, "point_value": None, stake_name(rules): visit.get("stake") or None}
        with visit.checking("players"):
            players = read_players(rule_form.names_given(visit))
            check_table(rules, len(players))
        with visit.checking("stake"):
            given_stake(rules, **stakes)
        if not visit.errors:
            with visit.checking():
                flow = Score.new(new_record("score", None, ".score"), rules, players, **stakes)
                return go_to(f"/score/{flow.path.name}")
    return lobby(visit)


def stamp(visit: Visit) -> Response:
    """What every open page asks for each second."""
    return PlainTextResponse(stamp_of(view_for(visit, opened(visit))))


def show(visit: Visit) -> Response:
    flow = opened(visit)
    view = view_for(visit, flow)
    with visit.checking(""):
        if number := _deal_to_fix(visit, view):
            entry_form.fill_in(visit, deal_row(view.match, number))
    return _sheet(visit, flow, view)


def act(visit: Visit) -> Response:
    flow, news = opened(visit), ""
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
    due = view.match.deals_scored + 1
    if number is None or number > due:
        raise ChangedError(f"A deal was taken back meanwhile, so deal {due} is next. Nothing is added yet.")
    if number < due:
        entry_form.clear(visit)
        raise ChangedError(f"Deal {number} has been entered already, so it is not added again.")
    entries = entry_form.read_with_cut(visit, view, view.match.waiting)
    if visit.errors:
        return ""
    if view.repeats_last_deal(entries) and not visit.get("again"):
        visit.given["again"] = "1"
        raise ScoreError(
            f"Deal {due - 1} has just these entries. If this is really another deal, save it again."
        )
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
        return (
            f"Taken back. {last_told(view.match)}"
            if not view.damage
            else f"Taken back: {flow.view().taken_back}"
        )
    if action != "fix" or not (number := _deal_to_fix(visit, view)):
        raise ScoreError("That cannot be done here.")
    row, before = deal_row(view.match, number), view.before(number)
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
    fixing = next(
        (number for number in range(1, match.deals_scored + 1) if str(number) == visit.get("fix")), None
    )
    visit.kept["fix"] = str(fixing or "")
    row = deal_row(match, fixing) if fixing else None
    return visit.page(
        "score/sheet",
        view=view,
        match=match,
        stamp=stamp_of(view),
        may_change=may_change(visit, flow.path),
        is_followed=flow.path in saved.records(visit, "follow"),
        fixing=fixing,
        row=row,
        seats=list(row.points or ()) if row else match.waiting,
        entry_words=entry_form.offered(view.before(fixing) if fixing else view, False),
        counter=address("/analyse", rule_form.as_fields(match.rules) | {"sheet": visit.name}),
        news=news,
    )
