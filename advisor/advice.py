"""The whole answer for one position: its worth, the ranked options with their reasons, and the caveats."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from advisor.explain import Explainer
from advisor.options import Option, measure
from advisor.position import Position, RankBy
from advisor.preview import throw_first, worth_taking
from advisor.ranking import rank
from advisor.words import in_ascii
from advisor.worth import FORMAT, Worth, wild_in_place_note, worth
from solver.arrangement import Arrangement
from solver.cards import Cards, codes, without
from solver.model import arrange
from solver.rules import PRESETS, Rules

# The models were trained under the presets, with and without drops and a wild rank, for up to six players.
UNLEARNED_KEYS = {
    "match",
    "deals",
    "rejoin",
    "limit",
    "out_at_limit",
    "first_drop",
    "middle_drop",
    "wrong_show",
    "wild_rank",
}
LARGEST_TRAINED_TABLE = 6


@dataclass(frozen=True, kw_only=True)
class Advice(Worth):
    """`options` are the draws for 13 cards or the discards for 14, best first."""

    position: Position
    rank_by: RankBy
    options: tuple[Option, ...]
    held: Arrangement  # the 13 cards as they lie after the advised discard, or now if a draw is due
    worth_taking: Cards
    throw_first: Cards
    notes: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        options = "discards" if self.position.must_discard else "draws"
        return {
            "format": FORMAT,
            **super().to_json(),
            options: [option.to_json() for option in self.options],
            "worth_taking": codes(self.worth_taking),
            "throw_first": codes(self.throw_first),
            "rank_by": self.rank_by,
            "turn": self.position.turn,
            "notes": list(map(in_ascii, self.notes)),
        }


def advise(position: Position, rank_by: RankBy = "value", deep: bool = False) -> Advice:
    options = measure(position, rank(position, rank_by, deep), rank_by)
    exact = worth(position, [option.discard for option in options])
    held, discard = exact.arrangement, options[0].discard
    if position.must_discard and discard and discard != exact.finish:
        held = arrange(without(position.hand, discard), position.rules, position.wild)
    explainer = Explainer(position, options, held)
    previews = not (position.must_discard or position.open or exact.can_show)
    return Advice(
        **vars(exact),
        position=position,
        rank_by=rank_by,
        options=tuple(replace(option, why=explainer.why(option)) for option in options),
        held=held,
        worth_taking=worth_taking(position, rank_by) if previews else (),
        throw_first=throw_first(position, held.unmelded) if previews else (),
        notes=(*wild_in_place_note(position, held), *_rule_notes(position), *_turn_notes(position)),
    )


@lru_cache
def _is_trained_for(rules: Rules) -> bool:
    keys = rules.keys().items()
    return any(
        all(preset.keys()[key] == value for key, value in keys if key not in UNLEARNED_KEYS)
        for preset in PRESETS.values()
    )


def _rule_notes(position: Position) -> list[str]:
    notes = []
    if position.rules.wild_rank and position.wild is None:
        notes.append("No rank is wild. Name the cut card with --wild if one is.")
    if not _is_trained_for(position.rules) or position.players > LARGEST_TRAINED_TABLE:
        notes.append("The model was not trained for these house rules, so the estimates are rougher.")
    return notes


def _turn_notes(position: Position) -> list[str]:
    """Where the turn decides what is legal, say so, and say when it is only a guess."""
    notes = []
    rules, card = position.rules, position.open
    guess = f"This is taken to be turn {position.turn}; set it with --turn."
    if card and card.is_joker(position.wild) and not rules.take_discarded_joker:
        ban = f"{card} is a joker, which may be taken only as the deal's first open card"
        if not position.may_take_open:
            notes.append(f"{ban}, so it is not offered.")
        elif position.turn_is_guessed:
            notes.append(f"{ban}. {guess}")
    first, middle = (rules.drop_price(first, position.players) for first in (True, False))
    if position.turn_is_guessed and first != middle and not position.must_discard:
        prices = [f"costs {price}" if price else "is not allowed" for price in (first, middle)]
        notes.append(f"A drop {prices[0]} on turn 1 and {prices[1]} later. {guess}")
    return notes
