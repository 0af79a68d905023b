"""The networks that serve one game against one kind of opponent, and their file of plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from advisor.engine.features import VERSION
from advisor.engine.features.inputs import Matrix, names
from advisor.engine.network import Network
from advisor.engine.pool import POOL_FEATURES
from advisor.game.position import Opponents, Position
from advisor.game.rules import PRESETS, Rules
from solver.cards import BIG_HAND_SIZE, HAND_SIZE

WEIGHTS = Path(__file__).parent
TRAINED_UNDER = {
    "indian": PRESETS["points"],
    "open-sequence": PRESETS["open-sequence"],
    "21-card": PRESETS["21-card"],
}

# The value network's outputs. Points are shares of the dearest loss: the others' mean points if one wins
# (and 0 if not), their mean whoever wins, and one's own. Then the chance of paying each of these or more.
WIN, GAIN, OTHERS, COST, TAILS = 0, 1, 2, 3, 4
TAIL_COSTS = {HAND_SIZE: (1, 10, 20, 30, 40, 51, 65, 80), BIG_HAND_SIZE: (1, 15, 30, 45, 60, 80, 100, 120)}
VALUE_OUTPUTS = TAILS + len(TAIL_COSTS[HAND_SIZE])
# The clock's: that someone shows before one's next turn, and the others' mean points then, or if one drops.
CAUGHT, OTHERS_IF_CAUGHT, OTHERS_IF_DROPPED = 0, 1, 2


NETWORKS = ("reader", "value", "clock", "pool")
# Kinds of table: whether the deal was watched, by who can drop, by the seats, and in the first round or
# later. The hands left in are better wherever the poor ones could drop.
NOBODY, EVERYBODY, NOT_EVERYBODY = range(3)
SIZES = {2: 0, 3: 1, 4: 1}
FULL_TABLE = 2
TABLE_KINDS = (2, NOT_EVERYBODY + 1, FULL_TABLE + 1, 2)


def table_kind(position: Position) -> tuple[int, ...]:
    return int(bool(position.others)), _who_can_drop(position), _size(position), int(position.turn > 1)


def _size(position: Position) -> int:
    if position.rules.closed_deck:
        return SIZES.get(position.players, FULL_TABLE)
    # In Open Sequence an empty seat keeps its cards out of play, so each one changes the game.
    return min(len(position.table) - 1, FULL_TABLE)


def _who_can_drop(position: Position) -> int:
    rules = position.rules
    if not rules.has_drops(position.players):
        return NOBODY
    if position.totals and (rules.headroom(max(position.totals)) or 0) < (rules.first_drop or 0):
        return NOT_EVERYBODY
    return EVERYBODY


def uncalibrated() -> Matrix:
    """Return a slope of 1 and a shift of 0 for each kind of table and each output of the value network."""
    calibration = np.zeros((*TABLE_KINDS, 2, VALUE_OUTPUTS), np.float32)
    calibration[..., 0, :] = 1
    return calibration


@dataclass(frozen=True)
class Model:
    hand_size: int
    reader: Network  # for each card: where it is, and what it would do for the next player
    value: Network  # for each hand: how the deal will end
    clock: Network  # for the table alone: how near the end is
    pool: Network  # for the totals between deals: the chance of winning the match
    calibration: Matrix = field(default_factory=uncalibrated)  # of `value`, for each kind of table

    @cached_property
    def calibrated(self) -> dict[tuple[int, ...], Network]:
        return {kind: self.value.stretched(*self.calibration[kind]) for kind in np.ndindex(TABLE_KINDS)}

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"version": VERSION, "calibration": self.calibration}
        for name in NETWORKS:
            network = getattr(self, name)
            arrays[f"{name}_inputs"] = np.array(input_names(name, self.hand_size), bytes)
            for layer, pair in enumerate(zip(network.weights, network.biases, strict=True)):
                arrays[f"{name}_{layer}"] = np.vstack(pair)  # the bias is the last row
        np.savez(path, **arrays)

    @classmethod
    def load(cls, path: Path, hand_size: int, is_a_start: bool = False) -> "Model":
        """Load the weights. Inputs are matched by name, so their order in the code is free.

        Training may start from another game's weights. Inputs that those lack begin with no effect.
        """
        networks = {}
        with np.load(path) as arrays:
            for name in NETWORKS:
                stored, wanted = arrays[f"{name}_inputs"].astype(str).tolist(), input_names(name, hand_size)
                if arrays["version"] != VERSION or not (is_a_start or sorted(stored) == sorted(wanted)):
                    raise RuntimeError(f"{path.name} was trained on other features. Run make train.")
                stack = [arrays[key] for layer in range(len(arrays)) if (key := f"{name}_{layer}") in arrays]
                weights = [layer[:-1] for layer in stack]
                rows = dict(zip(stored, weights[0], strict=True))
                weights[0] = np.array([rows.get(feature, 0 * weights[0][0]) for feature in wanted])
                networks[name] = Network(weights, [layer[-1] for layer in stack])
            return cls(hand_size, **networks, calibration=arrays["calibration"])


def input_names(network: str, hand_size: int) -> Sequence[str]:
    if network == "pool":
        return POOL_FEATURES
    named = names(hand_size)
    return [*{"reader": named.cards, "value": named.hands, "clock": named.discards}[network], *named.table]


def game_of(rules: Rules) -> str:
    """Name the model for these rules. With no deck the unseen cards sit in other hands: another game."""
    if rules.hand_size == BIG_HAND_SIZE:
        return "21-card"
    return "indian" if rules.closed_deck else "open-sequence"


def scale_of(rules: Rules) -> int:
    """Return the dearest loss under the rules that the model was trained on."""
    return TRAINED_UNDER[game_of(rules)].dearest_hand


def weights_file(game: str, opponents: Opponents) -> Path:
    return WEIGHTS / f"{game}-{opponents}.npz"


@cache
def weights_digest() -> str:
    """Return a digest that changes whenever the estimates may."""
    return sha256(b"".join(path.read_bytes() for path in sorted(WEIGHTS.glob("*.npz")))).hexdigest()


@cache
def shipped(game: str, opponents: Opponents) -> Model:
    return Model.load(weights_file(game, opponents), TRAINED_UNDER[game].hand_size)
