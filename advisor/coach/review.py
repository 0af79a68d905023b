"""One player's decisions in one deal, and how much of the result was luck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from advisor.coach.grades import THRESHOLDS, Decision, Grade
from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.match import Match
from advisor.game.moves import Move
from solver.cards import HAND_SIZE
from solver.errors import FileError, whole_number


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
                after.best.value - draw.judged_as.value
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


def review(played: Deal, seat: int) -> Review:
    """Replay a deal, stopping at each of this player's moves for which all their cards are known."""
    deal = Deal(played.rules, played.layout)
    decisions = []
    for mover, move in played.moves:
        if mover == seat and deal.knows(seat) and _is_named(move):
            decisions.append(Decision(Ranking(deal.position()), move))
        deal.play(move)
    known = played.over and None not in map(
        played.points, range(played.seats) if played.winner == seat else [seat]
    )
    return Review(tuple(decisions), played.result(seat) if known else None)


def _is_named(move: Move) -> bool:
    return move.action in ("open", "closed", "drop") or move.card is not None


def reviewable(match: Match, seat: int, number: int | None = None) -> dict[int, Deal]:
    """By number, the deals in which this player's hand is known: all of them, or the one asked for."""
    if not match.deals:
        raise FileError("The record has no deal to review.")
    deals = dict(enumerate(match.deals, 1))
    if number is not None:
        deals = {number: deals[whole_number("The deal's number", number, 1, len(deals), FileError, "deal")]}
    known = {number: deal for number, deal in deals.items() if len(deal.layout.hands[seat]) == HAND_SIZE}
    if not known:
        name = match.players[seat]
        raise FileError(f"The hand dealt to {name} is not in the record, so their moves cannot be judged.")
    return known


def together(reviews: Iterable[Review]) -> Review:
    """The decisions of several deals, for their totals."""
    return Review(tuple(decision for review in reviews for decision in review.decisions), None)
