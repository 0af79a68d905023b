"""The simulated family players."""

from collections import Counter
from random import Random

import pytest

from advisor.arena.bots import BOTS
from advisor.arena.contest import Contest
from advisor.arena.people.habits import DROPS
from advisor.arena.people.person import CASUAL
from advisor.arena.people.styles import STYLES
from advisor.flows.play import Play
from advisor.formats.keys import read_position
from advisor.formats.record import Record
from advisor.game.dealer import Population, seated
from advisor.game.moves import Move
from advisor.game.rules import POINTS, PRESETS
from benchmarks.strangers import STRANGERS
from tests.common import HOPELESS, SHOW


def test_each_seat_has_a_person_of_its_own_and_keeps_them():
    people = seated([CASUAL] * 200, "match")
    assert people == seated([CASUAL] * 200, "match") != seated([CASUAL] * 200, "another")
    assert len({person.habits for person in people}) == 200
    assert {person.style for person in people} == set(STYLES.values())
    assert {person.habits.drops for person in people} == set(DROPS)


def test_a_match_draws_its_people_once():
    drawn = []

    def draw(rng):
        drawn.append(rng.random())
        return BOTS["mindist"]

    (games,) = Contest(BOTS["mindist"], Population(draw), PRESETS["pool101"], 3, matches=True).run(1, 1)
    assert (len(games), len(drawn), len(set(drawn))) == (3, 6, 3)


@pytest.mark.parametrize("population", [CASUAL, BOTS["novice"], STRANGERS])
def test_people_show_when_they_can_and_only_some_drop_a_hopeless_hand(population):
    winning, hopeless = read_position({"hand": f"{SHOW} K♠"}), read_position({"hand": HOPELESS})
    people = seated([population] * 100, "people")
    assert {person(winning, Random(0)).action for person in people} == {"show"}
    assert (
        40 < Counter(person(hopeless, Random(seat)).action for seat, person in enumerate(people))["drop"] < 80
    )


def test_a_resumed_game_has_the_same_people():
    whole, resumed = Play.new(POINTS, 4, seed=5, coached=False), Play.new(POINTS, 4, seed=5, coached=False)
    for _ in range(2):
        resumed = Play(Record.parse(resumed.ledger.text), coached=False)
        for flow in (whole, resumed):
            flow.apply(Move("closed"))
            flow.apply(Move("discard", flow.deal.drew.card))
    assert "bots casual" in whole.ledger.text
    assert whole.ledger.text.splitlines()[2:] == resumed.ledger.text.splitlines()[2:]  # after the identity
