"""What a table agrees to, from the commands and the dialogues."""

from pathlib import Path

import pytest

from advisor.formats.record import Record
from tests.common import HAND, words


@pytest.fixture
def score(ask):
    return lambda command, *args: ask("score", command, "s", *args)


def totals(sheet):
    return [player["total"] for player in sheet["players"]]


@pytest.mark.parametrize(
    ("rules", "entries", "after"),
    [
        ("pool101", "A=won B=95 C=5", [0, 95, 5]),
        ("pool101", "A=wrong B=0 C=0", [80, 0, 0]),
        ("pool101", "A=10 B=20 C=30", [10, 20, 30]),
        ("pool101", "B=25", [0, 25, 0]),
        ("points", "A=won B=120 C=-20", [100, -120, 20]),
        ("points", "A=+30 B=-30 C=0", [30, -30, 0]),
        ("deals", "A=won B=25", [25, -25, 0]),
        ("21-card", "A=won+15 B=drop+5 C=40", [95, -35, -60]),
    ],
)
def test_an_unusual_entry_is_refused_and_then_taken_as_agreed(rules, entries, after, score, refusal, run):
    score("new", "--rules", rules, "--players", "A,B,C")
    assert "--agreed" in refusal("score", "add", "s", *entries.split())
    sheet = score("add", *entries.split(), "--agreed")
    is_penalty = len(entries.split()) < 3
    assert (totals(sheet), len(sheet["deals"]), sheet["dealer"]) == (after, 1 - is_penalty, "BA"[is_penalty])
    assert ("agreed" in Path("s").read_text(), "As the table agreed" in run("score", "show", "s").stdout) == (
        True,
        True,
    )
    assert totals(score("undo")) == [0, 0, 0]


@pytest.mark.parametrize(
    ("rules", "command", "cause"),
    [
        ("points", "add A=10 B=20 C=30 --agreed", "sum to zero"),
        ("points", "add A=wrong B=-80 C=0 --agreed", "sum to zero"),
        ("points", "penalty B=10 C=-10", "one who collects"),
        ("points", "rule limit=50", "only to a pool"),
        ("pool101", "rule limit=101", "already"),
        ("pool101", "add A=won B=90 --agreed", "everyone still in needs an entry"),
        ("pool101", "penalty A=0", "charges nothing"),
        ("points", "join D --total 5", "sum to zero"),
        ("pool101", "add A=won B=won C=1 --agreed", "cannot both have won"),
        ("pool101", "add A=200 B=200 C=200 --agreed", "everyone out"),
        ("pool101", "add A=won B=999999 C=1 --agreed", "too large"),
        ("pool101", "join D --total 101", "out at once"),
        ("pool101", "rejoin A --total 5", "still in"),
        ("pool101", "seats A,B", "No seat for C"),
        ("pool101", "seats A,B,B,C", "named twice"),
        ("pool101", "rule match=points", "cannot change"),
        ("pool101", "rule limt=151", "limit"),
        ("pool101", "fix P1 A=3", "no such row"),
        ("pool101", "settle --entry 100 --split A=100,B=100 --accept", "come to 200, and the pot is 300"),
        ("pool101", "settle --entry 100 --accept", "which split"),
        ("pool101", "settle --entry 100 --round 0", "above 0"),
        ("points", "settle --split equal --accept", "pot"),
    ],
)
def test_what_makes_no_sense_is_refused_and_changes_nothing(rules, command, cause, score, refusal):
    score("new", "--rules", rules, "--players", "A,B,C")
    text, (name, *args) = Path("s").read_text(), command.split()
    assert cause in refusal("score", name, "s", *args)
    assert Path("s").read_text() == text


def test_starting_totals(score, refusal):
    for rules, given, cause in (("points", "5,5", "sum to zero"), ("pool101", "5", "each of the 2")):
        assert cause in refusal("score", "new", "s", "--rules", rules, "--players", "A,B", "--totals", given)
    score("new", "--rules", "pool201", "--players", "A,B,C", "--totals", "120,80,45")
    assert totals(score("add", "A=w", "B=5", "C=d")) == [120, 85, 70]
    assert totals(score("fix", "start", "A=110")) == [110, 85, 70]


def test_agreed_rows_are_corrected_like_any_other(score, refusal):
    score("new", "--rules", "pool101", "--players", "A,B,C")
    score("add", "A=won", "B=110", "C=5", "--agreed")
    score("rejoin", "B", "--total", 50)
    score("penalty", "C=25")
    assert score("fix", 1, "C=6")["deals"][0]["agreed"]
    assert "--agreed" in refusal("score", "fix", "s", 1, "C=85")
    score("fix", "rejoin", "B=40")
    assert totals(score("fix", "p1", "C=-5")) == [0, 40, 1]
    assert "Taken back: the correction of penalty P1" in score("undo")["change"]
    for _ in range(4):
        score("undo")
    assert not score("fix", 1, "B=11")["deals"][0]["agreed"]


def test_the_dealer_the_seats_and_a_rule_hold_from_the_next_deal(score, refusal):
    score("new", "--rules", "pool101", "--players", "A,B,C,D", "--totals", "0,0,0,100")
    score("add", "A=w", "B=d", "C=5", "D=5")
    score("seats", "C,B,A")
    score("rule", "limit=151")
    score("rule", "first_drop=25")
    assert score("dealer", "C")["dealer"] == "C"
    sheet = score("add", "A=w", "B=d", "C=5")
    assert [(one["name"], one["total"], one["out"]) for one in sheet["players"]] == [
        ("C", 10, False), ("B", 45, False), ("A", 0, False), ("D", 105, True),
    ]  # fmt: skip
    assert (sheet["dealer"], sheet["rules"]["limit"]) == ("B", 151)


def test_a_deals_match_for_an_entry(score):
    score("new", "--rules", "deals", "--players", "A,B,C", "--entry", 50)
    score("add", "A=w", "B=10", "C=10")
    score("add", "A=5", "B=w", "C=5")
    assert score("settle")["net"] == {"A": 100, "B": -50, "C": -50}
    assert score("rule", "deals=3")["winner"] is None


def test_a_small_pot_is_split_by_drops_and_the_split_ends_the_match(score, refusal):
    score("new", "--rules", "pool201", "--players", "A,B,C,D", "--totals", "0,20,70,205", "--entry", 500)
    assert score("settle", "--split", "drops")["shares"] == {"A": 1200, "B": 800, "C": 0}
    assert score("settle", "--split", "drops", "--round", 500)["shares"] == {"A": 1000, "B": 1000, "C": 0}
    assert sum(score("settle", "--split", "equal", "--round", 300)["shares"].values()) == 2000
    accepted = score("settle", "--split", "chance", "--round", 50, "--accept")
    assert score("settle")["net"] == accepted["net"]
    assert "has been split" in refusal("score", "add", "s", "A=w", "B=1", "C=1")
    assert score("undo")["dealer"] == "A"


def test_the_result_fits_a_chat(score, run):
    score("new", "--rules", "pool101", "--players", f"{'A' * 30},{'B' * 30},Me", "--entry", 100)
    score("add", "A=200", "B=200", "Me=won", "--agreed")
    lines = run("score", "show", "s", "--text").stdout.splitlines()
    assert (lines[1:3], max(map(len, lines)) <= 40) == (["Winner: Me", "Me 0"], True)
    assert "You win the match." in run("score", "show", "s").stdout


EVENING = (
    "w 95 5;agreed;penalty c 25;dealer c;seats c,a,b;rule limit=151;fix p1 c 15;stakes 100;settle "
    "equal;accept"
)


def test_an_evening_in_the_dialogue(run, score):
    script = EVENING.replace(";", "\n")
    screen = words(
        run("score", "keep", "s", "--rules", "pool101", "--players", "A,B,C", input=f"{script}\nnext")
    )
    sheet = score("show")
    assert ("type agreed" in screen, totals(sheet), sum(sheet["shares"].values())) == (True, [20, 0, 95], 300)
    assert "Deal 1: C (then A, B)" in screen


def test_only_the_split_on_the_screen_is_accepted(run, score):
    script = "w 80 20\nsettle chance\nsettle a=200 b=50 c=40\naccept"
    screen = words(
        run("score", "keep", "s", "--rules", "pool101", "--players", "A,B,C", "--entry", 100, input=script)
    )
    assert ("The shares come to 290" in screen, score("show")["shares"]) == (True, None)


def test_a_number_in_a_name_is_no_total_and_totals_follow_the_seats(run, score):
    script = (
        "join Player 3\nseats Player 3, Player 1, Player 2\nundo\nundo\nseats Player 2, "
        "Player 1\ntotals 10, 20"
    )
    screen = run(
        "score", "keep", "s", "--rules", "pool101", "--players", "Player 1,Player 2", input=script
    ).stdout
    assert "Player 3 joins" in screen
    assert [(one["name"], one["total"]) for one in score("show")["players"]] == [
        ("Player 2", 10),
        ("Player 1", 20),
    ]


def test_follow_goes_on_to_the_next_match(run, home):
    run(
        "follow",
        "--rules",
        "pool101",
        "--players",
        "Me,B",
        "--entry",
        10,
        input="deal w 200\nagreed\nnext\ndeal w 5",
    )
    assert sorted(Record.load(path).match.totals for path in home.glob("*.deal")) == [[0, 5], [0, 200]]


def test_agreements_between_the_deals_of_follow(run):
    script = (
        f"totals 5,0,0\n{HAND}\n7d\n4s\nb\nshow\n99\nagreed\nseats me,c,b\ndealer me\npenalty b "
        f"10\n{HAND}\n7d\n4s\n2d"
    )
    run("follow", "--rules", "pool201", "--players", "Me,B,C", "--record", "r", input=script)
    match = Record.load(Path("r")).match
    assert (match.totals, match.deal.moves[0][0], match.deal.seat) == ([33, 10, 99], 2, 1)


def test_two_drop_in_a_deals_match_only_by_the_house_rule(score, refusal, ask):
    table = ("--rules", "deals", "--set", "first_drop=40", "--players", "A,B")
    score("new", *table)
    assert "drops_for_two" in refusal("score", "add", "s", "A=won", "B=drop")
    score("rule", "drops_for_two=true")
    assert totals(score("add", "A=won", "B=drop")) == [40, -40]
    advice = ask(HAND, *table[:4], "--set", "drops_for_two=true", "--players", 2, "--wild", 7, "--open", "4S")
    assert "drop" in [option["move"] for option in advice["draws"]]


@pytest.mark.parametrize(("lowest", "winner"), [("false", "A"), ("true", "B")])
def test_a_deals_match_may_go_to_the_lowest_total(lowest, winner, score):
    score("new", "--rules", "deals", "--set", f"lowest_total_wins={lowest}", "--players", "A,B,C")
    score("add", "A=won", "B=5", "C=80")
    assert score("add", "A=10", "B=won", "C=2")["winner"] == winner
