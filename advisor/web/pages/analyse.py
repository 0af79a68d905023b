"""Advice on a hand. The address holds the whole position."""

from typing import Any

from starlette.responses import Response

from advisor.advice.analysis import Analysis, analyse
from advisor.advice.explanation import explain
from advisor.advice.notes import SETTLED_BY, Note
from advisor.advice.why_not import why_not
from advisor.formats.keys import CARD_KEYS, LIST_KEYS, read_position
from advisor.game.moves import Move
from advisor.game.rules import POINTS, Rules
from advisor.web import rule_form
from advisor.web.pages.groups import as_text, groups_of
from advisor.web.picker import pick
from advisor.web.refusals import remedy_by_labels
from advisor.web.visit import Visit
from advisor.wording.notes import note_words
from advisor.wording.why_not import why_not_words
from solver.cards import Card
from solver.remedies import Give

CARD_FIELDS = ("hand", "wild", *CARD_KEYS, *LIST_KEYS)
NUMBERS = ("turn", "players", "dropped")
TABLE_FIELDS = (*NUMBERS, "totals", "opponents")


def show(visit: Visit) -> Response:
    usual = rule_form.fill_in_usual(visit)
    rules = rule_form.read_rules(visit)
    visit.given.setdefault("opponents", usual.get("opponents") or "")
    if rules and not visit.get("totals"):
        visit.given.setdefault("players", str(usual.seats(None, rules) or ""))
    only_counts = bool(visit.get("sheet")) or not (rules or POINTS).ranks_moves
    fields = tuple(name for name in CARD_FIELDS if name != "open" or not only_counts)
    picker = pick(visit, rules or POINTS, fields, (rules or POINTS).hand_size + 1)
    held, size = len(picker.cards["hand"]), picker.rules.hand_size
    _take_or_leave_open(visit, held > size)
    if not visit.get("open"):
        picker.cards["open"] = ()
    visit.keep("sheet", *CARD_FIELDS, *TABLE_FIELDS, *rule_form.FIELDS)
    context: dict[str, Any] = {"analysis": None}
    if rules and not visit.errors and held and (held >= size or not picker.into):
        with visit.checking():
            context = _answer(visit, _analysis(visit, rules))
    visit.kept["into"] = picker.into
    no_cards = visit.link(None, **dict.fromkeys((*CARD_FIELDS, "turn", "dropped", "into"), ""))
    return visit.page(
        "analyse",
        picker=picker,
        only_counts=only_counts,
        no_cards=no_cards,
        choices=rule_form.ALL_GAMES,
        **context,
    )


def _take_or_leave_open(visit: Visit, has_drawn: bool) -> None:
    """Tapping a 14th card is a draw, which uses the open card up. Putting one back undoes `taken`."""
    if has_drawn and visit.get("tap") and visit.get("into") == "hand" and visit.get("open"):
        if visit.get("tap").upper() == visit.get("open").upper():
            visit.given["taken"] = visit.get("open")
        visit.given["open"] = ""
    elif not has_drawn and visit.get("untap"):
        visit.given["taken"] = ""


def _analysis(visit: Visit, rules: Rules) -> Analysis:
    keys: dict[str, Any] = {name: visit.get(name) or None for name in (*CARD_FIELDS, *TABLE_FIELDS)}
    keys |= {name: visit.number(name) for name in NUMBERS}
    return analyse(read_position(keys | {"rules": rules}), deep=bool(visit.get("deep")))


def _answer(visit: Visit, analysis: Analysis) -> dict[str, Any]:
    asked: Card | None = next((card for card in analysis.hand if card.code == visit.get("why")), None)
    finish = (
        analysis.options[0].discard
        if analysis.options and analysis.position.must_discard
        else analysis.finish
    )
    return {
        "analysis": analysis,
        "explained": explain(analysis) if analysis.options else None,
        "finish": finish,
        "asked": asked,
        "why": why_not_words(why_not(analysis, Move("discard", asked)), analysis) if asked else "",
        "notes": list(map(_note, analysis.notes)),
        "groups": visit.get("hand")
        if "|" in visit.get("hand")
        else as_text(groups_of(analysis.held, finish)),
    }


def _note(note: Note) -> str:
    field = SETTLED_BY.get(type(note))
    return f"{note_words(note)} {remedy_by_labels(Give(field))}" if field else note_words(note)
