"""Turns the entries that are cards into points, and the entries into payments."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from advisor.formats.entries import (
    is_cards,
    is_win,
    needs_cut,
    read_amount,
    read_hand,
    split_value,
    with_value,
)
from advisor.formats.record import NO_VALUE_CARDS
from advisor.game.events import Event, Paid
from advisor.game.match import Match
from advisor.game.rules import MOST_PACKS, Rules
from solver.arrangement import Arrangement, one_line
from solver.cards import RANK_NAMES, Card, Cards
from solver.errors import ScoreError, field
from solver.groups import counted
from solver.notation import parse
from solver.wilds import value_of


class Counted(NamedTuple):
    """A hand is stored as its points, with the cards in a comment."""

    entries: dict[int, str]
    hands: dict[int, Arrangement]
    comment: str


def count_hands(match: Match, entries: Mapping[int, str], wild: int | None, cut: Card | None) -> Counted:
    rules, names = match.rules, match.players
    if len(match.still_in) > rules.table_sizes[-1]:  # such a table has brought out more packs
        rules = replace(rules, packs=MOST_PACKS)
    hand_rules = rules.for_hands(wild, cut)
    groups = {
        seat: read_hand(names[seat], entry, hand_rules) for seat, entry in entries.items() if is_cards(entry)
    }
    places = {f"{names[seat]}'s hand": sum(hand, ()) for seat, hand in groups.items()}
    points = dict(entries)
    for seat, entry in entries.items():
        if seat not in groups and needs_cut(entry):
            if not rules.value_cards:
                raise ScoreError(f"{names[seat]} has no value cards to count: these rules have none.")
            if not cut:
                raise ScoreError(f"To count {names[seat]}'s value cards, give {field('wild')}.")
            amount, text = split_value(entry)
            cards = places[f"{names[seat]}'s value cards"] = parse(text, hand_rules.jokers)
            points[seat] = with_value(amount, _worth(cards, rules, cut))
    rules.check_copies(places | {"the cut card": (cut,) if cut else ()})
    hands = {seat: counted(hand, hand_rules) for seat, hand in groups.items()}
    points |= {seat: with_value(laid.points, _worth(laid.cards, rules, cut)) for seat, laid in hands.items()}
    comments = [f"{names[seat]} {one_line(laid)}" for seat, laid in hands.items()]
    if hands and wild:
        comments.append(f"wild {RANK_NAMES[wild] if rules.wild_cards == 'rank' else cut}")
    return Counted(points, hands, "; ".join(comments))


def _worth(cards: Cards, rules: Rules, cut: Card | None) -> int:
    return value_of(cards, rules.wild_cards, cut) if rules.value_cards and cut else 0


def payments(
    match: Match, winner: int, typed: Mapping[int, str], hands: Mapping[int, Arrangement]
) -> list[Event]:
    """For a deal whose moves were kept, and so say who won. `hands` are the entries that were counted."""
    if winner in typed or any(map(is_win, typed.values())):
        raise ScoreError(
            f"The moves say that {match.players[winner]} won, so give only what the others pay. "
            "If someone else won, undo back to the show."
        )
    if any(split_value(entry)[1] for seat, entry in typed.items() if seat not in hands):
        raise ScoreError(NO_VALUE_CARDS)
    return [
        Paid(seat, hands[seat].points if seat in hands else read_amount(match.players[seat], entry))
        for seat, entry in typed.items()
    ]
