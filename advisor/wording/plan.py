"""The plan and the threat, in a player's words."""

from typing import assert_never

from advisor.advice import plan as plans
from advisor.advice.ahead import DropSoon
from advisor.advice.plan import Plan
from advisor.advice.threat import Threat
from advisor.game.position import Position
from advisor.game.words import away, count, listing
from advisor.wording.cards import draws_of, starred
from advisor.wording.hand import GOALS
from solver.cards import Cards
from solver.special import ShowBy

MOST_NAMED = 8  # cards in one list
UNLIKELY = 0.005
SELDOM = 0.25


def plan_words(plan: Plan, position: Position) -> str:
    return starred(_plan(plan, position), position.hand_rules)


def _plan(plan: Plan, position: Position) -> str:
    match plan:
        case plans.Show(None, way) if position.must_discard:
            return f"Show: you have {_made(way, position)}."
        case plans.Show(None):
            return "Your cards show already: draw, and then show."
        case plans.Show(card, way):
            return f"Show: with {card}, you have {_made(way, position)}."
        case plans.Drop(is_for_value_cards=True):
            return "Get out cheaply: the others' value cards would cost you too much."
        case plans.Drop(chance) if chance < SELDOM:
            return "Get out cheaply: this hand will seldom show first."
        case plans.Drop():
            return "Get out cheaply: this hand costs too much when it loses."
        case plans.DropLater(when):
            return _drop_later(when, position)
        case plans.StayIn():
            return _stay_in(plan, position)
        case plans.HoldBack(card, picks):
            picked = listing(list(map(str, picks)))
            return f"Hold on to {card}: it goes with the {picked} that the next player picked up."
        case plans.PureSequence() if position.hand_rules.pure_sequences > 1:
            return _more_pures(plan, position)
        case plans.PureSequence(None, outs) if outs:
            return f"Make a pure sequence first. {_chances(tuple(outs), position)}"
        case plans.PureSequence(None):
            return "Make a pure sequence first. No one card would do it yet, so gather cards of one suit."
        case plans.PureSequence(card):
            return f"Make your pure sequence now, with {card}."
        case plans.SecondSequence(None, ()):
            return "Look for a second sequence. Until you have one, no set is free."
        case plans.SecondSequence(None, waits):
            return (
                f"Go for a second sequence, which {_draws(waits, position)} would make. Until then, "
                "no set is free."
            )
        case plans.SecondSequence(card):
            return f"Make your second sequence now, with {card}. Then all your melds are free."
        case plans.CutPoints():
            return (
                "Cut your points. Someone else will probably show first, so give up some speed to pay less."
            )
        case plans.Race(nearer=nearer) if nearer:
            return (
                f"{_race(plan, position)} The other counts are for {GOALS[nearer]}, "
                "a way that is shorter but less likely."
            )
        case plans.Race():
            return _race(plan, position)
        case _:
            assert_never(plan)


def _made(way: ShowBy, position: Position) -> str:
    return f"{position.rules.hand_size} cards in melds" if way == "melds" else GOALS[way]


def _more_pures(plan: plans.PureSequence, position: Position) -> str:
    held = f"{plan.pures} of the {position.hand_rules.pure_sequences}"
    if plan.made_by and plan.pures == position.hand_rules.pure_sequences:
        return f"Make your last pure sequence now, with {plan.made_by}. Then all your melds are free."
    if plan.made_by:
        return f"Make a pure sequence now, with {plan.made_by}. That gives you {held} that you need."
    if plan.outs:
        return f"Make pure sequences first: you have {held}. {_chances(tuple(plan.outs), position)}"
    return f"Make pure sequences first: you have {held}. No one card would make another yet."


def _draws(cards: Cards, position: Position) -> str:
    return draws_of(cards, position.unseen, position.hand_rules, MOST_NAMED)


def _chances(cards: Cards, position: Position) -> str:
    unseen = position.unseen
    copies = sum(unseen[card] for card in cards)
    return f"You need {_draws(cards, position)} ({copies} of {sum(unseen.values())} unseen cards)."


def _drop_later(when: DropSoon, position: Position) -> str:
    price = when.price
    if not when.saves:
        outlook = "This hand will seldom get there in time."
        if when.draws_first:
            return f"{outlook} Take one more draw, and expect to drop after it, for {price}."
        return f"{outlook} Expect to drop next turn, for {price}."
    outlook = "This hand must improve at once."
    cards = draws_of(when.saves, position.unseen, position.hand_rules, len(when.saves))  # each one decides
    if when.draws_first:
        return f"{outlook} Take one more draw, and drop after it, for {price}, unless it brings {cards}."
    return f"{outlook} Drop next turn, for {price}, unless the open card is {cards}."


def _stay_in(plan: plans.StayIn, position: Position) -> str:
    danger = f"If someone shows now you pay {plan.points}, and that puts you out."
    if not plan.under:
        return f"Play to win this deal, since any points would put you out. You hold {plan.points}."
    goal = f"Get down to {count(plan.under, 'point')}. {danger}"
    if plan.points_after <= plan.under:
        return f"{goal} This move leaves you on {plan.points_after}."
    if not plan.saves:
        return (
            f"{goal} No one draw would do it, "
            f"so {'play for melds' if plan.has_pure else 'make a pure sequence'}."
        )
    return f"{goal} One draw would do it: {_draws(plan.saves, position)}."


def _race(plan: plans.Race, position: Position) -> str:
    standing = f"With {plan.after} you are" if plan.after else "You are"
    standing = f"Play for {GOALS[plan.way] if plan.way else 'a show'}. {standing} {away(plan.distance)}"
    if not plan.outs:
        return f"{standing}, though every card that would help has been seen."
    if plan.distance == 1:
        return f"{standing}. {_chances(tuple(plan.outs), position)}"
    helping, unseen = sum(plan.outs.values()), sum(position.unseen.values())
    return f"{standing}, and {helping} of the {unseen} unseen cards bring you nearer."


def threat_words(threat: Threat) -> str:
    chance = "under 1%" if threat.chance < UNLIKELY else f"about {min(threat.chance, 0.99):.0%}"
    risk, turn, cards = (
        f"Risk of a show before your next turn: {chance}",
        threat.turn,
        count(threat.picks, "card"),
    )
    if threat.picks and threat.picks == threat.next_picks:
        return f"{risk}. It is turn {turn}, and the next player has picked up {cards}."
    if threat.picks:
        return f"{risk}. It is turn {turn}, and the others have picked up {cards}."
    if threat.is_watched:
        return f"{risk}, on turn {turn} with no picks seen."
    return f"{risk}, on turn {turn} against {count(threat.rivals, 'opponent')}."
