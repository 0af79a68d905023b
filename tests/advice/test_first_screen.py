"""The first screen of an answer: its order, its length, its table, and close calls."""

import re
import shlex
from collections import Counter
from dataclasses import replace
from statistics import fmean, median

import pytest
from hypothesis import given, settings

from advisor.advice.analysis import analyse
from advisor.advice.close_call import BothSpare
from advisor.advice.explanation import Regrouped, explain
from advisor.advice.holding import as_held
from advisor.advice.plan import CutPoints, plan_for
from advisor.advice.reasons import facts
from advisor.advice.reasons.uses import use_of
from advisor.advice.spares import Spare
from advisor.coach.hints import nudge
from advisor.formats.keys import read_position
from advisor.wording.advice import headline
from advisor.wording.options import table_of
from advisor.wording.quiz import hint_words
from benchmarks.screens import first_discards, first_screen, position_from_play, word_count
from solver.cards import without
from tests.advice.test_explanation import seeds
from tests.advice.test_reasons import positions
from tests.common import HAND, HOPELESS, words
from tests.dealing import some_position

CLOSE_DROP = "'3S 8D QC 6H 10D QS 10S JD 7D 3C 10S 8D 6C' --wild 10C --rules pool101 --players 5 --open 3D"
LEVEL = "'Js Js Ks Ks As Kh Kd JK 7s 6h 6c 4h 5c 4s' --wild 7 --rules pool101 --players 4 --turn 3"


def any_size(rng):
    return some_position(rng, ["21-card"]) if rng.random() < 0.25 else positions(rng)


def test_the_move_comes_within_three_lines_of_a_short_screen():
    counts = []
    for number in range(150):
        analysis = analyse(position_from_play(f"test/{number}"))
        screen = first_screen(analysis)
        assert headline(explain(analysis))[:20] in "".join(screen.splitlines()[:3])
        assert ("Risk of a show" in screen, "opponents, turn" in screen) == (False, True)
        counts.append(word_count(screen))
    assert median(counts) <= 65


def test_the_plan_and_the_risk_wait_to_be_asked_for(run):
    hand = (HAND, "--wild", 7, "--open", "Kh")
    for more in (("--all",), ("--why", "open")):
        assert "Risk of a show" in run(*hand, *more).stdout
    assert "Play for a show" in run(*hand, "--all").stdout
    assert not re.search("Risk|Play for|taken to be turn", run(*hand).stdout)


def test_a_whole_first_screen_can_be_pasted_back(run, ask):
    flags = ("--wild", 7, "--open", "4s")
    assert sorted(ask(run(HAND, *flags).stdout, *flags)["hand"]) == sorted(ask(HAND, *flags)["hand"])


@given(seeds)
def test_each_column_has_one_meaning_and_points_are_what_would_be_paid(rng):
    position = positions(rng)
    analysis, kernel, unseen = analyse(position), position.kernel, position.unseen
    options = explain(analysis).rows
    titles, rows = table_of(analysis, options)
    for option, (_, nearness, points, *_) in zip(options, rows, strict=True):
        kept = option.kept(position.hand)
        if option.action == "drop":
            assert points == str(position.drop_price)
        elif option.discard:
            is_outs = titles[1] == "Cards that help"
            assert not is_outs or option.distance == options[0].distance
            assert int(nearness) == (option.out_count if is_outs else kernel.distance(kept))
            assert int(points) == kernel.points(kept)
        elif not option.shows:
            after = [[without((*kept, card), gone) for gone in (*kept, card)] for card in unseen]
            for figure, cell, places in ((kernel.distance, nearness, 0.051), (kernel.points, points, 0.51)):
                mean = fmean([min(map(figure, hands)) for hands in after], list(unseen.values()))
                assert float(cell) == pytest.approx(mean, abs=places)


def test_a_close_drop_says_so_with_the_case_for_each_move_and_each_price_once(run, ask):
    answer, screen = ask(*shlex.split(CLOSE_DROP)), run(*shlex.split(CLOSE_DROP)).stdout
    assert (answer["close_call"], answer["draws"][0]["move"]) == (True, "drop")
    assert screen.splitlines()[1:4] == [
        "Close call: drop for 20, or draw from the closed deck.",
        "  Dropping is safe: with no pure sequence, a loss is dear.",
        "  Playing on may win: you are 2 cards away, with 3 jokers.",
    ]
    assert len(re.findall(r"\b40\b", screen)) == 1
    assert not ask(HOPELESS, "--wild", 7, "--players", 6, "--rules", "pool101")["close_call"]


@given(seeds)
@settings(max_examples=150)
def test_a_close_call_is_as_the_manual_defines_it(rng):
    position = positions(rng)
    analysis = analyse(position)
    best, *others = analysis.options
    worth, is_close = analysis.evidence.ranking.worth_in_points, False
    for second in others[:1]:
        may_drop = any(
            one.action == "drop" and not position.puts_out(position.drop_price) for one in (best, second)
        )
        margin = 3 * position.rules.multiplier(position.players)
        is_close = second.about_equal or (may_drop and worth(best) - worth(second) < margin)
    assert analysis.close_call == is_close
    assert headline(explain(analysis)).startswith("Close call") == (is_close and not best.shows)


@given(seeds)
@settings(max_examples=150)
def test_reasons_speak_of_the_arrangement_that_is_shown(rng):
    position = any_size(rng)
    analysis, shown = analyse(position), None
    if rng.random() < 0.5:  # as in a game, where the drawn card is still in the hand
        analysis = analysis.beside(shown := as_held(position))
    explained = explain(analysis)
    if shown is None or analysis.is_regrouped:
        assert not (shown and explained.laid.melds) or Regrouped(analysis.held) in explained.reasons
        shown = explained.laid
    melds = (*shown.melds, *shown.waiting)
    comparisons = [analysis.comparison(option) for option in analysis.options[1:4]]
    for fact in (*explained.reasons, *(fact for one in comparisons for fact in one.in_favour)):
        if isinstance(fact, facts.Nearer | facts.InMeld) and fact.meld:
            assert fact.meld in melds
        if isinstance(fact, facts.Prospects) and fact.pures and not fact.draw:
            assert fact.pures == sum(meld.is_pure for meld in melds)
        unused = [fact.card] if isinstance(fact, Spare) and not (fact.is_copy or fact.is_unmatched) else []
        for card in [one.discard for one in analysis.options[:2]] if isinstance(fact, BothSpare) else unused:
            assert not any(card in group.cards for group in (*melds, *explained.pairs))
        use = fact if isinstance(fact, facts.Use) else getattr(fact, "use", None)
        if use and use.meld and use.card == analysis.options[0].draw:
            after = analysis.evidence.side(analysis.options[0]).laid
            assert sorted(use.meld.cards) in [sorted(meld.cards) for meld in (*after.melds, *after.waiting)]
        if use and use.role in ("extends", "frees_a_joker"):
            rest = Counter(use.meld.cards) - Counter([use.card])
            assert any(
                rest <= Counter(old.cards) and old.is_sequence == use.meld.is_sequence for old in melds
            )


def test_a_pure_sequence_of_wild_cards_is_not_called_a_set():
    hand = "8c 9c 10c 2s 3s 4s 5h 6h 7h Ks Kh Qd 4d 2d Ah Js 6s 3h 6d Qc 2c"
    position = read_position({"hand": hand, "rules": "21-card", "wild": "10c", "open": "8d"})
    assert use_of(position.open, analyse(position).held, position.hand_rules).role != "extends"


def test_with_tunnelas_the_twin_of_a_melded_card_is_called_a_spare_copy(run):
    rules = ("--set", "tunnela=true", "--set", "packs=3", "--wild", "Q")
    assert "The spare K♠ joins no meld." in words(run("10s Js Qs Ks Ks 234h 567d 2c 3c 4d", *rules))


def test_a_list_of_outs_starts_with_the_cards_that_fill_a_gap(run):
    screen = words(run("As 4s Js 2d 5d 6d 10d Jd Ac Ac 6c 7c 8c 10c", "--wild", "Ad", "--turn", 2))
    named, _ = re.search("show with any joker, (.*?) or (\\d+) others", screen).groups()
    assert {"4♦", "7♦", "9♦", "Q♦"} <= set(named.split())
    screen = words(run("A234s 567h JK 9d 9h Jc Kc 5d", "--wild", "8d", "--open", "2c", "--all"))
    assert "Waiting 9♥ 9♦ for 9♠ or 9♣" in screen
    assert "Outs: 9♠(x2) 9♣(x2) 8♥" in screen


def test_giving_up_the_race_is_rare_on_the_first_discard(ask):
    hand = "9H JS 7D 7D 2D 3C 5C QH 3D 8H AD 2S 7C 4D"
    assert (
        ask(hand, "--wild", "8C", "--rules", "pool101", "--players", 5, "--turn", 1)["plan"]["kind"] == "race"
    )
    assert sum(isinstance(plan_for(analyse(one)), CutPoints) for one in first_discards(200)) < 2


def test_a_card_is_held_back_only_if_it_would_go_but_for_the_picks(ask):
    hand, plans = ("A234s 567h 8d 8c 8s 45c Kd Jh", "--wild", 2, "--turn", 5), set()
    for picks in ("QD JD", "10H QH", "KC KS", "JC JS", "3C 6C"):
        calm, wary = ask(*hand, "--seen", picks), ask(*hand, "--picked", picks)
        would_go, goes = calm["discards"][0]["card"], wary["discards"][0]["card"]
        assert wary["plan"]["text"].startswith("Hold on to") == (would_go != goes)
        assert would_go == goes or wary["plan"]["text"].startswith(f"Hold on to {would_go}")
        plans.add(wary["plan"]["kind"])
    assert plans == {"hold_back", "race"}


def test_a_card_that_is_passed_up_or_thrown_is_not_said_to_save_a_drop():
    tried = 0
    for position in first_discards(150):
        kept = without(position.hand, position.hand[-1])
        for one in (position, replace(position, hand=kept, open=position.hand[-1], taken=None, turn=2)):
            analysis = analyse(one)
            plan, best = plan_for(analysis), analysis.options[0]
            if plan.KIND == "drop_soon":
                tried += 1
                assert not {best.discard, one.open if best.action == "closed" else None} & set(
                    plan.when.saves
                )
    assert tried > 10


def test_no_joker_is_awaited_for_a_tunnela(run):
    hand = "AD 2D 3D 3D 4D 5D 9D 10D JD 6H KD 6H QS QC 7D 10H 10C 6C 7H 7H 2C"
    assert "for a joker" not in words(run(hand, "--rules", "21-card", "--wild", "6D", "--seen", "7H"))


def test_a_draw_that_takes_apart_a_meld_that_is_not_free_says_so(run):
    assert "Your melds are then" in run(*shlex.split(CLOSE_DROP), "--rank-by", "win").stdout


def test_a_card_that_is_taken_for_its_points_is_not_a_play_for_a_show(ask):
    answer = ask(
        "10s Qs Ks 2h 3h 7h Kh 3d 5678c Kc",
        "--wild",
        "2s",
        "--open",
        "Kd",
        "--turn",
        5,
        "--players",
        3,
        "--rules",
        "pool101",
    )
    assert (answer["draws"][0]["move"], answer["plan"]["kind"]) == ("open", "cut_points")


def test_a_hand_is_said_to_have_as_many_pure_sequences_as_it_shows(run):
    hand = "KH 10S 8S KC JD 10D AC 3S 3S 9S QD 10C 7H"
    screen = words(run(hand, "--wild", "4H", "--rules", "pool101", "--players", 6, "--all"))
    assert (screen.count("Pure sequence"), "2 pure sequences" in screen) == (2, True)


def test_no_it_can_be_taken_for_the_face_down_card(run):
    screen = words(
        run("4s 5s 8h 9c 2d 3d 7c 7d 7s Jc Qd 2c 2h", "--rules", "open-sequence", "--open", "Qh", "--all")
    )
    assert ("Q♥ only makes a pair, with Q♦." in screen, " It " in screen) == (True, False)


def test_a_hidden_cut_card_is_not_called_absent(run):
    screen = words(run(HAND, "--set", "hidden_joker=true", "--open", "4s"))
    assert ("earned a look at the cut card" in screen, "No rank is wild" in screen) == (True, False)


@pytest.mark.parametrize(
    ("card", "turn", "asked"),
    [
        ("4s", 2, "complete a meld"),
        ("Qh", 2, "complete a meld"),
        ("9s", 2, "each of your melds"),
        ("6c", 2, "complete a meld"),
        ("10h", 2, "that a blind draw might not"),
        ("7c", 1, "What can the open card stand for?"),
        ("7c", 2, "May it be taken?"),
    ],
)
def test_the_hint_for_a_draw_fits_the_open_card(card, turn, asked):
    position = read_position({"hand": HAND, "wild": "7", "open": card, "turn": turn})
    assert asked in hint_words(nudge(analyse(position)))


def test_a_gap_that_no_count_explains_is_not_claimed(ask):
    values = {one["card"]: one["value"] for one in ask(*shlex.split(LEVEL))["discards"]}
    assert abs(values["4S"] - values["JS"]) < 0.5


def test_a_level_discard_that_is_cheaper_next_turn_keeps_its_lead_and_says_why():
    analysis = analyse(
        read_position({"hand": "3s 5s Js 8h Jh Ad 2d 8d Qd 3c 7c 8c 8c 9c", "wild": "6", "turn": 2})
    )
    best, rival = (next(one for one in analysis.options if one.discard.code == card) for card in ("JH", "QD"))
    assert (best.out_count, best.deadwood, best.value - rival.value > 2.5) == (
        rival.out_count,
        rival.deadwood,
        True,
    )
    assert isinstance(analysis.comparison(rival).in_favour[0], facts.CheaperAfterDraw)


def test_the_help_leads_with_the_usual_options_and_groups_the_rest(run):
    for command in ((), ("advise",)):
        sections = re.split(r"\n\n(?=\S.*:\n)", run(*command, "--help").stdout)[1:]
        assert re.findall(r"^  (--\w+)", sections[0], re.MULTILINE) == [
            "--wild",
            "--open",
            "--rules",
            "--players",
            "--why",
            "--all",
        ]
        assert len(sections) == (4 if command else 8)


def test_a_card_beside_a_loose_wild_card_is_said_to_pair(run):
    hand = "2S 6S 9S AH 4H 7H AD 4D 10D JD AC 3C KC"
    screen = words(run(hand, "--wild", "4H", "--open", "5D", "--players", 6, "--turn", 2))
    assert "5♦ only makes a pair, with 4♦*." in screen


def test_two_spare_cards_are_said_to_be_so():
    screen = first_screen(analyse(position_from_play("test/53")))
    assert screen.splitlines()[1:3] == ["Close call: discard J♠ or Q♥.", "  Neither is in a meld or a pair."]
