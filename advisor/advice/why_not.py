"""Why a card of the hand should stay, or go. The sentences are in wording/why_not.py."""

from dataclasses import dataclass

from advisor.advice.analysis import Analysis, analyse
from advisor.engine.option import Option
from solver.arrangement import Missing
from solver.cards import Card, Cards, without
from solver.melds import Meld, could_meld, melds_of


@dataclass(frozen=True)
class AsDiscard:
    card: Card
    after: Card | None  # the advised draw, if it is still to be made
    analysis: Analysis  # once it has been
    option: Option | None  # None if the card may not be discarded


@dataclass(frozen=True)
class LeftOut:
    card: Card


@dataclass(frozen=True)
class Melded:
    card: Card
    meld: Meld
    waits_for: Missing | None  # before it costs nothing


@dataclass(frozen=True)
class SpareJoker:
    card: Card


@dataclass(frozen=True)
class Loose:
    card: Card
    cost: int
    partners: Cards
    thirds: Cards  # unseen cards that would meld it


CardRole = AsDiscard | LeftOut | Melded | SpareJoker | Loose


def why_not(analysis: Analysis, card: Card) -> CardRole:
    """As a discard now, or after the advised draw if its card is known. Otherwise, what the card does."""
    position, best = analysis.position, next(iter(analysis.options), None)
    if best and position.must_discard:
        return _as_a_discard(analysis, card, None)
    if not (best and best.draw):
        return _role(analysis, card)
    drawn = position.after_open() if best.action == "open" else position.after_closed(best.draw)
    return _as_a_discard(analyse(drawn, analysis.rank_by), card, best.draw)


def _as_a_discard(analysis: Analysis, card: Card, after: Card | None) -> AsDiscard:
    option = next((option for option in analysis.options if option.discard == card), None)
    return AsDiscard(card, after, analysis, option)


def _role(analysis: Analysis, card: Card) -> CardRole:
    held, rules = analysis.held, analysis.hand_rules
    if card not in held.cards:
        return LeftOut(card)
    if card not in held.unmelded:
        meld = next(meld for meld in (*held.melds, *held.waiting) if card in meld.cards)
        return Melded(card, meld, None if meld in held.melds else held.missing)
    if card in rules.jokers:
        return SpareJoker(card)
    partners = sorted({one for one in rules.plain(without(held.unmelded, card)) if could_meld(card, one)})
    unseen = rules.plain(analysis.position.unseen)
    thirds = [third for third in unseen if any(melds_of((card, one, third), rules) for one in partners)]
    return Loose(card, rules.cost(card), tuple(partners), tuple(thirds))
