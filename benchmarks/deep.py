"""Does --deep beat the default? python -m benchmarks.deep [DEALS].

The two differ too seldom for the arena to tell. So wherever they differ in a deal against mindist, both
moves are played out to the end many times, on the same shuffles of the closed deck.
"""

import sys
from statistics import fmean

from advisor.arena.bots import BOTS
from advisor.arena.standing import Tally
from advisor.game.deal import Deal
from advisor.game.dealer import bot_move, dealt, lay_out, play_out
from advisor.game.rules import POINTS
from advisor.parallel.workers import Workers

RULES = POINTS.without_drops()
PLAYERS = (BOTS["advisor"], BOTS["mindist"])
PLAYOUTS = 30


def outcome(deal, move, seed):
    copy = deal.copy()
    copy.play(dealt(copy, move, seed))
    return play_out(copy, PLAYERS, seed).result(0)


def gains(number):
    """What the deep move gains, at each place in one deal where it differs."""
    seed, found = f"deep/{number}", []
    deal = Deal(RULES, lay_out(RULES, 2, seed))
    while not deal.over:
        move = bot_move(deal, PLAYERS[deal.seat], seed)
        if deal.seat == 0 and (deep := bot_move(deal, BOTS["advisor-deep"], seed)) != move:
            shuffles = [f"{seed}/{len(deal.moves)}/{playout}" for playout in range(PLAYOUTS)]
            found.append(fmean(outcome(deal, deep, one) - outcome(deal, move, one) for one in shuffles))
        deal.play(move)
    return found


if __name__ == "__main__":
    tally, differences = Tally(), 0
    with Workers() as workers:
        for found in workers.map(gains, range(int(sys.argv[1]) if sys.argv[1:] else 400)):
            tally.add(sum(found))
            differences += len(found)
    gain = "{:+.2f} ± {:.2f}".format(*tally.estimate)
    print(f"{tally.count:,} deals, {differences:,} different moves: --deep gains {gain} points a deal")
