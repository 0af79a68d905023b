"""The verdict, the hand, the advice and why, what the hand needs, and the closest options."""

from enum import IntEnum, auto

from advisor.advice.answer import Advice
from advisor.advice.needs import Need
from advisor.cli.screen import Part, ends, fitted, indented, say, text
from advisor.cli.views.big_hand import show_big_hand
from advisor.cli.views.hand import arrangement_table, wild_label
from advisor.cli.views.options import label, played_out, short_table, show_full_table
from advisor.engine.option import Option
from advisor.game.position import Position
from advisor.game.words import any_of, away, count, listing
from solver.cards import names
from solver.errors import flag_name

TOP = 3
# In lines. A command shares 24 with its own line and the next prompt; a dialogue has more to show.
HEIGHT, HEIGHT_IN_A_DIALOGUE = 21, 17
MOST_NEEDED = 8  # cards named for one need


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
        Part(ends(text(_verdict(advice), "bold"), wild_label(position.hand_rules))),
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
    position, (best, *others) = advice.position, advice.options
    order = _order(position, best)
    if best.action == "discard" and best.versus:
        order = f"{order.removesuffix('.')}, rather than {best.versus.card}."
    if equals := [label(position, option) for option in others if option.about_equal]:
        order += f" About as good: {(' ' if position.must_discard else ', ').join(equals)}."
    parts = [Part(text(order, "bold"))]
    if best.versus and best.versus.action == "drop":  # then the way to play on needs its reason too
        rivals = (option for option in others if option.action != "drop" and not option.about_equal)
        parts += [Part(indented(option.reasons[0].text)) for option in rivals]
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
    if advice.options[0].action == "drop" or not advice.needs:
        return []
    then = "Then you" if advice.options[0].draw else "You"
    first, *others = advice.needs
    unseen = sum(advice.position.unseen.values())
    if first.makes == "show":
        return [
            Part("", spared=Spared.GAP_BEFORE_NEEDS),
            Part(f"{then} need one card to show: {_cards(advice, first, unseen)}"),
        ]
    parts = [Part("", spared=Spared.GAP_BEFORE_NEEDS)]
    if first.makes == "pure_sequence":
        cards = _cards(advice, first, unseen) if first.cards else "no one card makes it yet."
        parts.append(Part(f"{then} need a pure sequence first: {cards}"))
    else:
        others.insert(0, first)
    if melds := [f"{any_of(need.cards, 5)} for a {need.makes}" for need in others if need.makes != "show"]:
        lead = "Also" if first.makes == "pure_sequence" else f"{then} wait for"
        parts.append(
            Part(
                f"{lead} {listing(melds)}.", spared=Spared.DETAIL if first.makes == "pure_sequence" else None
            )
        )
    return parts


def _cards(advice: Advice, need: Need, unseen: int) -> str:
    rules = advice.position.hand_rules
    cards, copies = rules.plain(need.cards), sum(need.cards.values())
    if not copies:
        return "but every such card has been seen."
    if need.makes == "show" and all(
        joker in need.cards for joker in rules.jokers & {*advice.position.unseen}
    ):
        listed = f"any joker, {any_of(cards, MOST_NEEDED)}" if cards else "any joker"
    else:
        listed = any_of(need.cards, MOST_NEEDED)
    return f"{listed} ({copies} of {unseen} unseen)."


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


def _verdict(advice: Advice) -> str:
    best, held = advice.options[0], advice.held
    if held.can_show:
        return "This hand can show."
    distance = (best.distance if advice.position.must_discard else advice.distance) or 0
    return f"Not a show yet: {away(distance)}, {count(held.points, 'point')} if someone shows now."


def _order(position: Position, option: Option) -> str:
    if option.action == "drop":
        return f"Drop, for {position.drop_price}."
    if not option.discard:
        unless = "" if position.open or option.distance == 0 else ", unless the open card is worth taking"
        return (
            f"Draw {'from the closed deck' if position.rules.closed_deck else 'the face-down card'}{unless}."
        )
    place = ""
    if not position.rules.closed_deck:
        place = ", face up" if option.action == "open" or position.taken else ", face down"
    one_of_two = "one " if option.discard in option.kept(position.hand) else ""
    put = (
        f"show, finishing with {option.discard}"
        if option.distance == 0
        else f"discard {one_of_two}{option.discard}{place}"
    )
    if option.draw:
        return f"Take the {'face-down ' if option.action == 'closed' else ''}{option.draw} and {put}."
    return f"{put[0].upper()}{put[1:]}."
