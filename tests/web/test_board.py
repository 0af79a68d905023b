"""Analyse is a board: each tap is a step of the game."""

import re
from urllib.parse import urlencode

import pytest

from tests.serving import as_shown, client, go, tap, tap_cards
from tests.web.screens import HAND, sees

START = {"hand": HAND, "wild": "7D", "open": "4S"}


def screen(**fields):
    return " ".join(client().get("/analyse", params=START | fields).text.replace("\ufe0e", "").split())


def test_a_turn_is_played_and_stepped_back(device, address):
    page = device(f"{address}analyse?{urlencode(START)}")
    tap(page, "#draw-closed", "#pack-4H")
    sees(page, "of 90 unseen cards", "Tap a card to discard it")
    tap(page, ".hand [data-card=KS]")
    sees(page, "Tap the next open card", "turn 2", "of 90 unseen cards")
    tap(page, "#pack-9S")
    sees(page, "Take the 9♠ and show")
    go(page, page.url)
    tap(page, "nav >> text=Learn", "nav >> text=Analyse", "#draw-open", ".hand [data-card=QD]")
    sees(page, "You have shown, finishing with Q♦")
    tap(page, *["#back"] * 5)
    sees(page, "Take the 4♠", "turn 1")


def test_the_card_just_taken_cannot_go_even_after_another_is_mended(device, address):
    page = device(f"{address}analyse?{urlencode(START)}")
    tap(page, "#draw-open", ".hand [data-card='4S']")
    sees(page, "just taken from the open pile")
    tap(page, "#change", "[value='hand QD']")
    tap_cards(page, "JD")
    sees(page, "You have just taken 4♠", "turn 1")
    tap(page, "text=Lay it out yourself")
    sees(page, "Not a valid show", "The finishing card")
    tap(page, "text=Back to the advice", "#back")
    sees(page, "Take the 4♠")


@pytest.mark.parametrize("fields", [{"rules": "points", "packs": 1}, {"hand": HAND.replace("KS", "4S")}])
def test_the_open_card_can_be_taken_with_one_pack_or_beside_its_twin(fields):
    assert "You have just taken" in screen(step="open", **fields)


def test_a_closed_draw_of_the_twin_is_no_taking():
    assert "You have just taken" not in screen(steps="closed:4S")
    assert "Every 4♠ in the packs" in re.sub("<.*?>", "", screen(steps="closed:4S discard:4S next:4S"))


def test_a_hand_that_is_typed_anew_starts_with_no_steps():
    assert "You have just taken" in screen(steps="open", shown=HAND)
    assert "You have just taken" not in screen(steps="open", shown=HAND.replace("KS", "KH"))
    assert "Leave “Open card” empty" in screen(hand=f"{HAND} 8C")


def test_the_saved_number_of_players_is_used(run):
    run("settings", "players=5")
    assert ("5 players" in screen(), "5 players" in screen(rules="pool101")) == (True, True)
    assert "3 players" in screen(players=3)


def test_suits_are_asked_for_as_text():
    html = client().get("/analyse", params=START).text
    assert as_shown(html.replace("\ufe0e", "")) == html != html.replace("\ufe0e", "")
