"""The 21-card game's distances, restated as plainly as possible. It shares no code with the kernel."""

from collections import Counter

from ortools.sat.python import cp_model

from solver.cards import JOKER
from tests import brute


def by_melds(hand, rules, cut):
    """Choose the melds of a show so that as many held cards as possible have a place in it."""
    model, held = cp_model.CpModel(), Counter(hand)
    targets = [one for one in brute.targets(rules) if len(one[2]) <= 6]
    if rules.packs >= 3:
        targets.append((True, False, (JOKER,) * 3))
    pure = [(model.new_int_var(0, 7, ""), cards) for is_run, _, cards in targets if is_run]
    free = [
        (model.new_int_var(0, 7, ""), cards, is_run) for is_run, has_jokers, cards in targets if has_jokers
    ]
    model.add(sum(times * len(cards) for times, cards, *_ in pure + free) == 21)
    model.add(sum(times for times, _ in pure) >= 3)
    if rules.run_of_four:
        runs = pure + [(times, cards) for times, cards, is_run in free if is_run]
        model.add(sum(times for times, cards in runs if len(cards) >= 4) >= 1)
    placed, elsewhere = [], []
    for card, copies in held.items():
        in_pure, in_free = model.new_int_var(0, copies, ""), model.new_int_var(0, copies, "")
        model.add(in_pure + in_free <= copies)
        model.add(in_pure <= sum(times * cards.count(card) for times, cards in pure if card in cards))
        if not brute.is_joker(card, rules, cut):
            model.add(in_free <= sum(times for times, cards, _ in free if card in cards))
        placed += [in_pure, in_free]
        elsewhere.append(in_free)
    model.add(sum(elsewhere) <= sum(times * len(cards) for times, cards, _ in free))
    model.maximize(sum(placed))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.linearization_level = 1, 2
    assert solver.solve(model) == cp_model.OPTIMAL
    return 21 - round(solver.objective_value)


def lacking(hand, groups, alike):
    most_held = [copies for _, copies in Counter(hand).most_common(groups)]
    return groups * alike - sum(min(alike, copies) for copies in most_held)
