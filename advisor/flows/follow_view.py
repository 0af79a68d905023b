"""All that a screen shows of a table that is being followed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from advisor.advice.answer import Advice, explained
from advisor.advice.watch import Collection, collection, safest_discards
from advisor.engine.ranking import Ranking
from advisor.flows.log import Entry
from advisor.flows.scoring import ScoreView
from advisor.flows.table import TableView
from advisor.game.deal import Deal
from solver.arrangement import Arrangement
from solver.cards import Card
from solver.errors import Message

Stage = Literal["set_out", "my_move", "their_turn", "paying", "scoring", "match_over"]

HIDDEN_CUT = Message("The cut card is hidden, so these figures count only printed jokers.")


class Counsel(NamedTuple):
    """For the owner's move."""

    advice: Advice
    collections: Mapping[int, Collection]  # of those who have picked, the next player first
    safest: Mapping[Card, float]


@dataclass(frozen=True, kw_only=True)
class FollowView(TableView):
    """While a field is `wanted`, a Told is due. Otherwise a turn takes a Played, and `paying` a Pay.

    `scoring` takes an AddDeal, for a deal that the owner has no cards in.
    """

    stage: Stage
    wanted: str | None
    told: Mapping[str, str]  # the answers so far for a deal that has not begun
    counsel: Counsel | None
    laid: Arrangement | None  # the owner's cards at their cheapest, once the deal has been won
    log: tuple[Entry, ...]
    skipped: tuple[int, ...]  # the seats whose turns the last action took as unseen
    counted: Mapping[int, Arrangement]  # the hands that it counted, by seat
    corrected: tuple[str, str] | None  # the entry that the last action corrected, before and after
    score: ScoreView


def counsel(ranking: Ranking, deal: Deal, owner: int) -> Counsel:
    seats = [seat for seat in (*range(owner + 1, deal.seats), *range(owner)) if seat not in deal.paid]
    collections = {seat: collection(deal, owner, seat) for seat in seats if deal.histories[seat].picked}
    safest = safest_discards(ranking.reading) if ranking.position.must_discard else {}
    picks = {seat: one for seat, one in collections.items() if one.picked}
    return Counsel(as_followed(explained(ranking), deal), picks, safest)


def as_followed(advice: Advice, deal: Deal) -> Advice:
    """A position cannot tell a hidden cut card from none, so its note would say that no rank is wild."""
    if not deal.cut_is_hidden:
        return advice
    return replace(
        advice, notes=tuple(HIDDEN_CUT if "wild" in note.fields else note for note in advice.notes)
    )
