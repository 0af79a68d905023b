"""A match as a list of events."""

import pytest

from advisor.formats.record import Record
from advisor.game.events import Dealt, Moved, Paid, Rejoined, Won
from advisor.game.layout import Layout
from advisor.game.match import Match
from advisor.game.moves import Move
from advisor.game.rules import PRESETS
from solver.cards import JOKER
from solver.errors import InputError
from tests.common import SAMPLES


def state(match):
    return (
        match.events[:],
        match.rows[:],
        match.totals[:],
        match.dealer,
        [deal.moves[:] for deal in match.deals],
    )


def test_a_hidden_hand_is_scored_by_what_it_pays():
    layout = Layout(hands=((), (), ()), open=JOKER)
    hidden = Match(PRESETS["pool101"], "ABC", [Dealt(layout)])
    hidden.add(Moved(0, Move("drop")), Moved(1, Move("closed")), Moved(1, Move("show")))
    assert (hidden.rows, hidden.pending.points) == ([], {0: 20, 1: 0})
    with pytest.raises(InputError, match="cannot be scored"):
        hidden.add(Dealt(layout))
    hidden.add(Paid(2, 34))
    assert hidden.totals == [20, 0, 34]


def test_a_copy_goes_its_own_way_and_undo_returns_to_each_earlier_state():
    events = Record.load(SAMPLES / "pool.deal").match.events
    match, states = Match(PRESETS["pool101"], ["South", "North"]), []
    for event in events:
        states.append(state(match))
        match.add(event)
    twin = match.copy()
    for kept in reversed(range(0, len(events), 7)):
        twin.undo_to(kept)
        assert state(twin) == states[kept]
    assert match.events == events


@pytest.mark.parametrize(
    "events",
    [
        [Won(0), Paid(1, 20), Paid(2, 81)],
        [Won(0), Paid(1, 20), Paid(1, 20)],
        [Won(0), Paid(0, 20)],
        [Won(0), Paid(1, 80), Won(1)],
        [Paid(1, 20)],
        [Rejoined(1)],
        [Moved(0, Move("drop"))],
    ],
    ids=str,
)
def test_a_refused_event_changes_nothing(events):
    match = Match(PRESETS["pool101"], "ABC", [Won(2), Paid(0, "drop"), Paid(1, 34)])
    before = state(match)
    with pytest.raises(InputError):
        match.add(*events)
    assert (state(match), match.pending) == (before, None)
