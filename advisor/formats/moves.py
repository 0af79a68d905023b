"""Moves as a person types them at a prompt."""

from collections.abc import Collection

from advisor.game.deal import Deal
from advisor.game.moves import STARTS_TURN, Action, Move
from advisor.game.position import Position
from solver.cards import Card
from solver.errors import CardError, MoveError, quote
from solver.notation import parse_card

WORDS: dict[str, Action] = {
    **dict.fromkeys(("o", "open", "take"), "open"),
    **dict.fromkeys(("c", "closed", "draw", "deck"), "closed"),
    **dict.fromkeys(("discard", "throw"), "discard"),
    "drop": "drop",
    "show": "show",
    "wrong": "wrong",
}


def _split(text: str, jokers: Collection[Card]) -> tuple[Action | None, Card | None]:
    word, _, rest = text.partition(" ")
    action = WORDS.get(word.lower())
    cards = rest if action else text
    try:
        return action, parse_card(cards, jokers) if cards else None
    except CardError:
        if action or not text.replace(" ", "").isalpha() or len(text) == 1:
            raise
        raise MoveError(f"{quote(text)} is not a move or a card. Type help to see what is.") from None


def own_move(text: str, position: Position) -> Move:
    """A move that the position allows, or a show, which it has yet to judge."""
    action, card = _split(text, position.hand_rules.jokers)
    if position.must_discard:
        if action == "show" and card is None:
            card = _likeliest_finish(position)
        if action in STARTS_TURN or card is None:
            raise MoveError("You have drawn. Type the card to discard, such as KS, or show.")
    elif action not in STARTS_TURN or (action == "drop" and card):
        raise MoveError("Draw first: o takes the open card, and c draws a closed one.")
    move = Move(action or "discard", card)
    if move.action not in ("show", "wrong") or card not in position.hand:
        position.verify(move)
    return move


def _likeliest_finish(position: Position) -> Card:
    nearest = position.kernel.prospects(position.hand, nearest_only=True)
    return max(nearest, key=lambda card: (position.may_discard(card), position.hand_rules.cost(card)))


def watched_moves(text: str, deal: Deal) -> list[Move]:
    """Another player's turn, or the rest of it. A turn that names no draw drew closed."""
    action, card = _split(text, deal.hand_rules.jokers)
    if action == "drop" and not card:
        return [Move("drop")]
    if action in ("open", "closed"):
        face_down = action == "closed" and not deal.rules.closed_deck
        if action == "open" and not deal.drew and card == deal.pile[-1][0]:
            raise MoveError(f"{card} is the card taken. After o, type the card that they threw.")
        if card or face_down:
            return [Move(action), Move("discard", card)]
        return [Move(action)]
    if action == "drop" or not (action or card):
        raise MoveError("Type the card that they threw, with o before it if they took the open card.")
    if deal.drew:
        return [Move(action or "discard", card)]
    if action in (None, "discard") and not deal.rules.closed_deck:
        # With no deck, a discard is seen only if it goes face up.
        return [Move("open"), Move("discard", card)]
    return [Move("closed"), Move(action or "discard", card)]
