"""Quiz questions: positions from simulated play that have one clearly best answer."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Literal, NamedTuple, get_args

from advisor.arena import baselines
from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.dealer import bot_move, lay_out
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import Rules
from solver.errors import InputError, field

Theme = Literal["show", "arrange", "discard", "draw", "drop"]
THEMES: tuple[Theme, ...] = get_args(Theme)

CLEAR_GAP = 1.5  # points for each stake between the best move and the next: well outside the model's error
EASY_GAP = 10  # a wider gap teaches little
LAST_TURN = 12  # later turns repeat themselves
MOST_DEALS = 400


class NoQuestionError(InputError):
    """Rules under which a theme has nothing clear to ask."""


class Question(NamedTuple):
    """The answer is whether the hand can show, its least deadwood, or the best move."""

    theme: Theme
    position: Position
    answer: bool | int | Move


def themes_for(rules: Rules) -> tuple[Theme, ...]:
    return tuple(theme for theme in THEMES if theme != "drop" or rules.has_drops(rules.seats()))


def question(theme: Theme, rules: Rules, seed: str) -> Question:
    """A coin picks which of two answers to look for, so that guessing the commoner one does not pay."""
    rng = Random(f"{seed}/coin")
    heads = rng.random() < 0.5
    for number in range(MOST_DEALS):
        positions = list(_positions(rules, f"{seed}/{number}"))
        rng.shuffle(positions)
        for position in positions:
            answer = _FINDERS[theme](position, heads != (number > MOST_DEALS // 2))
            if answer is not None:
                return Question(theme, position, answer)
    raise NoQuestionError(
        f"These rules give no clear '{theme}' question in {MOST_DEALS} deals. "
        f"Choose another {field('theme')}."
    )


def _positions(rules: Rules, seed: str) -> Iterator[Position]:
    deal = Deal(rules, lay_out(rules, rules.seats(), seed))
    while not deal.over and deal.turns[deal.seat] < LAST_TURN:
        yield deal.position()
        deal.play(bot_move(deal, baselines.outs, seed))


def _show(position: Position, heads: bool) -> bool | None:
    """A show, or a hand that is one card short of one."""
    if not position.must_discard:
        return None
    distance = min(
        left.distance for left in position.kernel.prospects(position.hand, nearest_only=True).values()
    )
    return heads if distance == (0 if heads else 1) else None


def _arrange(position: Position, heads: bool) -> int | None:
    """Melds that count, and a joker to place."""
    kernel, hand = position.kernel, position.hand
    if position.must_discard or not 0 < kernel.deadwood(hand) <= 45 or not kernel.has_pure(hand):
        return None
    return None if heads and not position.hand_rules.count_jokers(hand) else kernel.deadwood(hand)


def _clear_best(position: Position) -> Move | None:
    best, *others = Ranking(position).options
    stake = position.rules.stake(position.players)
    is_clear = others and not best.shows and CLEAR_GAP <= (best.value - others[0].value) / stake <= EASY_GAP
    return best.move if is_clear else None


def _discard(position: Position, heads: bool) -> Move | None:
    return _clear_best(position) if position.must_discard else None


def _draw(position: Position, heads: bool) -> Move | None:
    """The open card is an out or looks like one, so that the choice is a real one."""
    card = position.open
    if position.must_discard or not (card and position.may_take_open):
        return None
    tempting = position.kernel.prospect(position.hand).is_out(card)
    best = _clear_best(position) if tempting else None
    return best if best and best.action == ("open" if heads else "closed") else None


def _drop(position: Position, heads: bool) -> Move | None:
    if position.must_discard or position.drop_price is None:
        return None
    ranking = Ranking(position)
    lead = next(one for one in ranking.options if one.action == "drop").value - ranking.best_to_play_on.value
    if not 2 * CLEAR_GAP <= (lead if heads else -lead) <= EASY_GAP:
        return None
    return ranking.best.move


_FINDERS: dict[Theme, Callable[[Position, bool], bool | int | Move | None]] = {
    "show": _show,
    "arrange": _arrange,
    "discard": _discard,
    "draw": _draw,
    "drop": _drop,
}
