"""Random rule sets and hard hands, for the property tests and the long cross-check."""

from dataclasses import replace

from advisor.arena import baselines
from advisor.game.deal import Deal
from advisor.game.dealer import bot_move, lay_out
from advisor.game.rules import PRESETS, Rules
from solver.cards import JOKER


def random_rules(rng):
    def coin():
        return rng.random() < 0.5

    cap = rng.choice([None, 40, 80])
    return Rules(
        packs=rng.randint(1, 3),
        printed_jokers=rng.randint(0, 6),
        wild_rank=rng.random() < 0.75,
        sequences_to_show=rng.randint(1, 2),
        longest_sequence=rng.choice([4, 4, 5, 6, 9, 13, 13]),
        big_sets=coin(),
        tunnela=coin(),
        lone_pure_is_free=coin(),
        no_pure_is_full=cap is not None and coin(),
        cap=cap,
    )


def hard_hand(rng, size=13):
    """(hand, rules, wild), drawn from a few suits or ranks so that melds overlap and jokers abound."""
    rules = random_rules(rng)
    wild = rng.randint(1, 13) if rules.wild_rank else None
    while True:
        suits = rng.sample(range(4), rng.choice([1, 2, 3, 4, 4]))
        low, width = rng.randrange(13), rng.choice([3, 4, 5, 7, 13])
        ranks = rng.choice(
            [[(low + step) % 13 + 1 for step in range(width)], rng.sample(range(1, 14), width)]
        )
        jokers = rng.random()
        pool = [
            card
            for card in rules.deck()
            if (card != JOKER and card.suit in suits and card.rank in ranks)
            or rng.random() < (jokers if card.is_joker(wild) else 0.03)
        ]
        if len(pool) >= size:
            return tuple(rng.sample(pool, size)), rules, wild


def some_position(rng, presets=("points", "pool101", "pool101", "pool201", "open-sequence")):
    """From a deal between simple bots, at any table size, with totals in a pool."""
    rules, seed = PRESETS[rng.choice(presets)], str(rng.random())
    players = rng.choice(rules.table_sizes)
    layout = replace(lay_out(rules, players, seed), opponents=rng.choice(["strong", "casual"]))
    if rules.match == "pool":
        layout = replace(layout, totals=tuple(rng.randint(0, rules.headroom(0)) for _ in range(players)))
    deal, positions = Deal(rules, layout), []
    while not deal.over and len(positions) < 90:
        positions.append(deal.position())
        deal.play(bot_move(deal, rng.choice([baselines.casual, baselines.outs]), seed))
    return rng.choice(positions)
