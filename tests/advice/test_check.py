import pytest

from tests.common import HAND, SHOW, words


@pytest.mark.parametrize(
    ("group", "why"),
    [
        ("6♠ 6♠ 6♥", "suit twice"),
        ("5♥ 8♥ JK", "two gaps"),
        ("K♠ A♠ 2♠", "K-A-2"),
        ("JK JK 7♥ 7♥", None),
        ("5♥ 6♥", "three cards"),
        ("9♠ 9♥ 9♦ 9♣ JK", "at most four"),
        ("A♥ Q♥ K♥", None),
    ],
)
def test_a_group_is_judged_with_its_reason(group, why, ask, run):
    status = int(why is not None)
    (judged,) = ask("check", group, "--wild", 7, status=status)["groups"]
    assert (judged["kind"] is None) == bool(why)
    assert (why or "sequence") in judged["why"]
    assert "not a show" in run("check", group, "--wild", 7, status=status).stdout


def test_a_wild_card_is_pure_only_in_its_own_place(ask):
    assert ask("check", "6♥ 7♥ 8♥", "--wild", 7)["groups"][0]["kind"] == "pure_sequence"
    assert ask("check", "4♠ 9♠ 5♠", "--wild", 9)["groups"][0]["kind"] == "sequence"


def test_ungrouped_cards_are_judged_at_their_best(ask):
    assert ask("check", SHOW)["valid"]
    assert ask("check", SHOW, "K♣")["best"]["finish"] == "KC"
    assert ask("check", HAND, status=1)["deadwood"] == 28


def test_a_bad_grouping_is_priced_and_repaired(ask, run):
    hand = "A234s | 5H 6H | 9D 9C 9H JK | KC KD KH"
    answer = ask("check", hand, status=1)
    assert (answer["deadwood"], answer["missing"], answer["best"]["can_show"]) == (
        68,
        "second sequence",
        True,
    )
    screen = words(run("check", hand, status=1))
    assert "no second sequence" in screen
    assert "A wrong show costs 80" in screen
    assert "Regrouped like this, it is a valid show" in screen


def test_melds_without_a_pure_sequence_are_no_show(run):
    assert "no pure sequence" in run("check", "5H 6H JK | 9D TD JK | KS KD KC | 4C 4D 4S 4H", status=1).stdout


def test_fourteen_grouped_cards_need_one_finishing_card(ask, refusal):
    assert ask("check", "A23s | 5H 6H JK | 9D 9C 9H | 4S 4C 4D 4H | KS")["finish"] == "KS"
    assert "finishing card" in refusal("check", "A23s KS | 5H 6H JK | 9D 9C 9H | 4S 4C 4D 4H")
