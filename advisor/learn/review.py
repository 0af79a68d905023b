"""One player's decisions in one deal, and how much of the result was luck."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from advisor.learn.grades import THRESHOLDS, Decision, Grade
from advisor.position import Move
from advisor.table.deal import Deal
from advisor.words import in_ascii
from solver.cards import codes


@dataclass(frozen=True)
class Review:
    """The result is the sum of the three kinds of luck, less the loss. It is None until it is known."""

    decisions: tuple[Decision, ...]
    result: float | None

    @property
    def loss(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def loss_per_decision(self) -> float:
        return self.loss / max(1, len(self.decisions))

    @property
    def grades(self) -> dict[Grade, int]:
        counts = Counter(decision.grade for decision in self.decisions)
        return {grade: counts[grade] for grade in THRESHOLDS}

    @property
    def luck(self) -> dict[str, float]:
        """The worth of the hand dealt, how far closed draws beat the average one, and all the rest."""
        luck = {
            "hand": self.decisions[0].best.value if self.decisions else 0.0,
            "draws": sum(
                after.best.value - draw.value
                for draw, after in pairwise(self.decisions)
                if draw.move.action == "closed"
            ),
        }
        return luck if self.result is None else luck | {"table": self.result + self.loss - sum(luck.values())}

    @property
    def win_chances(self) -> dict[int, float]:
        """For each turn, the chance to show first as it began."""
        draws = (decision for decision in self.decisions if not decision.position.must_discard)
        return {decision.position.turn: decision.win_chance for decision in draws}

    def shown(self, least: Grade | None) -> list[Decision]:
        return [decision for decision in self.decisions if least is None or decision.is_at_least(least)]

    def totals_json(self) -> dict[str, Any]:
        return {
            "decisions_made": len(self.decisions),
            "loss": round(self.loss, 3),
            "loss_per_decision": round(self.loss_per_decision, 3),
            "grades": self.grades,
        }

    def to_json(self, least: Grade | None) -> dict[str, Any]:
        return {
            "decisions": [_decision_json(decision) for decision in self.shown(least)],
            **self.totals_json(),
            "result": self.result,
            "luck": {kind: round(points, 3) for kind, points in self.luck.items()},
            "win_chances": [
                {"turn": turn, "win_chance": round(chance, 4)} for turn, chance in self.win_chances.items()
            ],
        }


def review(played: Deal, seat: int) -> Review:
    """Replay a deal, stopping at each of this player's moves for which all their cards are known."""
    deal = Deal(played.rules, played.layout)
    decisions = []
    for mover, move in played.moves:
        if mover == seat and deal.knows(seat) and _is_named(move):
            decisions.append(Decision(deal.position(), move))
        deal.play(move)
    known = played.over and None not in map(
        played.points, range(played.seats) if played.winner == seat else [seat]
    )
    return Review(tuple(decisions), played.result(seat) if known else None)


def _is_named(move: Move) -> bool:
    return move.action in ("open", "closed", "drop") or move.card is not None


def _decision_json(decision: Decision) -> dict[str, Any]:
    position = decision.position
    return {
        "turn": position.turn,
        "hand": codes(position.hand),
        "open": position.open.code if position.open else None,
        "played": _move_json(decision.move),
        "best": _move_json(decision.best_move),
        "loss": round(decision.loss, 3),
        "grade": decision.grade,
        "win_chance": round(decision.win_chance, 4),
        "why_played": in_ascii(decision.why_chosen),
        "why_best": in_ascii(decision.why_best),
        "outs_given_up": {card.code: copies for card, copies in decision.outs_given_up.items()},
    }


def _move_json(move: Move) -> dict[str, Any]:
    return {"move": move.action, "card": move.card.code if move.card else None}
