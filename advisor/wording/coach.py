"""What the coach says of a decision, a deal and a player's form."""

from collections.abc import Sequence

from advisor.coach.form import ENOUGH_FOR_A_LEVEL, LEVELS, Form, HabitKind
from advisor.coach.grades import Decision
from advisor.coach.review import Numbered, Review
from advisor.flows.learn.study import Study
from advisor.game.deal import Deal
from advisor.game.moves import Move
from advisor.game.words import count
from advisor.wording.cards import starred
from advisor.wording.moves import any_move, move_words
from advisor.wording.reasons import sentences, why
from solver.cards import RANK_NAMES

MOST_GOOD_MOVES = 3
LADDER = (
    "The most that each level loses a decision: "
    f"{', '.join(f'{name} {most:g}' for name, most in LEVELS[:-1])}."
)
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
    """Why the coach stops a move. It gives the answer away only where that is to drop."""
    if decision.is_wrong_show:
        return "Coach: that is a wrong show."
    if decision.passes_up_a_show:
        return "Coach: look again. That throws away a show."
    if decision.passes_up_a_drop:
        return (
            f"Coach: this hand should drop, for {decision.position.drop_price}. "
            f"Playing on loses about {decision.loss:.0f} points."
        )
    return f"Coach: that is a blunder. It loses about {decision.loss:.0f} points."


def good_moves(decision: Decision) -> str:
    return _starred(
        any_move(decision.good_moves[:MOST_GOOD_MOVES], decision.position.rules.closed_deck), decision
    )


def move_made(decision: Decision) -> str:
    move = Move("closed") if decision.move.action == "closed" else decision.move  # nobody chooses that card
    if move.action == "wrong":
        move = Move("show", move.card)
    return _starred(move_words(move, has_deck=decision.position.rules.closed_deck), decision)


def _starred(words: str, decision: Decision) -> str:
    return starred(words, decision.position.hand_rules)


def better(decision: Decision) -> str:
    return f"Better: {good_moves(decision)}."


def why_best(decision: Decision) -> str:
    return " ".join(sentences(decision.comparison))


def why_chosen(decision: Decision) -> str:
    if decision.analysed:
        return why(decision.analysis, decision.analysed)
    card = decision.move.card
    assert card
    if decision.is_wrong_show:
        return _starred(decision.position.why_no_show(card), decision)
    return _starred(f"Discarding {card} passes up a show.", decision)


def why_lost(decision: Decision) -> str:
    """The weightiest reason against the move that was made."""
    return sentences(decision.comparison)[0] if decision.chosen else why_chosen(decision)


def summary(review: Review) -> str:
    graded = [count(times, grade) for grade, times in review.grades.items() if times]
    stopped, helped = review.with_help("stopped"), review.with_help("helped")
    clean = "no mistakes played" if stopped else "no mistakes"
    words = [
        f"{review.loss:.1f} points lost in {count(len(review.decisions), 'decision')}, "
        f"{review.loss_per_decision:.2f} each; {', '.join(graded) or clean}."
    ]
    if stopped:
        saved = count(round(sum(decision.loss for decision in stopped)), "point")
        words.append(f"The coach stopped {count(len(stopped), 'blunder')}, of {saved}.")
    if helped:
        words.append(f"You had help with {count(len(helped), 'move')}.")
    return " ".join(words)


def graded_turn(decision: Decision) -> str:
    article = "an" if decision.grade == "inaccuracy" else "a"
    return f"Turn {decision.position.turn}: {article} {grade_words(decision)}"


def grade_words(decision: Decision) -> str:
    """To stand beside a move."""
    if decision.help == "stopped":
        return "blunder, stopped"
    is_close = decision.is_close_call and decision.chosen is not decision.best
    return ", ".join(
        filter(None, ("close call" if is_close else decision.grade, "with help" if decision.help else None))
    )


def mistake_words(decision: Decision) -> str:
    best = _starred(move_words(decision.best.move, has_deck=decision.position.rules.closed_deck), decision)
    stopped = ", stopped" if decision.help == "stopped" else ""
    return f"{best}, rather than {move_made(decision)} ({decision.loss:.1f} points{stopped})"


def deal_name(one: Numbered) -> str:
    return f"deal {one.number} (void)" if one.is_void else f"deal {one.number}"


def cut_words(review: Review) -> str:
    wild, card = review.cut
    if not wild:
        return ""
    return f"The cut card was {card}." if card else f"The wild rank was {RANK_NAMES[wild]}."


def lessons_done(study: Study) -> str:
    done = f"Lessons done: {len(study.finished)} of {study.lessons}."
    left = [number for number in range(1, study.lessons + 1) if number not in study.finished]
    return f"{done} The next is lesson {left[0]}." if left else done


def outcome(deal: Deal, seat: int, players: Sequence[str]) -> str:
    """How a deal went for one player, to stand after its name."""
    points = deal.points(seat)
    if seat in deal.paid:
        return f"left on turn {deal.turns[seat] + 1}, paying {points}"
    if not deal.over:
        return "not finished"
    if deal.winner is None:
        return "nobody won"
    if deal.winner == seat:
        return "won"
    return f"lost to {players[deal.winner]}" + ("" if points is None else f", paying {points}")


def level(form: Form) -> str:
    (loss, margin), decisions = form.lately, len(form.decisions)
    if form.level is None:
        return f"A level needs {ENOUGH_FOR_A_LEVEL} real decisions, and you have made {decisions}."
    return f"Level: {form.level}. Lately you lose {loss:.2f} ± {margin:.2f} points a decision."
