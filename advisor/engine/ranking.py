"""Ranks every legal move. Bots call just this; arranging and explaining are added for people."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from advisor.engine.endings import endings
from advisor.engine.model import Model
from advisor.engine.option import Option, RankBy
from advisor.engine.outlooks import Outlooks
from advisor.engine.reading import Reading
from advisor.game.moves import Action
from advisor.game.position import Position, may_discard
from solver.cards import Card
from solver.kernel import bits

# In Open Sequence, the points charged for each time that the face-down card has come back, against
# drawing it again or sending the same card round. It grows until any circle is broken.
GOING_ROUND = 1.5
IDLE_PICK = 1.0  # the least that is lost, in points for each stake, by taking an open card that does nothing
POINTS_FOR_A_WIN = 60  # roughly the swing between winning and losing a deal


class Ranking:
    """A position, read and ranked once for all who ask about it."""

    def __init__(
        self, position: Position, rank_by: RankBy | None = None, trainee: Model | None = None
    ) -> None:
        """By default a pool with all its totals is ranked by match, and anything else by value.

        A `trainee` stands in for the shipped model. It knows no pool yet, so it gives no match chances.
        """
        self.position = position
        self.rank_by: RankBy = rank_by or ("match" if position.totals else "value")
        self.reading = Reading(position, trainee)
        self._trainee = trainee
        self._endings = endings(position) if position.totals and not trainee else None
        if position.must_discard:
            self.outlooks = self.reading.after_discards(position.hand, position.taken is not None)
            self._order = self._discards(position.hand, position.taken)
            self.best = self._discard(self._order[0])
        else:
            self.outlooks = self.reading.before_draw(position.open if position.may_take_open else None)
            self.options = sorted(self._draws(), key=self._draw_order, reverse=True)
            self.best = self.options[0]

    @cached_property
    def options(self) -> list[Option]:
        """Best first. A bot wants only `best`, so the other discards wait until they are asked for."""
        return [self.best, *map(self._discard, self._order[1:])]

    @property
    def best_to_play_on(self) -> Option:
        return self.options[1] if self.best.action == "drop" else self.best

    def reorder(self, options: list[Option]) -> None:
        """Take on what playouts have found."""
        self.options, self.best = options, options[0]

    def worth_in_points(self, option: Option) -> float:
        """The figure that is ranked by, on the scale of `value`. Only differences mean anything."""
        if self.rank_by == "match" and self._endings:
            return (option.match_chance or 0) / self._endings.per_point
        return option.value

    def forfeit(self, action: Action, price: int) -> Option:
        """Leaving the deal at a fixed price."""
        puts_out, match_chance = self.position.puts_out(price), None
        if self._endings:
            chances = self._endings.after_losing(np.array([self.reading.others_if_dropped()]))[0]
            match_chance = 0.0 if puts_out else float(chances[min(price, len(chances) - 1)])
        return Option(
            action=action,
            value=float(-price),
            win_chance=0.0,
            expected_cost=price,
            out_chance=float(puts_out),
            match_chance=match_chance,
        )

    def _discards(self, hand: Sequence[Card], taken: Card | None) -> list[Card]:
        """The cards that may leave these 14, best first."""
        outlooks, position = self.outlooks, self.position
        merits = self._merits(outlooks)
        if position.face_down.came_back:
            merits = [merits[row] - self._going_round(card, taken) for card, row in outlooks.rows.items()]
        order = []
        for discard, distance, merit in zip(outlooks.rows, outlooks.distances, merits, strict=True):
            card = discard or taken  # the waiting hand is also what is left without the open card
            if card and (distance == 0 or may_discard(card, taken)):
                order.append((distance == 0, merit, card))
        if self.rank_by == "deadwood":
            cards = [card for _, _, card in order]
            means = dict(
                zip(cards, position.kernel.expected_deadwood(hand, cards, position.unseen), strict=True)
            )
            order.sort(key=lambda one: (one[0], -means[one[2]], one[1]), reverse=True)
        else:
            order.sort(reverse=True)
        return [card for _, _, card in order]

    def _merits(self, outlooks: Outlooks) -> list[float]:
        """Each row's figure to rank by, in points."""
        figures = outlooks.value
        if self.rank_by == "win":
            figures = outlooks.win * POINTS_FOR_A_WIN
        elif self.rank_by == "match" and self._endings:
            figures = outlooks.match / self._endings.per_point
        merits: list[float] = figures.tolist()
        return merits

    def _going_round(self, discard: Card | None, taken: Card | None) -> float:
        """What is charged for a blind draw, or for putting this card face down."""
        came_back = self.position.face_down.came_back
        if taken or not came_back:
            return 0
        return GOING_ROUND * (came_back.count(discard) if discard else len(came_back) - 1)

    def _discard(self, card: Card) -> Option:
        shows = self.outlooks.distances[self.outlooks.rows[card]] == 0
        return self._option("show" if shows else "discard", None, card, self.position.taken)

    def _draws(self) -> list[Option]:
        position, options = self.position, []
        for action, card in position.legal_moves:
            if action == "drop":
                options.append(self.forfeit(action, position.drop_price or 0))
            elif card is None:
                options.append(self._option(action, None, None, None))
            elif action == "open":
                options.append(
                    self._option(action, card, self._discards((*position.hand, card), card)[0], card)
                )
            else:
                best = Ranking(position.after_closed(card), self.rank_by, self._trainee).best
                options.append(replace(best, action=action, draw=card))
        if position.may_take_open and not (position.closed or position.face_down.came_back):
            options[1] = self._if_worth_taking(options[1], options[0])
        return options

    def _if_worth_taking(self, taking: Option, blind: Option) -> Option:
        """An open card that improves nothing is worse than a blind draw, whatever the judge makes of it.

        Good play never takes such a card, so the judge has seen too few of them.
        """
        rules = self.position.rules
        value = max(blind.value - IDLE_PICK * rules.stake(self.position.players), -rules.dearest_hand)
        win_chance = max(0.0, blind.win_chance - IDLE_PICK / POINTS_FOR_A_WIN)
        match_chance = None
        if self._endings:
            most = max(0.0, (blind.match_chance or 0) - IDLE_PICK * self._endings.per_point)
            match_chance = min(taking.match_chance or 0, most)
        seems_good = (
            taking.value > value or taking.win_chance > win_chance or taking.match_chance != match_chance
        )
        if taking.shows or not seems_good or _improves(self.position, taking, blind):
            return taking
        return replace(
            taking,
            value=min(taking.value, value),
            win_chance=min(taking.win_chance, win_chance),
            match_chance=match_chance,
        )

    def _option(self, action: Action, draw: Card | None, discard: Card | None, taken: Card | None) -> Option:
        outlooks = self.outlooks
        row = outlooks.row_of(draw, discard)
        charge = self._going_round(discard, taken) if outlooks.distances[row] else 0
        lost_chance = charge / POINTS_FOR_A_WIN if self.rank_by == "win" else 0
        match_chance = None
        if self._endings:
            match_chance = max(0.0, float(outlooks.match[row]) - charge * self._endings.per_point)
        return Option(
            action=action,
            draw=draw,
            discard=discard,
            value=max(float(outlooks.value[row]) - charge, -self.position.rules.dearest_hand),
            win_chance=max(0.0, float(outlooks.win[row]) - lost_chance),
            expected_cost=float(outlooks.cost[row]),
            out_chance=0.0 if self.position.total is None else float(outlooks.out_chance[row]),
            match_chance=match_chance,
            distance=outlooks.distances[row],
        )

    def _draw_order(self, option: Option) -> tuple[float, ...]:
        if option.action == "drop" and (self.rank_by in ("win", "deadwood") or option.out_chance):
            return (-1,)
        if self.rank_by == "deadwood":
            return (option.shows, -expected_deadwood(self.position, option), option.value)
        return (option.shows, option.figure(self.rank_by), option.value, option.action == "closed")


def _improves(position: Position, taking: Option, blind: Option) -> bool:
    """Whether the open card does anything that a blind draw would not usually do too."""
    kernel, hand, card = position.kernel, position.hand, taking.draw
    assert card
    held, is_nearer = bits.board_of(hand), (taking.distance or 0) < (blind.distance or 0)
    if card in kernel.rules.jokers or (
        is_nearer and bits.has(bits.run_outs(held) | bits.set_outs(held), card)
    ):
        return True
    kept, unseen, now = taking.kept(hand), position.unseen, kernel.prospect(hand)
    if is_nearer and 2 * sum(now.outs(unseen).values()) < sum(unseen.values()):
        return True
    if kernel.pure_outs(kept, unseen).keys() - kernel.pure_outs(hand, unseen):
        return True
    if not is_nearer and card not in hand and kernel.prospect(kept).board & ~now.board:
        return True
    return kernel.deadwood(kept) < kernel.expected_deadwood(hand, [None], unseen)[0]


def expected_deadwood(position: Position, draw: Option) -> float:
    """The deadwood after a draw and its discard: exact for a known card, the exact mean for a blind one."""
    if draw.discard:
        return position.kernel.deadwood(draw.kept(position.hand))
    return position.kernel.expected_deadwood(position.hand, [None], position.unseen)[0]
