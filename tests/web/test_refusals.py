"""One refusal, in the terms of each front end."""

import html

import pytest

import rummy_advise as rummy
from tests.common import HAND
from tests.serving import client

CASES = [
    ({"players": 7}, "--set packs=3", '"packs": 3', "Under “House rules”, set packs to 3."),
    ({"taken": "9D"}, "Give --open 9D.", "Give open as 9D.", "Set “Open card” to 9D."),
    ({"totals": "1,2"}, "Give --rules pool101.", "Give rules as pool101.", "Choose the game “Pool to 101”."),
]


@pytest.mark.parametrize(("keys", "by_flags", "by_keys", "by_labels"), CASES)
def test_each_front_end_words_the_remedy_itself(keys, by_flags, by_keys, by_labels, refusal):
    with pytest.raises(rummy.InputError) as raised:
        rummy.advise(HAND, **keys)
    page = html.unescape(client().get("/analyse", params={"hand": HAND, "rules": "points", **keys}).text)
    assert by_flags in refusal(HAND, *(f"--{key}={value}" for key, value in keys.items()))
    assert (by_keys in str(raised.value), "--" in str(raised.value)) == (True, False)
    assert (by_labels in page, "--set" in page) == (True, False)


def test_a_remedy_that_the_page_lacks_is_left_out(home, refusal):
    home.mkdir()
    (home / "quiz.json").write_text("{")
    assert "is damaged, and is left as it is. Move it away.</p>" in client().get("/learn").text
    assert refusal("quiz").strip().endswith("Give --progress.")


def test_a_refused_house_rule_is_shown_beside_its_own_field():
    page = (
        client().post("/score", data={"rules": "pool101", "players": "A,B", "cap": "0", "limit": "90"}).text
    )
    assert ('id="cap-error"' in page, 'id="limit-error"' in page) == (True, False)


def test_notes_name_no_flag_for_a_program(ask):
    assert ask(HAND)["notes"] == list(rummy.advise(HAND).notes) != []
    assert "--" not in " ".join(rummy.advise(HAND).notes)
