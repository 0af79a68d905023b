"""A question and its marked answer in words, for any front end to lay out."""

from typing import NamedTuple, assert_never

from advisor.advice.explanation import explain
from advisor.advice.worth import Worth, worth
from advisor.coach.grades import Decision
from advisor.coach.hints import Hint, Topic
from advisor.coach.marking import Marked
from advisor.coach.questions import GROUP_THEMES, Question, Theme
from advisor.flows.learn.quiz import NoMistakeDue, OtherRules, QuizNote, RecordLeftOut
from advisor.game.words import away, count
from advisor.wording.advice import reasons
from advisor.wording.coach import good_moves, move_made, why_lost
from advisor.wording.games import game_name
from advisor.wording.groups import group_words
from advisor.wording.reasons import sentences
from solver.cards import Cards, names
from solver.groups import lay_group

ASKED: dict[Theme, str] = {
    "meld": "Is this a meld?",
    "pure": "Is this a pure sequence?",
    "show": "Can it show?",
    "arrange": "What is the least that these cards count?",
    "discard": "Which discard?",
    "draw": "Open or closed?",
    "drop": "Drop or play?",
}
HINTS: dict[Topic, str] = {
    "meld": "Is it one suit in a row, or one rank in different suits? A joker may fill one place.",
    "pure": "Is it one suit in a row, with every card in its own place?",
    "find_pure": "Look for a pure sequence first. Without one, no meld counts.",
    "from_pure": "Start from the pure sequence {pure}, then look for the other sequences.",
    "take_stock": "You are {away}, with {jokers}. What would you pay if someone showed first?",
    "near_pure": "You are {away}, with {jokers}. How near is a pure sequence?",
    "barred": "Look closely at the open card. May it be taken?",
    "open_joker": "Look at the wild cards. What can the open card stand for?",
    "open_use": "What would the open card do for you that a blind draw might not?",
    "open_fits": "Try the open card in each of your melds. What would it change?",
    "open_card": "Does the open card complete a meld, or only come near one?",
    "near_show": "Lay your cards out with care. You are nearer than you may think.",
    "ways": (
        "There are four ways to show. Count the pure sequences, the tunnelas, the dublees and the jokers."
    ),
    "dead_pair": "Look at what has gone. Can each of your pairs still be melded?",
    "spare": "Which card goes with nothing? Of two such cards, throw the dearer.",
    "keep_pure": "Think about your pure sequence.",
    "pure_outs": "You need a pure sequence. Which cards could still make one?",
    "jokers": "Look for the jokers.",
    "danger": "Think of what the next player may be collecting.",
    "points": "Count what you would pay if someone showed now.",
    "card_cost": "Count what each loose card costs.",
    "next_draw": "Think of what you would pay after one more draw.",
    "outs": "For each loose card, count the draws that would meld it.",
}


class Explanation(NamedTuple):
    headline: str
    reasons: tuple[str, ...] = ()
    best: Worth | None = None  # the hand at its best, where that is the answer


def question_line(question: Question, may_drop: bool) -> str:
    return "Open, closed or drop?" if may_drop and question.theme == "draw" else ASKED[question.theme]


def givens(question: Question, may_drop: bool) -> dict[str, str | Cards]:
    """What there is to know besides the hand, by its name."""
    position = question.position
    if question.theme not in ("discard", "draw", "drop"):
        return {}
    found: dict[str, str | Cards] = {"Game": game_name(position.rules), "Turn": str(position.turn)}
    found["Players"] = f"{position.players}, {position.opponents}"
    if position.dropped:
        found["Players"] = (
            f"{position.players - position.dropped} of {position.players} still in, {position.opponents}"
        )
    if position.totals:
        found["Totals"] = f"{', '.join(map(str, position.totals))}, yours first"
    singles = {"Open card": position.open, "Just taken": position.taken, "Face down": position.closed}
    found |= {name: (card,) for name, card in singles.items() if card}
    found["Next player picked"], found["Next player threw"] = position.picked, position.thrown
    found["Also gone"] = tuple(sorted(filter(None, (*position.seen, position.cut))))
    if question.theme == "drop" or (may_drop and question.theme == "draw"):
        found["A drop costs"] = str(position.drop_price)
    return {name: given for name, given in found.items() if given}


def explanation(question: Question, marked: Marked) -> Explanation:
    answer = _of_a_move(question, marked.decision) if marked.decision else _of_cards(question, marked)
    wrong = "Not right" if isinstance(question.answer, bool) else "No"  # which would seem to be the answer
    return answer._replace(headline=f"{'Right' if marked.is_right else wrong}. {answer.headline}")


def _of_cards(question: Question, marked: Marked) -> Explanation:
    position = question.position
    if question.theme in GROUP_THEMES:
        group = lay_group(position.hand, position.hand_rules)
        if not group.meld:
            return Explanation(f"It is no meld, since {group_words(group)}.")
        if question.theme == "pure" and not group.meld.is_pure:
            return Explanation(f"It is {group_words(group)}, so it is no pure sequence.")
        return Explanation(f"It is {group_words(group)}.")
    best = worth(position)
    if question.theme == "arrange" and marked.is_right:
        return Explanation(f"The least is {question.answer}.", best=best)
    if question.theme == "arrange":
        return Explanation(f"The least is {question.answer}, not {marked.given}.", best=best)
    if question.answer:
        return Explanation("It can show.", best=best)
    return Explanation(f"It cannot show: it is {away(best.distance)}.", best=best)


def _of_a_move(question: Question, decision: Decision) -> Explanation:
    analysis = decision.analysis
    best, *others = analysis.options
    headline = f"The best move is to {good_moves(decision)}."
    if analysis.close_call and not best.shows:
        headline = f"It is a close call: {good_moves(decision)}."
        why = reasons(explain(analysis)) if decision.is_good else [why_lost(decision)]
    elif question.theme == "drop" and best.action != "drop":
        headline = f"The best move is to play, and {good_moves(decision)}."
        why = sentences(analysis.comparison(next(one for one in others if one.action == "drop")))[:1]
    elif decision.is_good:
        why = reasons(explain(analysis))
    else:
        why = [why_lost(decision), *([] if decision.chosen else reasons(explain(analysis)))]
    if decision.is_good:
        return Explanation(headline, tuple(why))
    chosen = "play" if question.theme == "drop" and decision.move.action != "drop" else move_made(decision)
    cost = "misses the show" if decision.passes_up_a_show else f"loses about {decision.loss:.1f} points"
    return Explanation(headline, (f"You chose to {chosen}, which {cost}.", *why))


def hint_words(hint: Hint) -> str:
    jokers = count(hint.jokers, "joker") if hint.jokers else "no joker"
    return HINTS[hint.topic].format(pure=names(hint.pure), away=away(hint.distance), jokers=jokers)


def quiz_note_words(note: QuizNote) -> str:
    match note:
        case OtherRules(theme):
            return f"Your rules give no clear '{theme}' question, so those come from 13-card points rummy."
        case RecordLeftOut(error):
            return f"Left out: {error.cause}"
        case NoMistakeDue(mistakes=0):
            return "Your saved deals hold no mistake to practise. Play or follow some deals first."
        case NoMistakeDue(next_day=None):
            return "You have learned them all."
        case NoMistakeDue(next_day=day):
            return f"No mistake is due until {day}."
        case _:
            assert_never(note)
