"""What favours one draw over another."""

from collections import Counter
from collections.abc import Iterator

from advisor.advice.reasons.facts import chance_of_pure, joker_kept
from advisor.advice.reasons.sides import Fact, Side, copies, only_in
from advisor.game.words import any_of, away, count, meld_name
from solver.arrangement import Arrangement
from solver.cards import Card, without
from solver.melds import Meld, could_meld

LEAST_POINTS = 1


def draw_facts(one: Side, other: Side) -> Iterator[Fact]:
    """All that favours `one`, the weightiest first."""
    if one.option.draw:
        yield from _for_taking(one, one.option.draw, other)
    elif other.option.draw:
        yield from _for_drawing_blind(one, other, other.option.draw)


def _use(side: Side, card: Card) -> str:
    """What the card does in the hand once it is taken."""
    rules, position = side.table.rules, side.table.position
    if card not in side.kept:
        return "would go straight back"
    before, meld = side.table.laid(position.hand), side.meld_with(card)
    # A meld that only moves a joker from another is no gain.
    is_nearer = side.distance < position.kernel.distance(position.hand)
    is_gain = is_nearer or side.laid.deadwood < before.deadwood
    if meld and (meld.is_pure or (is_gain and card not in rules.jokers)):
        old_melds = [sorted(old.cards) for old in (*before.melds, *before.waiting)]
        was_meld = sorted(without(meld.cards, card)) in old_melds
        made = f"{'extends' if was_meld else 'completes'} {meld_name(meld)}"
        return (
            made
            if is_nearer or was_meld or not _breaks(before, meld)
            else f"{made}, but only by breaking up another meld"
        )
    if card in rules.jokers:
        return "is a joker"
    if card in position.hand:
        return "is a second copy"
    pairs = sorted({one for one in rules.plain(before.unmelded) if could_meld(card, one)})
    return (
        f"makes no new meld, only a pair with {any_of(pairs)}"
        if pairs
        else "makes no new meld, and pairs with no loose card"
    )


def _breaks(before: Arrangement, meld: Meld) -> bool:
    """Whether the meld needs more from the hand than its loose cards, with one card new."""
    return (Counter(meld.cards) - Counter(before.unmelded)).total() > 1 and bool(before.melds)


def _for_taking(one: Side, card: Card, other: Side) -> Iterator[Fact]:
    table, rival = one.table, other.option.draw
    instead = f"with {rival}" if rival else "as you are"
    does = f"{card} {_use(one, card)}"

    def blind(does: str, cards: dict[Card, int]) -> str:
        return "" if rival else f" A closed draw {does} with {copies(cards)} cards of {table.unseen_count}."

    if one.distance == 0 < other.distance:
        yield Fact("distance", 0, other.distance, (card,), f"{card} lets you show.", "a show")
    if not rival and len(came_back := table.position.face_down.came_back) > 1:
        text = f"The face-down card has been your own discard {len(came_back)} times running."
        yield Fact("came_back", 0, len(came_back), came_back, text)
    if one.has_pure and not other.has_pure:
        text = f"{does}, and you had none.{blind('makes one', other.pure_outs)}"
        yield Fact("pure_sequence", 1, 0, (card,), text, f"the pure sequence that {card} makes")
    elif len(one.jokers) > len(other.jokers):
        yield joker_kept(card, one, other)
    elif 0 < one.distance < other.distance:
        text = (
            f"{does}, and leaves you {away(one.distance)}, "
            f"not {other.distance}.{blind('gets as near', other.outs)}"
        )
        is_idle = card in table.position.hand and not one.meld_with(card)
        gain = "" if is_idle else f"a sure step nearer with {card}"
        yield Fact("distance", one.distance, other.distance, (card,), text, gain)
    mine, theirs = one.option.expected_deadwood or 0, other.option.expected_deadwood or 0
    if theirs - mine >= LEAST_POINTS:
        against = f"{theirs:.0f} with {rival}" if rival else f"{theirs:.1f} on average after a closed draw"
        text = f"With {card} for {one.option.discard} your cards count {mine:.0f}, against {against}."
        yield Fact(
            "expected_deadwood",
            mine,
            theirs,
            (card,),
            text,
            f"{count(round(theirs - mine), 'point')} that {card} would save",
        )
    if not other.has_pure and (more := copies(one.pure_outs)) > (now := copies(other.pure_outs)):
        cards = only_in(one.pure_outs, other.pure_outs)
        text = (
            f"Holding {card}, you make a pure sequence with {any_of(cards)}. {count(more, 'card')} in all, "
            f"against {now} {instead}."
        )
        yield Fact("pure_outs", more, now, cards, text, chance_of_pure(cards))
    if one.distance == other.distance and (more := copies(one.outs)) > (now := copies(other.outs)):
        cards = only_in(one.outs, other.outs)
        text = f"Holding {card}, {more} cards would bring you nearer, against {now} {instead}."
        yield Fact("outs", more, now, cards, text, f"help from {any_of(cards, 4)}")


def _for_drawing_blind(one: Side, other: Side, card: Card) -> Iterator[Fact]:
    table, does = one.table, f"{card} {_use(other, card)}"
    helping, is_nearer = copies(one.outs), other.distance < one.distance
    share = f"{helping} of the {table.unseen_count} unseen cards"
    # Beside a sure step, the reason for taking has said what a closed draw offers.
    gain = "" if is_nearer or other.has_pure > one.has_pure else f"a closed draw, where {share} help"
    if one.pure_outs and not other.has_pure:
        pure = copies(one.pure_outs)
        text = (
            f"{does}. It makes no pure sequence, and {pure} of the {table.unseen_count} unseen cards would."
        )
        yield Fact("helping_draws", pure, 0, tuple(one.pure_outs), text, gain)
    elif helping:
        jokers = sum(left for out, left in one.outs.items() if out in table.rules.jokers)
        nearer = "It brings you nearer, but so would" if is_nearer else "It brings you no nearer, and"
        text = f"{does}. {nearer} {share}{'' if is_nearer else ' would'}"
        text += f", {count(jokers, 'joker')} among them." if jokers else "."
        yield Fact("helping_draws", helping, 0, tuple(one.outs), text, gain)
    mine, theirs = one.option.expected_deadwood or 0, other.option.expected_deadwood or 0
    if is_nearer and theirs - mine >= LEAST_POINTS:
        text = (
            f"After a closed draw your cards count {mine:.1f} on average, against {theirs:.0f} with {card}."
        )
        yield Fact(
            "expected_deadwood",
            mine,
            theirs,
            (card,),
            text,
            f"the {count(round(theirs - mine), 'point')} more that a closed draw saves, on average",
        )
