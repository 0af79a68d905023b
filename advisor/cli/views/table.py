"""A deal in progress as one player sees it, and its end."""

from dataclasses import replace

from advisor.cli.screen import ends, say, table, text
from advisor.cli.views.hand import arrangement_table, one_line, wild_label
from advisor.learn.watch import collection, safest_discards
from advisor.position import Position
from advisor.table.deal import Deal
from advisor.table.record import Record
from advisor.words import count
from advisor.worth import worth
from solver.cards import by_rank, names
from solver.model import arrange

PILE_SHOWN = 12


def show_hand(position: Position) -> None:
    """A 14th card lies with the loose ones: which card goes is for the player to find."""
    best = worth(position)
    laid = best.arrangement
    if best.finish:
        laid = replace(laid, unmelded=by_rank((*laid.unmelded, best.finish), position.wild))
    say(arrangement_table(laid, position.wild))


def show_table(record: Record) -> None:
    """The start of the owner's turn."""
    position = record.deal.position()
    total = f", your total {position.total}" * (position.total is not None)
    title = text(f"Deal {len(record.deals)}, turn {position.turn}{total}", "bold")
    say("", ends(title, wild_label(position.wild)))
    show_hand(position)
    say("", table(_pile_rows(record.deal, position) + opponent_rows(record), "<<"))


def _pile_rows(deal: Deal, position: Position) -> list[tuple[str, str]]:
    barred = "" if position.may_take_open else ", a joker that may not be taken"
    rows = [("Open card", f"{position.open}{barred}")]
    if under := [card for card, _ in reversed(deal.pile[:-1])]:
        rows.append(("Under it", names(under[:PILE_SHOWN]) + " ..." * bool(under[PILE_SHOWN:])))
    if position.closed:
        rows.append(("Face down", f"{position.closed}, your own discard"))
    return rows


def opponent_rows(record: Record, guessing: bool = False) -> list[tuple[str, str]]:
    """What each opponent has picked and, when guessing, what they seem to collect."""
    deal, rows = record.deal, []
    for seat, name in enumerate(record.match.players):
        if seat != record.owner and seat not in deal.paid:
            picked, wants = collection(deal, record.owner, seat)
            guess = f"; likely to want {names(wants)}" * bool(guessing and wants)
            rows += [(name, f"picked {names(picked)}{guess}")] * bool(picked)
    return rows


def safety_rows(record: Record) -> list[tuple[str, str]]:
    deal = record.deal
    position = deal.position()
    safest = safest_discards(position) if position.must_discard else {}
    listed = ", ".join(f"{card} {chance:.0%}" for card, chance in safest.items())
    following = record.match.players[deal.next_after(deal.seat)]
    return [("Safest", f"{listed} (estimated chance to help {following})")] * bool(safest)


def turn_told(deal: Deal, name: str) -> str:
    """The turn just ended, as the rest of the table saw it."""
    last = deal.moves[-1][1]
    if last.action in ("drop", "void"):
        return f"{name} drops." if last.action == "drop" else "Play is going round in circles."
    draw = deal.moves[-2][1]
    if draw.action == "closed" and last.action == "discard" and not deal.rules.closed_deck:
        return f"{name} takes the face-down card and puts one back."
    end = {"show": "shows", "wrong": "shows wrongly"}.get(last.action, f"discards {last.card}")
    return f"{name} {f'takes {draw.card}' if draw.action == 'open' else 'draws closed'} and {end}."


def show_ending(record: Record) -> None:
    """Every known hand at its cheapest, and what each player pays."""
    deal, players = record.deal, record.match.players
    if deal.winner is None:
        say("", "The deal is void: nobody pays.", style="bold")
    else:
        gain = f", gaining {count(round(deal.result(deal.winner)), 'point')}"
        known = deal.rules.match != "pool" and None not in map(deal.points, deal.dealt_to)
        winner = "You win" if deal.winner == record.owner else f"{players[deal.winner]} wins"
        say("", f"{winner} the deal{gain * known}.", style="bold")
    rows = []
    for seat in filter(deal.knows, deal.dealt_to):
        laid = arrange(deal.hands[seat], deal.rules, deal.layout.wild)
        rows.append(
            (players[seat], "won" if seat == deal.winner else f"pays {deal.points(seat)}", one_line(laid))
        )
    say(table(rows, "<<<"), "")
