import json
from pathlib import Path

import pytest

from advisor.formats.record import Record
from rummy_advise import advise
from tests.common import HAND, words

TABLE = ("follow", HAND, "--wild", "7♦", "--open", "4♠", "--first", "me", "--record", "table.deal")


def saved():
    return Record.load(Path("table.deal"))


def test_it_asks_for_the_table_and_a_slip_there_can_be_undone(run):
    script = f"AS\n{HAND}\n8C\nundo\n7D\n4S\nasha\n"
    run("follow", "--players", "Me,Asha", "--record", "table.deal", input=script)
    layout = saved().match.deal.layout
    assert (str(layout.cut), str(layout.open), layout.first) == ("7♦", "4♠", 1)


def test_it_remembers_every_card(run, ask):
    screen = words(run(*TABLE, input="c 2D\nKS\no 8D\nc 3C\nQD\n10H\n"))
    assert "P2 picked K♠; likely to want" in screen
    assert "Safest" in screen
    hand = HAND.replace("K♠ Q♦", "2♦ 3♣")
    flags = (
        "--wild",
        "7D",
        "--open",
        "TH",
        "--picked",
        "KS",
        "--thrown",
        "8D",
        "--seen",
        "4S QD",
        "--turn",
        3,
    )
    followed = json.loads(json.dumps(advise(saved().match.deal.position().unwatched()).to_json()))
    assert followed["draws"] == ask(hand, *flags)["draws"]
    assert ask("--record", "table.deal")["draws"] != followed["draws"]


def test_a_show_brings_the_cheapest_arrangement(run):
    screen = words(run(*TABLE, input="o\nKS\nshow\n"))
    assert "P2 wins the deal, and you pay 10. Lay your cards out like this: Pure sequence A♠ 2♠ 3♠" in screen


def test_undo_takes_back_a_whole_entry_even_after_resuming(run):
    run(*TABLE, input="o\nKS\no 8D\n")
    run("follow", "--resume", "table.deal", input="undo\n9S\n")
    assert saved().text.splitlines()[-2:] == ["P2: draws ?", "P2: discards 9♠"]


@pytest.mark.parametrize(
    ("script", "named", "moves"),
    [
        ("c\n", "Name the card", 0),
        ("o\n8C\n", "8♣ is not in the hand", 1),
        ("o\nshow\n", "a wrong show costs 80", 1),
        ("o\nKS\no KS\n", "is the card taken", 2),
        ("c JK\nKS\no JK\n", "known to be elsewhere", 2),
    ],
)
def test_an_impossible_entry_changes_nothing(script, named, moves, run):
    assert named in words(run(*TABLE, input=script))
    assert len(saved().match.deal.moves) == moves


def test_open_sequence_remembers_the_face_down_card(run):
    table = ("follow", HAND, "--rules", "open-sequence", "--open", "JC", "--record", "table.deal")
    screen = words(run(*table, input="\nc 8S\nKS\no 2D\n2C\no 7C\nc\nQD\nc\nc\nc\n"))
    assert "Face down K♠" in screen
    assert saved().match.deal.position().closed is None
    assert saved().match.deal.turns == [2, 2, 2, 2]


def test_it_offers_no_flag_that_it_lacks(run):
    screen = words(run("follow", HAND, "--open", "4♠", "--first", "me", input="?\no\n"))
    assert "The cut card is hidden" in screen
    assert "--all" not in screen
    assert "--wild" not in screen
