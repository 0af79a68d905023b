"""The verdict, the hand, the advice and why, what the hand needs, and the closest options."""

from enum import IntEnum, auto

from advisor.advice.answer import Advice
from advisor.cli.screen import Part, ends, fitted, indented, say, text
from advisor.cli.views.big_hand import show_big_hand
from advisor.cli.views.hand import arrangement_table
from advisor.cli.views.options import short_table, show_full_table
from advisor.wording.advice import headline, label, need_lines, played_out, verdict, why_this_draw
from advisor.wording.hand import wild_label
from solver.cards import names
from solver.errors import flag_name

TOP = 3
# In lines. A command shares 24 with its own line and the next prompt; a dialogue has more to show.
HEIGHT, HEIGHT_IN_A_DIALOGUE = 21, 17


class Spared(IntEnum):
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


def show_advice(advice: Advice, everything: bool = False, has_flags: bool = True) -> None:
    """A dialogue has no flags to offer, so it is told of none."""
    if not advice.options:
        show_big_hand(advice)
        return
    position, best = advice.position, advice.options[0]
    finish = best.discard if position.must_discard and (everything or best.shows) else None
    hand = [
        Part(ends(text(verdict(advice), "bold"), wild_label(position.hand_rules))),
        Part("", spared=Spared.GAP_BEFORE_HAND),
        Part(arrangement_table(advice.held, position.hand_rules, finish, says_missing=everything)),
        Part("", spared=Spared.GAP_AFTER_HAND),
    ]
    if advice.held.missing == "sequence of four" and not everything:
        hand.insert(-1, Part(indented(text("A show here needs a sequence of four or more.", "yellow"))))
    if advice.held.waiting and not everything:
        unfree = f"Melds in brackets still cost you, until you have a {advice.held.missing}."
        hand.insert(-1, Part(indented(text(unfree, "dim")), spared=Spared.DETAIL))
    if everything:
        say(*(part.shown for part in (*hand, *_advice(advice), *_needs(advice))), "")
        show_full_table(position, advice.options)
        notes = (note.worded(flag_name) for note in advice.notes)
        say("", "Chances and values are estimates; the rest is exact.", *notes, style="dim")
    else:
        height = HEIGHT if has_flags else HEIGHT_IN_A_DIALOGUE
        say(*fitted([*hand, *_advice(advice), *_needs(advice), *_closing(advice, has_flags)], height))


def show_options(advice: Advice, has_flags: bool = True) -> None:
    """For a player who has the hand on the screen already."""
    say(*fitted([*_advice(advice), *_needs(advice), *_closing(advice, has_flags)], HEIGHT_IN_A_DIALOGUE))


def _advice(advice: Advice) -> list[Part]:
    best = advice.options[0]
    parts = [Part(text(headline(advice), "bold")), *(Part(indented(why)) for why in why_this_draw(advice))]
    for place, reason in enumerate(best.reasons):
        spared = Spared.MIDDLE_REASON if place < len(best.reasons) - 1 else Spared.LAST_REASON
        parts.append(Part(indented(reason.text), spared=spared if place else None))
    if advice.worth_taking:
        parts.append(Part(indented(f"Worth taking if they turn up: {names(advice.worth_taking[:12])}")))
    if advice.throw_first:
        parts.append(
            Part(indented(f"First to throw: {names(advice.throw_first)}"), spared=Spared.FIRST_THROWS)
        )
    return parts


def _needs(advice: Advice) -> list[Part]:
    if not (lines := need_lines(advice)):
        return []
    return [
        Part("", Spared.GAP_BEFORE_NEEDS),
        Part(lines[0]),
        *(Part(line, Spared.DETAIL) for line in lines[1:]),
    ]


def _closing(advice: Advice, has_flags: bool) -> list[Part]:
    position, options = advice.position, advice.options
    parts = [
        Part("", spared=Spared.GAP_BEFORE_TABLE),
        Part(short_table(position, options[:TOP]), spared=Spared.TABLE),
    ]
    for option in options:
        if option.playouts:
            parts.append(Part(indented(f"{label(position, option)}: {played_out(option, options)}")))
    for note in advice.notes:
        words = note.worded(flag_name) if has_flags else note.without_fields()
        is_routine = note.fields == ["turn"] and options[0].action != "drop" and note is advice.notes[-1]
        parts.append(Part(text(words, "dim"), spared=Spared.ASIDE if is_routine else None))
    if has_flags:
        parts.append(Part(text("--all shows every move, with all its figures.", "dim"), spared=Spared.ASIDE))
    return parts
