"""The rule `hidden_joker`: nobody may use the cut card before they have held a pure sequence."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from advisor.arena import baselines
from advisor.coach.review import review
from advisor.engine.imagining import imagined
from advisor.engine.ranking import Ranking
from advisor.flows.play import Play
from advisor.formats.keys import read_position
from advisor.formats.record import Record
from advisor.game.deal import Deal
from advisor.game.dealer import bot_move, lay_out
from advisor.game.rules import POINTS
from solver.cards import wild_rank
from tests.common import words
from tests.serving import client

HIDDEN = replace(POINTS, hidden_joker=True)
SET = ("--set", "hidden_joker=true")
IMPURE = "A24s 56h JK 9d 9c 9h Ks Qd 4c 4d"


def with_another_cut(layout):
    """The same deal, but for a cut card of another rank."""
    cut = next(card for card in Deal(HIDDEN, layout).hidden if wild_rank(card) != layout.wild)
    return replace(layout, cut=cut, wild=wild_rank(cut))


@pytest.mark.parametrize("seed", range(12))
def test_a_player_knows_the_cut_from_their_first_pure_sequence_and_nothing_of_it_before(seed):
    layout = lay_out(HIDDEN, 3, str(seed))
    deal, twin, have_had = Deal(HIDDEN, layout), Deal(HIDDEN, with_another_cut(layout)), set()
    while not deal.over:
        for seat in range(3):
            position = deal.position(seat)
            have_had |= {seat} if position.kernel.has_pure(position.hand) else set()
            assert position.cut == (layout.cut if seat in have_had else None)
            assert seat in have_had or position == twin.position(seat)
        move = bot_move(deal, baselines.outs, str(seed))
        if move.action == "show" or (move.action == "closed" and move.card not in twin.hidden):
            break
        deal.play(move)
        twin.play(move)


def unseeing_game(path):
    for seed in range(100):
        flow = Play.new(HIDDEN.without_drops(), seed=seed, path=path.with_stem(f"{path.stem}{seed}"))
        if flow.is_my_turn and not flow.deal.moves and flow.deal.position().cut_is_hidden:
            return flow
    raise AssertionError


def test_no_screen_of_play_or_review_depends_on_a_cut_that_has_not_been_seen(run):
    flow = unseeing_game(Path("game.deal"))
    layout, text = flow.deal.layout, flow.path.read_text(encoding="utf-8")
    screens = []
    for cut in (layout.cut, with_another_cut(layout).cut):
        Path("same.deal").write_text(text.replace(f"cut {layout.cut}", f"cut {cut}"), encoding="utf-8")
        Path(".same.deal.history").unlink(missing_ok=True)
        played = run("play", "--resume", "same.deal", input="hint\nhint\nwhy closed\nquit\n").stdout
        screens.append(played + run("review", "same.deal").stdout)
        assert review(Record.load(Path("same.deal")).match.deal, 0).cut == (None, None)
    assert screens[0] == screens[1]
    assert "cut card hidden" in screens[0]


def test_the_figures_count_no_wild_card_and_the_estimates_allow_for_any(ask):
    hidden, none = ask(IMPURE, *SET, "--open", "Kh"), ask(IMPURE, *SET, "--open", "Kh", "--wild", "none")
    assert all(hidden[key] == none[key] for key in ("distance", "deadwood", "melds", "waiting"))
    assert any("allows for any" in note for note in hidden["notes"])
    position = read_position({"hand": f"{IMPURE} 8c", "rules": HIDDEN, "turn": 3})
    row = Ranking(position).outlooks.rows[position.hand[-1]]
    each = [(Ranking(one).outlooks, chance) for one, chance in position.possible_cuts()]
    mean = sum(chance * outlooks.win[outlooks.rows[position.hand[-1]]] for outlooks, chance in each)
    assert (len(each), Ranking(position).outlooks.win[row]) == (13, pytest.approx(mean, abs=1e-4))


def test_a_discarded_wild_card_may_be_taken_and_a_printed_joker_may_not(ask):
    def draws(card):
        return {
            one["move"]
            for one in ask(
                "A23s 56h 8c 9d 9c 9h Ks Qd 4c 4d", *SET, "--wild", 7, "--turn", 3, "--open", card
            )["draws"]
        }

    assert ("open" in draws("7c"), "open" in draws("JK")) == (True, False)


def test_playouts_guess_the_cut_and_keep_it_from_the_player():
    position = read_position({"hand": IMPURE, "rules": HIDDEN, "open": "Kh"})
    deals = [imagined(position, Random(seed)) for seed in range(8)]
    assert len({deal.wild for deal in deals}) > 2
    assert all(deal.position(0).cut_is_hidden for deal in deals)


def test_follow_asks_for_the_cut_with_the_first_pure_sequence(run):
    screen = words(run("follow", *SET, input=f"{IMPURE}\n3s\n\no\n7d\nquit\n"))
    before, after = screen.split("You have a pure sequence, so look at the cut card. Which is it?")
    assert ("The cut card, ?" in before, "cut card hidden" in before, "wild 7" in after) == (
        False,
        True,
        True,
    )


def test_it_needs_a_cut_card_and_13_cards(refusal):
    for rules in ("21-card", "open-sequence"):
        assert "hidden_joker needs" in refusal("rules", rules, *SET)


def test_the_page_does_not_depend_on_a_cut_that_has_not_been_seen(home):
    flow, pages = unseeing_game(Path("game.deal")), []
    layout, text = flow.deal.layout, flow.path.read_text(encoding="utf-8")
    home.mkdir()
    for cut in (layout.cut, with_another_cut(layout).cut):
        (home / "play-1.deal").write_text(text.replace(f"cut {layout.cut}", f"cut {cut}"), encoding="utf-8")
        html = "".join(
            client().get(f"/play/play-1.deal{more}").text for more in ("", "?prefer=sort=suit", "/review")
        )
        pages.append(re.sub('name="stamp" value="[^"]*"', "", html))
    assert pages[0] == pages[1]
    assert "The cut card is hidden" in pages[0]
