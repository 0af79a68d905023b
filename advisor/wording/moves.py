"""A move in words."""

from collections.abc import Sequence
from typing import Literal

from advisor.game.moves import Action, Move
from advisor.wording.cards import any_of

Form = Literal["plain", "third_person", "label"]
FORMS: tuple[Form, ...] = ("plain", "third_person", "label")

# For each action, with its card named or not: as in "you ...", as in "North ...", and as a row of a table.
MOVES: dict[tuple[Action, bool], tuple[str, str, str]] = {
    ("open", True): ("take the {card}", "takes {card}", "Open {card}"),
    ("open", False): ("take the open card", "takes the open card", "Open card"),
    ("closed", True): ("draw {card}", "draws {card}", "Closed {card}"),
    ("closed", False): ("draw from the closed deck", "draws closed", "Closed deck"),
    ("drop", False): ("drop", "drops", "Drop"),
    ("discard", True): ("discard {card}", "discards {card}", "Discard {card}"),
    ("discard", False): ("discard unseen", "discards unseen", "Discard"),
    ("show", True): ("show, finishing with {card}", "shows", "Show with {card}"),
    ("show", False): ("show", "shows", "Show"),
    ("wrong", True): ("show wrongly with {card}", "shows wrongly", "Wrong show"),
    ("wrong", False): ("show wrongly", "shows wrongly", "Wrong show"),
    ("void", False): ("give up the deal", "gives up the deal", "Void"),
}
WITH_NO_DECK = MOVES | {
    ("closed", True): ("take the face-down {card}", "takes the face-down {card}", "Face down {card}"),
    ("closed", False): ("take the face-down card", "takes the face-down card", "Face down"),
    ("discard", False): ("put one back", "puts one back", "Discard"),
}


def move_words(move: Move, form: Form = "plain", has_deck: bool = True) -> str:
    forms = (MOVES if has_deck else WITH_NO_DECK)[move.action, move.card is not None]
    return forms[FORMS.index(form)].format(card=move.card)


def any_move(moves: Sequence[Move], has_deck: bool = True) -> str:
    """Moves that are as good as each other."""
    first, *others = moves
    if others and all(move.action == "discard" for move in moves):
        cards = [move.card for move in others if move.card]
        return f"{move_words(first)}{' ' if cards[1:] else ' or '}{any_of(cards, len(cards))}"
    return " or ".join(move_words(move, has_deck=has_deck) for move in moves)


def capitalised(words: str) -> str:
    """Unlike str.capitalize, it leaves the cards alone."""
    return words[:1].upper() + words[1:]
