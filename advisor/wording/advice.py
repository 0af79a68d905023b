"""The advice in a player's words."""

from collections.abc import Sequence

from advisor.advice.analysis import Analysis
from advisor.advice.needs import Need
from advisor.engine.option import Option
from advisor.game.moves import Move
from advisor.game.position import USUAL_OPPONENTS, Position
from advisor.game.words import away, count, listing
from advisor.wording.cards import KINDS, any_of, cut_condition, signed
from advisor.wording.hand import WAYS, progress_line
from advisor.wording.moves import capitalised, move_words
from advisor.wording.reasons import sentence, sentences
from solver.cards import names
from solver.special import special_outs

MOST_NEEDED = 8  # cards named for one need
MOST_WORTH_TAKING = 12


def verdict(analysis: Analysis) -> str:
    held, points = analysis.held, count(analysis.held.points, "point")
    if held.show_by and not analysis.options:
        return f"This hand can show, {WAYS[held.show_by]}."
    if held.can_show:
        return "This hand can show."
    standing, cuts = f"{points} if someone shows now", analysis.shows_if_cut
    if analysis.options:
        distance = analysis.options[0].distance if analysis.position.must_discard else analysis.distance
        standing = f"{away(distance or 0)}, {standing}"
    if cuts:
        condition = cut_condition(cuts, analysis.position.rules)
        return f"This shows only if {condition}. With no wild card: {standing}."
    return (
        f"Not a show yet: {standing}." if cuts is None else f"Not a show yet. With no wild card: {standing}."
    )


def headline(analysis: Analysis) -> str:
    """The move, its rival, and any that are about as good."""
    position, (best, *others) = analysis.position, analysis.options
    words = [_order(position, best, analysis.rival)]
    if best.action != "drop" and best.discard and not best.shows:
        if best.discard in best.kept(position.hand):
            words.append("Keep the other one.")
        if not position.rules.closed_deck:
            words.append(
                "It goes face up." if best.action == "open" or position.taken else "It goes face down."
            )
    equals = [option for option in others if option.about_equal]
    if equals and position.must_discard:
        words.append(f"About as good: {names(option.discard for option in equals if option.discard)}.")
    elif equals:
        words.append(f"About as good: {', '.join(label(position, option) for option in equals)}.")
    return " ".join(words)


def _order(position: Position, option: Option, rival: Option | None) -> str:
    move = capitalised(move_words(option.move, has_deck=position.rules.closed_deck))
    if option.action == "drop":
        return f"{move}, for {position.drop_price}."
    if option.draw:
        return f"{move} and {move_words(Move('show' if option.shows else 'discard', option.discard))}."
    if option.action == "discard" and rival:
        return f"{move}, rather than {rival.discard}."
    if option.action == "closed" and not (position.open or option.shows):
        return f"{move}, unless the open card is worth taking."
    return f"{move}."


def reasons(analysis: Analysis) -> list[str]:
    """For the best move."""
    return sentences(analysis.comparison(analysis.options[0]))


def why_this_draw(analysis: Analysis) -> list[str]:
    """Where the best move's rival is a drop, the way to play on needs its reason too."""
    if not (analysis.rival and analysis.rival.action == "drop"):
        return []
    others = (option for option in analysis.options[1:] if option.action != "drop" and not option.about_equal)
    return [sentence(analysis.comparison(option).in_favour[0]) for option in others]


def worth_taking(analysis: Analysis) -> str:
    return f"Worth taking if they turn up: {names(analysis.worth_taking[:MOST_WORTH_TAKING])}"


def throw_first(analysis: Analysis) -> str:
    return f"First to throw: {names(analysis.throw_first)}"


def label(position: Position, option: Option) -> str:
    return move_words(option.move, "label", position.rules.closed_deck)


def estimates_title(position: Position) -> str:
    return "Estimates" if position.opponents == USUAL_OPPONENTS else f"Estimates, v {position.opponents}"


def worth_title(position: Position) -> str:
    return "Wins the pool" if position.totals else "Points, + or −"


def worth_text(option: Option) -> str:
    if option.action == "drop" and option.out_chance:
        return "out"
    return signed(option.value) if option.match_chance is None else f"{option.match_chance:.1%}"


def played_out(option: Option, options: Sequence[Option]) -> str:
    playouts, best = option.playouts, next(one.playouts for one in options if one.playouts)
    assert playouts
    draws, shown = len(playouts.shown_by), ", ".join(f"{chance:.0%}" for chance in playouts.shown_by)
    if playouts is best:
        return f"{playouts.deals} playouts; you show within 1 to {draws} draws in {shown}"
    gap = f"{signed(playouts.value - best.value)} ± {playouts.margin:.1f}"
    return f"{gap} points; you show within 1 to {draws} draws in {shown}"


def need_lines(analysis: Analysis) -> list[str]:
    """What the hand waits for after the advised move, the most urgent first."""
    if analysis.options[0].action == "drop" or not analysis.needs:
        return []
    you, first = "Then you" if analysis.options[0].draw else "You", analysis.needs[0]
    if first.makes == "show" and not first.cards:
        return [f"{you} need one card to show, but every such card has been seen."]
    if first.makes == "show":
        return [f"{you} need one card to show: {_needed(analysis, first)}."]
    waits = (need for need in analysis.needs if need.makes in ("sequence", "set"))
    melds = listing([f"{any_of(need.cards, 5)} for a {need.makes}" for need in waits])
    if first.makes != "pure_sequence":
        return [f"{you} wait for {melds}."]
    also = [f"Also {melds}."] if melds else []
    if not first.cards:
        return [f"{you} need a pure sequence first, and no one card makes it yet.", *also]
    return [f"{you} need a pure sequence first: {_needed(analysis, first)}.", *also]


def _needed(analysis: Analysis, need: Need) -> str:
    rules, unseen = analysis.position.hand_rules, analysis.position.unseen
    jokers, plain = rules.jokers & unseen.keys(), rules.plain(need.cards)
    cards = any_of(need.cards, MOST_NEEDED)
    if need.makes == "show" and jokers and jokers <= need.cards.keys():
        cards = f"any joker, {any_of(plain, MOST_NEEDED)}" if plain else "any joker"
    return f"{cards} ({sum(need.cards.values())} of {sum(unseen.values())} unseen)"


def big_hand_lines(analysis: Analysis) -> list[str]:
    """How near each way to show is, in the 21-card game, and the cards that would help."""
    lines = [progress_line(analysis)]
    for way, cards in special_outs(
        analysis.held.cards, analysis.position.unseen, analysis.hand_rules
    ).items():
        lines.append(f"Cards that let you show {WAYS[way]}: {names(cards)}.")
    for need in analysis.needs:
        assert need.makes != "show"
        kind = KINDS[need.makes]
        lines.append(
            f"Cards that make a {kind}: {names(need.cards)}."
            if need.cards
            else f"No one card makes a {kind}."
        )
    return lines
