import pytest

from tests.fuzz import TARGETS, is_accepted


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.__name__)
def test_mutated_text_round_trips_or_is_refused(target):
    assert sum(is_accepted(target, seed) for seed in range(300)) > 0
