from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import rummy_advise as rummy
from solver.remedies import Give
from tests.common import HAND, SHOW


def test_the_released_names():
    assert set(rummy.__all__) == {
        *("parse", "arrange", "deadwood", "distance", "advise", "arena"),
        *("Advice", "Arrangement", "Card", "InputError", "Move", "Position", "Result"),
        *("History", "Rules", "load_rules"),
    }


@pytest.mark.parametrize("hand", [HAND, HAND.split(), rummy.parse(HAND), list(rummy.parse(HAND))], ids=type)
def test_a_hand_is_text_or_cards(hand):
    assert (rummy.deadwood(hand), rummy.distance(hand), rummy.arrange(hand).deadwood) == (28, 2, 28)
    assert (
        rummy.deadwood(hand, wild="Q", rules={"cap": 5})
        == rummy.deadwood(hand, wild=rummy.parse("QH")[0])
        == 10
    )


@pytest.mark.parametrize(
    "hand",
    [
        rummy.parse(HAND)[1:],
        rummy.parse(HAND + " 2D"),
        rummy.parse("AS") * 13,
        [1] * 13,
        None,
    ],
)
def test_an_impossible_hand_is_an_input_error(hand):
    for function in (rummy.deadwood, rummy.distance, rummy.arrange):
        with pytest.raises(rummy.InputError):
            function(hand)


def test_a_wild_rank_may_be_its_number():
    assert rummy.deadwood(HAND, wild=12) == rummy.advise(HAND, wild=12).deadwood == 10


def test_advise_gives_what_the_command_prints(ask):
    assert rummy.advise(HAND, wild=7, open="4S").to_json() == ask(HAND, "--wild", 7, "--open", "4S")


def test_threads_do_not_share_scratch_space():
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda hand: rummy.advise(hand).options[0].value, [HAND, SHOW] * 10))
    assert found == found[:2] * 10


def test_a_bot_can_follow_the_advice():
    def follower(position, rng):
        return rummy.advise(position).options[0].move

    assert rummy.arena(follower, "outs", deals=4) == rummy.arena("advisor", "outs", deals=4)


@pytest.mark.parametrize("move", [rummy.Move("discard", rummy.parse("AS")[0]), "closed", None])
def test_a_bots_illegal_move_is_an_input_error(move):
    with pytest.raises(rummy.InputError):
        rummy.arena(lambda position, rng: move, "outs", deals=2)


def test_errors_and_notes_name_keywords_here_and_flags_in_the_terminal(refusal, run):
    with pytest.raises(rummy.InputError, match=r"^In taken: With 13 cards.* Give open as AS\.$") as refused:
        rummy.advise(HAND, taken="AS")
    assert (refused.value.fields, refused.value.remedy) == (("taken",), Give("open", "AS"))
    assert "Give --open AS." in refusal(HAND, "--taken", "AS")
    assert rummy.advise(HAND).notes[0] == "No rank is wild, since no cut card was named."
    assert "--wild" in run(HAND).stdout


CARDS = rummy.parse(HAND)
NONSENSE = [
    2**30,
    -1,
    0.5,
    "AS",
    [2**30],
    (2**30,),
    (-5,),
    CARDS[:1] * 8,
    ((),),
    object(),
    (rummy.History(turns=-1),),
]


@pytest.mark.parametrize("name", sorted(rummy.Position.__dataclass_fields__.keys() - {"turn_is_guessed"}))
def test_no_position_that_cannot_exist_reaches_the_kernel(name):
    position = rummy.Position(hand=CARDS, rules=rummy.load_rules("pool101"), wild=7, total=0, totals=(0, 0))
    before = rummy.advise(position)
    for value in NONSENSE:
        if (name, value) != ("deck", CARDS[:1] * 8):  # which says only that these were shuffled in
            with pytest.raises(rummy.InputError):
                rummy.advise(replace(position, **{name: value}))
    assert rummy.advise(position) == before


@pytest.mark.parametrize("hand", [CARDS[1:], CARDS * 2, (), None])
def test_a_positions_hand_is_checked(hand):
    with pytest.raises(rummy.InputError):
        rummy.advise(rummy.Position(hand=hand, rules=rummy.load_rules("points")))


def test_totals_alone_are_enough_for_a_match_chance():
    bare = rummy.advise(HAND, wild="7", rules="pool101").position
    assert rummy.advise(replace(bare, totals=(85, 40))).options[0].match_chance > 0
    with pytest.raises(rummy.InputError, match="totals"):
        rummy.advise(replace(bare, totals=(1, 2, 3)))


def test_a_position_that_cannot_be_has_no_moves_and_no_history():
    bare = rummy.advise(HAND, wild="7").position
    for hand in ((2**30,) * 14, bare.hand + bare.hand[:3]):
        with pytest.raises(rummy.InputError):
            _ = replace(bare, hand=hand).legal_moves
    with pytest.raises(rummy.InputError, match="A♠"):
        rummy.advise(replace(bare, others=(rummy.History(picked=rummy.parse("AS AS")),)))
