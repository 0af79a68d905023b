"""A program that uses the public API as its manual shows it. It prints only exact results."""

from dataclasses import replace

import rummy_advise as rummy

HAND = "A♠ 2♠ 3♠ 5♥ 6♥ JK 9♦ 9♣ 9♥ K♠ Q♦ 4♣ 4♦"
POSITION = "hand wild cut open taken closed picked thrown seen turn players dropped total"
WORKED_OUT = "must_discard may_take_open drop_price discards"
OPTION = "action draw discard move deadwood points distance outs out_count expected_deadwood improvement"
ESTIMATES = "value win_chance expected_cost out_chance about_equal why"


def fields(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


cards = rummy.parse(HAND)
card = cards[3]
print(cards, card.code, card.rank, card.suit, isinstance(card, rummy.Card))
print(card.is_joker(5), card.is_joker(None), card.cost(5), card.cost(wild=None), cards[0].cost(7))
print(rummy.deadwood(HAND), rummy.deadwood(cards, "Q"), rummy.deadwood(HAND.split(), wild=12, rules="deals"))
print(rummy.distance(hand=cards, wild=cards[10], rules={"base": "pool101", "sequences_to_show": 1}))

laid = rummy.arrange(HAND, wild="7D", rules={"cap": 25})
print(isinstance(laid, rummy.Arrangement), fields(laid, "melds loose deadwood points can_show"))

advice = rummy.advise(HAND, wild=7, open="4S", rules="pool101", players=4, dropped=1, total=30, turn=2)
print(isinstance(advice, rummy.Advice), fields(advice, "hand wild can_show deadwood points distance finish"))
print(advice.arrangement.melds, advice.arrangement.loose, advice.notes)
print(fields(advice.position, POSITION), fields(advice.position, WORKED_OUT), advice.position.unseen)
for option in sorted(advice.options, key=lambda option: option.action):
    print(fields(option, OPTION), option.to_json()["distance"])
    print([isinstance(figure, int | float | str) for figure in fields(option, ESTIMATES).values()])

drawn = replace(advice.position, hand=(*cards, *rummy.parse("4S")), open=None, taken=rummy.parse("4S")[0])
again = rummy.advise(drawn, rank_by="deadwood", deep=False)
print(sorted(option.discard for option in again.options), again.deadwood, again.to_json()["format"])
print(rummy.advise(rummy.Position(hand=cards, rules=drawn.rules, wild=12)).deadwood)

met = []


def thrifty(position, rng):
    met.append(position)
    if not position.must_discard:
        return rummy.Move("open" if position.may_take_open and rng.random() < 0.2 else "closed")

    def left_without(card):
        kept = list(position.hand)
        kept.remove(card)
        return rummy.distance(kept, position.wild, position.rules), rummy.deadwood(kept, position.wild)

    card = min(position.discards, key=left_without)
    return rummy.Move(action="discard" if left_without(card)[0] else "show", card=card)


result = rummy.arena(thrifty, "mindist", deals=6, seed=4, rules="pool101", players=3, drops=False, jobs=1)
deals, won, points, void = result
print(isinstance(result, rummy.Result), deals, void, round(won.mean, 4), round(points.mean, 4))
print(result.won.margin > 0, len(met), fields(met[9], POSITION), fields(met[9], WORKED_OUT))

for bad in (lambda: rummy.parse("AS 1S"), lambda: rummy.deadwood("AS"), lambda: rummy.advise(HAND, turn=0)):
    try:
        bad()
    except rummy.InputError as error:
        print(isinstance(error, ValueError))
