"""The plan, the threat, the waiting pairs and the player's own move, held to the brute force."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advisor.advice import plan as plans
from advisor.advice.analysis import analyse
from advisor.advice.explanation import explain
from advisor.advice.pairs import Pair
from advisor.advice.reasons.uses import use_of
from advisor.advice.spares import Spare
from advisor.engine.ranking import Ranking
from advisor.formats.keys import read_position
from advisor.wording.advice import headline, reasons
from advisor.wording.plan import plan_words
from solver.notation import parse
from tests import brute
from tests.advice.test_reasons import Counted, positions
from tests.common import HAND, HOPELESS, SHOW, words

seeds = st.integers(0, 2**32).map(Random)
IN_DANGER = ("6d 7d 8d 2c 3c 4c Ks Kh Js Jh 2d 4h 5s 7c", "--wild", "9c", "--rules", "pool101", "--turn", 7)
QUEENS = ("345c 789d 2s 2h 2d 10s Js 6h 7h Qc", "--wild", "Ad", "--turn", 8, "--picked", "Qh Qd")
WEAK = ("3456h 89s JQc 7d 7c KD AS 2d 10h", "--wild", 4, "--turn", 3, "--players", 5, "--rules", "pool101")


def threes(rules):
    """Every three cards that meld with nothing standing in."""
    return [Counter(cards) for _, _, cards in brute.targets(rules) if len(cards) == 3]


def cards_in(text):
    return set(parse(" ".join(re.findall(r"(?:10|[2-9AJQK])[♠♥♦♣]", text))))


def test_a_player_near_the_limit_is_told_what_to_get_under(ask, run):
    plan = ask(*IN_DANGER, "--totals", "75,20")["plan"]
    assert (plan["kind"], plan["under"]) == ("stay_in", 25)
    assert plan["text"].startswith("Get down to 25 points. If someone shows now you pay 51")
    assert ask(*IN_DANGER, "--totals", "49,20")["plan"]["under"] is None
    assert (
        "Pool to 101, you on 75, 2 players, casual opponents, turn 7."
        in run(*IN_DANGER, "--total", 75).stdout
    )


def test_the_picks_are_named_whether_or_not_the_card_is_held_back(run):
    screen = words(run(*QUEENS))
    assert re.search("Q♣.{1,60}Q♥ (and )?Q♦", screen)
    assert not re.search("Hold on to Q♣.*About as good: [^.]*Q♣", screen)


def test_a_card_that_is_held_back_is_the_plan(ask):
    hand = ("A234s 567h 8d 8c 8s 45c Kd Jh", "--wild", 2, "--turn", 5)
    calm, wary = ask(*hand, "--seen", "QD JD"), ask(*hand, "--picked", "QD JD")
    assert (calm["plan"]["kind"], wary["plan"]["kind"]) == ("race", "hold_back")
    assert wary["plan"]["text"] == "Hold on to KD: it goes with the QD and JD that the next player picked up."
    assert wary["threat"]["chance"] > calm["threat"]["chance"]
    assert wary["threat"]["text"].endswith("It is turn 5, and the next player has picked up 2 cards.")


def test_a_hand_that_will_drop_next_turn_says_so(ask):
    plan = ask(*WEAK)["plan"]
    assert (plan["kind"], "for 40, unless" in plan["text"], "10C" in plan["text"]) == (
        "drop_soon",
        True,
        True,
    )


@pytest.mark.parametrize(
    ("args", "kind"),
    [
        ((SHOW, "--wild", 7), "show"),
        ((HOPELESS, "--wild", 7, "--players", 6, "--rules", "pool101"), "drop"),
        (("JK JK 56h 9d 9c 9h Ks Kd 4c 4d 2s Js", "--wild", 8), "pure_sequence"),
        (("A23s 56h 9d 9c 9h Ks Kd Kc 4c 4d", "--wild", 8), "second_sequence"),
        ((HAND, "--wild", 7, "--open", "4s"), "race"),
    ],
)
def test_the_plan_is_of_the_kind_that_the_hand_calls_for(ask, args, kind):
    answer = ask(*args)
    assert (answer["plan"]["kind"], answer["threat"] is None) == (kind, kind == "show")


@pytest.mark.parametrize(
    ("args", "true", "false"),
    [
        (("A23s 456h 789d JJc Js Jh KD", "--wild", 10, "--turn", 5), "Discard K♦", "Discard A♠"),
        (
            ("234s 567h 9d 9c 9h 4c 4d Ks Qd", "--wild", "8d", "--open", "4s"),
            "the set 4♠ 4♦ 4♣",
            "completes the pure",
        ),
        (
            ("JK 5S 5H 5D KS QH 9D 7C 2S 2H JD 10C 3D 8C", "--wild", "5C", "--turn", 2, "--all"),
            "5♠*",
            "Q♥ already lies",
        ),
        (
            ("5678s 56h 10Jc Qd Kd 2c 2h 9d 8c", "--wild", 3, "--turn", 4, "--seen", "4h 4h 7h 7h"),
            "no 4♥ or 7♥ is left",
            "Holding 8♣, you also come nearer with 5♦",
        ),
        (
            ("Ah Ad JK 456s 789c 2h 3d 8h 6d", "--wild", "Q", "--open", "Ac"),
            "A♣ takes a joker's place",
            "no new meld",
        ),
        ((f"{SHOW} Kc", "--wild", 7), "Show, finishing with K♣.", "Wins, about"),
        (("A23s 56h JK 9d 9c 9h 4s 4c 4d Ks", "--wild", 7, "--open", "4h"), "Take the 4♥ and show", "Drop"),
    ],
)
def test_sentences_that_misled_are_true(args, true, false, run):
    screen = words(run(*args))
    assert (true in screen, false in screen) == (True, False)


def test_the_hand_lies_as_it_is_held_and_can_be_pasted_back(run, ask):
    screen = run(*IN_DANGER).stdout
    laid = screen[: re.search(r"\n  Discard +\S+\n", screen).end()]
    kinds = [line.split()[0] for line in laid.partition("\n\n")[2].splitlines()]
    assert kinds == ["Pure", "Pure", "Waiting", "Waiting", "Loose", "Discard"]
    assert re.search("Waiting +K♠ K♥ +for K♦ or K♣", laid)
    assert sorted(ask(laid, "--wild", "9c")["hand"]) == sorted(ask(*IN_DANGER)["hand"])


def test_the_table_has_the_exact_figures(run, ask):
    best = ask(*IN_DANGER)["discards"][0]
    figures = f"Discard 7♣ {best['distance']} {best['points']} {best['win_chance']:.0%} best"
    assert figures in words(run(*IN_DANGER))


def test_why_sets_any_move_beside_the_advice(run, ask, refusal):
    assert "rather than 7♦." in words(run(*IN_DANGER, "--why", "7d"))
    assert "6♦ 7♦ 8♦. Without it you are 4 cards away, not 3" in words(run(*IN_DANGER, "--why", "discard 7d"))
    drawing = (HAND, "--wild", 7, "--open", "4s")
    assert "rather than drop." in words(run(*drawing, "--why", "drop"))
    assert "Suppose that you take 4♠." in words(run(*drawing, "--why", "9d"))
    assert ask(*drawing, "--why", "closed")["why"]["move"] == "closed"
    assert "8♣ is not in the hand" in refusal(*drawing, "--why", "8c")
    assert "open card is not known" in refusal(HAND, "--why", "open")
    assert "drawn already" in refusal(*IN_DANGER, "--why", "drop")
    assert "is no move" in refusal(*drawing, "--why", "banana")


def test_why_works_at_the_prompts(run):
    played = words(run("play", "--seed", 3, input="why closed\nwhy 99\nquit\n"))
    assert ("closed deck" in played, "Traceback" in played) == (True, False)
    followed = run("follow", input=f"{HAND}\n7d\n4s\n\nwhy drop\nquit\n")
    assert "rather than drop" in words(followed)


def has_two_sequences(hand, position):
    threes = [one for one in brute.targets(position.rules) if one[0] and len(one[2]) == 3]
    for rest in filter(None, (brute.less(hand, cards) for _, _, cards in threes)):
        plain, jokers = Counter(position.hand_rules.plain(rest)), position.hand_rules.count_jokers(rest)
        for _, takes_jokers, cards in threes:
            if brute.less(rest, cards) or (takes_jokers and (Counter(cards) - plain).total() <= jokers):
                return True
    return False


@given(seeds)
@settings(max_examples=150)
def test_what_a_plan_says_is_true(rng):
    position = positions(rng)
    analysis = analyse(position)
    explained, best = explain(analysis), analysis.options[0]
    plan, kept = plans.plan_for(analysis), Counted(position, best)
    text = plan_words(plan, position)
    assert isinstance(plan, plans.Show) == (best.action != "drop" and kept.distance() == 0)
    assert isinstance(plan, plans.Drop) == (best.action == "drop")
    if isinstance(plan, plans.StayIn):
        assert plan.points > plan.under == position.rules.headroom(position.total)
        assert str(plan.points) in text
        for card in plan.saves[:2]:
            hands = (brute.less((*kept.kept, card), [one]) for one in (*kept.kept, card))
            assert min(map(position.kernel.points, hands)) <= plan.under
    if isinstance(plan, plans.PureSequence):
        assert (Counter(plan.outs), bool(plan.made_by)) == (Counter(kept.pure_outs()), kept.has_pure())
        assert not plan.outs or f"({len(kept.pure_outs())} of {kept.unseen.total()} unseen" in text
    if isinstance(plan, plans.SecondSequence) and not plan.made_by:
        assert set(plan.waits) == {
            card for card in kept.unseen if has_two_sequences((*kept.kept, card), position)
        }
    if isinstance(plan, plans.Race):
        assert (plan.distance, Counter(plan.outs)) == (kept.distance(), Counter(kept.outs()))
        assert f"{plan.distance} card" in text
    if isinstance(plan, plans.HoldBack):
        assert plan.card in kept.kept
        assert set(plan.picks) == set(kept.pairing(plan.card, position.picked)) <= cards_in(text)
    for card in (
        cards_in(" ".join([text, headline(explained), *reasons(explained)])) & position.hand_rules.jokers
    ):
        assert not re.search(f"{card}(?![*])", " ".join([text, headline(explained), *reasons(explained)]))


@given(seeds)
@settings(max_examples=150)
def test_what_is_said_of_pairs_and_spare_cards_is_true(rng):
    position = positions(rng)
    explained = explain(analyse(position))
    held, melds = explained.analysis.held, threes(position.rules)
    left = {*position.unseen, position.open if position.may_take_open else None, position.closed}
    assert Counter(card for pair in explained.pairs for card in pair.cards) <= Counter(held.unmelded)
    for pair in (*explained.pairs, *(one for one in explained.reasons if isinstance(one, Pair))):
        melding = {
            card for meld in melds if Counter(pair.cards) <= meld for card in meld - Counter(pair.cards)
        }
        assert (set(pair.waits), set(pair.gone)) == (melding & left, melding - left)
    best = explained.analysis.options[0].discard
    for spare in (one for one in explained.reasons if isinstance(one, Spare) and one.card == best):
        assert spare.is_copy == (spare.card in held.cards)
        if not spare.is_copy:
            assert not any(
                spare.card in meld and meld <= Counter((*held.cards, spare.card)) for meld in melds
            )
            loose = position.hand_rules.plain(held.unmelded)
            assert not any(Counter((spare.card, card)) <= meld for card in loose for meld in melds)


@given(seeds)
@settings(max_examples=100)
def test_what_a_drawn_card_is_said_to_do_is_true(rng):
    position = positions(rng)
    held, rules, melds = analyse(position).held, position.hand_rules, threes(position.rules)
    laid = [Counter(meld.cards) for meld in (*held.melds, *held.waiting)]
    for card in rules.plain(position.unseen):
        use, hand = use_of(card, held, rules), Counter((*held.cards, card))
        new = [
            meld for meld in melds if card in meld and meld <= hand and not any(meld <= old for old in laid)
        ]
        assert use.meld or not new
        if use.meld:
            assert card in use.meld.cards
            assert Counter(use.meld.cards) <= hand
            assert (Counter(use.meld.cards) - Counter([card]) in laid) >= (use.role == "extends")
        usable = [one for one in held.loose if one.suit == card.suit or one not in rules.jokers]
        near = {one for one in usable for meld in melds if Counter((card, one)) <= meld}
        assert set(use.partners) <= (near & set(held.unmelded) if use.role == "only_pairs" else near)
        assert not (near and use.role == "no_use")


def test_the_cards_that_keep_a_weak_hand_in_are_the_advisors_own():
    keys = {"hand": WEAK[0], "wild": "4", "turn": 3, "players": 5, "rules": "pool101"}
    analysis = analyse(read_position(keys))
    when = plans.plan_for(analysis).when
    later = replace(analysis.position, hand=analysis.held.cards, turn=4, seen=(analysis.options[0].discard,))
    for card in later.hand_rules.plain(later.unseen):
        moves = {Ranking(replace(later, open=card)).best.action}
        assert when.draws_first or card in later.seen or ("drop" in moves) == (card not in when.saves), card


def test_every_card_that_shows_is_worth_taking(ask):
    answer = ask("10s Js Qs 3d 3h 3s 5s 5h 5c 8h 8s Ad 5d", "--turn", 5, "--wild", "As")
    assert {"6H", "7H", "9H", "10H", "6S", "KS"} <= set(answer["worth_taking"])


def test_the_first_to_throw_are_not_those_that_wait_for_the_cards_worth_taking(ask):
    answer = ask("5s 6s 7s 10h 9c Js 7h 9c 6h Jh 3d 2h 6d", "--turn", 4, "--wild", "8d", "--players", 3)
    assert {"5H", "QH"} <= set(answer["worth_taking"])
    assert not {"6H", "7H", "10H", "JH"} & set(answer["throw_first"])


def test_every_card_that_makes_a_second_sequence_is_named(ask):
    answer = ask("5s 6s 7s 6s 6c 6h 9h 9s 8c 8s Kd 5c 7d", "--turn", 2, "--wild", "10d", "--open", "Qh")
    assert "which any joker, 4S 4C 7C or 7S would make" in answer["plan"]["text"]


def test_an_ordinary_player_breaks_no_meld_that_has_a_joker():
    position = read_position(
        {"hand": "JK 6h Jd 2d 9h 3s 2s 5h Jd Js Kd Ad Ac 9c", "wild": "5c", "players": 5}
    )
    explained = explain(analyse(position))
    assert "JD" not in {option.discard.code for option in explained.rows}


def test_a_hand_with_two_pure_sequences_is_not_said_to_have_one(ask):
    answer = ask("As 2s 3s 9s 7h Qh 4d 7d Qd 7c 7c 8c 9c", "--players", 5, "--wild", "Jc", "--why", "drop")
    assert "with no joker and 2 pure sequences" in answer["why"]["text"]


@pytest.mark.parametrize(
    ("hand", "wild", "turn"),
    [
        ("4s Ks Ks Ah 8h Qh Ad 4d 7d Jd 10c Jc Qc", "5s", 1),
        ("4s 9s Ks Ks 3h 4h 7h 10h 2d 9d Jd 2c 4c", "10s", 4),
    ],
)
def test_a_card_is_worth_taking_only_if_the_advice_would_then_be_to_take_it(hand, wild, turn):
    position = read_position({"hand": hand, "wild": wild, "turn": turn, "players": 6, "rules": "pool101"})
    analysis = analyse(position)
    assert analysis.options[0].action == "drop"
    assert {Ranking(replace(position, open=card)).best.action for card in analysis.worth_taking} <= {"open"}


def test_every_card_that_makes_a_meld_is_tried_as_the_open_card(ask):
    answer = ask("Ah 9h 10h 5d 6d Jd Qd Ac 5c 8c 9c Jc Kc", "--players", 3, "--turn", 2, "--wild", "Kd")
    assert {"AS", "AD"} <= set(answer["worth_taking"])


def test_a_melded_card_is_not_said_to_be_held_back(ask):
    hand = "4s 5s 8s Ah 3h 9h Qh Kh 10d Jd Ac 2c Jc JK"
    assert (
        ask(hand, "--turn", 9, "--wild", "Ah", "--picked", "8d", "--seen", "Ks 8s 7h")["plan"]["kind"]
        != "hold_back"
    )


def test_the_plan_names_every_card_that_would_stop_a_drop():
    position = read_position(
        {"hand": "2s 3h 5h Jh 3d 8d 9d 9d Qd Kd 4c 6c 8c Kc", "players": 3, "wild": "7c"}
    )
    plan = plans.plan_for(analyse(position))
    saves = set(position.hand_rules.plain(plan.when.saves))
    assert (len(saves) > 10, cards_in(plan_words(plan, position))) == (True, saves)
