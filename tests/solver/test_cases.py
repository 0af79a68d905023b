"""Hands and notations with known answers."""

import json

import pytest

from advisor.advice.worth import worth
from advisor.formats.keys import read_position
from solver.cards import without
from tests.common import cases

HANDS = cases("hands")


@pytest.mark.parametrize("part", range(4))
def test_both_engines_give_each_known_answer(part):
    for case in HANDS[part::4]:
        position = read_position(case["position"])
        found = worth(position)
        assert {key: getattr(found, key) for key in case["expect"]} == case["expect"], case
        kept = without(position.hand, *filter(None, [found.finish]))
        assert position.kernel.deadwood(kept) == case["expect"]["deadwood"], case
        assert (position.kernel.distance(kept) == 0) == case["expect"]["can_show"], case


def test_batch_gives_the_known_answers(run):
    some = HANDS[::6]
    lines = run("batch", input="\n".join(json.dumps(case["position"]) for case in some)).stdout.splitlines()
    for case, line in zip(some, lines, strict=True):
        assert json.loads(line).items() >= case["expect"].items(), case


@pytest.mark.parametrize("case", cases("notation"), ids=lambda case: ascii(case["text"][:24]))
def test_notation(case, ask, refusal):
    if "cards" in case:
        assert sorted(ask(case["text"])["hand"]) == sorted(case["cards"].split())
    else:
        message = refusal(case["text"])
        assert all(word in message for word in case["refusal_names"])
