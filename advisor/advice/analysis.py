"""All that is known of one position: its worth, the ranked options with their reasons, and the caveats."""

from dataclasses import dataclass, field

from advisor.advice.figures import with_figures
from advisor.advice.needs import Need, needs
from advisor.advice.notes import Note, notes_on
from advisor.advice.preview import throw_first, worth_taking
from advisor.advice.reasons.choosing import Comparison, alone, compared
from advisor.advice.reasons.sides import Evidence
from advisor.advice.uncut import shows_if_cut
from advisor.advice.worth import Worth, worth
from advisor.arena.people.person import CASUAL
from advisor.engine.deep import deepened
from advisor.engine.option import Option, RankBy
from advisor.engine.ranking import Ranking
from advisor.game.position import Position
from solver.arrangement import Arrangement
from solver.cards import Cards


@dataclass(frozen=True, kw_only=True)
class Analysis(Worth):
    """`options` are the draws or, after a draw, the discards, best first."""

    position: Position
    rank_by: RankBy
    options: tuple[Option, ...]
    held: Arrangement  # the cards as they lie after the advised discard, or now if a draw is due
    worth_taking: Cards
    throw_first: Cards
    notes: tuple[Note, ...]
    shows_if_cut: Cards | None  # the cut cards that would make it a show, where none was named
    evidence: Evidence = field(compare=False)

    @property
    def needs(self) -> tuple[Need, ...]:
        """After the advised move."""
        return needs(self.position, self.evidence.side(self.options[0]).laid)

    @property
    def rival(self) -> Option | None:
        """Of the best option: the first that is not about equal to it."""
        return next((option for option in self.options[1:] if not option.about_equal), None)

    def comparison(self, option: Option) -> Comparison:
        """Of the best option with this one or, for the best itself, with its rival. Found when asked for."""
        best, other = self.evidence.side(self.options[0]), self.rival if option is self.options[0] else option
        return compared(best, self.evidence.side(other)) if other else alone(best)


def analyse(position: Position, rank_by: RankBy | None = None, deep: bool = False) -> Analysis:
    ranking = Ranking(position, rank_by)
    if deep:
        ranking.reorder(deepened(ranking, CASUAL))
    return analysis_of(ranking)


def analysis_of(ranking: Ranking) -> Analysis:
    position, rank_by, options = ranking.position, ranking.rank_by, with_figures(ranking)
    exact = worth(position, [option.discard for option in options])
    evidence = Evidence(ranking)
    evidence.laid(exact.arrangement.cards, exact.arrangement)
    held = evidence.laid(options[0].kept(position.hand)) if position.must_discard else exact.arrangement
    previews = not (position.must_discard or position.open or exact.can_show)
    wanted = worth_taking(position, rank_by) if previews else ()
    return Analysis(
        **vars(exact),
        position=position,
        rank_by=rank_by,
        options=tuple(options),
        held=held,
        worth_taking=wanted,
        throw_first=throw_first(position, rank_by, held.unmelded, wanted) if previews else (),
        notes=notes_on(position, held),
        shows_if_cut=shows_if_cut(position, exact.can_show),
        evidence=evidence,
    )
