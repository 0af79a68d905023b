"""What the coach says of a decision, a deal and a player's form."""

from advisor.coach.form import ENOUGH_FOR_A_LEVEL, LEVELS, Form, HabitKind
from advisor.coach.grades import Decision
from advisor.coach.review import Review
from advisor.game.words import count
from advisor.wording.cards import signed
from advisor.wording.moves import any_move
from advisor.wording.reasons import sentences, why

LUCK = {
    "hand": "Luck: the hand dealt",
    "draws": "Luck: closed draws",
    "table": "Luck: the others' cards and play",
}
LADDER = f"Levels, by the most lost: {', '.join(f'{name} {most:g}' for name, most in LEVELS[:-1])}."
NO_SAVED_DEAL = "There is no saved deal of yours yet. Those that you play or follow will count."
HABITS: dict[HabitKind, str] = {
    "wrong_show": "showing wrongly",
    "missed_show": "missing a show",
    "early_drop": "dropping a hand worth playing",
    "no_drop": "playing a hand that should drop",
    "poor_pick": "taking a poor open card",
    "missed_pick": "passing a good open card",
    "pure_sequence": "breaking up the pure sequence, or a chance of one",
    "joker": "throwing a joker",
    "needed_card": "throwing a card that the hand needed",
    "feeding": "feeding the next player",
    "dear_cards": "keeping dear cards",
    "fewer_chances": "keeping cards with fewer chances to meld",
}


def warning(decision: Decision) -> str:
    """Of a blunder, without giving the answer away."""
    if decision.is_wrong_show:
        return "Coach: that is a wrong show."
    return f"Coach: that is a blunder. It loses about {decision.loss:.0f} points."


def good_moves(decision: Decision) -> str:
    return any_move(decision.good_moves, decision.position.rules.closed_deck)


def better(decision: Decision) -> str:
    return f"Better: {good_moves(decision)}."


def why_best(decision: Decision) -> str:
    return " ".join(sentences(decision.comparison))


def why_chosen(decision: Decision) -> str:
    if decision.analysed:
        return why(decision.analysis, decision.analysed)
    card = decision.move.card
    assert card
    return (
        decision.position.why_no_show(card)
        if decision.is_wrong_show
        else f"Discarding {card} passes up a show."
    )


def why_lost(decision: Decision) -> str:
    return why_best(decision) if decision.chosen else why_chosen(decision)


def summary(review: Review) -> str:
    graded = [count(times, grade) for grade, times in review.grades.items() if times]
    return (
        f"{review.loss:.1f} points lost in {count(len(review.decisions), 'decision')}, "
        f"{review.loss_per_decision:.2f} each; {', '.join(graded) or 'no mistakes'}."
    )


def luck_and_skill(review: Review) -> list[tuple[str, str]]:
    rows = [(LUCK[kind], signed(points)) for kind, points in review.luck.items()]
    rows.append(("Skill: points lost", signed(-review.loss)))
    if review.result is not None:
        rows.append(("Result", signed(review.result)))
    return rows


def level(form: Form) -> str:
    (loss, margin), decisions = form.lately, len(form.decisions)
    if form.level is None:
        return f"A level needs {ENOUGH_FOR_A_LEVEL} real decisions, and you have made {decisions}."
    return f"Level: {form.level}. Lately you lose {loss:.2f} ± {margin:.2f} points a decision."
