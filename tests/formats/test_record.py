from pathlib import Path

import pytest

from advisor.flows.last_line import without_last_entry
from advisor.formats.record import Record
from solver.errors import InputError
from tests.common import SAMPLES

KITCHEN = (SAMPLES / "kitchen-table.deal").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.deal")), ids=lambda path: path.name)
def test_a_sample_opens_whole_and_is_written_back_unchanged(path, run):
    record = Record.load(path)
    assert record.match.deal.over
    assert record.text == path.read_text(encoding="utf-8")
    assert max(map(len, run("review", path).stdout.splitlines())) <= 80


def test_a_hidden_hand_can_be_turned_up_at_the_end():
    record = Record.parse(KITCHEN + "North: holds JQKs 345c 8D 9D TD 6S 6D 6C 6H")
    assert record.match.totals == [-17, 17]


@pytest.mark.parametrize(
    ("old", "new", "line", "named"),
    [
        ("rummy-deal 1", "rummy-deal 5", 1, "format '5'"),
        ("rummy-deal 1", "rummy-score 1", 1, "rummy-deal 4"),
        ("rules points", "rule tunela = true", 3, "'tunnela'"),
        ("owner South", "owner Soth", 5, "'South'"),
        ("cut 7♦", "cutt 7♦", 8, "'cut'"),
        ("4♣ 4♦", "4♣", 10, "12 cards"),
        ("A♠ 2♠ 3♠", "A♠ A♠ A♠", 10, "A♠"),
        ("South: discards K♠", "South: discards K♥", 13, "K♥ is not in the hand"),
        ("South: discards K♠", "North: discards K♠", 13, "South's turn"),
        ("South: discards K♠", "South: discard K♠", 13, "'discards'"),
        ("North: takes K♠", "North: takes Q♠", 14, "K♠, not Q♠"),
        ("North: discards 2♦", "North: discards K♠", 15, "just taken"),
        ("North: shows ?", "North: shows ?\nSouth: drops", 24, "over"),
    ],
)
def test_a_damaged_record_is_refused_with_its_line(old, new, line, named, refusal):
    Path("bad.deal").write_text(KITCHEN.replace(old, new), encoding="utf-8")
    message = refusal("review", "bad.deal")
    assert f"line {line}:" in message
    assert named in message


@pytest.mark.parametrize(
    "refused",
    [
        "South: holds A♠ A♠ A♠ ?",
        "cut JK JK",
        "North: drops",
        "South: discards K♠",
        "South: rejoins",
        "open 5♠",
    ],
)
def test_after_a_refused_line_the_corrected_one_is_taken(refused):
    lines = KITCHEN.splitlines()
    header, at = lines.index("owner South"), lines.index("open 4♠") + 1
    record = Record.parse("\n".join(lines[:header]))
    for line in lines[header:at]:
        record.read(line)
    with pytest.raises(InputError):
        record.read(refused)
    for line in lines[at:]:
        record.read(line)
    assert (record.text, record.match.events) == (KITCHEN, Record.parse(KITCHEN).match.events)


def test_undo_keeps_a_comment_line_and_takes_a_whole_deal_back():
    record = Record.parse(KITCHEN + "# well played\n")
    assert without_last_entry(record).endswith("South: discards Q♦\n# well played\n")
    assert record.text_before(0) == KITCHEN.rpartition("deal 1\n")[0] + "# well played\n"
