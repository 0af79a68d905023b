"""The grades, and which moves count as good."""

from dataclasses import replace

import pytest

from advisor.coach.grades import Decision
from advisor.engine.ranking import Ranking
from advisor.formats.keys import read_position
from tests.common import HAND


def losing(points, players):
    """A decision whose move is so many points behind the best."""
    ranking = Ranking(read_position({"hand": f"{HAND} 8♣", "wild": "7", "players": players}))
    best, second, *rest = ranking.options
    ranking.reorder([best, replace(second, value=best.value - points), *rest])
    return Decision(ranking, second.move)


@pytest.mark.parametrize(
    ("points", "grade"),
    [
        (0.99, None),
        (1.01, "inaccuracy"),
        (2.99, "inaccuracy"),
        (3.01, "mistake"),
        (7.99, "mistake"),
        (8.01, "blunder"),
    ],
)
@pytest.mark.parametrize("players", [2, 4])
def test_each_grade_starts_where_the_manual_says(points, grade, players):
    assert losing(points * (players - 1), players).grade == grade


def test_a_move_that_is_about_equal_is_good_and_the_next_is_not():
    close, far = losing(0.4, 2), losing(0.6, 2)
    assert (close.good_moves[:2], close.is_good) == ([close.best.move, close.move], True)
    assert (far.move in far.good_moves, far.is_good) == (False, False)
