"""The advice in a player's words."""

from collections.abc import Sequence

from advisor.advice.answer import Advice
from advisor.advice.needs import Need
from advisor.engine.option import Option
from advisor.game.position import USUAL_OPPONENTS, Position
from advisor.game.words import any_of, away, count, listing, signed
from advisor.wording.hand import WAYS, progress_line
from solver.cards import names
from solver.special import special_outs

MOST_NEEDED = 8  # cards named for one need


def verdict(advice: Advice) -> str:
    held = advice.held
    if held.show_by and not advice.options:
        return f"This hand can show, {WAYS[held.show_by]}."
    if held.can_show:
        return "This hand can show."
    cost = f"{count(held.points, 'point')} if someone shows now."
    if not advice.options:
        return f"Not a show yet: {cost}"
    distance = (advice.options[0].distance if advice.position.must_discard else advice.distance) or 0
    return f"Not a show yet: {away(distance)}, {cost}"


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


def label(position: Position, option: Option) -> str:
    if position.must_discard:
        return str(option.discard)
    if option.action == "closed":
        return "Closed deck" if position.rules.closed_deck else f"Face down {option.draw or ''}".strip()
    return "Drop" if option.action == "drop" else f"Open {option.draw}"


def worth_text(option: Option) -> str:
    if option.action == "drop" and option.out_chance:
        return "out"
    return signed(option.value) if option.match_chance is None else f"{option.match_chance:.1%}"


def played_out(option: Option, options: Sequence[Option]) -> str:
    playouts, best = option.playouts, next(one.playouts for one in options if one.playouts)
    assert playouts
    head = f"{playouts.deals} playouts"
    if playouts is not best:
        head = f"{signed(playouts.value - best.value)} ± {playouts.margin:.1f} points"
    shown = ", ".join(f"{chance:.0%}" for chance in playouts.shown_by)
    return f"{head}; you show within 1 to {len(playouts.shown_by)} draws in {shown}"


def headline(advice: Advice) -> str:
    """The move, its rival, and any that are about as good."""
    position, (best, *others) = advice.position, advice.options
    words = _order(position, best)
    if best.action == "discard" and best.versus:
        words = f"{words.removesuffix('.')}, rather than {best.versus.card}."
    if equals := [label(position, option) for option in others if option.about_equal]:
        words += f" About as good: {(' ' if position.must_discard else ', ').join(equals)}."
    return words


def why_this_draw(advice: Advice) -> list[str]:
    """Where the best move's rival is a drop, the way to play on needs its reason too."""
    best, *others = advice.options
    if not (best.versus and best.versus.action == "drop"):
        return []
    return [option.reasons[0].text for option in others if option.action != "drop" and not option.about_equal]


def need_lines(advice: Advice) -> list[str]:
    """What the hand waits for after the advised move, the most urgent first."""
    if advice.options[0].action == "drop" or not advice.needs:
        return []
    then = "Then you" if advice.options[0].draw else "You"
    first, unseen = advice.needs[0], sum(advice.position.unseen.values())
    if first.makes == "show":
        return [f"{then} need one card to show: {_cards(advice, first, unseen)}"]
    melds = listing(
        [
            f"{any_of(need.cards, 5)} for a {need.makes}"
            for need in advice.needs
            if need.makes in ("sequence", "set")
        ]
    )
    if first.makes != "pure_sequence":
        return [f"{then} wait for {melds}."]
    cards = _cards(advice, first, unseen) if first.cards else "no one card makes it yet."
    return [f"{then} need a pure sequence first: {cards}", *([f"Also {melds}."] if melds else [])]


def big_hand_lines(advice: Advice) -> list[str]:
    """How near each way to show is, in the 21-card game, and the cards that would help."""
    lines = [progress_line(advice)]
    for way, cards in special_outs(advice.held.cards, advice.position.unseen, advice.hand_rules).items():
        lines.append(f"Cards that let you show {WAYS[way]}: {names(cards)}.")
    for need in advice.needs:
        what = need.makes.replace("_", " ")
        lines.append(
            f"Cards that make a {what}: {names(need.cards)}."
            if need.cards
            else f"No one card makes a {what}."
        )
    return lines


def estimates_title(position: Position) -> str:
    return "Estimates" if position.opponents == USUAL_OPPONENTS else f"Estimates, v {position.opponents}"
