"""A league, as sentences and cells."""

from collections import Counter
from decimal import Decimal
from pathlib import Path

from advisor.flows.score.league import League, LeftOut
from advisor.game.words import count
from advisor.storage.files import label
from advisor.wording.settlement import gains

NO_MATCH = "No sheet with a deal on it was found."


def league_titles(league: League) -> tuple[str, ...]:
    nets = (f"Net {currency or ''}".strip() for currency in (league.currency, *league.other_currencies))
    return "", "Matches", "Wins", "Deals", "Deals won", "Drops", *nets


def league_heading(league: League) -> str:
    first, last, matches = league.days[0], league.days[-1], len(league.days)
    when = f"on {first}" if first == last else f"from {first} to {last}"
    return f"{matches:,} {'match' if matches == 1 else 'matches'}, {when}."


def league_rows(league: League) -> list[tuple[str, ...]]:
    players = league.players
    others = (
        [one.other_nets.get(currency, Decimal()) for one in players] for currency in league.other_currencies
    )
    columns = map(gains, ([one.net for one in players], *others))
    return [
        (one.name, *map(str, (one.matches, one.wins, one.deals, one.deals_won, one.drops)), *nets)
        for one, *nets in zip(players, *columns, strict=True)
    ]


def why_left_out(one: LeftOut) -> str:
    name = label(Path(one.path.name))
    if one.error:
        return one.error.cause
    if one.original:
        return f"{name} is a copy of {label(Path(one.original.name))}, which is counted."
    return {
        "unread": f"{name} cannot be read.",
        "empty": f"{name} has no deal on it.",
        "unsettled": f"The pot of {name} has not been won or split yet.",
    }[one.why]


def league_notes(league: League) -> list[str]:
    """A line for each file that may need attention, and a count of the rest."""
    times = Counter(one.why for one in league.left_out)
    notes = [f"Left out: {why_left_out(one)}" for one in league.left_out if one.why in ("unread", "copy")]
    if times["empty"]:
        notes.append(f"Left out: {count(times['empty'], 'sheet')} with no deal.")
    if times["unsettled"]:
        notes.append(f"Net leaves out {count(times['unsettled'], 'pot')} that nobody has won or split yet.")
    return notes
