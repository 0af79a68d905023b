"""Mutates good input at random: python -m tests.fuzz [SECONDS for each parser].

Any text must either round-trip or raise our own input error.
"""

import json
import re
import sys
import time
from itertools import count
from random import Random

from advisor.coach.review import review
from advisor.formats.record import Record
from advisor.formats.rulefile import parse_toml, to_toml
from advisor.formats.sheet import Sheet
from advisor.game.rules import PRESETS, rules_from
from advisor.parallel.workers import Workers
from advisor.reports.batch import answer
from solver.cards import codes, names
from solver.errors import InputError
from solver.notation import parse
from tests.common import SAMPLES, cases

ODD = [*'?#:=,|"\\{}[]-*\n\0\ufeff\u0130\u017f\u212a\u00b2\u0663\ud800🂬', "Me: ", "9" * 30, "null", "1e999"]
WORDS = "takes drops misshows shows holds starts rejoins total closed owner bots deal rule void true 1 JK"


def notation(text):
    cards = parse(text)
    assert parse(names(cards)) == parse(" ".join(codes(cards))) == cards


def record(text):
    read = Record.parse(text)
    assert [deal.moves for deal in Record.parse(read.text).match.deals] == [
        deal.moves for deal in read.match.deals
    ]
    for deal in read.match.deals[-1:]:
        assert review(deal, read.owner).loss >= 0


def sheet(text):
    read = Sheet.parse(text)
    assert Sheet.parse(read.text).match.rows == read.match.rows


def rule_file(text):
    rules = rules_from(parse_toml(text))
    assert rules_from(parse_toml(to_toml(rules))) == rules


def batch(text):
    reply, refused = answer({}, (1, text))
    if refused:
        raise InputError(json.loads(reply)["error"])
    assert json.loads(reply)["format"] == 1


def samples(pattern):
    return [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob(pattern))]


TARGETS = {
    notation: [case["text"] for case in cases("notation") + cases("typed")],
    record: samples("*.deal"),
    sheet: samples("*.score"),
    rule_file: [*samples("*.toml"), *map(to_toml, PRESETS.values())],
    batch: samples("*.jsonl")[0].splitlines()[2:],
}


def mutated(texts, rng):
    text = rng.choice(texts)
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        split = rng.choice([list, re.compile(r"(\s+)").split, lambda text: text.splitlines(keepends=True)])
        parts, donor = split(text) or [""], split(rng.choice(texts))
        at = rng.randrange(len(parts))
        new = rng.choice(
            [[], [rng.choice(ODD)], [rng.choice(WORDS.split())], [rng.choice(donor)], [rng.choice(parts)]]
        )
        parts[at : at + rng.choice([0, 1, 1, 2, len(parts)])] = new
        text = "".join(parts)
    return text


def is_accepted(target, seed):
    text = mutated(TARGETS[target], Random(seed))
    try:
        target(text)
    except InputError as error:
        assert len(str(error)) < 600, text
        return False
    except Exception as error:
        raise AssertionError(f"{target.__name__} failed on seed {seed}: {text!r}") from error
    return True


def fuzz(task):
    target, seconds = task
    deadline, accepted = time.monotonic() + seconds, 0
    for seed in count():
        if time.monotonic() > deadline:
            return f"{target.__name__}: {seed:,} texts, {accepted:,} accepted, no fault"
        accepted += is_accepted(target, seed)
    return None


if __name__ == "__main__":
    with Workers() as workers:
        for report in workers.map(fuzz, [(target, float(sys.argv[1])) for target in TARGETS]):
            print(report, flush=True)
