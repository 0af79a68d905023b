"""The verdict, the hand, the advice, then the options with their gaps."""

from collections.abc import Sequence

from advisor.advice.answer import Advice
from advisor.cli.screen import bar, ends, indented, say, text
from advisor.cli.views.hand import arrangement_table, wild_label
from advisor.engine.option import Option, Playouts
from advisor.game.position import Position
from advisor.game.words import away, count, signed
from solver.cards import Card, names
from solver.errors import flag_name

TOP = 3
MOST_RIVALS = 4
COLUMNS = "{:<14}{:<14}{:>9}{:>14}{:>6}{:>6}  {}"


def show_advice(advice: Advice, everything: bool = False, has_flags: bool = True) -> None:
    """A dialogue has no flags to offer, so it is told of none."""
    position, best = advice.position, advice.options[0]
    finish = best.discard if position.must_discard else None
    say(ends(text(_verdict(advice), "bold"), wild_label(position.wild)), "")
    say(arrangement_table(advice.held, position.hand_rules, finish), "")
    show_options(advice, everything, has_flags)


def show_options(advice: Advice, everything: bool = False, has_flags: bool = True) -> None:
    position, options = advice.position, advice.options
    say(_instruction(advice), style="bold")
    if advice.worth_taking:
        say(f"Worth taking if they turn up: {names(advice.worth_taking)}")
    if advice.throw_first:
        say(f"First to throw: {names(advice.throw_first)}")
    show_rows(position, options if everything else options[:TOP], with_outs=everything)
    say()
    if options[0].outs and not everything:
        say(f"Outs: {outs_list(options[0].outs)}")
    footnote = "* Estimated; the rest is exact."
    if has_flags and not everything and options[TOP:]:
        footnote += f" --all shows {len(options[TOP:])} more."
    notes = (note.worded(flag_name) if has_flags else note.without_fields() for note in advice.notes)
    say(footnote, *notes, style="dim")


def show_rows(position: Position, options: Sequence[Option], with_outs: bool = False) -> None:
    titles = (
        "Discard" if position.must_discard else "Draw",
        "Shows first*",
        "Pool won*" if position.totals else "Value*",
        "Deadwood next",
        "Away",
        "Outs",
    )
    say("", indented(text(COLUMNS.format(*titles, ""), "dim")))
    for option in options:
        say(indented(_row(position, option)), indented(text(option.why, "dim"), 4))
        if option.playouts:
            best = next(one.playouts for one in options if one.playouts)
            say(indented(_played_out(option.playouts, best), 4))
        if with_outs and option.outs:
            say(indented(f"Outs: {outs_list(option.outs)}", 4))


def outs_list(outs: dict[Card, int]) -> str:
    return " ".join(f"{card}(x{copies})" if copies > 1 else str(card) for card, copies in outs.items())


def _verdict(advice: Advice) -> str:
    best, held = advice.options[0], advice.held
    if held.can_show:
        return "This hand can show."
    distance = (best.distance or 0) if advice.position.must_discard else advice.distance
    capped = f" ({held.deadwood} in cards)" if held.points != held.deadwood else ""
    return f"Not a show yet: {away(distance)}, {count(held.points, 'point')}{capped} if someone shows now."


def _instruction(advice: Advice) -> str:
    position, (best, *others) = advice.position, advice.options
    rivals = [_label(position, option) for option in others if option.about_equal]
    if not rivals:
        return _order(position, best)
    more = " and others" if rivals[MOST_RIVALS:] else ""
    return f"{_order(position, best)} About as good: {', '.join(rivals[:MOST_RIVALS])}{more}."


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
    put = (
        f"show, finishing with {option.discard}"
        if option.distance == 0
        else f"discard {option.discard}{place}"
    )
    if option.draw:
        return f"Take the {'face-down ' if option.action == 'closed' else ''}{option.draw} and {put}."
    return f"{put[0].upper()}{put[1:]}."


def _label(position: Position, option: Option) -> str:
    if position.must_discard:
        return str(option.discard)
    if option.action == "closed":
        return "Closed deck" if position.rules.closed_deck else f"Face down {option.draw or ''}".strip()
    return "Drop" if option.action == "drop" else f"Open {option.draw}"


def _worth(option: Option) -> str:
    if option.action == "drop" and option.out_chance:
        return "out"
    return signed(option.value) if option.match_chance is None else f"{option.match_chance:.1%}"


def _played_out(playouts: Playouts, best: Playouts) -> str:
    gap = f"{signed(playouts.value - best.value)} ± {playouts.margin:.1f} points against the best"
    worth = f"worth {signed(playouts.value)}" if playouts is best else gap
    shown = " ".join(f"{chance:.0%}" for chance in playouts.shown_by)
    return (
        f"In {playouts.deals} playouts: {worth}. Shown within 1 to {len(playouts.shown_by)} draws: {shown}."
    )


def _row(position: Position, option: Option) -> str:
    label, close = _label(position, option), "about equal" if option.about_equal else ""
    if option.expected_deadwood is None or option.improvement is None:
        return COLUMNS.format(label, "", _worth(option), "", "", "", close)
    deadwood = f"{option.expected_deadwood:.1f} {f'({signed(-option.improvement)})':>7}"
    figures = (bar(option.win_chance), _worth(option), deadwood, option.distance, option.out_count)
    return COLUMNS.format(label, *figures, close)
