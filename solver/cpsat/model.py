"""The CP-SAT model: 13 cards in, the arrangement with the least deadwood out.

Choose among candidate melds so that each card is used once and the jokers go round. A meld is
free only if the chosen melds include the sequences that the rules ask for. Ties are broken in
the objective, towards what a player would lay out.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from solver.arrangement import Arrangement, score
from solver.cards import DEAREST_CARD, JOKER, Card, Cards, without
from solver.cpsat.candidates import Candidate, candidates
from solver.hand_rules import HandRules
from solver.melds import melds_of

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel, CpSolver

NEATNESS_SWING = 200  # no two layouts of a hand differ by more


def arrange(cards: Iterable[Card], rules: HandRules) -> Arrangement:
    hand = tuple(sorted(cards))  # so that the order of the input cannot pick among ties
    return _lay_out(hand, _choose(hand, rules), rules)


def _choose(hand: Cards, rules: HandRules) -> list[Candidate]:
    from ortools.sat.python import cp_model  # most of a cold start, so only where a solve happens

    model = _model_class()()
    total = cp_model.LinearExpr.weighted_sum
    held = Counter(hand)
    jokers = rules.count_jokers(hand)

    # Variables: one for each time a candidate could be laid, since two packs can hold it twice.
    melds = [meld for meld in candidates(hand, rules) for _ in range(_times(meld, held))]
    laid = [model.new_bool_var("") for _ in melds]
    has_pure, all_count, shows = (model.new_bool_var(name) for name in ("has_pure", "all_count", "shows"))
    saved = model.new_int_var(0, rules.cost(*hand), "saved")

    costs = [rules.cost(*meld.own) for meld in melds]
    melded_cost = total(laid, costs)
    pure_cost = total(
        laid, [(meld.kind == "pure_sequence") * cost for meld, cost in zip(melds, costs, strict=True)]
    )
    pures = total(laid, [int(meld.kind == "pure_sequence") for meld in melds])
    sequences = total(laid, [int(meld.kind != "set") for meld in melds])
    plain_cards = total(laid, [len(rules.plain(meld.own)) for meld in melds])
    jokers_used = total(laid, [meld.jokers + rules.count_jokers(meld.own) for meld in melds])
    room = total(laid, [meld.room for meld in melds])

    # A card is itself in no more melds than there are copies of it.
    for card, copies in held.items():
        model.add(total(laid, [meld.own.count(card) for meld in melds]) <= copies)
    # A joker stands in once, and not at all if it is being itself.
    model.add(jokers_used <= jokers)
    # Every meld counts only beside a pure sequence, and with a second sequence or in a show.
    model.add(has_pure <= pures)
    model.add_implication(all_count, has_pure)
    model.add(sequences >= 2).only_enforce_if([all_count, ~shows])
    # A show has its sequences, every plain card in a meld, and room for the spare jokers.
    model.add_implication(shows, all_count)
    model.add(sequences >= rules.sequences_to_show).only_enforce_if(shows)
    model.add(plain_cards == rules.size - jokers).only_enforce_if(shows)
    model.add(jokers_used + room >= jokers).only_enforce_if(shows)
    # The melds that count are saved; short of that, at most a lone pure sequence is.
    model.add(saved <= melded_cost)
    model.add(saved <= pure_cost * int(rules.lone_pure_is_free)).only_enforce_if(~all_count)

    # Objective: each aim outweighs all the later ones together. The number is its greatest swing.
    dearest_hand = DEAREST_CARD * rules.size
    aims = [
        (saved, dearest_hand),
        (shows + has_pure + all_count, 3),
        (melded_cost, dearest_hand),  # melds that do not count yet are laid out too
        (plain_cards, rules.size),
        (total(laid, [_neatness(meld) for meld in melds]), NEATNESS_SWING),
    ]
    weights = [1]
    for _, swing in reversed(aims[1:]):
        weights.insert(0, weights[0] * (swing + 1))
    model.maximize(total([aim for aim, _ in aims], weights))

    solver = _solve(model)
    return [meld for meld, chosen in zip(melds, laid, strict=True) if solver.value(chosen)]


@cache
def _model_class() -> type["CpModel"]:
    from ortools.sat.python import cp_model

    class Model(cp_model.CpModel):
        def _add_pre_pep8_methods(self) -> None:
            """OR-Tools 9.15 spends longer on these old aliases, for each model, than on solving it."""

    return Model


def _times(meld: Candidate, held: Counter[Card]) -> int:
    return min(held[card] // meld.own.count(card) for card in meld.own)


def _neatness(meld: Candidate) -> int:
    """Spend few jokers, keep runs whole, and make them pure."""
    return -12 * meld.jokers - 4 + (len(meld.own) if meld.kind == "pure_sequence" else 0)


def _solve(model: "CpModel") -> "CpSolver":
    from ortools.sat.python import cp_model

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1  # repeatable, and quicker on a model this small
    solver.parameters.catch_sigint_signal = False  # or Ctrl-C is swallowed
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    status = solver.solve(model)
    if status != cp_model.OPTIMAL:  # an unsolved model reads as zeros, which looks like an answer
        raise RuntimeError(f"CP-SAT ended with {solver.status_name(status)}")
    return solver


def _lay_out(hand: Cards, chosen: list[Candidate], rules: HandRules) -> Arrangement:
    """Hand out the jokers. Spare ones stay loose, free for the next meld, unless they complete a show."""
    rest = without(hand, *(card for meld in chosen for card in meld.own))
    loose = [card for card in rest if card not in rules.jokers]
    jokers = sorted((card for card in rest if card in rules.jokers), key=lambda card: card != JOKER)
    spare = len(jokers) - sum(meld.jokers for meld in chosen)
    if loose or spare > sum(meld.room for meld in chosen):
        spare = 0
    melds = []
    for meld in chosen:
        extra = min(spare, meld.room)
        spare -= extra
        group = meld.own + tuple(jokers.pop(0) for _ in range(meld.jokers + extra))
        melds.append(melds_of(group, rules)[0])
    return score(melds, loose + jokers, rules)
