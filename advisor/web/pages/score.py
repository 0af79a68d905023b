"""The evening's sheet, which every phone shares."""

from contextlib import suppress
from pathlib import Path

from starlette.responses import PlainTextResponse, Response

from advisor.flows.changes import RowCorrected
from advisor.flows.defaults import OFFERED_RULES
from advisor.flows.score.actions import AddDeal, check_is_next
from advisor.flows.score.corrections import Fix, find_row
from advisor.flows.score.flow import Score
from advisor.flows.score.view import ScoreView
from advisor.formats.keys import read_totals
from advisor.formats.stakes import read_one_stake
from advisor.formats.text import read_number, read_players
from advisor.game.entries import entries_in
from advisor.game.events import TableChange
from advisor.game.layout import Cut
from advisor.game.scoreboard import check_table
from advisor.game.stakes import Stakes
from advisor.storage.folder import new_record, newest_record
from advisor.web import entry_form, rule_form, saved, table_form
from advisor.web.sheets import check_may_change, may_change, opened, stamp_for, view_for
from advisor.web.visit import Visit, address, go_to
from advisor.wording.changes import change_words, news_words
from advisor.wording.score import last_line
from solver.errors import ChangedError, InputError, RepeatedDealError, ScoreError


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
            kind = visit.get("stake-kind") if visit.get("stake-kind") in Stakes._fields else None
            stakes = read_one_stake(rules, visit.get("stake"), kind) if visit.get("stake") else Stakes()
        if not visit.errors:
            with visit.checking():
                totals = read_totals(visit.get("totals") or None)
                flow = Score.new(new_record("score", None, ".score"), rules, players, stakes, totals)
                return go_to(f"/score/{flow.path.name}")
    return lobby(visit)


def stamp(visit: Visit) -> Response:
    return PlainTextResponse(stamp_for(visit))


def show(visit: Visit) -> Response:
    return _sheet(visit, opened(visit))


def act(visit: Visit) -> Response:
    flow, action = opened(visit), visit.get("do").removesuffix("-agreed")
    if action == "next":
        return go_to(f"/score/{saved.name_of(_next_match(flow))}")
    with visit.checking(action):
        check_may_change(visit, flow)
        if action == "deal":
            _add(visit, flow)
        elif action == "fix":
            _fix(visit, flow)
        else:
            _change(visit, flow, action)
    if visit.errors:
        return _sheet(visit, flow)
    news = f"Deal {visit.get('number')} is saved." if action == "deal" else news_words(flow.news)
    visit.given = {"do": action}
    return _sheet(visit, flow, news)


def _next_match(flow: Score) -> Path:
    """Everyone at the table may tap it, and they must all come to the same sheet."""
    with suppress(InputError):
        if (newest := Score.open(newest_record("", ".score"))).is_next_after(flow):
            return newest.path
    return flow.next_match(new_record("score", None, ".score")).path


def _add(visit: Visit, flow: Score) -> None:
    view, number = flow.view(), visit.number("number") or 0
    try:
        check_is_next(view.match, number)
        entries, cut = entry_form.read_with_cut(visit, view, view.match.waiting)
        if not visit.errors:
            flow.apply(AddDeal(entries, cut, number, bool(visit.get("again")), entry_form.is_agreed(visit)))
    except RepeatedDealError:
        visit.given["again"] = "1"
        raise
    except ChangedError:
        if number <= flow.match.deals_scored:
            entry_form.clear(visit)
        raise


def _fix(visit: Visit, flow: Score) -> None:
    """Only the entries that were changed are sent on, so another phone's correction of the rest stands."""
    view = flow.view()
    if (place := _row_to_fix(visit, view)) is None:
        raise ScoreError("Choose the row to correct.")
    row, label = view.match.rows[place], visit.get("fix").partition(" ")[0]
    seats = entry_form.changed_seats(visit, row)
    if row.kind == "deal":
        entries, cut = entry_form.read_with_cut(visit, view.before(place), seats)
    else:
        entries, cut = entry_form.read_plain(visit, view, seats), Cut()
    if not visit.errors:
        was = entry_form.as_it_was(visit, row)
        try:
            flow.apply(Fix(label, entries or entries_in(row), cut, entry_form.is_agreed(visit), was))
        except ChangedError:
            entry_form.fill_in(visit, flow.match.rows[place], has_seen_changes=True)
            raise


def _change(visit: Visit, flow: Score, action: str) -> None:
    seen = visit.get("stamp")
    flow.check_seen(seen)
    if action == "undo":
        flow.undo(seen)
    elif action == "redo":
        flow.redo(seen)
    elif action in table_form.READERS:
        flow.apply(table_form.READERS[action](visit, flow.match.players), seen)
    else:
        raise ScoreError("That cannot be done here.")


def _row_to_fix(visit: Visit, view: ScoreView) -> int | None:
    """`fix` is the row's label and, for a rejoin or a join, the seat."""
    label, _, seat = visit.get("fix").partition(" ")
    try:
        return find_row(view.match, label, read_number(seat)) if label else None
    except ScoreError:
        del visit.given["fix"]
        raise


def _latest(flow: Score, view: ScoreView, is_own: bool) -> str:
    """What was last done to the sheet, on whichever phone."""
    last = flow.to_undo() if is_own else None
    if is_own and flow.can_redo:
        return "The last change has been taken back."
    if last and isinstance(last.change, RowCorrected):
        return news_words(last)
    if last and view.match.events and isinstance(view.match.events[-1], TableChange):
        return f"Agreed: {change_words(last)}."
    return last_line(view.match) if view.match.rows else ""


def _sheet(visit: Visit, flow: Score, news: str = "") -> Response:
    view, is_own, place = view_for(visit, flow), may_change(visit, flow.path), None
    match = view.match
    with visit.checking(""):
        place = _row_to_fix(visit, view)
    row = None if place is None else match.rows[place]
    if row:
        entry_form.fill_in(visit, row)
    visit.keep("fix")
    visit.given.setdefault("seats", ", ".join(match.players[seat] for seat in match.still_in))
    return visit.page(
        "score/sheet",
        view=view,
        match=match,
        stamp=view.stamp,
        may_change=is_own,
        to_undo=flow.to_undo() if is_own else None,
        can_redo=is_own and flow.can_redo,
        is_followed=flow.path in saved.records(visit, "follow"),
        row=row,
        seats=[seat for seat in match.order if seat in entries_in(row)] if row else match.waiting,
        entry_words=entry_form.offered(view if place is None else view.before(place), False),
        counter=address("/analyse", rule_form.as_fields(match.rules) | {"sheet": visit.name}),
        rule_keys=rule_form.CHANGEABLE,
        news=news,
        latest=_latest(flow, view, is_own),
    )
