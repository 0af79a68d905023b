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
        ("#" * 200_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_rule_file_is_refused_by_name(text, named, refusal):
    Path("ours.toml").write_text(text)
    assert named in refusal("rules", "ours.toml")
