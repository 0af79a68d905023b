"""The CP-SAT model: a hand in, the arrangement with the least deadwood out.

Choose among candidate melds so that each card is used once and the jokers go round. A meld is
free only if the chosen melds include the sequences that the rules ask for. Ties are broken in
the objective, towards what a player would lay out.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from solver.arrangement import Arrangement, score
from solver.cards import JOKER, Card, Cards, without
from solver.cpsat.candidates import Candidate, candidates
from solver.hand_rules import LONG_RUN, HandRules
from solver.melds import melds_of

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel, CpSolver

NEATNESS_SWING = 200  # no two layouts of a hand differ by more


def arrange(cards: Iterable[Card], rules: HandRules) -> Arrangement:
    hand = tuple(sorted(cards))  # so that the order of the input cannot pick among ties
    return _lay_out(hand, _choose(hand, rules), rules)


def _choose(hand: Cards, rules: HandRules) -> list[Candidate]:
    held = Counter(hand)
    melds = [meld for meld in candidates(hand, rules) for _ in range(_times(meld, held))]
    if len(melds) <= 1:
        return melds

    from ortools.sat.python import cp_model  # most of a cold start, so only where a solve happens

    model = _model_class()()
    total = cp_model.LinearExpr.weighted_sum

    # Variables: one for each time a candidate could be laid, since two packs can hold it twice.
    laid = [model.new_bool_var("") for _ in melds]
    has_pure, all_count, shows = (model.new_bool_var(name) for name in ("has_pure", "all_count", "shows"))
    saved = model.new_int_var(0, rules.cost(*hand), "saved")

    def over_melds(figure: Callable[[Candidate], int]) -> Any:
        return total(laid, [figure(meld) for meld in melds])

    melded_cost = over_melds(lambda meld: rules.cost(*meld.own))
    pure_cost = over_melds(lambda meld: rules.cost(*meld.own) if meld.kind == "pure_sequence" else 0)
    pures = over_melds(lambda meld: int(meld.kind == "pure_sequence"))
    sequences = over_melds(lambda meld: int(meld.kind != "set"))
    plain_cards = over_melds(lambda meld: len(rules.plain(meld.own)))
    jokers_used = over_melds(lambda meld: meld.jokers + rules.count_jokers(meld.own))
    room = over_melds(lambda meld: meld.room)
    jokers = rules.count_jokers(hand)

    # A card is itself in no more melds than there are copies of it.
    for card, copies in held.items():
        model.add(total(laid, [meld.own.count(card) for meld in melds]) <= copies)
    # A joker stands in once, and not at all if it is being itself.
    model.add(jokers_used <= jokers)
    # Every meld counts only beside the pure sequences, and with a second sequence or in a show.
    model.add(rules.pure_sequences * has_pure <= pures)
    model.add_implication(all_count, has_pure)
    model.add(sequences >= 2).only_enforce_if([all_count, ~shows])
    # Where several are needed, each one towards them is laid out.
    towards = has_pure
    if rules.pure_sequences > 1:
        towards = model.new_int_var(0, rules.pure_sequences, "towards")
        model.add(towards <= pures)
    # A show has its sequences, every plain card in a meld, and room for the spare jokers.
    model.add_implication(shows, all_count)
    model.add(sequences >= rules.sequences_to_show).only_enforce_if(shows)
    model.add(plain_cards + jokers == rules.size).only_enforce_if(shows)
    model.add(jokers_used + room >= jokers).only_enforce_if(shows)
    # At some tables, one of a show's sequences must be long.
    if rules.run_of_four:
        model.add(shows <= over_melds(lambda meld: int(meld.kind != "set" and meld.size >= LONG_RUN)))
    # The melds that count are saved; short of that, at most the pure sequences are.
    model.add(saved <= melded_cost)
    model.add(saved <= pure_cost * int(rules.lone_pure_is_free)).only_enforce_if(~all_count)

    # Objective: each aim outweighs all the later ones together. The number is its greatest swing.
    whole = rules.cost(*hand)
    aims = [
        (saved, whole),
        (shows + towards + all_count, 2 + rules.pure_sequences),
        (melded_cost, whole),  # melds that do not count yet are laid out too
        (plain_cards, rules.size),
        (over_melds(_neatness), NEATNESS_SWING),
    ]
    weights = [1]
    for _, swing in reversed(aims[1:]):
        weights.insert(0, weights[0] * (swing + 1))
    model.maximize(total([aim for aim, _ in aims], weights))

    solver = _solve(model)
    return [meld for meld, is_laid in zip(melds, laid, strict=True) if solver.value(is_laid)]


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
