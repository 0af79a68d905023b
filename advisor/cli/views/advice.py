"""The verdict, the hand, the advice and why, what the hand needs, and the closest options."""

from enum import IntEnum, auto

from advisor.advice.analysis import Analysis
from advisor.advice.notes import SETTLED_BY, DropByGuessedTurn, Note
from advisor.cli.refusals import remedy_by_flags
from advisor.cli.screen import Part, ends, fitted, indented, say, text
from advisor.cli.views.big_hand import show_big_hand
from advisor.cli.views.hand import arrangement_table
from advisor.cli.views.options import short_table, show_full_table
from advisor.wording.advice import (
    headline,
    label,
    need_lines,
    played_out,
    reasons,
    throw_first,
    verdict,
    why_this_draw,
    worth_taking,
)
from advisor.wording.hand import wild_label
from advisor.wording.notes import note_words
from solver.remedies import Give

TOP = 3
# In lines. A command shares 24 with its own line and the next prompt; a dialogue has more to show.
HEIGHT, HEIGHT_IN_A_DIALOGUE = 21, 17


class Priority(IntEnum):
    """What goes when the screen is short of lines, first to last."""

    ASIDE = auto()
    GAP_BEFORE_NEEDS = auto()
    GAP_BEFORE_HAND = auto()
    MIDDLE_REASON = auto()
    DETAIL = auto()
    GAP_BEFORE_TABLE = auto()
    GAP_AFTER_HAND = auto()
    FIRST_THROWS = auto()
    LAST_REASON = auto()
    TABLE = auto()


def show_advice(analysis: Analysis, everything: bool = False, has_flags: bool = True) -> None:
    """A dialogue has no flags to offer, so it is told of none."""
    if not analysis.options:
        show_big_hand(analysis)
        return
    position, best = analysis.position, analysis.options[0]
    finish = best.discard if position.must_discard and (everything or best.shows) else None
    hand = [
        Part(ends(text(verdict(analysis), "bold"), wild_label(position.hand_rules))),
        Part("", priority=Priority.GAP_BEFORE_HAND),
        Part(arrangement_table(analysis.held, position.hand_rules, finish, says_missing=everything)),
        Part("", priority=Priority.GAP_AFTER_HAND),
    ]
    if analysis.held.missing == "sequence of four" and not everything:
        hand.insert(-1, Part(indented(text("A show here needs a sequence of four or more.", "yellow"))))
    if analysis.held.waiting and not everything:
        unfree = f"Melds in brackets still cost you, until you have a {analysis.held.missing}."
        hand.insert(-1, Part(indented(text(unfree, "dim")), priority=Priority.DETAIL))
    if everything:
        say(*(part.shown for part in (*hand, *_advice(analysis), *_needs(analysis))), "")
        show_full_table(analysis)
        notes = (_note(note, has_flags) for note in analysis.notes)
        say("", "Chances and values are estimates; the rest is exact.", *notes, style="dim")
    else:
        height = HEIGHT if has_flags else HEIGHT_IN_A_DIALOGUE
        say(*fitted([*hand, *_advice(analysis), *_needs(analysis), *_closing(analysis, has_flags)], height))


def show_options(analysis: Analysis, has_flags: bool = True) -> None:
    """For a player who has the hand on the screen already."""
    say(
        *fitted([*_advice(analysis), *_needs(analysis), *_closing(analysis, has_flags)], HEIGHT_IN_A_DIALOGUE)
    )


def _advice(analysis: Analysis) -> list[Part]:
    why_best = reasons(analysis)
    parts = [
        Part(text(headline(analysis), "bold")),
        *(Part(indented(why)) for why in why_this_draw(analysis)),
    ]
    for place, reason in enumerate(why_best):
        priority = Priority.MIDDLE_REASON if place < len(why_best) - 1 else Priority.LAST_REASON
        parts.append(Part(indented(reason), priority=priority if place else None))
    if analysis.worth_taking:
        parts.append(Part(indented(worth_taking(analysis))))
    if analysis.throw_first:
        parts.append(Part(indented(throw_first(analysis)), priority=Priority.FIRST_THROWS))
    return parts


def _note(note: Note, has_flags: bool) -> str:
    field = SETTLED_BY.get(type(note))
    return f"{note_words(note)} {remedy_by_flags(Give(field))}" if field and has_flags else note_words(note)


def _needs(analysis: Analysis) -> list[Part]:
    if not (lines := need_lines(analysis)):
        return []
    return [
        Part("", Priority.GAP_BEFORE_NEEDS),
        Part(lines[0]),
        *(Part(line, Priority.DETAIL) for line in lines[1:]),
    ]


def _closing(analysis: Analysis, has_flags: bool) -> list[Part]:
    position, options = analysis.position, analysis.options
    parts = [
        Part("", priority=Priority.GAP_BEFORE_TABLE),
        Part(short_table(position, options[:TOP]), priority=Priority.TABLE),
    ]
    for option in options:
        if option.playouts:
            parts.append(Part(indented(f"{label(position, option)}: {played_out(option, options)}")))
    for note in analysis.notes:
        is_routine = isinstance(note, DropByGuessedTurn) and options[0].action != "drop"
        parts.append(
            Part(text(_note(note, has_flags), "dim"), priority=Priority.ASIDE if is_routine else None)
        )
    if has_flags:
        parts.append(
            Part(text("--all shows every move, with all its figures.", "dim"), priority=Priority.ASIDE)
        )
    return parts
