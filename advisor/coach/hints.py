"""A nudge towards a question's answer, which never gives it away."""

from advisor.advice.answer import advise
from advisor.advice.worth import worth
from advisor.coach.questions import Question
from advisor.game.words import away, count
from solver.cards import names

ON_GROUPS = {
    "meld": "Is it one suit in a row, or one rank in different suits? A joker may fill one place.",
    "pure": "Is it one suit in a row, with every card in its own place?",
}
# By the kind of the weightiest reason.
WHERE_TO_LOOK = {
    "pure_sequence": "Think about your pure sequence.",
    "pure_outs": "You have no pure sequence. Which cards could still make one?",
    "jokers": "Look for the jokers.",
    "danger": "Think of what the next player may be collecting.",
    "deadwood": "Count what you would pay if someone showed now.",
    "card_cost": "Count what each loose card costs.",
    "expected_deadwood": "Think of what you would pay after one more draw.",
    "helping_draws": "Does the open card complete a meld, or only come near one?",
}
ELSEWHERE = "For each loose card, count the draws that would meld it."


def hint(question: Question) -> str:
    position = question.position
    if question.theme in ON_GROUPS:
        return ON_GROUPS[question.theme]
    if question.theme in ("show", "arrange"):
        pure = [meld for meld in worth(position).arrangement.melds if meld.is_pure]
        if not pure:
            return "Look for a pure sequence first. Without one, no meld counts."
        return f"Start from the pure sequence {names(pure[0].cards)}, then look for a second sequence."
    advice = advise(position)
    if question.theme == "drop" or advice.options[0].action == "drop":
        held = position.hand_rules.count_jokers(position.hand)
        jokers = count(held, "joker") if held else "no joker"
        return f"You are {away(advice.distance or 0)}, with {jokers}. Have you a pure sequence, or nearly?"
    if question.theme == "draw":
        return WHERE_TO_LOOK["helping_draws"]
    return WHERE_TO_LOOK.get(advice.options[0].reasons[0].kind, ELSEWHERE)
