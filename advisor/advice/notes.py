"""What an answer must warn of. A note names the field that would settle it, for the front end to word."""

from functools import lru_cache

from advisor.game.position import Position
from advisor.game.rules import PRESETS, Rules
from solver.arrangement import Arrangement
from solver.cards import JOKER
from solver.errors import Message, field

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
    "value_cards",
    "rejoin_up_to",
    "most_drops",
}
LARGEST_TRAINED_TABLE = 6
UNRANKED = Message("Moves are not ranked in the 21-card game. Every figure here is exact.")
MOST_JOKERS_AS_ONE = 7  # the kernel counts no more copies of one card


def notes_on(position: Position, held: Arrangement) -> tuple[Message, ...]:
    notes = (*wild_in_place_note(position, held), *_rule_notes(position), *_turn_notes(position))
    return tuple(map(Message, notes))


def wild_in_place_note(position: Position, laid: Arrangement) -> list[str]:
    """A warning, if this show would fail at tables where a wild card is never pure."""
    rules = position.hand_rules
    cards = [card for meld in laid.melds for card in meld.cards]
    pures = [meld for meld in laid.melds if meld.is_pure]
    if not (laid.can_show and position.rules.ranks_moves) or not all(
        any(card in rules.jokers for card in meld.cards) for meld in pures
    ):
        return []
    plain = list(rules.plain(cards))
    jokers = [JOKER] * (len(cards) - len(plain))
    # With more jokers than that, any pure sequence shows.
    if position.kernel.has_pure(plain) and (
        len(jokers) > MOST_JOKERS_AS_ONE or position.kernel.distance(plain + jokers) == 0
    ):
        return []
    return ["This show depends on a wild card being pure in its own place. Some tables do not allow that."]


@lru_cache
def _is_trained_for(rules: Rules) -> bool:
    keys = rules.keys().items()
    return any(
        all(preset.keys()[key] == value for key, value in keys if key not in UNLEARNED_KEYS)
        for preset in PRESETS.values()
        if preset.ranks_moves
    )


def _rule_notes(position: Position) -> list[str]:
    notes = []
    if position.rules.wild_rank and position.wild is None:
        notes.append(f"No rank is wild. Name the cut card with {field('wild')} if one is.")
    if not _is_trained_for(position.rules) or position.players > LARGEST_TRAINED_TABLE:
        notes.append("The model was not trained for these house rules, so the estimates are rougher.")
    return notes


def _turn_notes(position: Position) -> list[str]:
    """Where the turn decides what is legal, say so, and say when it is only a guess."""
    notes = []
    rules, card = position.rules, position.open
    guess = f"This is taken to be turn {position.turn}; set it with {field('turn')}."
    if card in position.hand_rules.jokers and not rules.take_discarded_joker:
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
