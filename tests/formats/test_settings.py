"""The usual rules, names and opponents, and rules changed by a flag."""

import json

from tests.common import HAND, words


def test_settings_fill_in_for_people_and_never_for_programs(run, ask):
    plain = ask(HAND, "--wild", 7)
    run("settings", "rules=pool201", "players=Me,North,East", "opponents=casual")
    screen = words(run(HAND, "--wild", 7))
    assert "From your settings: rules pool201; opponents casual; 3 players." in screen
    assert ask(HAND, "--wild", 7) == plain
    line = json.dumps({"hand": HAND, "wild": "7"})
    assert json.loads(run("batch", input=line).stdout)["draws"] == plain["draws"]
    run("score", "new", "s")
    assert [player["name"] for player in ask("score", "show", "s")["players"]] == ["Me", "North", "East"]


def test_a_flag_beats_a_setting_and_one_can_be_forgotten(run):
    run("settings", "rules=pool201", "opponents=casual")
    assert "pool201" not in words(run(HAND, "--rules", "points"))
    run("settings", "rules=", "opponents=")
    assert "settings" not in words(run(HAND))


def test_a_bad_setting_is_refused_and_the_rest_are_kept(run, refusal, home):
    run("settings", "opponents=casual")
    before = (home / "settings.txt").read_bytes()
    for pair, named in (("rule=points", "'rules'"), ("opponents=weak", "casual"), ("players=A,a", "twice")):
        assert named in refusal("settings", pair)
    assert (home / "settings.txt").read_bytes() == before


def test_set_changes_a_rule_and_joker_means_wild(ask, refusal):
    assert ask(HAND, "--joker", 7, "--set", "cap=25")["points"] == 25
    assert ask(HAND, "--joker", 7) == ask(HAND, "--wild", 7)
    assert "'cap'" in refusal(HAND, "--set", "capp=25")
    assert "--set limit=61" in refusal(HAND, "--rules", "pool61")
