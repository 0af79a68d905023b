"""What the hidden cards say of each card, for the reader to learn."""

from collections import Counter

import numpy as np

from advisor.engine.features.inputs import Matrix
from advisor.engine.features.odds import DRAWN, FINISHES, OFFERED, SAVES, WANTED
from advisor.game.deal import Deal
from advisor.game.position import Position
from solver.cards import FACES

READER_OUTPUTS = 5
MOST_SAVED = 60  # points


def card_truth(deal: Deal, position: Position) -> Matrix:
    """Return the reader's targets, a row a face. Which card is offered is not known until next turn."""
    truth = np.full((len(FACES), READER_OUTPUTS), np.nan, np.float32)
    kernel, hand = position.kernel, deal.hands[deal.next_after(deal.seat)]
    prospect, now = kernel.prospect(hand), min(kernel.deadwood(hand), position.rules.dearest_hand)
    after = kernel.deadwood_after(hand, list(kernel.rules.left_after(hand)))
    truth[:, WANTED] = [prospect.is_out(card) for card in FACES]
    truth[:, FINISHES] = truth[:, WANTED] * (prospect.distance == 1)
    truth[:, SAVES] = np.clip([(now - after.get(card, now)) / MOST_SAVED for card in FACES], 0, 1)
    if deal.rules.closed_deck or deal.closed not in (None, position.closed):
        there, drawable = Counter(deal.hidden if deal.rules.closed_deck else [deal.closed]), position.drawable
        truth[:, DRAWN] = [
            min(1, there[card] / drawable[card]) if card in drawable else np.nan for card in FACES
        ]
    return truth


def mark_offer(truth: Matrix, next_turn: Position) -> None:
    truth[:, OFFERED] = [card == next_turn.open and next_turn.may_take_open for card in FACES]
