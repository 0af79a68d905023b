"""The rules of play."""

from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

from advisor.arena.bots import BOTS
from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.dealer import MOST_TURNS, bot_move, lay_out, play_out, seated
from advisor.game.layout import Layout
from advisor.game.moves import Move
from advisor.game.rules import POINTS, PRESETS
from solver.cards import FACES, JOKER
from solver.errors import MoveError
from solver.notation import parse, parse_card
from tests.common import HAND, HOPELESS, SHOW

OPEN_SEQUENCE = PRESETS["open-sequence"]


def dealt(*hands, open="8♣", rules=POINTS):
    return Deal(rules, Layout(hands=tuple(map(parse, hands)), open=parse_card(open), wild=7))


def play(deal, *moves):
    for move in moves:
        action, _, card = move.partition(" ")
        deal.play(Move(action, parse_card(card) if card else None))
    return deal


def test_neither_the_card_taken_nor_its_twin_goes_back():
    deal = play(dealt(HAND, HOPELESS, open="4♦"), "open")
    with pytest.raises(MoveError, match="just taken"):
        play(deal, "discard 4♦")


def test_the_card_taken_may_be_the_finishing_card():
    deal = play(dealt(SHOW, HOPELESS), "open", "show 8♣")
    assert (deal.winner, deal.points(1), deal.result(0), deal.result(1)) == (0, 80, 80, -80)


def test_only_the_first_open_joker_may_be_taken():
    deal = play(dealt(HAND, HOPELESS, open="7♣"), "open", "discard JK")
    with pytest.raises(MoveError, match="joker"):
        play(deal, "open")


def test_first_and_middle_drops():
    deal = play(dealt(HAND, HOPELESS, ""), "closed 2♦", "discard 2♦", "drop", "closed", "discard 3♣", "drop")
    assert (deal.winner, deal.points(0), deal.points(1), deal.result(2)) == (2, 40, 20, 60)


def test_after_a_wrong_show_the_others_play_on():
    deal = play(dealt(HAND, HOPELESS, ""), "open", "show K♠")
    assert (deal.over, deal.seat, deal.paid, deal.moves[-1][1].action) == (False, 1, {0: 80}, "wrong")


def test_with_no_penalty_a_wrong_show_is_turned_down():
    deal = play(dealt(HAND, HOPELESS, rules=replace(POINTS, wrong_show=None)), "open")
    with pytest.raises(MoveError, match="turned down"):
        play(deal, "show K♠")
    assert play(deal, "discard K♠").seat == 1


def test_a_player_caught_before_any_turn_may_pay_half():
    deal = dealt(SHOW, "678d 9TJd 2H 5C 8S 2D 4S 6S 6C", rules=replace(POINTS, deal_show_half=True))
    assert play(deal, "open", "show 8♣").points(1) == 25 // 2


def test_in_open_sequence_the_discard_goes_where_the_drawn_card_was():
    deal = Deal(OPEN_SEQUENCE, lay_out(OPEN_SEQUENCE, 4, "any", first=0))
    shown, hidden = deal.layout.open, deal.layout.closed
    assert deal.position().closed is None
    play(deal, "closed", f"discard {hidden}")
    assert (deal.position(0).closed, deal.position().closed, deal.position().open) == (hidden, None, shown)
    thrown = deal.hands[1][0]
    play(deal, "open", f"discard {thrown}")
    assert (deal.position(0).closed, deal.position().open) == (hidden, thrown)


def with_hidden_cards_swapped(deal):
    """A deal that looks the same to the player to move: all that they never saw is a joker."""
    twin = deal.copy()
    for seat, hand in enumerate(twin.hands):
        if seat != deal.seat:
            hand[:] = [JOKER] * len(hand)
    twin.hidden = [JOKER] * len(twin.hidden)
    if twin.closed and twin.closed_by != deal.seat:
        twin.closed = JOKER
    twin.layout = replace(twin.layout, hands=((),) * deal.seats, closed=None)
    return twin


@pytest.mark.parametrize(
    ("name", "players"), [("points", 2), ("points", 6), ("pool101", 3), ("open-sequence", 4)]
)
def test_no_card_is_lost_and_no_player_sees_a_hidden_one(name, players):
    rules = PRESETS[name]
    deal = Deal(rules, lay_out(rules, players, "long"))
    while not deal.over:
        position = deal.position()
        singles = filter(None, (deal.closed, deal.layout.cut))
        everywhere = Counter([*chain(*deal.hands), *deal.hidden, *(card for card, _ in deal.pile), *singles])
        assert everywhere == Counter(rules.deck())
        assert not Counter(position.named) - everywhere
        assert position == with_hidden_cards_swapped(deal).position(deal.seat)
        deal.play(bot_move(deal, BOTS["random"], "long"))
    if rules.closed_deck:  # random play is void, after going through the deck several times
        assert (deal.winner, set(deal.turns)) == (None, {MOST_TURNS})


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_makes_legal_moves(name):
    for rules, players in ((POINTS, 3), (OPEN_SEQUENCE, 4)):
        bots = seated([BOTS[name], *[BOTS["outs"]] * (players - 1)], name)
        deal = play_out(Deal(rules, lay_out(rules, players, "3")), bots, "3")
        assert not any(move.action == "wrong" for _, move in deal.moves)
        assert sum(map(deal.margin, range(players))) == pytest.approx(0)


@pytest.mark.parametrize("name", ["points", "deals", "open-sequence"])
def test_the_position_the_deal_and_the_ranking_agree_on_what_is_legal(name):
    rules = PRESETS[name]
    deal = Deal(rules, lay_out(rules, rules.seats(), "legal"))
    while not deal.over:
        position = deal.position()
        tried = [Move("open", position.open), Move("closed", position.closed), Move("drop")]
        tried += [Move(action, card) for action in ("discard", "show") for card in FACES]
        for move in tried:
            refusal, twin = position.refusal(move), deal.copy()
            assert (refusal is None) == (move in position.legal_moves)
            try:
                twin.play(move)
            except MoveError:
                assert refusal
                assert twin.position(twin.seat) == position
            else:
                assert (twin.moves[-1][1].action == "wrong") == bool(refusal)
        passed_up = {Move("discard", card) for card in position.finishing_cards}
        assert {option.move for option in Ranking(position).options} == {*position.legal_moves} - passed_up
        deal.play(bot_move(deal, BOTS["outs"], "legal"))
