"""A correction starts from what was saved, and changes only what was changed."""

import pytest
from playwright.sync_api import expect

from advisor.formats.record import Record
from solver.notation import parse
from tests.common import words
from tests.serving import tap, tap_cards
from tests.web.screens import HAND, begin_sheet, enter, sees, totals


@pytest.fixture
def path(home):
    home.mkdir(exist_ok=True)
    return home / "follow-1.deal"


def follow(run, path, script, *flags):
    flags = ("--wild", "7D", "--open", "4S", "--players", "Me,North,East", "--record", path, *flags)
    return words(run("follow", HAND, *flags, "--first", "Me", input=script.replace(";", "\n")))


def hand_in(path):
    return sorted(Record.load(path).match.deal.hands[0])


@pytest.mark.parametrize(
    ("script", "fix", "lines"),
    [
        ("c 8h;8h;2d", "fix 5 c 9s", ["Me: draws 9♠", "Me: discards 9♠"]),
        (
            "c 8h;ks;2d;3d;o;qd;2c;3c;c 5c;3d",
            "fix 8 jd",
            ["East: discards J♦", "Me: takes J♦", "Me: discards J♦"],
        ),
        ("c 8h;ks;o 2d", f"fix 1 {HAND.replace('KS', 'KC')}", ["Me: discards K♣", "North: takes K♣"]),
        ("o;ks;2d", "fix 3 4h", ["open 4♥", "Me: takes 4♥"]),
    ],
)
def test_a_mistyped_card_is_corrected_wherever_it_went(run, path, script, fix, lines):
    follow(run, path, f"{script};{fix}")
    assert set(lines) <= set(path.read_text(encoding="utf-8").splitlines())


def test_the_dealt_hand_is_corrected_from_the_cards_that_were_dealt(device, address, run, path):
    follow(run, path, "o;ks")
    page = device(f"{address}follow/{path.name}?fix=1")
    tap(page, "[value='hand QD']")
    tap_cards(page, "JD")
    tap(page, "#begin")
    assert hand_in(path) == sorted(parse(HAND.replace("QD", "JD").replace("KS", "4S")))


def test_cards_tapped_for_a_deal_outlast_a_sitting_out(device, address):
    page = device(f"{address}follow")
    page.fill("#players", "Me, North, East")
    tap(page, "text=Sit down")
    tap_cards(page, "AS 2S 3S")
    tap(page, "#sitting-out summary")
    page.select_option("#away", "East")
    tap(page, "#do-away")
    sees(page, "3 of 13")


@pytest.fixture
def phones(device, address):
    one = device(address)
    begin_sheet(one, "North, East, South")
    enter(one, "won", 12, 20)
    tap(one, "#save")
    return one, device(one.url)


def test_a_cancelled_edit_is_gone(phones):
    page, _ = phones
    tap(page, "[aria-label='Correct deal 1']")
    page.fill("#points-1", "70")
    tap(page, "text=Cancel", "[aria-label='Correct deal 1']")
    page.fill("#points-2", "25")
    tap(page, "#save")
    expect(totals(page)).to_have_text(["0", "12", "25"])


def test_two_phones_correct_one_deal(phones):
    one, other = phones
    for phone in phones:
        tap(phone, "[aria-label='Correct deal 1']")
    one.fill("#points-1", "15")
    other.fill("#points-2", "25")
    tap(other, "#save")
    sees(one, "Deal 1 is corrected: South 25, not 20.")
    tap(one, "#save")
    expect(totals(other)).to_have_text(["0", "15", "25"])

    for phone, points in zip(phones, ("16", "17"), strict=True):
        tap(phone, "[aria-label='Correct deal 1']")
        phone.fill("#points-1", points)
    tap(other, "#save")
    tap(one, "#save")
    sees(one, "Someone else has just corrected East's entry, to 17")
    tap(one, "#save")
    expect(totals(other)).to_have_text(["0", "16", "25"])
