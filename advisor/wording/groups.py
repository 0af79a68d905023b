"""What a group of cards is, or why it is no meld. Each stands as a caption, or after a colon."""

from solver.cards import names
from solver.faults import FaultKind
from solver.groups import Group
from solver.melds import Kind
from solver.messages import Message, listing, tr

FAULTS: dict[FaultKind, str] = {
    "too_few": tr("a meld needs at least three cards, and this has {size}"),
    "dublee": tr("a dublee, which counts only in a show of eight"),
    "only_jokers": tr("jokers alone are no meld: one card must be itself"),
    "suit_twice": tr("a set cannot have a suit twice, and this has {cards} twice"),
    "set_too_large": tr("a set has at most four cards, and this has {size}"),
    "mixed": tr("the cards are neither all of one suit nor all of one rank"),
    "card_twice": tr("a sequence cannot have {cards} twice"),
    "too_long": tr("a sequence has at most {most} cards at this table, and this has {size}"),
    "corner": tr("a sequence cannot turn the corner (K-A-2): the ace is low or high, never both"),
    "gaps": tr("the sequence has {n_gaps} ({cards}) and {n_jokers}"),
    "loose": tr("in no meld"),
}
GAPS = {1: tr("a gap"), 2: tr("two gaps")}
JOKERS = {0: tr("no joker"), 1: tr("only one joker")}
KINDS: dict[Kind, Message] = {
    "pure_sequence": tr("a pure sequence"),
    "sequence": tr("a sequence"),
    "set": tr("a set"),
}


def group_words(group: Group) -> Message:
    if fault := group.fault:
        gaps = GAPS.get(len(fault.cards)) or tr("{number} gaps", number=len(fault.cards))
        jokers = JOKERS.get(fault.jokers) or tr("only {number} jokers", number=fault.jokers)
        size, cards = len(group.cards), names(fault.cards)
        return tr(FAULTS[fault.kind], size=size, cards=cards, most=fault.most, n_gaps=gaps, n_jokers=jokers)
    meld = group.meld
    assert meld
    places = zip(meld.cards, meld.stands_for, strict=True)
    roles = [tr("{joker} as {card}", joker=card, card=role) for card, role in places if card != role]
    return (
        tr("{meld}, with {jokers}", meld=KINDS[meld.kind], jokers=listing(roles))
        if roles
        else KINDS[meld.kind]
    )
