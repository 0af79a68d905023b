"""A card that was mistyped is mistyped again wherever it moves, so its correction is carried along."""

from collections import Counter
from collections.abc import Sequence

from advisor.game.events import Dealt, Event, Found, Moved
from advisor.game.layout import HandNamed, OpenNamed
from advisor.game.match import Match
from advisor.game.moves import Move
from solver.cards import Card
from solver.errors import InputError


def carried_through(match: Match, span: range, new: list[Event], owner: int) -> tuple[list[Event], range]:
    """Return the new events and the span that they replace, both grown as far as the card moves."""
    old_cards, new_cards = _cards(match.events[span.start : span.stop], owner), _cards(new, owner)
    wrong, right = list((old_cards - new_cards).elements()), list((new_cards - old_cards).elements())
    swap = dict(zip(wrong, right, strict=True)) if len(wrong) == len(right) == 1 else {}
    trial = match.copy(span.start)
    trial.add(*new)
    events, stop = trial.events[span.start :], span.stop
    for place, event in enumerate(match.events[span.stop :], span.stop):
        if not trial.is_playing:
            break
        if _is_settled(event, trial):
            events, stop = trial.events[span.start :], place + 1
            continue
        if not any(_fits(trial, one) for one in _readings(event, swap)):
            break
        if trial.events[-1] != event:
            events, stop = trial.events[span.start :], place + 1
    return events, range(span.start, stop)


def _cards(events: Sequence[Event], owner: int) -> Counter[Card]:
    cards: list[Card | None] = []
    for event in events:
        match event:
            case Dealt(layout):
                cards += [*layout.hands[owner], layout.open]
            case Moved(_, Move(action, card)) if action != "open":
                cards.append(card)
            case Found(HandNamed(_, hand)):
                cards += hand
            case Found(OpenNamed(card)):
                cards.append(card)
    return Counter(filter(None, cards))


def _is_settled(event: Event, trial: Match) -> bool:
    """Whether the event names an open card that the correction has now told."""
    is_named = isinstance(event, Found) and isinstance(event.finding, OpenNamed) and event.finding.card
    return bool(is_named) and not trial.deal.top_is_unseen


def _readings(event: Event, swap: dict[Card, Card]) -> list[Event]:
    """Return the event as it was entered, and then as it may have been meant."""
    if not isinstance(event, Moved):
        return [event]
    action, card = event.move
    if action == "open":
        return [Moved(event.seat, Move("open"))]
    is_put_down = action != "closed" and card in swap
    return [event, Moved(event.seat, Move(action, swap[card]))] if card and is_put_down else [event]


def _fits(trial: Match, event: Event) -> bool:
    try:
        trial.add(event)
    except InputError:
        return False
    return True
