"""Every rule that overrides the networks. docs/figures.md gives what each is worth in the arena.

They change the figures that moves are ranked by, and never the networks' inputs or what training learns from.
"""

from typing import NamedTuple

import numpy as np

from advisor.engine.outlooks import DECISIVE, DISTANCE, Outlooks
from advisor.engine.pool import Array
from advisor.game.position import Position
from solver.cards import Card, without
from solver.kernel import bits

# Each is in points, times the table's multiplier.
OUTCLASSED = 0.6  # the least that an outclassed discard loses: just too much to be "about equal"
FEEDING = 1.2  # for a discard that melds with two of the next player's picks
NARROW = 0.1  # the least that is lost by keeping far fewer outs for nothing
IDLE_PICK = 1.0  # the least that is lost by taking an open card that does nothing
GOING_ROUND = 1.5  # for each time that the face-down card has come back
LEVEL_LEAD = 0.45  # the most that is gained over a discard that is level in every count: "about equal"
FOR_A_POINT_SAVED = 1.5  # more, for each point less after the next draw
FOR_DANGER = 3  # more, for each unit of the feature of danger: about 1.2 for 10% likelier

LEAST_SAVING = 0.3  # points after the next draw. A smaller one explains nothing
WEAK = 0.1  # the chance of winning
FAR_MORE, AS_SAFE = 0.05, 0.2  # in the features of outs and danger: about a quarter more, and 5% likelier

VALUE, WIN_CHANCE, MATCH_CHANCE = range(3)


class Ratings(NamedTuple):
    """The estimates to correct. `figures` has a row for each, and a column for each hand of `outlooks`."""

    outlooks: Outlooks
    figures: Array
    per_point: Array  # what a point comes to, in each figure


def charge_going_round(ratings: Ratings) -> None:
    """In Open Sequence, charge for sending a card round again, and for drawing it. That ends any circle."""
    position = ratings.outlooks.position
    came_back = position.face_down.came_back
    if position.taken or not came_back:
        return
    for card, hand in ratings.outlooks.rows.items():
        if ratings.outlooks.distances[hand] and (position.must_discard or card is None):
            times = came_back.count(card) if card else len(came_back) - 1
            ratings.figures[:, hand] -= GOING_ROUND * times * ratings.per_point


def charge_feeding(ratings: Ratings) -> None:
    """Charge for a discard that melds with two of the next player's picks, which training seldom meets."""
    for hand in feeding_rows(ratings.outlooks):
        if ratings.outlooks.distances[hand]:
            ratings.figures[:, hand] -= FEEDING * ratings.per_point


def feeding_rows(outlooks: Outlooks) -> list[int]:
    """Return the rows of the discards that meld with two of the next player's picks."""
    wanted = melding_with_picks(outlooks.position)
    return [hand for card, hand in outlooks.rows.items() if card and bits.has(wanted, card)] if wanted else []


def melding_with_picks(position: Position) -> int:
    """Return the board of the cards that meld with two of the next player's picks."""
    if len(position.picked) < 2:
        return bits.EMPTY
    return bits.meld_outs(bits.board_of(position.hand_rules.plain(position.picked)))


def demote_narrow(ratings: Ratings) -> None:
    """In a weak hand, rate a discard below any that keeps far more outs, and is as safe and as good.

    Such a hand is seldom played to the end, so the networks have little to go on.
    """
    outlooks = ratings.outlooks
    barred = _barred(outlooks)
    if len(outlooks.rows) <= 2 or any(
        win > WEAK and row != barred for row, win in enumerate(outlooks.win.tolist())
    ):
        return
    is_discard = np.arange(len(outlooks.win)) != barred
    outs, danger = (outlooks.feature(name) for name in ("hand.any_out", "hand.discard_wanted"))
    is_wider = (outlooks.counts[:, None] >= outlooks.counts).all(axis=2) & (outs[:, None] > outs + FAR_MORE)
    is_wider &= (danger[:, None] <= danger + AS_SAFE) & is_discard[:, None] & is_discard
    ceilings = np.where(is_wider, ratings.figures[:, :, None], np.inf).min(axis=1)
    np.minimum(ratings.figures, ceilings - NARROW * ratings.per_point[:, None], out=ratings.figures)


def demote_outclassed(ratings: Ratings) -> list[int]:
    """Rate each discard below all that outclass it. Returns how many do, for each hand.

    The networks cannot be trusted with this: in a hand that is about to drop, the discard hardly matters.
    """
    outlooks = ratings.outlooks
    feeding = bits.board_of(feeding_rows(outlooks))
    return _demote(ratings.figures, ratings.per_point, outlooks.counts, _barred(outlooks), feeding)


def _barred(outlooks: Outlooks) -> int:
    """Return the row of the hand without the open card, which no discard may leave, or else −1."""
    position = outlooks.position
    return outlooks.rows.get(position.taken if position.must_discard else None, -1)


def _demote(figures: Array, per_point: Array, counts: Array, barred: int, feeding: int) -> list[int]:
    """Demote outclassed hands. `feeding` has a bit for each discard that may be kept from the next player.

    A show is neither barred nor kept back, and no show loses to another.
    """
    hands, own, outclassed_by = counts.shape[0], np.array(figures), []
    distance, decisive = DISTANCE, DECISIVE
    for hand in range(hands):
        times, margin = 0, OUTCLASSED if counts[hand, distance] else 0
        for other in range(hands):
            is_held_back = feeding >> other & 1 and not feeding >> hand & 1
            if counts[other, distance] and (other == barred or is_held_back):
                continue
            if (hand != barred or not margin) and _outclasses(counts, other, hand, decisive):
                times += 1
                for figure in range(figures.shape[0]):
                    ceiling = own[figure, other] - margin * per_point[figure]
                    figures[figure, hand] = min(figures[figure, hand], ceiling)
        outclassed_by.append(times)
    return outclassed_by


def _outclasses(counts: Array, one: int, other: int, decisive: int) -> bool:
    """Whether `one` is at least as good in every count, and better in one of the first few."""
    is_better = False
    for count in range(counts.shape[1]):
        if counts[one, count] < counts[other, count]:
            return False
        if counts[one, count] > counts[other, count] and count < decisive:
            is_better = True
    return is_better


def limit_level_leads(ratings: Ratings, discard: Card, outclassed_by: list[int]) -> None:
    """Limit the best discard's lead over any that is level in every count, to what a known cause explains.

    Played out, the rest of it is noise. The best's figures are the calibrated ones, so the others' go up.
    """
    outlooks, figures = ratings.outlooks, ratings.figures
    position, best = outlooks.position, outlooks.rows[discard]
    if position.face_down.came_back or not outlooks.distances[best]:
        return
    leads = ((figures[VALUE, best] - figures[VALUE]) / ratings.per_point[VALUE]).tolist()
    is_level, feeding = (
        (outlooks.counts >= outlooks.counts[best]).all(axis=1).tolist(),
        feeding_rows(outlooks),
    )
    level = [
        card
        for card, hand in outlooks.rows.items()
        if card
        and is_level[hand]
        and leads[hand] > LEVEL_LEAD
        and not (outclassed_by[hand] or hand in feeding)
    ]
    for card, most in _explained_leads(outlooks, discard, level).items():
        hand = outlooks.rows[card]
        if most < leads[hand]:
            figures[:, hand] = figures[:, best] - (figures[:, best] - figures[:, hand]) * most / leads[hand]


def _explained_leads(outlooks: Outlooks, discard: Card, rivals: list[Card]) -> dict[Card, float]:
    """For each rival that keeps as many outs, return the most that the discard may lead it by."""
    if not rivals:
        return {}
    position, danger = outlooks.position, outlooks.feature("hand.discard_wanted").tolist()
    kernel, unseen = position.kernel, position.unseen
    prospects = kernel.prospects(position.hand)
    outs = {card: sum(prospects[card].outs(unseen).values()) for card in (discard, *rivals)}
    rivals = [card for card in rivals if outs[card] >= outs[discard]]
    if not rivals:
        return {}
    own, *means = kernel.expected_deadwood(position.hand, [discard, *rivals], unseen)
    leads = {}
    for card, mean in zip(rivals, means, strict=True):
        safer = danger[outlooks.rows[card]] - danger[outlooks.rows[discard]]
        leads[card] = LEVEL_LEAD
        if safer >= AS_SAFE:
            leads[card] += FOR_DANGER * safer
        if mean - own > LEAST_SAVING:
            leads[card] += FOR_A_POINT_SAVED * (mean - own)
    return leads


def demote_idle_pick(ratings: Ratings, discard: Card) -> None:
    """Rate an open card that does nothing, with this discard, below a closed draw."""
    outlooks = ratings.outlooks
    position, taking, drawing = outlooks.position, outlooks.rows.get(discard), outlooks.rows[None]
    if taking is None or not outlooks.distances[taking] or position.closed or position.face_down.came_back:
        return
    ceilings = ratings.figures[:, drawing] - IDLE_PICK * ratings.per_point
    is_nearer = outlooks.distances[taking] < outlooks.distances[drawing]
    if (ratings.figures[:, taking] > ceilings).any() and not _improves(position, discard, is_nearer):
        ratings.figures[:, taking] = np.minimum(ratings.figures[:, taking], ceilings)


def _improves(position: Position, discard: Card, is_nearer: bool) -> bool:
    """Whether the open card does anything that a closed draw would not usually do too."""
    kernel, hand, card = position.kernel, position.hand, position.open
    assert card
    held = bits.board_of(hand)
    makes_three = bits.has(bits.meld_outs(held), card)
    if kernel.rules.tunnela and hand.count(card) == 2:
        makes_three = True
    if card in kernel.rules.jokers or (is_nearer and makes_three):
        return True
    kept, unseen, now = without((*hand, card), discard), position.unseen, kernel.prospect(hand)
    if is_nearer and 2 * sum(now.outs(unseen).values()) < sum(unseen.values()):
        return True
    if kernel.pures(kept) > kernel.pures(hand):
        return True
    if kernel.pure_outs(kept, unseen).keys() - kernel.pure_outs(hand, unseen):
        return True
    if not is_nearer and card not in hand and kernel.prospect(kept).board & ~now.board:
        return True
    return kernel.deadwood(kept) < kernel.expected_deadwood(hand, [None], unseen)[0]
