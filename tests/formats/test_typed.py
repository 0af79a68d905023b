"""Entries, stakes, names and sheets, as people type and save them."""

import csv
import io
from decimal import Decimal
from pathlib import Path

import pytest

from advisor.formats.money import read_stake
from advisor.formats.replies import read_reply
from advisor.formats.rulefile import load_rules
from advisor.game.match import Match
from solver.errors import InputError
from solver.notation import parse
from tests.common import HAND, SAMPLES, start, words

PLAYERS = ("Anu", "Bala", "Chitra", "Dev", "Esha")


@pytest.fixture
def sheet(run):
    run("score", "new", "F", "--rules", "pool101", "--players", ",".join(PLAYERS))


def points(answer):
    return list(answer["deals"][-1]["points"].values())


def test_entries_as_the_sites_write_them(sheet, ask, run):
    entries = ("R", "Open Drop", "M Drop", "Mid-Pack", "31 pts")
    named = [f"{name}={entry}" for name, entry in zip(PLAYERS, entries, strict=True)]
    assert points(ask("score", "add", "F", *named)) == [0, 20, 40, 40, 31]
    for typed in (
        "\n".join(entries),
        ", ".join(entries),
        " ".join(entries),
        " ".join(named).replace("=", " "),
    ):
        run("score", "undo", "F")
        run("score", "keep", "F", input=f"{typed}\n")
        assert points(ask("score", "show", "F")) == [0, 20, 40, 40, 31]


def test_m_and_drop_are_two_entries_only_where_the_count_says_so():
    match = Match(load_rules("pool101"), PLAYERS)
    assert list(read_reply("w m drop", match, range(3)).values()) == ["w", "m", "drop"]
    assert list(read_reply("w m drop", match, range(2)).values()) == ["w", "m drop"]
    with pytest.raises(InputError, match="one entry or two"):
        read_reply("w m drop", match, range(5))


@pytest.mark.parametrize("entry", ["Blind Drop", "31 pnts", "rumy"])
def test_an_unknown_entry_is_named(entry, sheet, refusal):
    word = entry.lower().split()[0 if entry[0].isalpha() else 1]
    assert word in refusal("score", "add", "F", f"Anu={entry}").lower()


STAKES = {
    "₹500": "500", "Rs. 2": "2", "rs2": "2", "1,000": "1000", "1,00,000": "100000", "0,5": "0.5",
    "12,50": "12.5", "0,125": "0.125", "₹ 1,250.50": "1250.5", "500/-": "500", "२० रु": "20",
    "50 paise": "0.5", ".25": "0.25",
}  # fmt: skip


@pytest.mark.parametrize("text", STAKES, ids=ascii)
def test_a_stake_as_money_is_written(text):
    assert read_stake("It", text) == Decimal(STAKES[text])


@pytest.mark.parametrize(
    "text", ["1,2,3", "1.000,5", "₹", "-5", "5 chips", "1e3", "0", "1,0000,000"], ids=ascii
)
def test_a_doubtful_stake_is_refused(text):
    with pytest.raises(InputError, match="must be an amount"):
        read_stake("It", text)


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("given", "typed"),
    [
        ("Anu 🩷", "anu 🩷"),
        (f"Mac {SCOTLAND}", "mac"),
        ("🇮🇳 Raj", "🇮🇳 raj"),
        ("\u200eMeera\u200f", "Meera"),
        ("Chandra\u00adsekhar", "\u2068chandrasekhar\u2069"),
        ("D’Souza", "D'Souza"),
        ("D'Souza", "d’souza"),
        ("Ma ❤\ufe0f", "Ma ❤"),
    ],
    ids=ascii,
)
def test_a_name_from_a_phone_is_taken_and_found_again(given, typed, run, ask):
    run("score", "new", "F", "--players", f"{given},Zed")
    answer = ask("score", "add", "F", f"{typed}=won", "Zed=5")
    assert (
        answer["winner"] == answer["players"][0]["name"] == given.strip("\u200e\u200f").replace("\u00ad", "")
    )


def test_what_is_no_name_is_refused_but_an_old_sheet_keeps_its_names(refusal, ask):
    assert "only the names" in refusal("score", "new", "F", "--players", "A=10,B=20")
    assert "told from another" in refusal("score", "new", "F", "--players", "D'Souza,D’Souza")
    Path("F").write_text(
        "rummy-score 2\nplayers A=1, D'S, D’S\ndeal A=1=won, D'S=2, D’S=3\n", encoding="utf-8"
    )
    assert [player["total"] for player in ask("score", "show", "F")["players"]] == [5, -2, -3]


@pytest.mark.parametrize("sample", ["friday.score", "pool.deal"])
@pytest.mark.parametrize("opened_with", [",", ";"])
@pytest.mark.parametrize("saved_with", [",", ";", "\t"], ids=ascii)
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_file_from_a_spreadsheet_gives_the_same_score(sample, opened_with, saved_with, quoting, ask):
    lines = (SAMPLES / sample).read_text(encoding="utf-8").splitlines()
    rows, saved = list(csv.reader(lines, delimiter=opened_with)), io.StringIO()
    width = max(map(len, rows))
    csv.writer(saved, delimiter=saved_with, quoting=quoting).writerows(
        row + [""] * (width - len(row)) for row in rows
    )
    Path("saved").write_bytes(saved.getvalue().encode("utf-8-sig"))
    assert ask("score", "show", "saved") == ask("score", "show", SAMPLES / sample)


def test_a_sheet_from_a_spreadsheet_can_be_added_to(ask, run):
    Path("F").write_text("rummy-score 2;;\nplayers;A;B\ndeal;A=won;B=7\n;;\n", encoding="utf-8")
    assert "Deals played: 2" in words(run("score", "add", "F", "A=won", "B=5"))
    assert ask("score", "undo", "F")["players"][0]["total"] == 7


def test_figures_stay_whole_in_a_narrow_terminal(run):
    pty = pytest.importorskip("pty")
    run("score", "new", "F", "--players", "Ananya,Balaji,Chitra,Devendra,Esha,Farhan")
    run("score", "add", "F", "an=won", "ba=80", "ch=80", "de=80", "es=80", "fa=22")
    main, terminal = pty.openpty()
    start("score", "show", "F", stdout=terminal, env={"COLUMNS": "40", "NO_COLOR": "1"}).communicate()
    with open(main, "rb", buffering=0) as screen, open(terminal):  # noqa: PTH123
        shown = screen.read(4096).decode().split()
    assert {"+342", "Devendra", "Farhan"} <= set(shown)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("2D 3D and a 9 of diamonds", "2D 3D 9D"),
        ("an 8 of clubs, the king of hearts and a joker", "8C KH JK"),
        ("an ace of spades", "AS"),
        ("A, 2 and 3 of spades", "AS 2S 3S"),
        ("a 2 3 of spades", "AS 2S 3S"),
        ("spadeJ-diamondJ-heartJ", "JS JD JH"),
        ("3H 4H 5H 6H (4 cards)", "3H 4H 5H 6H"),
        ("3H 4H 5H\nFinish card: 9D", "3H 4H 5H 9D"),
    ],
)
def test_cards_as_they_are_written_in_public(typed, cards):
    assert sorted(parse(typed)) == sorted(parse(cards))


def test_an_article_makes_no_show(ask):
    hand = "3H 4H 5H 8S 9S 10S JS 6C 6D 6H 2D 3D and a 9 of diamonds"
    assert ask("check", hand, "--wild", "none", status=1)["valid"] is False


@pytest.mark.parametrize(("typed", "rank"), [("Jacks", "J"), ("8's", "8")])
def test_a_wild_rank_in_the_plural(typed, rank, ask):
    assert ask(HAND, "--wild", typed) == ask(HAND, "--wild", rank)


def test_an_entry_may_state_its_price_if_that_is_right(run, ask, refusal):
    run("score", "new", "P", "--rules", "pool101", "--players", "A,B,C")
    assert points(ask("score", "add", "P", "A=WIN (0)", "B=FULL 80", "C=drop 20")) == [0, 80, 20]
    assert "is 20, not 25" in refusal("score", "add", "P", "A=won", "B=5", "C=drop 25")
    run("score", "undo", "P")
    run("score", "keep", "P", input="WIN (0), FULL 80, 7\n")
    assert points(ask("score", "show", "P")) == [0, 80, 7]


@pytest.mark.parametrize(
    ("rules", "typed", "offered", "not_offered"),
    [
        ("pool101", "Auto Drop", "middle", "Did you mean"),
        ("pool101", "foul", "wrong", "'full'"),
        ("21-card", "50-30", "50+30", "Did you mean"),
    ],
)
def test_a_hint_leads_to_no_wrong_score(rules, typed, offered, not_offered, run, refusal):
    run("score", "new", "P", "--rules", rules, "--players", "A,B")
    said = refusal("score", "add", "P", "A=won", f"B={typed}")
    assert (offered in said, not_offered in said) == (True, False)


def test_a_hand_size_is_told_the_two_that_there_are(refusal):
    assert "13 or 21" in refusal(HAND, "--set", "hand_size=10")
