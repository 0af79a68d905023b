"""What each player gains or pays, to the coin."""

from decimal import Decimal

import pytest

from advisor.flows.score.settlement import money_due, settle
from advisor.game.events import AgreedDeal, StartedOn
from advisor.game.match import Match
from advisor.game.rules import PRESETS, rules_from
from advisor.game.stakes import Stakes, pot_of, round_unit, settle_pot, shares_by, stake_names, with_stakes
from solver.errors import ScoreError
from tests.sheets import sheet

DEAL = "deal A=won, B=60, C=60"


def pool(*totals):
    match = Match(PRESETS["pool101"], "ABC")
    match.add(StartedOn(totals))
    return match


@pytest.mark.parametrize(
    ("entry", "unit"),
    [("100", "10"), ("99", "1"), ("50", "5"), ("500", "50"), ("125", "5"), ("12.5", "0.5"), ("0.1", "0.01")],
)
def test_the_round_unit_is_the_largest_that_goes_into_the_entry_ten_times_or_more(entry, unit):
    assert round_unit(pool(0, 0, 0), Stakes(Decimal(entry))) == Decimal(unit)


def test_there_is_no_round_unit_with_no_pot_to_split_or_for_a_tiny_entry():
    assert round_unit(pool(0, 0, 0), Stakes()) is None
    assert round_unit(pool(0, 0, 0), Stakes(Decimal("0.05"))) is None
    assert round_unit(sheet(f"{DEAL}|{DEAL}").match, Stakes(Decimal(100))) is None


def test_with_no_stakes_a_point_is_worth_one():
    view = settle(sheet("deal A=won, B=5, C=6", "points").view())
    assert (view.stakes.point_value, view.settlement.net) == (1, (11, -5, -6))


def test_the_winner_of_a_pool_takes_the_pot_whatever_split_is_asked_for():
    score = sheet(f"entry 50|{DEAL}|{DEAL}")
    for chosen in (None, "drops"):
        view = settle(score.view(), chosen)
        assert (view.settlement.net, view.splits, view.split) == ((100, -50, -50), {}, None)


def test_an_unfinished_deals_match_goes_to_its_leader_unless_it_is_split():
    score = sheet(f"entry 50|{DEAL}", "deals")
    assert settle(score.view()).settlement.net == (100, -50, -50)
    view = settle(score.view(), "equal")
    assert (view.settlement.net, view.splits) == ((0, 0, 0), {})


@pytest.mark.parametrize(
    ("rules", "lines", "net"),
    [
        ("points", DEAL, None),
        ("points", f"point_value 0.5|{DEAL}", (60, -30, -30)),
        ("pool101", f"{DEAL}|{DEAL}", None),
        ("pool101", f"entry 50|{DEAL}", None),
        ("pool101", f"entry 50|{DEAL}|{DEAL}", (100, -50, -50)),
        ("deals", f"entry 50|{DEAL}", None),
        ("deals", f"entry 50|{DEAL}|{DEAL}", (100, -50, -50)),
    ],
)
def test_money_is_due_only_with_stakes_and_a_pot_only_once_it_is_taken(rules, lines, net):
    due = money_due(sheet(lines, rules).match)
    assert (due and due.net) == net


@pytest.mark.parametrize(
    ("rules", "point_value", "net"),
    [
        ({"match": "pool", "limit": 300}, None, (40, -40)),
        ({"match": "pool", "limit": 300}, Decimal("0.5"), (45, -45)),
        ({"match": "deals"}, None, (50, -50)),
    ],
)
def test_value_cards_are_paid_beside_the_pot_only_in_a_pool(rules, point_value, net):
    match = Match(rules_from({"base": "21-card", **rules}), "AB", [AgreedDeal(0, {0: 0, 1: 30}, {1: 10})])
    assert settle_pot(match, Stakes(Decimal(50), point_value), {0: Decimal(100)}).net == net


@pytest.mark.parametrize(("rules", "cause"), [("points", "no pot to split"), ("pool101", "has no entry")])
def test_a_pot_needs_an_entry(rules, cause):
    with pytest.raises(ScoreError, match=cause):
        pot_of(Match(PRESETS[rules], "AB"), Stakes())


def test_one_drop_against_none_is_worth_an_entry():
    shares = shares_by("drops", pool(80, 81, 100), Stakes(Decimal(30)), None, None)
    assert shares == {0: 50, 1: 20, 2: 20}


def test_an_entry_finer_than_a_coin_is_shared_in_its_own_last_place():
    shares = shares_by("equal", pool(0, 0, 101), Stakes(Decimal("0.125")), None, None)
    assert shares == {0: Decimal("0.188"), 1: Decimal("0.187")}


def test_rounded_shares_add_up_to_a_pot_that_is_not_round():
    shares = shares_by("equal", pool(0, 0, 101), Stakes(Decimal("10.5")), None, Decimal(5))
    assert shares == {0: Decimal("16.5"), 1: 15}


def test_a_new_stake_replaces_the_other_kind_except_in_a_pool_and_keeps_the_currency():
    old, new = Stakes(Decimal(50), None, "₹"), Stakes(point_value=Decimal(2))
    assert with_stakes(PRESETS["deals"], old, new) == (None, 2, "₹")
    assert with_stakes(PRESETS["deals"], old, Stakes()) == old
    assert with_stakes(PRESETS["pool101"], old, new) == (50, 2, "₹")


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ({"base": "points"}, ("point_value",)),
        ({"base": "deals"}, ("point_value", "entry")),
        ({"base": "pool101"}, ("entry",)),
        ({"base": "21-card", "match": "pool", "limit": 300}, ("entry", "point_value")),
    ],
)
def test_the_stakes_that_each_kind_of_match_may_have(keys, names):
    assert stake_names(rules_from(keys)) == names
