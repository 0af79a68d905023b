"""A table with real cards. A turn is a tap on the card that was thrown, and at most one tap before it."""

from typing import Any

from starlette.responses import Response

from advisor.advice.laying import as_held
from advisor.flows.follow import Correct, Follow, LeaveUnscored, SitOut
from advisor.flows.follow_view import FollowView
from advisor.flows.log import Entry
from advisor.flows.scoring import Rejoin
from advisor.flows.set_out import FIELDS, asked
from advisor.flows.telling import NoShowError, Pay, Played, Told
from advisor.formats.keys import read_opponents, read_totals
from advisor.formats.layout import cut_text
from advisor.formats.moves import followed_moves
from advisor.formats.record import Record
from advisor.game.match import Match
from advisor.game.moves import Move
from advisor.storage.folder import new_record
from advisor.web import entry_form, rule_form, saved
from advisor.web.picker import Picker, pick
from advisor.web.visit import Visit, go_to
from solver.cards import HAND_SIZE, codes
from solver.errors import MoveError, whole_number

CARD_FIELDS = ("hand", "wild", "open")


def lobby(visit: Visit) -> Response:
    usual = rule_form.fill_in_usual(visit, "pool101")
    visit.given.setdefault("players", "" if visit.guest else usual.get("players", ""))
    visit.given.setdefault("opponents", usual.get("opponents", ""))
    paths = saved.records(visit, "follow")
    return visit.page(
        "follow/lobby", choices=rule_form.PLAYABLE, saved=saved.listed(visit, paths), total=len(paths)
    )


def begin(visit: Visit) -> Response:
    with visit.checking():
        totals, opponents = (
            read_totals(visit.get("totals") or None),
            read_opponents(visit.get("opponents") or None),
        )
    if (rules := rule_form.read_rules(visit)) and not visit.errors:
        with visit.checking("totals" if totals else "players"):
            path = new_record("follow", None, folder=visit.folder)
            flow = Follow.new(rules, rule_form.names_given(visit), path=path, totals=totals)
            if opponents:
                flow.assume(opponents)
            flow.keep()
            return go_to(f"/follow/{path.name}")
    return lobby(visit)


def show(visit: Visit) -> Response:
    flow = Follow(Record.load(saved.chosen(visit, saved.records(visit, "follow"))))
    _skip_payments(visit, flow)
    return _table(visit, flow)


def act(visit: Visit) -> Response:
    path, news = saved.chosen(visit, saved.records(visit, "follow")), ""
    with saved.in_turn(path):
        flow = Follow(Record.load(path), path)
        with visit.checking(""):
            saved.check_stamp(visit, saved.stamp_of(flow.record.text))
            _skip_payments(visit, flow)
            with visit.checking(visit.get("field") or None):
                news = _do(visit, flow)
    if not visit.errors:
        visit.given = dict(flow.view().told)  # an undo can go back to the setting out of a deal
    return _table(visit, flow, news)


def _skip_payments(visit: Visit, flow: Follow) -> None:
    """Leaving a deal unscored is no event, so the address remembers it until the next is dealt."""
    if visit.get("skip") and flow.view().stage == "paying":
        with visit.checking(""):
            flow.apply(LeaveUnscored())


def _do(visit: Visit, flow: Follow) -> str:
    match visit.get("do"):
        case "undo":
            flow.undo()
            return f"Taken back: {flow.taken_back}."
        case "deal":
            for name in asked(flow.match):
                flow.apply(Told(name, visit.get(name)))
        case "pay":
            _pay(visit, flow)
            return "" if visit.errors else f"Deal {flow.match.deals_scored} is saved."
        case "rejoin":
            flow.apply(Rejoin(visit.get("rejoin")))
        case "away":
            flow.apply(SitOut(visit.get("away")))
        case "void":
            flow.apply([Move("void")])
        case _:
            _enter(visit, flow)
    return ""


def _pay(visit: Visit, flow: Follow) -> None:
    view = flow.view()
    wild = cut_text(flow.deal.wild, flow.deal.cut)
    entries = entry_form.read_entries(visit, view.score, view.match.waiting, wild)
    if not visit.errors:
        flow.apply(Pay(entries))


def _fixing(visit: Visit, flow: Follow) -> tuple[Entry | None, Match]:
    """The entry of the log that is being corrected, if any, and the match that an entry now is made in."""
    number = visit.number("fix")
    return (None, flow.match) if number is None else flow.before(number)


def _enter(visit: Visit, flow: Follow) -> None:
    entry, match = _fixing(visit, flow)
    action: Told | Played
    if name := visit.get("field"):
        action = Told(name, visit.get("card") or visit.get(name))
    else:
        seat = whole_number("The seat", visit.number("seat"), 0, len(match.players) - 1, MoveError)
        words = visit.get("do") or f"{visit.get('how')} {visit.get('card')}".strip()
        action = Played(seat, followed_moves(words, match.deal, seat, flow.owner))
    try:
        flow.apply(Correct(visit.number("fix") or 0, action) if entry else action)
    except NoShowError as error:
        raise MoveError(f"{error.message.marked} If you have declared already, choose Wrong show.") from None


def _table(visit: Visit, flow: Follow, news: str = "") -> Response:
    view, entry, match = flow.view(), None, flow.match
    with visit.checking(""):
        entry, match = _fixing(visit, flow)
    field = _field_due(visit, view, entry)
    visit.keep("fix", "skip", "seat", "field")
    context: dict[str, Any] = {"entry": entry, "field": field, "match": match, "picker": None, "held": None}
    if field == "hand" or (view.stage == "set_out" and not entry):
        context["picker"] = _picker(visit, flow, field)
    elif match.is_playing and not field:
        context |= _turn(visit, view, match, entry)
    return visit.page(
        "follow/table",
        view=view,
        stamp=saved.stamp_of(flow.record.text),
        asked=asked(view.match),
        entry_words=entry_form.offered(view.score, True),
        news=news,
        **context,
    )


def _field_due(visit: Visit, view: FollowView, entry: Entry | None) -> str | None:
    """The one field that is being told, other than in the setting out of a deal."""
    if entry:
        return entry.field or entry.finding
    if view.stage == "set_out" or not view.match.deals:
        return None
    return visit.get("field") if visit.get("field") in FIELDS else view.wanted


def _picker(visit: Visit, flow: Follow, field: str | None) -> Picker:
    if field and "hand" not in visit.given:
        visit.given |= {"hand": " ".join(codes(flow.deal.hands[flow.owner])), "into": "hand"}
    picker = pick(visit, flow.match.rules, ("hand",) if field else CARD_FIELDS, HAND_SIZE + bool(field))
    if field:
        picker.jokers = flow.deal.hand_rules.jokers
    visit.keep(*CARD_FIELDS, "first")
    visit.kept["into"] = picker.into
    return picker


def _turn(visit: Visit, view: FollowView, match: Match, entry: Entry | None) -> dict[str, Any]:
    deal = match.deal
    seats = [seat for seat in deal.dealt_to if seat not in deal.paid]
    seat = next((seat for seat in seats if str(seat) == visit.get("seat")), deal.seat)
    position = deal.position(view.owner)
    is_known = deal.knows(view.owner) and view.owner not in deal.paid
    return {
        "seat": entry.seat if entry else seat,
        "seats": seats,
        "position": position,
        "held": as_held(position) if is_known else None,
    }
