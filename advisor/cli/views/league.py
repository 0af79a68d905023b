"""A league's table."""

from advisor.cli.screen import USUAL_WIDTH, say, table, width
from advisor.flows.score.league import League
from advisor.wording.league import NO_MATCH, TITLES, league_heading, league_notes, league_rows


def show_league(league: League) -> None:
    if league.players:
        titles = TITLES if width() >= USUAL_WIDTH else [title.replace(" ", "\n") for title in TITLES]
        say(league_heading(league), "", table(league_rows(league), "<" + ">" * len(TITLES[1:]), titles))
    else:
        say(NO_MATCH)
    for note in league_notes(league):
        say(note, style="dim")
