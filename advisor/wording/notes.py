"""The warnings on an answer. How to settle one is for each front end to add."""

from typing import assert_never

from advisor.advice import notes
from advisor.advice.notes import Note
from solver.messages import Message, joined, tr


def note_words(note: Note) -> Message:
    match note:
        case notes.WildInPlace():
            return tr(
                "This show depends on a wild card being pure in its own place. Some tables do not allow that."
            )
        case notes.NoCutNamed():
            return tr("No rank is wild, since no cut card was named.")
        case notes.CutIsHidden(True):
            return tr(
                "The cut card is hidden. The exact figures count no wild card, and the advice allows for any."
            )
        case notes.CutIsHidden():
            return tr("The cut card is hidden, so these figures count only printed jokers.")
        case notes.CutMayBeSeen():
            return tr("Your pure sequence has earned a look at the cut card, but it has not been named.")
        case notes.UntrainedRules():
            return tr("The model was not trained for these house rules, so the estimates are rougher.")
        case notes.JokerBarred(card):
            return tr("{card} is a joker, which may be taken only as the deal's first open card.", card=card)
        case notes.JokerByGuessedTurn(card):
            return joined([note_words(notes.JokerBarred(card)), tr("This is taken to be turn 1.")])
        case notes.DropByGuessedTurn(1, None):
            return tr("This is taken to be turn 1. Later, there is no drop.")
        case notes.DropByGuessedTurn(1, price):
            return tr("This is taken to be turn 1. Later, a drop costs {price}.", price=price)
        case notes.DropByGuessedTurn(turn, None):
            return tr("This is taken to be turn {turn}. On turn 1 there is no drop.", turn=turn)
        case notes.DropByGuessedTurn(turn, price):
            text = tr("This is taken to be turn {turn}. On turn 1 a drop costs {price}.")
            return tr(text, turn=turn, price=price)
        case _:
            assert_never(note)
