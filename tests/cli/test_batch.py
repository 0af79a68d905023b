import json
from pathlib import Path

import pytest

from tests.common import HAND, SAMPLES, start


def line(**keys):
    return json.dumps({"hand": HAND, **keys})


def answers(result):
    return [json.loads(text) for text in result.stdout.splitlines()]


def test_bare_hands_take_the_flags_and_keys_win_over_them(run):
    text = (
        f"# a comment\n\n{HAND}\n{{A23s}} {HAND[9:]}\n{line(id=[7], wild='9', seen=[], rules={'cap': 5})}\n"
    )
    bare, bracketed, keyed = answers(run("batch", "--wild", 4, input=text))
    assert bare == bracketed
    assert (bare["wild"], keyed["wild"], keyed["id"], keyed["points"]) == ("4", "9", [7], 5)


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        (line(wlid=7), "'wild'"),
        (line(turn="2"), "whole number"),
        (line(turn=True), "whole number"),
        (line(players=2.0), "players"),
        (line(seen=[5]), "seen"),
        (line(deep="yes"), "deep"),
        (line(rules="\0.toml"), "name"),
        (line(id=float("nan")), "NaN"),
        ('{"hand": "AS", "hand": "2S"}', "twice"),
        ('{"hand": ', "not JSON"),
        ('{"id": ' + "[" * 9000 + "]" * 9000 + "}", "nested"),
        ('{"turn": ' + "9" * 9000 + "}", "too long"),
        ("x" * 3_000_000, "too long"),
        ("AS 2S", "2 cards"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_line_costs_only_that_line(bad, named, run):
    before, refused, after = answers(run("batch", input=f"{HAND}\n\n{bad}\n{HAND}", status=1))
    assert before == after
    assert refused["line"] == 3
    assert named in refused["error"]
    assert len(refused["error"]) < 400


def test_a_bad_flag_or_file_is_refused_before_any_line(refusal):
    assert "--rules pool101" in refusal("batch", "--rules", "pool11")
    assert "nowhere.txt" in refusal("batch", "nowhere.txt")


def test_each_answer_arrives_before_the_next_line_is_sent():
    with start("batch") as process:
        for number in range(2):
            process.stdin.write(f"{line(id=number)}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["id"] == number


def test_jobs_keep_the_order_and_the_answers(run):
    Path("hands").write_bytes((SAMPLES / "hands.jsonl").read_bytes() * 2)
    assert (
        run("batch", "hands", "--jobs", 2).stdout
        == run("batch", "hands", "--jobs").stdout
        == run("batch", "hands").stdout
    )
