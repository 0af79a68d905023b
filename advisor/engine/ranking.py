"""Ranks every legal move. Bots call just this; arranging and explaining are added for people."""

from collections.abc import Callable
from dataclasses import replace

from advisor.engine.network import Model
from advisor.engine.option import Option, RankBy
from advisor.engine.reading import GOING_OUT, Outlook, Reading
from advisor.game.moves import Action
from advisor.game.position import Position
from solver.cards import Card

DEEP_OPTIONS = 4  # a budget in options, not seconds, so that answers repeat
DEEP_GAP = 1.0  # options further behind than this, in points for each stake, are not looked into
DEEP_TRUST = 0.7  # roughly the chance that the closed draw looked at is ever made

Order = Callable[[Option], tuple[float, ...]]


class Ranking:
    """A position, read and ranked once for all who ask about it. `options` are best first."""

    def __init__(
        self, position: Position, rank_by: RankBy = "value", deep: bool = False, model: Model | None = None
    ) -> None:
        self.position = position
        self.rank_by = rank_by
        self.reading = Reading(position, model)
        if position.must_discard:
            options, order = self._discards(position), self._discard_order(position)
        else:
            options, order = self._draws(), self._draw_order
        self.options = sorted(options, key=order, reverse=True)
        if deep and not self.best.shows:
            self.options = sorted(self._deepened(), key=order, reverse=True)

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def best_to_play_on(self) -> Option:
        return next(option for option in self.options if option.action != "drop")

    def _discards(self, position: Position) -> list[Option]:
        outlooks = self.reading.after_discards(position.hand, position.taken is not None)
        legal = position.legal_moves
        options = (
            _option("discard" if outlook.distance else "show", card, outlook)
            for card, outlook in outlooks.items()
        )
        return [option for option in options if option.move in legal]

    def _draws(self) -> list[Option]:
        position, options = self.position, []
        for action, card in position.legal_moves:
            if action == "drop":
                options.append(forfeit(position, action, position.drop_price or 0))
            elif action == "open":
                taken = position.after_open()
                best = max(self._discards(taken), key=self._discard_order(taken))
                options.append(replace(best, action=action, draw=card))
            elif card:
                best = Ranking(position.after_closed(card), self.rank_by, model=self.reading.model).best
                options.append(replace(best, action=action, draw=card))
            else:
                options.append(_option(action, None, self.reading.before_draw(position.hand)))
        return options

    def _merit(self, option: Option) -> float:
        return option.win_chance if self.rank_by == "win" else option.value

    def _discard_order(self, position: Position) -> Order:
        if self.rank_by != "deadwood":
            return lambda option: (option.shows, self._merit(option))
        cards = sorted(set(position.hand))
        expected = position.kernel.expected_deadwood(position.hand, cards, position.unseen)
        cheapness: dict[Card | None, float] = {
            card: -mean for card, mean in zip(cards, expected, strict=True)
        }
        return lambda option: (option.shows, cheapness[option.discard], option.value)

    def _draw_order(self, option: Option) -> tuple[float, ...]:
        if option.action == "drop":
            barred = self.rank_by != "value" or option.out_chance == 1
            return (-barred, option.value)
        if self.rank_by != "deadwood":
            return (option.shows, self._merit(option))
        return (option.shows, -expected_deadwood(self.position, option), option.value)

    def _deepened(self) -> list[Option]:
        position, first = self.position, self.best
        gap = DEEP_GAP * position.rules.stake(position.players) if self.rank_by != "win" else DEEP_GAP / 60
        close = [
            one for one in self.options[:DEEP_OPTIONS] if abs(self._merit(first) - self._merit(one)) < gap
        ]
        if len(close) < 2:
            return self.options
        looked = [self._look_deeper(option) for option in close]
        # The others move with the best, so that a second look at some does not reorder the rest.
        best = max(looked, key=self._merit)
        value, win = best.value - first.value, best.win_chance - first.win_chance
        return looked + [_shifted(option, value, win) for option in self.options[len(close) :]]

    def _look_deeper(self, option: Option) -> Option:
        """Correct an estimate by how much a second ply disagrees with the judge about the cards kept."""
        if option.action == "drop":
            return option
        kept = option.kept(self.position.hand)
        shallow = self.reading.before_draw(kept)
        value, win = -shallow.value, -shallow.win_chance
        for card, chance in self.reading.draw_chances().items():
            outlooks = self.reading.after_discards((*kept, card), False, card).values()
            best = max((_option("discard", None, outlook) for outlook in outlooks), key=self._merit)
            value += chance * best.value
            win += chance * best.win_chance
        trust = DEEP_TRUST if option.discard else 1
        return _shifted(option, trust * value, trust * win)


def forfeit(position: Position, action: Action, price: int) -> Option:
    """Leaving the deal at a fixed price."""
    puts_out = position.puts_out(price)
    value = -price - GOING_OUT * puts_out
    return Option(action=action, value=value, win_chance=0.0, expected_cost=price, out_chance=float(puts_out))


def expected_deadwood(position: Position, draw: Option) -> float:
    """The deadwood after a draw and its discard: exact for a known card, the exact mean for a blind one."""
    if draw.discard:
        return position.kernel.deadwood(draw.kept(position.hand))
    return position.kernel.expected_deadwood(position.hand, [None], position.unseen)[0]


def _option(action: Action, discard: Card | None, outlook: Outlook) -> Option:
    return Option(
        action=action,
        discard=discard,
        value=outlook.value,
        win_chance=outlook.win_chance,
        expected_cost=outlook.cost,
        out_chance=outlook.out_chance,
        distance=outlook.distance,
    )


def _shifted(option: Option, value: float, win: float) -> Option:
    if option.action == "drop":
        return option
    return replace(option, value=option.value + value, win_chance=min(1.0, max(0.0, option.win_chance + win)))
