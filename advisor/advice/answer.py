"""The whole answer for one position: its worth, the ranked options with their reasons, and the caveats."""

from dataclasses import dataclass
from typing import Any

from advisor.advice.figures import with_figures
from advisor.advice.needs import Need, big_hand_needs, needs
from advisor.advice.notes import UNRANKED, notes_on
from advisor.advice.preview import throw_first, worth_taking
from advisor.advice.reasons.choosing import with_reasons
from advisor.advice.reasons.sides import Table
from advisor.advice.worth import FORMAT, Worth, worth
from advisor.arena.people.person import CASUAL
from advisor.engine.deep import deepened
from advisor.engine.option import Option, RankBy
from advisor.engine.ranking import Ranking
from advisor.game.position import Position
from advisor.game.words import in_ascii
from solver.arrangement import Arrangement
from solver.cards import Cards, codes
from solver.errors import Message, flag_name


@dataclass(frozen=True, kw_only=True)
class Advice(Worth):
    """`options` are the draws for 13 cards or the discards for 14, best first. The 21-card game has none."""

    position: Position
    rank_by: RankBy
    options: tuple[Option, ...]
    held: Arrangement  # the 13 cards as they lie after the advised discard, or now if a draw is due
    needs: tuple[Need, ...]  # after the advised move
    worth_taking: Cards
    throw_first: Cards
    notes: tuple[Message, ...]

    def to_json(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        name = "discards" if self.position.must_discard else "draws"
        options = {name: [option.to_json() for option in self.options]} if self.options else {}
        return {
            "format": FORMAT,
            **super().to_json(),
            **options,
            "needs": [need.to_json() for need in self.needs],
            "worth_taking": codes(self.worth_taking),
            "throw_first": codes(self.throw_first),
            "rank_by": self.rank_by,
            "opponents": self.position.opponents,
            "turn": self.position.turn,
            "notes": [in_ascii(note.worded(flag_name)) for note in self.notes],
        }


def advise(position: Position, rank_by: RankBy | None = None, deep: bool = False) -> Advice:
    if not position.rules.ranks_moves:
        return _unranked(position)
    ranking = Ranking(position, rank_by)
    if deep:
        ranking.reorder(deepened(ranking, CASUAL))
    return explained(ranking)


def _unranked(position: Position) -> Advice:
    exact = worth(position)
    return Advice(
        **vars(exact),
        position=position,
        rank_by="value",
        options=(),
        held=exact.arrangement,
        needs=big_hand_needs(position, exact.arrangement),
        worth_taking=(),
        throw_first=(),
        notes=(UNRANKED,),
    )


def explained(ranking: Ranking) -> Advice:
    position, rank_by, options = ranking.position, ranking.rank_by, with_figures(ranking)
    exact = worth(position, [option.discard for option in options])
    table = Table(ranking)
    table.laid(exact.arrangement.cards, exact.arrangement)
    after = table.laid(options[0].kept(position.hand))
    held = after if position.must_discard else exact.arrangement
    previews = not (position.must_discard or position.open or exact.can_show)
    return Advice(
        **vars(exact),
        position=position,
        rank_by=rank_by,
        options=with_reasons(table, options),
        held=held,
        needs=needs(position, after),
        worth_taking=worth_taking(position, rank_by) if previews else (),
        throw_first=throw_first(position, rank_by, held.unmelded) if previews else (),
        notes=notes_on(position, held),
    )
