"""Playouts."""

from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advisor.arena.people.person import CASUAL
from advisor.engine import deep
from advisor.engine.imagining import imagined
from advisor.engine.ranking import Ranking
from advisor.formats.keys import read_position
from rummy_advise import advise
from tests.common import HAND, words
from tests.dealing import some_position

seeds = st.integers(0, 2**32).map(Random)


@given(seeds)
def test_an_imagined_deal_has_every_card_and_looks_the_same(rng):
    position = some_position(rng)
    deal = imagined(position, rng)
    singles = filter(None, (deal.closed, position.cut))
    everywhere = [*chain(*deal.hands), *deal.hidden, *(card for card, _ in deal.pile), *singles]
    assert Counter(everywhere) == Counter(position.rules.deck())
    assert all(map(deal.knows, deal.dealt_to))
    seen = deal.position()
    for name in ("hand", "open", "taken", "closed", "turn", "totals", "others", "unseen", "legal_moves"):
        assert getattr(seen, name) == getattr(position, name)


@given(seeds)
@settings(max_examples=25)
def test_any_position_can_be_played_out(rng):
    position = some_position(rng)
    position = rng.choice(
        [position, position.unwatched(), position.forgetting(), replace(position.forgetting(), open=None)]
    )
    options = advise(position, deep=True).options
    assert len(options) == len(Ranking(position).options)
    for playouts in filter(None, (option.playouts for option in options)):
        assert list(playouts.shown_by) == sorted(playouts.shown_by)
        assert playouts.margin >= 0


def test_open_sequence_is_played_out_with_no_open_card_named(ask):
    draws = ask("2345s 79h Jd Jc Jh Ac 6d 8c 8d", "--rules", "open-sequence", "--deep")["draws"]
    assert draws[0]["playouts"]["deals"] == deep.LEAST_DEALS


def test_the_closest_options_get_playouts_that_repeat(ask, run, monkeypatch):
    monkeypatch.setattr(deep, "BUDGET", 1500)
    answer = ask(HAND, "8♣", "--wild", 7, "--deep")
    first, second, *rest = (option["playouts"] for option in answer["discards"])
    assert first["deals"] == second["deals"] > 20
    assert (first["margin"], second["margin"] > 0, rest[-1]) == (0, True, None)
    assert 0 == first["shown_by"][0] < first["shown_by"][-1]  # two cards away
    assert f"{first['deals']} playouts" in words(run(HAND, "8♣", "--wild", 7, "--deep"))
    assert ask(HAND, "8♣", "--wild", 7)["discards"][0]["playouts"] is None


@pytest.mark.parametrize(("mistake", "is_overruled"), [(-1, True), (1, False)])
def test_playouts_overrule_the_model_only_where_the_gap_is_clear(mistake, is_overruled, monkeypatch):
    monkeypatch.setattr(deep, "BUDGET", 1500)
    ranking = Ranking(read_position({"hand": f"{HAND} 10♣", "wild": "7"}))
    best, wrong = ranking.options[0], ranking.options[mistake]
    ranking.reorder([replace(wrong, value=best.value + 0.1), best])
    assert (deep.deepened(ranking, CASUAL)[0].move == best.move) == is_overruled
