"""The verdict, the hand, the plan, the move and why, and the closest options."""

from enum import IntEnum, auto

from advisor.advice.analysis import Analysis
from advisor.advice.explanation import Explanation, explain
from advisor.advice.notes import SETTLED_BY, DropByGuessedTurn, Note
from advisor.advice.why_not import AsMove, why_not
from advisor.cli.refusals import remedy_by_flags
from advisor.cli.screen import Part, ends, fitted, indented, say, text
from advisor.cli.views.hand import arrangement_table
from advisor.cli.views.options import short_table, show_full_table
from advisor.game.moves import Move
from advisor.wording.advice import headline, reasons, show_line, throw_first, verdict, worth_taking
from advisor.wording.games import table_line
from advisor.wording.hand import cut_label, lacking, standing_lines
from advisor.wording.notes import note_words
from advisor.wording.options import WHAT_IS_EXACT, label, played_out
from advisor.wording.plan import plan_words, threat_words
from advisor.wording.why_not import why_not_words
from solver.remedies import Give

# In lines. A command shares 24 with its own line and the next prompt; a dialogue has more to show.
HEIGHT, HEIGHT_IN_A_DIALOGUE = 22, 17


class Priority(IntEnum):
    """What goes when the screen is short of lines, first to last."""

    ASIDE = auto()
    GAP_BEFORE_HAND = auto()
    MIDDLE_REASON = auto()
    DETAIL = auto()
    GAP_BEFORE_TABLE = auto()
    FIRST_THROWS = auto()
    LAST_REASON = auto()
    GAP_AFTER_HAND = auto()
    TABLE = auto()
    THREAT = auto()


def show_advice(
    analysis: Analysis, everything: bool = False, has_flags: bool = True, own: Move | None = None
) -> None:
    """`own` is a move to set beside the advice. A dialogue has no flags to offer, so it is told of none."""
    answer = why_not(analysis, own) if own else None
    is_compared = isinstance(answer, AsMove) and answer.analysis is analysis
    aside = [Part(""), Part(why_not_words(answer, analysis))] if answer and not is_compared else []
    explained = explain(analysis, answer.option if isinstance(answer, AsMove) and is_compared else None)
    parts = [*_hand(explained, everything, has_flags), *_advice(explained), *aside]
    if everything:
        say(*(part.shown for part in parts), "")
        show_full_table(analysis)
        notes = (_note(note, has_flags) for note in analysis.notes)
        say("", "Chances and values are estimates; the rest is exact.", *notes, style="dim")
    else:
        say(*fitted([*parts, *_closing(explained, has_flags)], HEIGHT if has_flags else HEIGHT_IN_A_DIALOGUE))


def show_options(analysis: Analysis) -> None:
    """In a dialogue, for a player who has the hand on the screen already."""
    explained = explain(analysis)
    say(*fitted([*_advice(explained), *_closing(explained, has_flags=False)], HEIGHT_IN_A_DIALOGUE))


def show_why_not(analysis: Analysis, own: Move) -> None:
    answer = why_not(analysis, own)
    say(why_not_words(answer, analysis))
    if isinstance(answer, AsMove) and answer.option is not (best := answer.analysis.options[0]):
        say(short_table(answer.analysis, [best, answer.option]))


def _hand(explained: Explanation, everything: bool, has_flags: bool) -> list[Part]:
    analysis = explained.analysis
    position, held, rules = analysis.position, explained.laid, analysis.hand_rules
    finish = analysis.options[0].discard if position.must_discard else None
    parts = [Part(ends(text(verdict(analysis), "bold"), cut_label(position)))]
    if has_flags and not analysis.can_show:
        parts.append(Part(text(table_line(position), "dim")))
    parts += [
        Part("", Priority.GAP_BEFORE_HAND),
        Part(arrangement_table(held, rules, finish, everything, explained.pairs)),
    ]
    if held.missing == "sequence of four" and not everything:
        parts.append(Part(indented(text("A show here needs a sequence of four or more.", "yellow"))))
    if held.waiting and held.missing and not everything:
        unfree = f"Melds in brackets still cost you, until you have {lacking(held, rules)}."
        parts.append(Part(indented(text(unfree, "dim")), Priority.DETAIL))
    parts += [Part(indented(line)) for line in standing_lines(position, held.cards)]
    return [*parts, Part("", Priority.GAP_AFTER_HAND)]


def _advice(explained: Explanation) -> list[Part]:
    analysis, why_best = explained.analysis, reasons(explained)
    parts = [Part(text(headline(explained), "bold"))]
    if analysis.options[0].action != "show":
        parts.insert(0, Part(plan_words(explained.plan, analysis.position)))
    for place, reason in enumerate(why_best):
        priority = Priority.MIDDLE_REASON if place < len(why_best) - 1 else Priority.LAST_REASON
        parts.append(Part(indented(reason), priority if place else None))
    if line := show_line(explained):
        parts.append(Part(indented(line), Priority.FIRST_THROWS))
    plays_on = analysis.options[0].action != "drop"
    if analysis.worth_taking:
        parts.append(Part(indented(worth_taking(analysis))))
    if analysis.throw_first and plays_on:
        parts.append(Part(indented(throw_first(analysis)), Priority.FIRST_THROWS))
    if explained.threat and plays_on:
        parts.append(Part(threat_words(explained.threat), Priority.THREAT))
    return parts


def _note(note: Note, has_flags: bool) -> str:
    field = SETTLED_BY.get(type(note))
    return f"{note_words(note)} {remedy_by_flags(Give(field))}" if field and has_flags else note_words(note)


def _closing(explained: Explanation, has_flags: bool) -> list[Part]:
    analysis, rows = explained.analysis, explained.rows
    position, options = analysis.position, analysis.options
    parts = []
    if rows:
        parts += [Part("", Priority.GAP_BEFORE_TABLE), Part(short_table(analysis, rows), Priority.TABLE)]
    for option in options:
        if option.playouts:
            parts.append(Part(indented(f"{label(position, option)}: {played_out(option, options)}")))
    for note in analysis.notes:
        is_routine = isinstance(note, DropByGuessedTurn) and options[0].action != "drop"
        parts.append(Part(text(_note(note, has_flags), "dim"), Priority.ASIDE if is_routine else None))
    if rows:
        more = " Try --why MOVE, or --all." if has_flags else ""
        parts.append(Part(text(WHAT_IS_EXACT + more, "dim"), Priority.ASIDE))
    return parts
