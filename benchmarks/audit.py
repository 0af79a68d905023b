"""Does the advice stand up to playouts? python -m benchmarks.audit [POSITIONS].

Positions come from every table size, and half are bad hands that must be played. The advised move is played
out against the next two. A rival that seems to gain is played out again on other deals, since the best of
several noisy gaps flatters it.
"""

import sys
from random import Random
from statistics import fmean

from advisor.advice.figures import EQUAL_VALUE
from advisor.arena.people.person import CASUAL
from advisor.engine.deep import BUDGET, gap, play_out
from advisor.engine.ranking import Ranking
from advisor.game.rules import PRESETS
from advisor.parallel.workers import Workers
from benchmarks.deals import interval, played
from solver.cards import names

SERIOUS = 2.0
FAR = 4  # a hand this many cards from a show, or with no joker and no pure sequence, is bad


def is_bad(position):
    hand, kernel = position.hand[:13], position.kernel
    hopeless = not (position.hand_rules.count_jokers(position.hand) or kernel.has_pure(hand))
    return hopeless or kernel.distance(hand) >= FAR


def position_for(number):
    rng = Random(f"bench/audit/{number}")
    while True:
        rules, players = PRESETS["pool101"].without_drops(), 2 + number % 5
        positions = played("advisor", "casual", rules, f"bench/audit/{rng.random()}", players, "casual")[1]
        fit = [one for one in positions if (number % 2 or is_bad(one)) and len(Ranking(one).options) > 1]
        if fit and not Ranking(position := rng.choice(fit)).best.shows:
            return position


def audit(number):
    """The model's gap and the playouts' to the runner-up, and what the likeliest rival really gains."""
    ranking = Ranking(position_for(number))
    best, *rivals = options = ranking.options[:3]
    endings = play_out(ranking, options, CASUAL, BUDGET // 2)
    gaps = [gap(endings[rival.move], endings[best.move], "value") for rival in rivals]
    (lead, _), rival = max(zip(gaps, rivals, strict=True), key=lambda pair: pair[0])
    again = None
    if lead > SERIOUS:
        endings = play_out(ranking, [best, rival], CASUAL, 2 * BUDGET, "again")
        again = gap(endings[rival.move], endings[best.move], "value")
    return rivals[0].value - best.value, gaps[0][0], again, ranking.position, best.move, rival.move


if __name__ == "__main__":
    with Workers() as workers:
        found = list(workers.map(audit, range(int(sys.argv[1]) if sys.argv[1:] else 300)))
    for title, low, high in (
        ("about equal", -EQUAL_VALUE, 0),
        ("within 2", -2, -EQUAL_VALUE),
        ("further", -99, -2),
    ):
        said, seen = zip(*((one[0], one[1]) for one in found if low < one[0] <= high), strict=True)
        print(
            f"runner-up {title}: {len(said)} positions, model {fmean(said):+.2f}, playouts {interval(seen)}"
        )
    suspects = [one[2:] for one in found if one[2]]
    print(f"{len(suspects)} seemed to gain {SERIOUS}; again: {interval(one[0][0] for one in suspects)}")
    for (lead, margin), position, best, rival in suspects:
        if lead > SERIOUS:
            print(
                f"  {lead:+.1f} ± {margin:.1f}: {names(sorted(position.hand))}, wild {position.wild}, "
                f"{position.players} seats, turn {position.turn}: {tuple(rival)} for {tuple(best)}"
            )
