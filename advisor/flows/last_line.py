"""What undo takes back from a file that has no history: its last entry."""

from advisor.flows.log import latest_deal
from advisor.formats.ledger import Ledger
from advisor.formats.text import says_something
from advisor.game.events import Dealt, Found, Missed, Moved, Rejoined


def without_last_entry(ledger: Ledger) -> str | None:
    """Return the ledger's text without its last entry, or None if it has none."""
    if damage := ledger.damage:  # the last line goes, whether or not it is the bad one
        last = max(at for at, line in enumerate(damage.lines) if at == 0 or says_something(line))
        return ledger.text_with(damage.lines[:last] + damage.lines[last + 1 :])
    start = _last_of_owner(ledger) if ledger.has_bots else _last_entered(ledger)
    return None if start is None else ledger.text_before(start)


def _last_of_owner(ledger: Ledger) -> int | None:
    """Find the owner's last action against bots. The first deal was nobody's doing."""
    for place, event in reversed(list(enumerate(ledger.match.events))):
        if isinstance(event, Found):  # the bots were given their cards here, and could not play before it
            return None
        is_own_move = isinstance(event, Moved) and event.seat == ledger.owner and event.move.action != "void"
        if is_own_move or isinstance(event, Rejoined) or (isinstance(event, Dealt) and place):
            return place
    return None


def _last_entered(ledger: Ledger) -> int | None:
    """Find where the last entry starts, with any turns that it skipped."""
    if not (log := latest_deal(ledger.match, ledger.owner)):
        return None
    start = log[-1].start
    while log[-1].seat is not None and isinstance(ledger.match.events[start - 1], Missed):
        start -= 1
    return start
