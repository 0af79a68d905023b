"""What a group of cards is, or why it is no meld. Each stands as a caption, or after a colon."""

from advisor.wording.cards import KINDS
from solver.cards import names
from solver.faults import FaultKind
from solver.groups import Group
from solver.messages import listing

FAULTS: dict[FaultKind, str] = {
    "too_few": "a meld needs at least three cards, and this has {size}",
    "dublee": "a dublee, which counts only in a show of eight",
    "only_jokers": "jokers alone are no meld: one card must be itself",
    "suit_twice": "a set cannot have a suit twice, and this has {cards} twice",
    "set_too_large": "a set has at most four cards, and this has {size}",
    "mixed": "the cards are neither all of one suit nor all of one rank",
    "card_twice": "a sequence cannot have {cards} twice",
    "too_long": "a sequence has at most {most} cards at this table, and this has {size}",
    "corner": "a sequence cannot turn the corner (K-A-2): the ace is low or high, never both",
    "gaps": "the sequence has {gaps} ({cards}) and {jokers}",
    "loose": "in no meld",
}
GAPS = {1: "a gap", 2: "two gaps"}
JOKERS = {0: "no joker", 1: "only one joker"}


def group_words(group: Group) -> str:
    if fault := group.fault:
        return FAULTS[fault.kind].format(
            size=len(group.cards),
            cards=names(fault.cards),
            most=fault.most,
            gaps=GAPS.get(len(fault.cards), f"{len(fault.cards)} gaps"),
            jokers=JOKERS.get(fault.jokers, f"only {fault.jokers} jokers"),
        )
    meld = group.meld
    assert meld
    roles = [
        f"{card} as {role}" for card, role in zip(meld.cards, meld.stands_for, strict=True) if card != role
    ]
    return f"a {KINDS[meld.kind]}, with {listing(roles)}" if roles else f"a {KINDS[meld.kind]}"
