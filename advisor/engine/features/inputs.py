"""Turns a position into the networks' inputs, and knows what each column is called."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advisor.engine.features.cards import CardFeatures
from advisor.engine.features.hands import HandFeatures
from advisor.engine.features.odds import Odds
from advisor.engine.features.rows import Rows
from advisor.engine.features.table import TableFeatures
from advisor.game.history import History
from advisor.game.position import Position
from advisor.game.rules import POINTS
from solver.cards import FACES, HAND_SIZE, PACK
from solver.kernel import Kernel
from solver.kernel.bits import SLOTS

Matrix = NDArray[np.float32]
MOST_COLUMNS = 256


class Describers(NamedTuple):
    """They keep scratch space, as the kernel does, so one thread uses them."""

    out: Rows
    table: TableFeatures
    cards: CardFeatures
    odds: Odds
    hands: HandFeatures


@lru_cache(maxsize=256)
def describers(kernel: Kernel, cap: int) -> Describers:
    out = Rows()
    cards = CardFeatures(kernel, out)
    odds = Odds(cards)
    return Describers(out, TableFeatures(kernel, out), cards, odds, HandFeatures(kernel, odds, out, cap))


class Names(NamedTuple):
    table: Sequence[str]
    cards: Sequence[str]
    hands: Sequence[str]
    discards: Sequence[str]  # the last of `hands`


@cache
def names() -> Names:
    """Found by describing any position once. A name that is used again gets a number."""
    position = Position(hand=PACK[: HAND_SIZE + 1], rules=POINTS)
    out, table, cards, _, hands = describers.__wrapped__(position.kernel, 1)
    out.fill(np.empty((max(len(FACES), SLOTS), MOST_COLUMNS), np.float32))
    out.is_naming = True

    def named(prefix: str, describe: Callable[[], object]) -> list[str]:
        out.names, uses, numbered = [], Counter[str](), []
        describe()
        for name in out.names:
            uses[name] += 1
            numbered.append(f"{prefix}.{name}.{uses[name]}".removesuffix(".1"))
        return numbered

    of_hands = named("hand", lambda: hands.describe(position.hand, -1, False, ()))
    return Names(
        named("table", lambda: table.describe(position, (History(),), [History()])),
        named("card", lambda: cards.describe(position, [History()])),
        of_hands,
        [name for name in of_hands if name.startswith("hand.discard_")],
    )
