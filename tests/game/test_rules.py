import re
from pathlib import Path

import pytest

from advisor.formats.rulefile import load_rules
from advisor.game.rules import PRESETS
from tests.common import HAND, SAMPLES


@pytest.mark.parametrize("name", PRESETS)
def test_a_printed_preset_reads_back(name, run):
    assert name in run("rules").stdout
    Path("ours.toml").write_text(run("rules", name).stdout)
    assert load_rules("ours.toml") == PRESETS[name]


def test_open_sequence_is_played_by_its_own_keys(ask):
    def answer(hand, *flags):
        return ask(hand, "--rules", "open-sequence", *flags)

    assert answer("A23s 5h 5d 5c 9d 9c 9h Ks Kd Kc Kh")["can_show"]
    assert answer("A23s 5h 5d 5c 9d 9c 9h Ks Kd Qc Jh")["deadwood"] == 97
    assert answer(HAND, "--open", "JK", "--turn", 5)["draws"][0]["move"] == "open"


def test_a_rule_file_changes_the_answer_and_warns_of_rougher_estimates(ask):
    Path("ours.toml").write_text("cap = 25")
    answer = ask(HAND, "--rules", "ours.toml")
    assert (answer["deadwood"], answer["points"]) == (28, 25)
    assert any("rougher" in note for note in answer["notes"])
    assert not any("rougher" in note for note in ask(HAND, "--rules", "pool201")["notes"])


def test_the_sample_rule_file_opens():
    assert load_rules(SAMPLES / "house-rules.toml").changes() == {
        "base": "pool101",
        "tunnela": True,
        "limit": 151,
    }


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("tunela = true", "Did you mean 'tunnela'?"),
        ('base = "pool"', "pool101"),
        ("packs = 4", "from 1 to 3"),
        ("packs = true", "packs"),
        ("tunnela = 1", "true or false"),
        ("cap = false\nno_pure_is_full = true", "cap"),
        ('match = "pool"', "limit"),
        ("closed_deck = false", "two cards"),
        ("", "empty"),
        ("format = 2", "format"),
        ("packs: 2", "not TOML"),
        ("packs = " + "[" * 5000, "nested"),
        ('["line 99"]\n["line 99"]\n', "not TOML"),
        ("a." * 16_000 + "a = 1", "nested"),
        ('"#".' + "a." * 200 + "a = 1", "nested"),
        ('x = {a = """\n#""", ' + "a." * 200 + "a = 1}", "nested"),
        ("packs = [0x" + "f" * 9000 + "]", "packs"),
        ('base = "pool61"', "limit = 61"),
        ("#" * 200_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_rule_file_is_refused_by_name(text, named, refusal):
    Path("ours.toml").write_text(text)
    assert named in refusal("rules", "ours.toml")


def test_dots_in_a_comment_are_no_nesting():
    Path("ours.toml").write_text(f"cap = 25  # it's ours {'.' * 200}")
    assert load_rules("ours.toml").cap == 25


@pytest.mark.parametrize(
    ("args", "key", "value"),
    [
        (("--rules", "pool61"), "limit", 61),
        (("--rules", "251 Pool"), "limit", 251),
        (("--rules", "deals3"), "deals", 3),
        (("--players", 7), "packs", 3),
        (("--players", 8, "--rules", "open-sequence"), "packs", 2),
    ],
    ids=str,
)
def test_a_refusal_gives_the_house_rule_that_was_wanted(args, key, value, run, refusal):
    flags = re.search(r"Give (--rules .*)\.$", refusal(HAND, *args))[1].split()
    assert flags[-1] == f"{key}={value}"
    run(HAND, *args, *flags)


def test_what_no_rule_file_would_mend_is_told_so(refusal):
    assert "Did you mean 'pool101'?" in refusal("rules", "101-pool")
    assert "only 11" in refusal(HAND, "--players", 20)


def test_house_rules_keep_the_name_of_their_base(run):
    Path("ours.toml").write_text('base = "pool201"\nfirst_drop = 20\nmiddle_drop = 40')
    assert 'base = "pool201"' in run("rules", "ours.toml").stdout
    assert (
        "pool201 with house"
        in run("score", "new", "sheet", "--rules", "ours.toml", "--players", "A,B").stdout
    )
    assert PRESETS["pool201"].without_drops().name == "pool201 with house rules"
    assert load_rules({"base": "points", "match": "pool", "limit": 101}).name == "pool101"
