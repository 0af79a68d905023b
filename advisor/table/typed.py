"""Moves as a person types them at a prompt."""

from advisor.position import Action, Move, Position
from advisor.table.deal import Deal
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


def _split(text: str) -> tuple[Action | None, Card | None]:
    word, _, rest = text.partition(" ")
    action = WORDS.get(word.lower())
    cards = rest if action else text
    try:
        return action, parse_card(cards) if cards else None
    except CardError:
        if action or not text.replace(" ", "").isalpha() or len(text) == 1:
            raise
        raise MoveError(f"{quote(text)} is not a move or a card. Type help to see what is.") from None


def own_move(text: str, position: Position) -> Move:
    """A move that is legal in the position, though it may be a wrong show."""
    action, card = _split(text)
    return (
        _own_discard(action, card, position) if position.must_discard else _own_draw(action, card, position)
    )


def _own_draw(action: Action | None, card: Card | None, position: Position) -> Move:
    if action == "drop" and position.drop_price is None:
        raise MoveError("These rules have no drop here.")
    if action == "open" and not position.may_take_open:
        raise MoveError(f"{position.open} is a discarded joker, which may not be taken.")
    if action == "open" and card not in (None, position.open):
        raise MoveError(f"The open card is {position.open}, not {card}.")
    if action in ("open", "closed") or (action == "drop" and not card):
        return Move(action, card)
    raise MoveError("Draw first: o takes the open card, and c draws a closed one.")


def _own_discard(action: Action | None, card: Card | None, position: Position) -> Move:
    if action == "show" and card is None:
        nearest = position.kernel.prospects(position.hand, nearest_only=True)
        card = max(nearest, key=lambda card: (position.may_discard(card), card.cost(position.wild)))
    if action in ("open", "closed", "drop") or card is None:
        raise MoveError("You have drawn. Type the card to discard, such as KS, or show.")
    if card not in position.hand:
        raise MoveError(f"{card} is not in your hand.")
    if action in (None, "discard") and not position.may_discard(card):
        raise MoveError(f"{card} was just taken from the open pile, so it cannot be discarded this turn.")
    return Move(action or "discard", card)


def watched_moves(text: str, deal: Deal) -> list[Move]:
    """Another player's turn, or the rest of it. A turn that names no draw drew closed."""
    action, card = _split(text)
    if action == "drop" and not card:
        return [Move("drop")]
    if action in ("open", "closed"):
        face_down = action == "closed" and not deal.rules.closed_deck
        if action == "open" and not deal.drew and card == deal.pile[-1][0]:
            raise MoveError(f"{card} is the card taken. After o, type the card that they threw.")
        return [Move(action), *[Move("discard", card)] * bool(card or face_down)]
    if action == "drop" or not (action or card):
        raise MoveError("Type the card that they threw, with o before it if they took the open card.")
    if deal.drew:
        return [Move(action or "discard", card)]
    if action in (None, "discard") and not deal.rules.closed_deck:
        return [
            Move("open"),
            Move("discard", card),
        ]  # with no deck, a discard is seen only if it goes face up
    return [Move("closed"), Move(action or "discard", card)]
