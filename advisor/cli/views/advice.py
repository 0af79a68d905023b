"""The verdict, the hand, the advice, then the options with their gaps."""

from collections.abc import Sequence

from advisor.advice import Advice
from advisor.cli.screen import bar, ends, indented, say, text
from advisor.cli.views.hand import arrangement_table, wild_label
from advisor.options import Option
from advisor.position import Position
from advisor.words import away, count, signed
from solver.cards import Card, names

TOP = 3
COLUMNS = "{:<14}{:<14}{:>7}  {:>14}{:>6}{:>6}  {}"


def show_advice(advice: Advice, everything: bool = False) -> None:
    position, best = advice.position, advice.options[0]
    finish = best.discard if position.must_discard else None
    say(ends(text(_verdict(advice), "bold"), wild_label(position.wild)), "")
    say(arrangement_table(advice.held, position.wild, finish), "")
    show_options(advice, everything)


def show_options(advice: Advice, everything: bool = False) -> None:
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
    more = 0 if everything else len(options[TOP:])
    say(
        "* Estimated; the rest is exact." + f" --all shows {more} more." * bool(more),
        *advice.notes,
        style="dim",
    )


def show_rows(position: Position, options: Sequence[Option], with_outs: bool = False) -> None:
    titles = (
        "Discard" if position.must_discard else "Draw",
        "Shows first*",
        "Value*",
        "Deadwood next",
        "Away",
        "Outs",
    )
    say("", indented(text(COLUMNS.format(*titles, ""), "dim")))
    for option in options:
        say(indented(_row(position, option)), indented(text(option.why, "dim"), 4))
        if with_outs and option.outs:
            say(indented(f"Outs: {outs_list(option.outs)}", 4))


def outs_list(outs: dict[Card, int]) -> str:
    return " ".join(f"{card}{f'(x{copies})' * (copies > 1)}" for card, copies in outs.items())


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
    close = f" About as good: {', '.join(rivals[:4])}{' and others' * bool(rivals[4:])}." if rivals else ""
    return _order(position, best) + close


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
        return f"Take the {'face-down ' * (option.action == 'closed')}{option.draw} and {put}."
    return f"{put[0].upper()}{put[1:]}."


def _label(position: Position, option: Option) -> str:
    if position.must_discard:
        return str(option.discard)
    if option.action == "closed":
        return "Closed deck" if position.rules.closed_deck else f"Face down {option.draw or ''}".strip()
    return "Drop" if option.action == "drop" else f"Open {option.draw}"


def _row(position: Position, option: Option) -> str:
    label, close = _label(position, option), "about equal" * option.about_equal
    if option.expected_deadwood is None or option.improvement is None:
        return COLUMNS.format(label, "", signed(option.value), "", "", "", close)
    deadwood = f"{option.expected_deadwood:.1f} {f'({signed(-option.improvement)})':>7}"
    figures = (bar(option.win_chance), signed(option.value), deadwood, option.distance, option.out_count)
    return COLUMNS.format(label, *figures, close)
