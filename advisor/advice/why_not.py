"""Why a card of the hand should stay, or go."""

from advisor.advice.answer import Advice, advise
from advisor.game.moves import Move
from advisor.game.words import any_of, count, meld_name
from solver.cards import Card, without
from solver.melds import could_meld, melds_of


def why_not(advice: Advice, card: Card) -> str:
    """As a discard now, or after the advised draw if its card is known. Otherwise, what the card does."""
    position = advice.position
    if not advice.options:
        return _role(advice, card)
    if position.must_discard:
        return _as_a_discard(advice, card)
    best = advice.options[0]
    if not best.draw:
        return _role(advice, card)
    drawn = position.after_open() if best.action == "open" else position.after_closed(best.draw)
    return f"Once you have taken {best.draw}: {_as_a_discard(advise(drawn, advice.rank_by), card)}"


def _as_a_discard(advice: Advice, card: Card) -> str:
    best = advice.options[0]
    option = next((option for option in advice.options if option.discard == card), None)
    if option is None:
        return advice.position.refusal(Move("discard", card)) or ""
    if option is best:
        return f"{card} is the card to throw. {option.why}"
    return option.why if option.about_equal else f"Keep {card}, and throw {best.discard}. {option.why}"


def _role(advice: Advice, card: Card) -> str:
    held, rules = advice.held, advice.hand_rules
    if card not in held.cards:
        return f"{card} is the card to leave out."
    if card not in held.unmelded:
        meld = next(meld for meld in (*held.melds, *held.waiting) if card in meld.cards)
        cost = (
            "so it costs nothing"
            if meld in held.melds
            else f"which is not free until you have a {held.missing}"
        )
        return f"{card} lies in {meld_name(meld)}, {cost}."
    if card in rules.jokers:
        return f"{card} is a joker: it stands for any card, and costs nothing."
    loose = f"{card} is in no meld, and costs {count(rules.cost(card), 'point')}."
    partners = sorted({one for one in rules.plain(without(held.unmelded, card)) if could_meld(card, one)})
    if not partners:
        return f"{loose} It pairs with no other loose card."
    unseen = rules.plain(advice.position.unseen)
    thirds = [third for third in unseen if any(melds_of((card, one, third), rules) for one in partners)]
    waits = (
        f"{any_of(thirds)} would make a meld of it" if thirds else "every card that would meld it has gone"
    )
    return f"{loose} It pairs with {any_of(partners)}, and {waits}."
