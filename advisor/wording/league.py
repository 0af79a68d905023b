"""A league, as sentences and cells."""

from advisor.flows.score.league import League
from advisor.game.words import count
from advisor.wording.settlement import gains

TITLES = ("", "Matches", "Wins", "Deals", "Deals won", "Drops", "Net")
NO_MATCH = "No sheet with a deal on it was found."


def league_heading(league: League) -> str:
    first, last, matches = league.days[0], league.days[-1], len(league.days)
    when = f"on {first}" if first == last else f"from {first} to {last}"
    return f"{matches:,} {'match' if matches == 1 else 'matches'}, {when}."


def league_rows(league: League) -> list[tuple[str, ...]]:
    nets = gains([player.net for player in league.players])
    return [
        (one.name, *map(str, (one.matches, one.wins, one.deals, one.deals_won, one.drops)), net)
        for one, net in zip(league.players, nets, strict=True)
    ]


def league_notes(league: League) -> list[str]:
    notes = [f"Left out: {error.cause}" for error in league.unread]
    if league.unsettled:
        notes.append(f"Net leaves out {count(league.unsettled, 'pot')} that nobody has won or split yet.")
    return notes
