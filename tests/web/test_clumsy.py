"""Two browsers send repeated, stale and failing forms. A file changes only as a fresh form asked."""

from random import Random
from unittest.mock import patch

import pytest

from advisor.flows.score.flow import Score
from solver.errors import FileError
from tests.common import HAND, content
from tests.serving import client
from tests.web.test_wandering import Screen

STARTS = {
    "score": {"rules": "pool201", "players": "A,B,C"},
    "play": {"rules": "pool201", "players": 3, "bots": "easy", "seed": 1},
    "follow": {"rules": "pool201", "players": "A,B,C"},
}


def filled(page, rng):
    """Any form that changes the game, as a person might fill it in."""
    forms = [form for form in Screen(page.text).forms if form.method == "post" and form.buttons]
    (form,) = rng.choices(forms, [len(form.buttons) + len(form.typed) for form in forms])
    button = rng.choice(
        [one for one in form.buttons if one["value"] != "next"] or [{"name": "do", "value": "undo"}]
    )
    fields = form.fields | {name: rng.choice(values) for name, values in form.choices.items()}
    entries = [name for name in form.typed if name.startswith("points-")]
    fields |= {name: str(rng.randrange(2, 30) if place else 0) for place, name in enumerate(entries)}
    return form.action, fields | {button["name"]: button["value"], "sent": str(rng.random())}


@pytest.mark.parametrize("section", STARTS)
def test_clumsy_use_changes_a_file_only_as_it_was_asked(section, home):
    rng, browser = Random(section), client()
    address = browser.post(f"/{section}", data=STARTS[section]).url.path
    path = home / address.rpartition("/")[2]
    if section == "follow":
        stamp = Score.open(path).stamp
        browser.post(
            address,
            data={"do": "deal", "hand": HAND, "wild": "7D", "open": "4S", "first": "B", "stamp": stamp},
        )
    screens, sent, changes = {}, [], 0
    for _ in range(150):
        phone, before = rng.randrange(2), content(path)
        if phone not in screens or rng.random() < 0.5:
            screens[phone] = browser.get(address), before
        page, seen = screens[phone]
        slip = rng.choice(["again", "full disk", None, None, None])
        if slip == "again" and sent:
            browser.post(**rng.choice(sent[-5:]))
            assert content(path) == before
            continue
        action, fields = filled(page, rng)
        if slip == "full disk":
            with patch(
                "advisor.storage.guarded.GuardedFile.write", side_effect=FileError("The disk is full.")
            ):
                answer = browser.post(action, data=fields)
            assert "is saved" not in answer.text
            continue
        deals = Score.open(path).match.deals_scored
        answer = browser.post(action, data=fields)
        if content(path) != before:
            changes += 1
            sent.append({"url": action, "data": fields})
            is_the_next_deal = fields.get("do") == "deal" and fields["number"] == str(deals + 1)
            assert (seen == before or is_the_next_deal, answer.status_code) == (True, 200)
    assert changes > 15
