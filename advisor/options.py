"""A ranked move with its exact figures, as people and scripts are given it."""

from dataclasses import dataclass
from typing import Any

from advisor.position import Action, Move, Position, RankBy
from advisor.ranking import Choice, drawn_by, expected_deadwood, kept_after
from advisor.words import in_ascii
from solver.cards import Card

# Gaps smaller than these are within the model's error; docs/figures.md has the measurement.
EQUAL_VALUE = 0.5
EQUAL_WIN = 0.0075


@dataclass(frozen=True, kw_only=True)
class Option:
    """`value`, `win_chance`, `expected_cost` and `out_chance` are estimates; the other figures are exact.

    The exact figures describe the 13 cards kept, and are None for a drop.
    """

    action: Action
    draw: Card | None
    discard: Card | None
    value: float
    win_chance: float
    expected_cost: float
    out_chance: float
    about_equal: bool  # to the best option
    deadwood: int | None = None
    points: int | None = None
    distance: int | None = None
    outs: dict[Card, int] | None = None
    expected_deadwood: float | None = None
    improvement: float | None = None
    why: str = ""

    @property
    def move(self) -> Move:
        return Move(self.action, self.discard if self.action in ("discard", "show") else self.draw)

    @property
    def out_count(self) -> int:
        return sum((self.outs or {}).values())

    def to_json(self) -> dict[str, Any]:
        discard = self.discard.code if self.discard else None
        if self.action in ("discard", "show"):
            head = {"card": discard, "deadwood": self.deadwood, "points": self.points}
        else:
            head = {"move": self.action} | ({"discard": discard} if discard else {})
        return head | {
            "distance": self.distance,
            "outs": None if self.outs is None else {card.code: copies for card, copies in self.outs.items()},
            "expected_deadwood": self.expected_deadwood,
            "improvement": self.improvement,
            "win_chance": round(self.win_chance, 4),
            "value": round(self.value, 3),
            "expected_cost": round(self.expected_cost, 3),
            "out_chance": round(self.out_chance, 4),
            "about_equal": self.about_equal,
            "why": in_ascii(self.why),
        }


def measure(position: Position, choices: list[Choice], rank_by: RankBy) -> list[Option]:
    """Add the exact figures to ranked choices."""
    kernel, unseen = position.kernel, position.unseen
    hands = [kept_after(position, choice) for choice in choices]
    if position.must_discard:
        means = kernel.expected_deadwood(position.hand, [choice.discard for choice in choices], unseen)
        now = min(map(kernel.deadwood, hands))
    else:
        means = [expected_deadwood(position, choice) if choice.outlook else 0 for choice in choices]
        now = kernel.deadwood(position.hand)
    options = []
    for choice, hand, mean in zip(choices, hands, means, strict=True):
        price = position.drop_price or 0
        figures: dict[str, Any] = {"expected_cost": price, "out_chance": float(position.puts_out(price))}
        if choice.outlook:
            prospect = kernel.prospect(hand)
            figures = {
                "expected_cost": choice.outlook.cost,
                "out_chance": choice.outlook.out_chance,
                "deadwood": kernel.deadwood(hand),
                "points": kernel.points(hand),
                "distance": prospect.distance,
                "outs": prospect.outs(unseen),
                "expected_deadwood": float(mean),
                "improvement": float(now - mean),
            }
        options.append(
            Option(
                action=choice.action,
                draw=drawn_by(position, choice.action),
                discard=choice.discard,
                value=choice.value,
                win_chance=choice.win_chance,
                about_equal=choice is not choices[0]
                and _is_close(choice, choices[0], rank_by, mean - means[0]),
                **figures,
            )
        )
    return options


def _is_close(choice: Choice, best: Choice, rank_by: RankBy, deadwood_gap: float) -> bool:
    if choice.shows or best.shows:
        return choice.shows == best.shows
    if rank_by == "value":
        return 0 <= best.value - choice.value < EQUAL_VALUE
    if choice.action == "drop":
        return False
    return best.win_chance - choice.win_chance < EQUAL_WIN if rank_by == "win" else deadwood_gap == 0
