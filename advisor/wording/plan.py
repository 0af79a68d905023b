"""The plan and the threat, in a player's words."""

from typing import assert_never

from advisor.advice import plan as plans
from advisor.advice.plan import Plan
from advisor.advice.threat import Threat
from advisor.game.position import Position
from advisor.game.words import away, count
from advisor.wording.cards import about, draws_of, starred
from advisor.wording.hand import GOALS
from advisor.wording.moves import move_words
from solver.cards import Card, Cards
from solver.messages import listing
from solver.special import ShowBy

MOST_NAMED = 8  # cards in one list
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
        case plans.Drop(is_close=True):
            return "Get out cheaply, or play on if you like the hand: it is a close call."
        case plans.Drop(is_for_value_cards=True):
            return "Get out cheaply: the others' value cards would cost you too much."
        case plans.Drop(chance) if chance < SELDOM:
            return "Get out cheaply: this hand will seldom show first."
        case plans.Drop():
            return "Get out cheaply: this hand costs too much when it loses."
        case plans.DropLater():
            return _drop_later(plan, position)
        case plans.StayIn():
            return _stay_in(plan, position)
        case plans.HoldBack(card, picks):
            picked = listing(list(map(str, picks)))
            return f"Hold on to {card}: it goes with the {picked} that the next player picked up."
        case plans.PureSequence() if position.hand_rules.pure_sequences > 1:
            return _more_pures(plan, position)
        case plans.PureSequence(None, outs) if outs:
            return f"Make a pure sequence first. {_chances(tuple(outs), position, plan.after)}"
        case plans.PureSequence(None):
            return "Make a pure sequence first. No single card would do it yet, so gather cards of one suit."
        case plans.PureSequence(card):
            return f"Make your pure sequence now, with {card}."
        case plans.SecondSequence(None, ()):
            return "Look for a second sequence. Until you have one, no set is free."
        case plans.SecondSequence(None, waits, after) if after:
            return (
                f"Go for a second sequence. Once you have {after}, {_draws(waits, position)} would make it. "
                "Until then, no set is free."
            )
        case plans.SecondSequence(None, waits):
            return (
                f"Go for a second sequence, which {_draws(waits, position)} would make. Until then, "
                "no set is free."
            )
        case plans.SecondSequence(card):
            return f"Make your second sequence now, with {card}. Then all your melds are free."
        case plans.CutPoints(_, card) if card:
            return f"Cut your points: {card} brings you no nearer a show, but it makes the hand cheaper."
        case plans.CutPoints(quicker):
            move = move_words(quicker.move, has_deck=position.rules.closed_deck)
            return f"Cut your points. It is quicker to {move}, but someone else will probably show first."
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
        chances = _chances(tuple(plan.outs), position, plan.after)
        return f"Make pure sequences first: you have {held}. {chances}"
    return f"Make pure sequences first: you have {held}. No single card would make another yet."


def _draws(cards: Cards, position: Position) -> str:
    return draws_of(cards, position.unseen, position.hand_rules, MOST_NAMED)


def _chances(cards: Cards, position: Position, after: Card | None = None) -> str:
    unseen = position.unseen
    copies = sum(unseen[card] for card in cards)
    wanted = f"{_draws(cards, position)} ({copies} of {sum(unseen.values())} unseen cards)"
    return f"Once you have {after}, you need {wanted}." if after else f"You need {wanted}."


def _drop_later(plan: plans.DropLater, position: Position) -> str:
    price, saves, draws_first = plan.when
    draws_next_turn = draws_first and not plan.draws_now
    if not saves:
        outlook = "This hand will seldom get there in time."
        if draws_next_turn:
            return f"{outlook} Draw next turn, and expect to drop on the turn after, for {price}."
        return f"{outlook} Expect to drop next turn, for {price}."
    outlook = "This hand must improve at once."
    cards = draws_of(saves, position.unseen, position.hand_rules, len(saves))  # each one decides
    if draws_next_turn:
        return (
            f"{outlook} Expect to drop in two turns, for {price}, "
            f"unless a good card is thrown to you or next turn you draw {cards}."
        )
    if draws_first:
        return (
            f"{outlook} Expect to drop next turn, for {price}, "
            f"unless a good card is thrown to you or you now draw {cards}."
        )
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
            f"{goal} No single draw would do it, "
            f"so {'play for melds' if plan.has_pure else 'make a pure sequence'}."
        )
    if plan.after:
        return f"{goal} Once you have {plan.after}, one draw would do it: {_draws(plan.saves, position)}."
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
    chance = about(threat.chance)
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
