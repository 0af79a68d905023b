"""Who pays whom."""

from decimal import Decimal
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advisor.game.events import StartedOn
from advisor.game.match import Match
from advisor.game.rules import PRESETS
from advisor.game.stakes import Stakes, fewest_payments, shares_by


def start(run, rules, players, *deals, flags=()):
    run("score", "new", "s", "--rules", rules, "--players", players, *flags)
    for deal in deals:
        run("score", "add", "s", *deal.split())


def most_groups(gains):
    """Into how many groups that each sum to 0, by trying every first group."""
    if not gains:
        return 0
    first, *rest = gains
    return 1 + max(
        most_groups([gain for place, gain in enumerate(rest) if place not in chosen])
        for size in range(len(rest) + 1)
        for chosen in combinations(range(len(rest)), size)
        if first + sum(rest[place] for place in chosen) == 0
    )


@given(st.lists(st.integers(-6, 6), min_size=1, max_size=6))
def test_the_payments_settle_everyone_and_are_the_fewest(gains):
    net = [Decimal(gain) / 10 for gain in (*gains, -sum(gains))]
    payments, left = fewest_payments(net), net[:]
    for payer, payee, amount in payments:
        assert amount > 0
        left[payer] += amount
        left[payee] -= amount
    owing = [gain for gain in net if gain]
    assert (any(left), len(payments)) == (False, len(owing) - most_groups(owing))


def test_a_points_match_is_settled_in_exact_decimals(run, ask):
    start(run, "points", "N,E,S", "N=w E=1 S=2", "N=d E=w S=33", flags=("--point-value", "0.10"))
    before = ask("score", "show", "s")
    settled = ask("score", "settle", "s")
    assert settled["net"] == {"N": -1.7, "E": 5.2, "S": -3.5}
    assert settled["payments"] == [
        {"from": "N", "to": "E", "amount": 1.7},
        {"from": "S", "to": "E", "amount": 3.5},
    ]
    assert ask("score", "show", "s") == before


def test_a_rejoin_adds_to_the_pot_and_the_winner_takes_it(run, ask):
    start(run, "pool101", "N,E,S", "N=w E=f S=2", "N=w E=f S=2", flags=("--entry", 50))
    run("score", "rejoin", "s", "E")
    for _ in range(2):
        run("score", "add", "s", "N=w", "E=f", "S=f")
    assert ask("score", "settle", "s")["net"] == {"N": 150, "E": -100, "S": -50}


@pytest.mark.parametrize(
    ("split", "shares"), [("equal", [133.34, 133.33, 133.33]), ("drops", [233.34, 133.33, 33.33])]
)
def test_a_pool_is_split(split, shares, run, ask):
    start(run, "pool101", "N,E,S,W", "N=30 E=w S=70 W=f", "N=w E=50 S=2 W=f", flags=("--entry", 100))
    assert list(ask("score", "settle", "s", "--split", split)["shares"].values()) == shares


def test_the_split_by_chance_follows_the_chances_shown(run, ask):
    start(run, "pool101", "N,E,S", "N=w E=30 S=79", flags=("--entry", 100))
    chances = [player["match_chance"] for player in ask("score", "show", "s")["players"]]
    shares = list(ask("score", "settle", "s", "--split", "chance")["shares"].values())
    assert chances[0] > chances[1] > chances[2]
    assert shares == pytest.approx([300 * chance for chance in chances], abs=0.05)
    assert sum(Decimal(str(share)) for share in shares) == 300


def by_drops(totals, entry=50):
    match = Match(PRESETS["pool101"], "ABCDEF"[: len(totals)])
    match.add(StartedOn(tuple(totals)))
    return match, shares_by("drops", match, Stakes(entry=Decimal(entry)), None, None)


@given(st.lists(st.integers(0, 100), min_size=2, max_size=6), st.integers(1, 100), st.integers(1, 500))
def test_more_drops_never_lower_a_share(totals, fall, entry):
    _, shares = by_drops(totals, entry)
    _, better = by_drops([max(0, totals[0] - fall), *totals[1:]], entry)
    assert sum(shares.values()) == entry * len(totals)
    assert min(shares.values()) >= 0
    assert better[0] >= shares[0] - Decimal("0.01")  # the odd coin may go elsewhere


@pytest.mark.parametrize("leader", [20, 0])
def test_a_lead_that_outruns_the_pot_takes_it_all(leader):
    assert by_drops([leader, 70, 70])[1] == {0: 150, 1: 0, 2: 0}
