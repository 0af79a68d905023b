"""Reasons and needs, held to the brute force."""

import io
import re
from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advisor.advice.analysis import analyse
from advisor.cli.views.advice import show_advice, show_in_dialogue
from rummy_advise import advise
from solver.kernel import kernel_for
from solver.notation import parse
from tests import brute
from tests.common import HOPELESS, SHOW, words
from tests.dealing import hard_position, some_position

seeds = st.integers(0, 2**32).map(Random)
MORE_IS_BETTER = {
    *("pure_sequence", "jokers", "pure_outs", "outs", "likely_outs", "different_cards", "in_meld"),
    *("neighbours", "partners", "bait", "helping_draws", "value", "win_chance", "match_chance"),
}
LESS_IS_BETTER = {
    "distance",
    "deadwood",
    "expected_deadwood",
    "card_cost",
    "danger",
    "came_back",
    "feeds_picks",
    "out_chance",
}


class Counted:
    """An option's 13 cards, counted without the code that writes reasons.

    What needs a search for every draw is left to the kernel, which test_engines holds to the brute force
    draw by draw; each card that a reason names is then tried here by the brute force itself.
    """

    def __init__(self, position, option):
        self.position, self.option, self.rules, self.cut = position, option, position.rules, position.cut
        drawn = (*position.hand, option.draw) if option.draw else position.hand
        self.kept = brute.less(drawn, [option.discard] if option.discard else [])
        self.unseen = Counter(position.rules.deck()) - Counter(position.named)
        self.kernel = kernel_for(position.hand_rules)
        self.jokers = sum(brute.is_joker(card, self.rules, self.cut) for card in self.kept)

    def has_pure(self, *more):
        hand = (*self.kept, *more)
        return any(
            is_run and brute.less(hand, cards) is not None for is_run, _, cards in brute.targets(self.rules)
        )

    def distance(self, *more):
        return distance(tuple(sorted((*self.kept, *more))), self.rules, self.cut)

    def pure_outs(self):
        return [] if self.has_pure() else [card for card in self.unseen.elements() if self.has_pure(card)]

    def outs(self):
        return [card for card in self.unseen.elements() if self.kernel.prospect(self.kept).is_out(card)]

    def deadwood(self):
        return brute.score(self.kept, self.rules, self.cut)[0]

    def expected_deadwood(self):
        if self.option.draw:
            return self.deadwood()
        draws = {card: (*self.kept, card) for card in self.unseen}
        least = {
            card: min(self.kernel.deadwood(brute.less(draws[card], [one])) for one in draws[card])
            for card in draws
        }
        return sum(least[card] for card in self.unseen.elements()) / self.unseen.total()

    def pairing(self, card, among):
        melds = [cards for _, _, cards in brute.targets(self.rules) if len(set(cards)) == len(cards) == 3]
        pairs = {one for cards in melds if card in cards for one in cards} - {card}
        return [one for one in among if one in pairs and not brute.is_joker(one, self.rules, self.cut)]

    def figure(self, kind, rival):
        """None for a kind that is an estimate, or that rests on one arrangement."""
        own_card = rival.option.discard
        figures = {
            "pure_sequence": lambda: int(self.has_pure()),
            "jokers": lambda: self.jokers,
            "distance": self.distance,
            "pure_outs": lambda: len(self.pure_outs()),
            "outs": lambda: len(self.outs()),
            "deadwood": self.deadwood,
            "expected_deadwood": self.expected_deadwood,
            "different_cards": lambda: len(set(self.kept)),
            "card_cost": lambda: brute.pips([own_card], self.rules, self.cut),
            "partners": lambda: len(self.pairing(own_card, self.unseen.elements())),
            "bait": lambda: len(self.pairing(self.option.discard, self.outs())),
            "helping_draws": lambda: 0 if self.option.draw else len(self.helping(rival)),
        }
        return figures[kind]() if kind in figures else None

    def helping(self, rival):
        return (not rival.has_pure() and self.pure_outs()) or self.outs()


distance = cache(brute.distance)


def check_cards(reason, ahead, behind):
    """`ahead` is the option that this reason favours."""
    cards = reason.cards
    if reason.kind == "pure_outs":
        assert set(cards) == set(ahead.pure_outs()) - set(behind.pure_outs())
    elif reason.kind in ("outs", "likely_outs"):
        assert set(cards) == set(ahead.outs()) - set(behind.outs())
        assert ahead.distance(cards[0]) < ahead.distance() == behind.distance(cards[0])
    elif reason.kind == "helping_draws":
        assert set(cards) == set(ahead.helping(behind))
    elif reason.kind in ("partners", "bait"):
        about = behind.option.discard if reason.kind == "partners" else ahead.option.discard
        assert ahead.pairing(about, cards) == list(cards)
    elif reason.kind in ("neighbours", "in_meld"):
        assert brute.less(ahead.kept, cards) is not None
        assert reason.kind == "in_meld" or len(cards) == max(reason.this, reason.other)
    elif reason.kind == "danger":
        following = next(other for other in ahead.position.table if other.paid is None)
        assert set(cards) <= {*following.picked, *following.thrown, *following.passed}


def positions(rng):
    return hard_position(rng) if rng.random() < 0.2 else some_position(rng)


@given(seeds)
@settings(max_examples=60)
def test_every_exact_figure_and_card_in_a_reason_is_true(rng):
    position = positions(rng)
    options = advise(position).options
    counted = {option.move: Counted(position, option) for option in options}
    for option in (*options[:2], rng.choice(options)):
        if option.versus is None or "drop" in (option.action, option.versus.action):
            continue
        this, other = counted[option.move], counted[option.versus]
        for reason in option.reasons:
            if (figure := this.figure(reason.kind, other)) is not None:
                assert (reason.this, reason.other) == pytest.approx((figure, other.figure(reason.kind, this)))
            favours_this = (reason.this > reason.other) == (reason.kind in MORE_IS_BETTER)
            check_cards(reason, *((this, other) if favours_this else (other, this)))


@given(seeds)
@settings(max_examples=300)
def test_the_first_reason_favours_the_better_move(rng):
    position = positions(rng)
    best, *others = advise(position, rank_by=rng.choice([None, None, "win", "deadwood"])).options
    rival = next((option for option in others if not option.about_equal), None)
    assert (best.versus, bool(best.reasons)) == (rival and rival.move, True)
    assert {option.versus for option in others} <= {best.move}
    for option in (*others, best) if rival else others:
        first = option.reasons[0]
        assert all(reason.text in option.why and reason.text.endswith(".") for reason in option.reasons)
        assert first.kind in MORE_IS_BETTER | LESS_IS_BETTER
        lead = (first.this - first.other) * (1 if first.kind in MORE_IS_BETTER else -1)
        lead = lead if option is best else -lead
        assert lead > 0 or (lead == 0 and option.about_equal)
        named = set(parse(" ".join(re.findall(r"(?:10|[2-9AJQK])[♠♥♦♣]", option.why))))
        assert named <= {
            *position.named,
            *position.unseen,
            *(card for one in position.table for card in (*one.thrown, *one.passed)),
        }


@given(seeds)
def test_needs_put_the_pure_sequence_first_and_name_only_cards_that_help(rng):
    position = positions(rng)
    advice = advise(position)
    held = Counted(position, advice.options[0])
    if held.distance() == 0:
        assert advice.needs == ()
        return
    made = {need.makes: Counter(need.cards) for need in advice.needs}
    assert ("pure_sequence" in made) == (not held.has_pure()) == (list(made)[:1] == ["pure_sequence"])
    assert made.pop("pure_sequence", Counter()) == Counter(held.pure_outs())
    if held.distance() == 1:
        assert made == {"show": Counter(held.outs())}
    for cards in made.values():
        assert all(held.outs().count(card) == copies for card, copies in cards.items())


def test_needs_say_what_each_card_makes(ask):
    needs = ask("A23s 56h 9d 9c Ks Qd 4c 4d 8s 2h", "--wild", "J")["needs"]
    assert [need["makes"] for need in needs] == ["sequence", "set"]
    assert ({"4H", "7H"} <= set(needs[0]["cards"]), {"9S", "9H"} <= set(needs[1]["cards"])) == (True, True)
    assert ask(SHOW)["needs"] == []


@pytest.mark.parametrize(
    ("args", "true", "false"),
    [
        (("345678h 9s 9d 9c Ks Kd Qc Jc 2d", "--wild", "10c"), "K", "fits no"),
        (("4h 5h 7s 8s 10d Jd JK JK 3d Kc Kd Ks 2s 2d", "--wild", "3c"), "pure sequence", "fits no"),
        (("A234s 457d 9h 10s 10d 10c 5h 8h Ks", "--wild", 9, "--turn", 3), "Q♠", "fits no"),
        (
            ("6h 8h 7c 9s 10s 2d 2s 2c Kh Qh 4d 5d Ac", "--wild", "7d", "--open", "7h", "--players", 4),
            "7♥* completes the pure sequence 6♥ 7♥* 8♥",
            "7♥* is a joker:",
        ),
        ((HOPELESS, "--wild", 7, "--players", 6, "--rules", "pool101"), "points worse", "is worth"),
    ],
)
def test_reasons_that_were_false_are_true(args, true, false, run):
    screen = words(run(*args, "--all"))
    assert (true in screen, false in screen) == (True, False)


@given(seeds)
@settings(max_examples=80)
def test_the_usual_answer_fits_a_small_terminal_in_a_players_words(rng):
    position = some_position(rng)
    position = rng.choice([position, position.forgetting(position.picked)])
    for show, height in ((show_advice, 22), (show_in_dialogue, 17)):
        with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
            show(analyse(position))
            out.seek(0)
            lines = out.read().splitlines()
        assert (len(lines) <= height, max(map(len, lines)) <= 80) == (True, True)
        assert not re.search(r"deadwood|\bouts?\b:|\bvalue", " ".join(lines), re.IGNORECASE)


def test_loose_cards_lie_by_suit_and_wild_ones_are_marked(run):
    screen = run("A23s 5h 9h 2h Kd 4d 8c Qc Js 7c 6s", "--wild", 7, "--all").stdout
    assert "7♣*" in screen
    loose = next(line for line in screen.splitlines() if "Loose" in line)
    suits = [card.suit for card in parse(" ".join(re.findall(r"\w+[♠♥♦♣](?!\*)", loose)))]
    assert suits == sorted(suits)


def test_a_hand_that_shows_already_is_not_lectured_on_dropping(run):
    screen = words(run("A23s 456h 789d 10s 10c 10h 10d", "--wild", "Kc", "--open", "2c", "--turn", 4))
    assert ("show already" in screen, "such deals" in screen) == (True, False)


def test_an_idle_open_card_is_never_about_as_good_even_in_a_pool(ask):
    hand = "Ks Kh Jd 9c 7s 5h 3d 2c Ah 10s 8d 6c 4s"
    draws = ask(hand, "--wild", "Qc", "--open", "Kh", "--rules", "pool101", "--totals", "85,40,62")["draws"]
    assert (draws[0]["move"], draws[1]["about_equal"]) == ("closed", False)
    assert "sure step" not in draws[0]["why"]
