"""What an action did to a match, and the entries of its log."""

from collections.abc import Sequence
from string import digits
from typing import assert_never

from advisor.flows import changes
from advisor.flows.changes import DamageMended, News, RowCorrected, RowRemoved
from advisor.flows.knock_ons import Agreed, KnockOn, RowGone, RowMoved, TotalsMoved
from advisor.flows.log import LogEntry
from advisor.flows.score.damage import DAMAGED
from advisor.formats.entries import entry_text
from advisor.formats.layout import HIDDEN, cut_text
from advisor.formats.money import amount_text
from advisor.formats.rulefile import setting
from advisor.game import events
from advisor.game.entries import entries_in
from advisor.game.layout import CutNamed, Finding, Layout, OpenNamed
from advisor.game.scoreboard import Row
from advisor.game.words import count, does, whose
from advisor.wording.moves import capitalised, move_words
from solver.cards import names
from solver.errors import FileError
from solver.messages import listing

CHANGED_ELSEWHERE = "A change has come from another screen or command. This is how the game stands now."


def news_words(news: News | None) -> str:
    """Of an undo, a redo, a correction or someone else's change. Any other action speaks for itself."""
    if news is None:
        return ""
    if news.how == "changed_elsewhere":
        return CHANGED_ELSEWHERE
    if news.how == "undone":
        return f"Taken back: {change_words(news)}."
    if news.how == "redone":
        return f"Done again: {change_words(news)}."
    match news.change:
        case RowCorrected(label, knock_ons=rest) if differences := _differences(news.change, news.players):
            return " ".join(
                [f"{capitalised(row_name(label))} is corrected: {differences}.", *map(_knock_on, rest)]
            )
        case RowCorrected(label):
            return f"{capitalised(row_name(label))} said that already."
        case RowRemoved(label, row, players, rest):
            removed = f"{capitalised(row_name(label))} ({_row_words(row, players)}) is removed."
            return " ".join([removed, *map(_knock_on, rest)])
        case DamageMended(line, is_removed, gone, agreed):
            words = [f"The damaged line “{line.strip()}” is {'removed' if is_removed else 'corrected'}."]
            words += [f"The line “{one.strip()}” no longer holds, and is removed." for one in gone]
            return " ".join([*words, *(f"The line “{one}” is added." for one in agreed)])
    return ""


def _knock_on(one: KnockOn) -> str:
    match one:
        case RowMoved(kind, name, old, new) if old == new:
            return f"{whose(name, starts=True)} {kind} stays on {new}, as agreed."
        case RowMoved(kind, name, old, new):
            return f"{whose(name, starts=True)} {kind} is now on {new}, not {old}."
        case RowGone("rejoin", name):
            return f"{whose(name, starts=True)} rejoin is no longer needed, so it goes, with any entry fee."
        case RowGone(kind, name):
            return f"{whose(name, starts=True)} later {kind} no longer applies, so it is removed."
        case Agreed(events.PotSplit(), _, True):
            return (
                "The shares no longer add up to the pot, so the split is removed and the match is open again."
            )
        case Agreed(change, players, True):
            return f"No longer agreed: {table_change_words(change, players)}."
        case Agreed(change, players):
            return f"Agreed: {table_change_words(change, players)}."
    assert isinstance(one, TotalsMoved)
    return f"Totals: {'; '.join(f'{name} {new}, not {old}' for name, (old, new) in one.totals.items())}."


def _row_words(row: Row, players: Sequence[str]) -> str:
    if row.points is not None:
        return result_words(row, players)
    return ", ".join(f"{players[seat]} on {entry.amount}" for seat, entry in entries_in(row).items())


def row_name(label: str) -> str:
    if label.isdecimal():
        return f"deal {label}"
    if label[1:].isdecimal():
        return f"penalty {label.upper()}"
    return "the damaged line" if label == DAMAGED else f"the {label.rstrip(digits)}"


def change_words(news: News) -> str:
    """To stand after a colon."""
    players, change = news.players, news.change
    assert change

    def entry(one: LogEntry) -> str:
        return entry_words(one, players, news.owner, news.has_deck)

    match change:
        case changes.DealScored(number, row):
            return f"deal {number} ({result_words(row, players)})"
        case RowCorrected(label):
            return f"the correction of {row_name(label)} ({_differences(change, players)})"
        case RowRemoved(label, row, seated):
            return f"the removal of {row_name(label)} ({_row_words(row, seated)})"
        case DamageMended(line):
            return f"the mending of the damaged line “{line.strip()}”"
        case changes.DealBegun():
            return "the start of the deal"
        case changes.Entered(entries, 0):
            return listing([entry(one) for one in entries])
        case changes.Entered(entries, unseen):
            return f"{listing([entry(one) for one in entries])}, with {count(unseen, 'unseen turn')}"
        case changes.EntryCorrected(old, new):
            return f"the correction of “{entry(old)}” to “{entry(new)}”"
        case changes.StakesSet():
            return "the change of stakes"
        case changes.OpponentsSet():
            return "the change of whom the advice assumes"
        case changes.LineWritten(text):
            return f"the line “{text.strip()}”"
        case _:
            assert_never(change)


def result_words(row: Row, players: Sequence[str]) -> str:
    paid = (f"{players[seat]} {points}" for seat, points in (row.points or {}).items() if seat != row.seat)
    agreed = "; as agreed" if row.agreed else ""
    if row.seat is None:
        return (
            f"{', '.join(paid)}{agreed}" if row.kind == "penalty" else f"no winner; {', '.join(paid)}{agreed}"
        )
    return f"{players[row.seat]} {'collects' if row.kind == 'penalty' else 'won'}; {', '.join(paid)}{agreed}"


def _differences(change: RowCorrected, players: Sequence[str]) -> str:
    before, after = entries_in(change.old), entries_in(change.new)
    entries = {seat: (before[seat], after[seat]) for seat in before if seat in after}
    return "; ".join(
        f"{players[seat]} {entry_text(new)}, not {entry_text(old)}"
        for seat, (old, new) in entries.items()
        if old != new
    )


def entry_words(entry: LogEntry, players: Sequence[str], owner: int, has_deck: bool = True) -> str:
    first = entry.events[0]
    if isinstance(first, events.Dealt):
        return _set_out(entry.field, first.layout, players, owner)
    if isinstance(first, events.Moved) and first.move.action != "void":
        moves = [event.move for event in entry.events if isinstance(event, events.Moved)]
        if first.seat == owner:
            return f"You {move_words(first.move, 'plain', has_deck)}"
        return (
            f"{players[first.seat]} {listing([move_words(move, 'third_person', has_deck) for move in moves])}"
        )
    return ", ".join(_event(event, players, owner) for event in entry.events)


def _set_out(field: str | None, layout: Layout, players: Sequence[str], owner: int) -> str:
    if field == "hand":
        return f"Your cards: {names(layout.hands[owner])}"
    if field == "wild":
        return f"Cut card: {HIDDEN if layout.cut_is_hidden else cut_text(layout.wild, layout.cut) or 'none'}"
    return f"Open card: {layout.open}" if field == "open" else f"First to move: {players[layout.first]}"


def _event(event: events.Event, players: Sequence[str], owner: int) -> str:
    match event:
        case events.Moved():
            return "The deal is void"
        case events.Found(finding):
            return _found(finding)
        case events.Paid(seat, amount, value) if value:
            return f"{does(players[seat], 'pays')} {amount}, with value cards of {value}"
        case events.Paid(seat, amount):
            return f"{does(players[seat], 'pays')} {amount}"
        case events.Revealed(seat, hand):
            return f"{does(players[seat], 'holds')} {names(hand)}"
        case events.Joined(name, total):
            return (
                f"{does(name, 'joins')}" if total is None else f"{does(name, 'joins')} on an agreed {total}"
            )
        case events.AgreedDeal() | events.StartedOn():
            return _agreed_points(event, players)
        case (
            events.DealerChosen()
            | events.Reseated()
            | events.RuleChanged()
            | events.PotSplit()
            | events.StayedIn()
            | events.StayedOut()
        ):
            return table_change_words(event, players)
        case events.Missed(seat):
            return "You play unseen" if seat == owner else f"{players[seat]} plays unseen"
        case events.Won(seat):
            return f"{does(players[seat], 'wins')}"
        case events.Rejoined(seat, _, total):
            return (
                f"{does(players[seat], 'rejoins')}"
                if total is None
                else f"{does(players[seat], 'rejoins')} on an agreed {total}"
            )
        case events.Left(seat):
            return f"{does(players[seat], 'leaves')}"
        case events.SatOut(seat):
            return f"{does(players[seat], 'sits')} out"
    raise TypeError(f"{event} is no entry")


def _agreed_points(event: events.AgreedDeal | events.StartedOn, players: Sequence[str]) -> str:
    if isinstance(event, events.StartedOn):
        return f"the starting totals ({', '.join(map(str, event.totals))})"
    paid = ", ".join(
        f"{players[seat]} {amount}" for seat, amount in event.amounts.items() if seat != event.winner
    )
    return f"the penalty ({paid})" if event.is_penalty else f"the agreed deal ({paid})"


def table_change_words(change: events.TableChange, players: Sequence[str]) -> str:
    match change:
        case events.DealerChosen(seat):
            return f"{players[seat]} as the dealer"
        case events.Reseated(order):
            return f"the seats {', '.join(players[seat] for seat in order)}"
        case events.RuleChanged(key, value):
            return f"the rule {setting(key, value)}"
        case events.StayedIn(seat, deals):
            played = count(deals, "deal")
            return f"{does(players[seat], 'stays', starts=False)} in for the {played} already played"
        case events.StayedOut(seat):
            return f"{does(players[seat], 'stays', starts=False)} out, having missed the later deals"
        case events.PotSplit(shares):
            return (
                "the split "
                f"{', '.join(f'{players[seat]} {amount_text(share)}' for seat, share in shares.items())}"
            )
        case _:
            assert_never(change)


def _found(finding: Finding) -> str:
    if isinstance(finding, CutNamed):
        return f"The cut card is {cut_text(finding.wild, finding.cut)}"
    if isinstance(finding, OpenNamed):
        return f"The open card is {finding.card or 'unseen'}"
    return f"Your cards are now {names(finding.hand)}"


def unsaved_words(error: FileError) -> str:
    return f"{error.cause} The last entry is not saved."
