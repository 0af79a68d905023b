"""Ranks every legal move. Bots call just this; arranging and explaining are added for people."""

from collections.abc import Callable
from typing import NamedTuple

from advisor.estimate.appraiser import GOING_OUT, Appraiser, Outlook
from advisor.estimate.network import Model
from advisor.position import Action, Move, Position, RankBy
from solver.cards import Card, without

DEEP_OPTIONS = 4  # a budget in options, not seconds, so that answers repeat
DEEP_GAP = 1.0  # options further behind than this, in points for each stake, are not looked into
DEEP_TRUST = 0.7  # roughly the chance that the closed draw looked at is ever made


class Choice(NamedTuple):
    """A legal move and its estimates. For the draw of a known card, `discard` is what goes next."""

    action: Action
    discard: Card | None
    value: float
    win_chance: float
    outlook: Outlook | None  # None for a drop

    @property
    def move(self) -> Move:
        return Move(self.action, self.discard if self.action in ("discard", "show") else None)

    @property
    def shows(self) -> bool:
        return self.outlook is not None and self.outlook.distance == 0


def rank(
    position: Position, rank_by: RankBy = "value", deep: bool = False, model: Model | None = None
) -> list[Choice]:
    """Every distinct legal move, best first."""
    return _Ranker(Appraiser(position, model), rank_by, deep).ranked()


def drop_value(position: Position, price: int) -> float:
    return -price - GOING_OUT * position.puts_out(price)


class _Ranker(NamedTuple):
    appraiser: Appraiser
    rank_by: RankBy
    deep: bool

    def ranked(self) -> list[Choice]:
        position = self.appraiser.position
        if position.must_discard:
            return self.deepened(self.discards(position), self.discard_order(position))
        return self.deepened(self.draws(position), self.draw_order)

    def discards(self, position: Position) -> list[Choice]:
        outlooks = self.appraiser.after_discards(position.hand, position.taken is not None)
        return [
            _choice("discard" if outlook.distance else "show", card, outlook)
            for card, outlook in outlooks.items()
            if position.may_discard(card) or outlook.distance == 0
        ]

    def draws(self, position: Position) -> list[Choice]:
        if position.closed:
            after = Appraiser(position.after_closed(position.closed), self.appraiser.model)
            choices = [self._replace(appraiser=after, deep=False).ranked()[0]._replace(action="closed")]
        else:
            choices = [_choice("closed", None, self.appraiser.before_draw(position.hand))]
        if position.may_take_open:
            taken = position.after_open()
            choices.append(max(self.discards(taken), key=self.discard_order(taken))._replace(action="open"))
        if (price := position.drop_price) is not None:
            choices.append(Choice("drop", None, drop_value(position, price), 0.0, None))
        return choices

    def merit(self, choice: Choice) -> float:
        return choice.win_chance if self.rank_by == "win" else choice.value

    def discard_order(self, position: Position) -> Callable[[Choice], tuple[float, ...]]:
        if self.rank_by != "deadwood":
            return lambda choice: (choice.shows, self.merit(choice))
        cards = sorted(set(position.hand))
        expected = position.kernel.expected_deadwood(position.hand, cards, position.unseen)
        cheapness: dict[Card | None, float] = {
            card: -mean for card, mean in zip(cards, expected, strict=True)
        }
        return lambda choice: (choice.shows, cheapness[choice.discard], choice.value)

    def draw_order(self, choice: Choice) -> tuple[float, ...]:
        position = self.appraiser.position
        if choice.action == "drop":
            barred = self.rank_by != "value" or position.puts_out(position.drop_price or 0)
            return (-barred, choice.value)
        if self.rank_by != "deadwood":
            return (choice.shows, self.merit(choice))
        return (choice.shows, -expected_deadwood(position, choice), choice.value)

    def deepened(self, choices: list[Choice], order: Callable[[Choice], tuple[float, ...]]) -> list[Choice]:
        choices.sort(key=order, reverse=True)
        if not self.deep or choices[0].shows:
            return choices
        position = self.appraiser.position
        gap = DEEP_GAP * position.rules.stake(position.players) if self.rank_by != "win" else DEEP_GAP / 60
        close = [c for c in choices[:DEEP_OPTIONS] if abs(self.merit(choices[0]) - self.merit(c)) < gap]
        if len(close) < 2:
            return choices
        looked = [self.look_deeper(choice) for choice in close]
        # The others move with the best, so that a second look at some does not reorder the rest.
        best = max(looked, key=self.merit)
        value, win = best.value - choices[0].value, best.win_chance - choices[0].win_chance
        rest = [_shifted(choice, value, win) for choice in choices[len(close) :]]
        return sorted(looked + rest, key=order, reverse=True)

    def look_deeper(self, choice: Choice) -> Choice:
        """Correct an estimate by how much a second ply disagrees with the judge about the cards kept."""
        if choice.action == "drop":
            return choice
        kept = kept_after(self.appraiser.position, choice)
        shallow = self.appraiser.before_draw(kept)
        value, win = -shallow.value, -shallow.win_chance
        for card, chance in self.appraiser.draw_chances().items():
            outlooks = self.appraiser.after_discards((*kept, card), False, card).values()
            best = max((_choice("discard", None, outlook) for outlook in outlooks), key=self.merit)
            value += chance * best.value
            win += chance * best.win_chance
        trust = DEEP_TRUST if choice.discard else 1
        return _shifted(choice, trust * value, trust * win)


def _choice(action: Action, discard: Card | None, outlook: Outlook) -> Choice:
    return Choice(action, discard, outlook.value, outlook.win_chance, outlook)


def _shifted(choice: Choice, value: float, win: float) -> Choice:
    if choice.action == "drop":
        return choice
    return choice._replace(value=choice.value + value, win_chance=min(1.0, max(0.0, choice.win_chance + win)))


def drawn_by(position: Position, action: Action) -> Card | None:
    """The card that a draw brings, where it is known."""
    return position.open if action == "open" else position.closed if action == "closed" else None


def kept_after(position: Position, choice: Choice) -> tuple[Card, ...]:
    """The 13 cards held after a move; for a blind draw or a drop, the hand as it is."""
    if choice.discard is None:
        return position.hand
    drawn = drawn_by(position, choice.action)
    return without((*position.hand, drawn) if drawn else position.hand, choice.discard)


def expected_deadwood(position: Position, draw: Choice) -> float:
    """The deadwood after a draw and its discard: exact for a known card, the exact mean for a blind one."""
    if draw.discard:
        return position.kernel.deadwood(kept_after(position, draw))
    return position.kernel.expected_deadwood(position.hand, [None], position.unseen)[0]
