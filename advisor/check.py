"""Judges a show before it is declared."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from advisor.position import Position
from advisor.words import in_ascii
from advisor.worth import FORMAT, Worth, wild_in_place_note, worth
from solver.arrangement import Arrangement
from solver.cards import HAND_SIZE, Card, Cards, codes
from solver.errors import PositionError
from solver.judge import Group, as_laid, judge_group
from solver.rules import Rules


@dataclass(frozen=True)
class Verdict:
    """`laid` and `best` are None for fewer than 13 cards, which are judged as groups only."""

    groups: tuple[Group, ...]
    laid: Arrangement | None = None
    best: Worth | None = None
    finish: Card | None = None
    grouped: bool = True
    notes: tuple[str, ...] = ()

    @property
    def valid(self) -> bool:
        return self.laid.can_show if self.laid else all(group.meld for group in self.groups)

    def to_json(self) -> dict[str, Any]:
        groups = [
            {
                "cards": codes(group.cards),
                "kind": group.meld.kind if group.meld else None,
                "why": in_ascii(group.why),
            }
            for group in self.groups
        ]
        answer = {"format": FORMAT, "valid": self.valid, "groups": groups, "notes": list(self.notes)}
        if not (self.laid and self.best):
            return answer
        return answer | {
            "deadwood": self.laid.deadwood,
            "points": self.laid.points,
            "missing": self.laid.missing,
            "finish": self.finish.code if self.finish else None,
            "best": self.best.to_json(),
        }


def check(groups: Sequence[Cards], rules: Rules, wild: int | None, cut: Card | None) -> Verdict:
    hand = tuple(card for group in groups for card in group)
    if not 0 < len(hand) <= HAND_SIZE + 1:
        raise PositionError(
            f"That is {len(hand)} cards. Give 13 or 14 for a show, or fewer to check groups only."
        )
    rules.check_copies({"the hand": hand, "the cut card": (cut,) if cut else ()})
    if len(hand) < HAND_SIZE:
        return Verdict(tuple(judge_group(group, rules, wild) for group in groups))

    position = Position(hand=hand, rules=rules, wild=wild, cut=cut)
    grouped = len(groups) > 1
    finish = _finishing_card(groups) if grouped and position.must_discard else None
    best = worth(position)
    if grouped:
        judged = [judge_group(group, rules, wild) for group in groups if group != (finish,)]
        laid = as_laid(judged, rules, wild)
    else:
        laid, finish = best.arrangement, best.finish
        judged = [judge_group(meld.cards, rules, wild) for meld in (*laid.melds, *laid.waiting)]
        judged += [Group(laid.unmelded, None, "in no meld")] if laid.unmelded else []
    return Verdict(tuple(judged), laid, best, finish, grouped, tuple(wild_in_place_note(position, laid)))


def _finishing_card(groups: Sequence[Cards]) -> Card:
    singles = [group[0] for group in groups if len(group) == 1]
    if len(singles) != 1:
        raise PositionError(
            f"Which is the finishing card? Of 14 grouped cards exactly one must stand in a group of its own, "
            f"and here {len(singles)} do. End with it, as in '... | K♠'."
        )
    return singles[0]
