"""The evening's sheet, which every phone shares."""

from starlette.responses import PlainTextResponse, Response

from advisor.flows.defaults import OFFERED_RULES
from advisor.flows.score.actions import AddDeal, FixDeal, Join, Leave, Rejoin, check_is_next
from advisor.flows.score.flow import Score
from advisor.flows.score.view import ScoreView
from advisor.formats.stakes import read_main_stake
from advisor.formats.text import read_name, read_players, seat_of
from advisor.game.scoreboard import check_table
from advisor.game.stakes import Stakes
from advisor.storage.folder import new_record
from advisor.web import entry_form, rule_form, saved
from advisor.web.sheets import check_may_change, may_change, opened, stamp_for, view_for
from advisor.web.visit import Visit, address, go_to
from advisor.wording.changes import news_words
from solver.errors import ChangedError, RepeatedDealError, ScoreError


def lobby(visit: Visit) -> Response:
    visit.given.setdefault("players", rule_form.fill_in_usual(visit, OFFERED_RULES).players() or "")
    paths = saved.scores(visit)
    return visit.page(
        "score/lobby", choices=rule_form.ALL_GAMES, saved=saved.listed(visit, paths), total=len(paths)
    )


def begin(visit: Visit) -> Response:
    if rules := rule_form.read_rules(visit):
        with visit.checking("players"):
            players = read_players(rule_form.names_given(visit))
            check_table(rules, len(players))
        with visit.checking("stake"):
            stakes = Stakes(read_main_stake(rules, visit.get("stake")) if visit.get("stake") else None)
        if not visit.errors:
            with visit.checking():
                flow = Score.new(new_record("score", None, ".score"), rules, players, stakes)
                return go_to(f"/score/{flow.path.name}")
    return lobby(visit)


def stamp(visit: Visit) -> Response:
    return PlainTextResponse(stamp_for(visit))


def show(visit: Visit) -> Response:
    flow = opened(visit)
    view = view_for(visit, flow)
    with visit.checking(""):
        if number := _deal_to_fix(visit, view):
            entry_form.fill_in(visit, view.match.deal_rows[number - 1])
    return _sheet(visit, flow, view)


def act(visit: Visit) -> Response:
    flow, action = opened(visit), visit.get("do")
    with visit.checking(action):
        check_may_change(visit, flow)
        if action == "deal":
            _add(visit, flow)
        else:
            _change(visit, flow, action)
    view, news = view_for(visit, flow), ""
    if not visit.errors:
        news = f"Deal {visit.get('number')} is saved." if action == "deal" else news_words(view.news)
        entry_form.clear(visit)
        visit.given.pop("join", None)
    return _sheet(visit, flow, view, news)


def _add(visit: Visit, flow: Score) -> None:
    view, number = flow.view(), visit.number("number") or 0
    try:
        check_is_next(view.match, number)
        entries, cut = entry_form.read_with_cut(visit, view, view.match.waiting)
        if not visit.errors:
            flow.apply(AddDeal(entries, cut, number, may_repeat=bool(visit.get("again"))))
    except RepeatedDealError:
        visit.given["again"] = "1"
        raise
    except ChangedError:
        if number <= flow.match.deals_scored:
            entry_form.clear(visit)
        raise


def _change(visit: Visit, flow: Score, action: str) -> None:
    seen, players = visit.get("stamp"), flow.match.players
    flow.check_seen(seen)
    if action == "undo":
        flow.undo(seen)
    elif action == "redo":
        flow.redo(seen)
    elif action == "join":
        flow.apply(Join(read_name(visit.get("join"))), seen)
    elif action == "rejoin":
        flow.apply(Rejoin(seat_of(visit.get("rejoin"), players)), seen)
    elif action == "leave":
        flow.apply(Leave(seat_of(visit.get("leave"), players)), seen)
    elif action == "fix" and (number := _deal_to_fix(visit, view := flow.view())):
        seats = view.match.deal_rows[number - 1].points or ()
        entries, cut = entry_form.read_with_cut(visit, view.before(number), seats)
        if not visit.errors:
            flow.apply(FixDeal(number, entries, cut), seen)
    else:
        raise ScoreError("That cannot be done here.")


def _deal_to_fix(visit: Visit, view: ScoreView) -> int | None:
    number = visit.number("fix")
    if number is not None and number not in range(1, view.match.deals_scored + 1):
        del visit.given["fix"]
        raise ScoreError(f"There is no deal {number} to correct.")
    return number


def _sheet(visit: Visit, flow: Score, view: ScoreView, news: str = "") -> Response:
    match, is_own = view.match, may_change(visit, flow.path)
    fixing = next(
        (number for number in range(1, match.deals_scored + 1) if str(number) == visit.get("fix")), None
    )
    visit.kept["fix"] = str(fixing or "")
    row = match.deal_rows[fixing - 1] if fixing else None
    return visit.page(
        "score/sheet",
        view=view,
        match=match,
        stamp=view.stamp,
        may_change=is_own,
        to_undo=flow.to_undo() if is_own else None,
        can_redo=is_own and flow.can_redo,
        is_followed=flow.path in saved.records(visit, "follow"),
        fixing=fixing,
        row=row,
        seats=list(row.points or ()) if row else match.waiting,
        entry_words=entry_form.offered(view.before(fixing) if fixing else view, False),
        counter=address("/analyse", rule_form.as_fields(match.rules) | {"sheet": visit.name}),
        news=news,
    )
