"""The warnings on an answer. How to settle one is for each front end to add."""

from typing import assert_never

from advisor.advice import notes
from advisor.advice.notes import Note


def note_words(note: Note) -> str:
    match note:
        case notes.WildInPlace():
            return (
                "This show depends on a wild card being pure in its own place. Some tables do not allow that."
            )
        case notes.NoCutNamed():
            return "No rank is wild, since no cut card was named."
        case notes.CutIsHidden(True):
            return (
                "The cut card is hidden. The exact figures count no wild card, and the advice allows for any."
            )
        case notes.CutIsHidden():
            return "The cut card is hidden, so these figures count only printed jokers."
        case notes.UntrainedRules():
            return "The model was not trained for these house rules, so the estimates are rougher."
        case notes.JokerBarred(card):
            return (
                f"{card} is a joker, which may be taken only as the deal's first open card, "
                "so it is not offered."
            )
        case notes.JokerByGuessedTurn(card):
            return (
                f"{card} is a joker, which may be taken only as the deal's first open card. "
                "This is taken to be turn 1."
            )
        case notes.DropByGuessedTurn(turn, first, middle):
            return f"{_drop_prices(first, middle)} This is taken to be turn {turn}."
        case _:
            assert_never(note)


def _drop_prices(first: int | None, middle: int | None) -> str:
    if first is None:
        return f"A drop is not allowed on turn 1, and costs {middle} later."
    if middle is None:
        return f"A drop costs {first} on turn 1, and is not allowed later."
    return f"A drop costs {first} on turn 1 and {middle} later."
