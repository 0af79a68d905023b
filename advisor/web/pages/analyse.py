"""Advice on a hand, on a board that can be played on. The address holds the cards and every step since."""

from typing import Any

from starlette.responses import Response

from advisor.advice.analysis import analyse
from advisor.advice.explanation import explain
from advisor.advice.notes import SETTLED_BY, Note
from advisor.advice.why_not import why_not
from advisor.flows.board import Board, replay
from advisor.flows.defaults import Usual
from advisor.formats.keys import CARD_KEYS, LIST_KEYS, read_position
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import POINTS, Rules
from advisor.web import rule_form
from advisor.web.board_steps import NEXT_OPEN, read_step, steps_text
from advisor.web.pages.groups import as_text, groups_of
from advisor.web.picker import Picker, pick
from advisor.web.refusals import remedy_by_labels
from advisor.web.visit import Visit
from advisor.wording.notes import note_words
from advisor.wording.why_not import why_not_words
from solver.cards import Card
from solver.errors import PositionError
from solver.messages import joined, tr
from solver.remedies import Give, LeaveOut

CARD_FIELDS = ("hand", "wild", *CARD_KEYS, *LIST_KEYS)
NUMBERS = ("turn", "players", "dropped")
TABLE_FIELDS = (*NUMBERS, "totals", "opponents")


def show(visit: Visit) -> Response:
    if not visit.given:
        visit.given = visit.recalled_fields("analyse")
    rules = _table(visit)
    if visit.given.get("shown", visit.get("hand")).split() != visit.get("hand").split():
        visit.given["steps"] = ""  # another hand has been typed, and they were not its steps
    picker = _picker(visit, rules or POINTS)
    visit.keep("sheet", "steps", *CARD_FIELDS, *TABLE_FIELDS, *rule_form.FIELDS)
    held, size = len(picker.cards["hand"]), picker.rules.hand_size
    context: dict[str, Any] = {"analysis": None, "board": None, "naming": ""}
    if rules and not visit.errors and held and (held >= size or not picker.into):
        with visit.checking():
            context = _answer(visit, _board(visit, _start(visit, rules, held > size), bool(picker.into)))
    visit.kept["into"] = picker.into
    if not visit.get("sheet"):
        visit.remember_fields("analyse", visit.kept)
    return visit.page(
        "analyse",
        picker=picker,
        only_counts=bool(visit.get("sheet")),
        no_cards=visit.link(None, **dict.fromkeys((*CARD_FIELDS, "steps", "turn", "dropped", "into"), "")),
        choices=rule_form.ALL_GAMES,
        **context,
    )


def _table(visit: Visit) -> Rules | None:
    """Read the rules, and take what the address leaves out from the settings, as the command does."""
    rule_form.fill_in_usual(visit)
    rules = rule_form.read_rules(visit)
    with visit.checking("rules"):
        usual = Usual()
        visit.given.setdefault("opponents", usual.get("opponents") or "")
        if rules and not (visit.get("totals") or visit.get("players")):
            visit.given["players"] = str(usual.seats(None, rules) or "")
    return rules


def _picker(visit: Visit, rules: Rules) -> Picker:
    # With an open card a draw is due, so the hand has no place for a drawn card.
    fields = tuple(name for name in CARD_FIELDS if name != "open" or not visit.get("sheet"))
    picker = pick(visit, rules, fields, rules.hand_size + (not visit.get("open")))
    picker.most = rules.hand_size + (not visit.get("open"))  # the tap may have named it, or put it back
    return picker


def _start(visit: Visit, rules: Rules, has_drawn: bool) -> Position:
    """The position before any step. The card just taken is ignored while the hand is being changed."""
    keys: dict[str, Any] = {name: visit.get(name) or None for name in (*CARD_FIELDS, *TABLE_FIELDS)}
    keys |= {name: visit.number(name) for name in NUMBERS}
    if has_drawn and keys["open"]:
        raise PositionError(
            "With {size} cards you have drawn already.",
            "open",
            remedy=LeaveOut("open"),
            size=rules.hand_size + 1,
        )
    if visit.get("into") and not has_drawn:
        keys["taken"] = None
    return read_position(keys | {"rules": rules})


def _board(visit: Visit, start: Position, is_editing: bool) -> Board:
    """Play the steps so far, and then the form's: a `step`, a card `named` for one, or a step `back`."""
    steps = [read_step(text) for text in visit.get("steps").split()]
    if visit.get("back"):
        del steps[-1:]
    elif visit.get("named"):
        steps.append(read_step(f"{visit.get('naming')}:{visit.get('named')}"))
    elif visit.get("step"):
        steps.append(read_step(visit.get("step")))
    board, refusal = replay(start, steps)
    if is_editing:  # the steps may fit again, once the cards have been mended
        return board
    if refusal and len(board.steps) < len(visit.get("steps").split()):
        refusal.cause = joined(
            [tr("Your steps no longer fit the cards, so the board stops here."), refusal.cause]
        )
    if refusal:
        visit.refuse(refusal, "step")
    visit.kept["steps"] = steps_text(board.steps)
    return board


def _naming(visit: Visit, board: Board) -> str:
    """The step whose card the pack is out for. After a discard it comes out by itself."""
    if "name" in visit.given or "step" in visit.errors:
        asked = visit.given.get("name", visit.get("naming") if visit.get("named") else "")
        return asked if asked in ("closed", NEXT_OPEN) and not board.position.must_discard else ""
    return NEXT_OPEN if visit.get("step").startswith("discard") and not board.finish else ""


def _answer(visit: Visit, board: Board) -> dict[str, Any]:
    analysis = analyse(board.position, deep=bool(visit.get("deep")))
    asked: Card | None = next((card for card in analysis.hand if card.code == visit.get("why")), None)
    finish = analysis.options[0].discard if board.position.must_discard else analysis.finish
    is_laid_out = "|" in visit.get("hand") and not board.steps
    return {
        "board": board,
        "naming": _naming(visit, board),
        "analysis": analysis,
        "explained": explain(analysis),
        "finish": finish,
        "asked": asked,
        "why": why_not_words(why_not(analysis, Move("discard", asked)), analysis) if asked else "",
        "note_with_remedy": _note,
        "groups": visit.get("hand") if is_laid_out else as_text(groups_of(analysis.held, finish)),
    }


def _note(note: Note) -> str:
    field = SETTLED_BY.get(type(note))
    return joined([note_words(note), field and remedy_by_labels(Give(field))])
