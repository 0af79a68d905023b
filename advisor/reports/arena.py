"""The JSON of `arena`."""

from advisor.arena.contest import Report
from advisor.arena.standing import Tally
from advisor.reports import FORMAT, Json


def arena_json(report: Report) -> Json:
    standing, contest = report.standing, report.contest
    answer = {
        "format": FORMAT,
        "a": report.first,
        "b": report.second,
        "rules": contest.rules.changes(),
        "players": contest.players,
        "drops": contest.has_drops,
        "seed": contest.seed,
        "opponents": contest.opponents,
        report.unit: standing.games,
        **_figures(standing.won, standing.points),
        "void": standing.void,
        "dropped": standing.dropped,
        "interrupted": report.interrupted,
    }
    if report.by_hand:
        answer["by_hand"] = [
            {"jokers": jokers, "pure_sequence": pure, "deals": won.count, **_figures(won, points)}
            for (jokers, pure), (won, points) in sorted(standing.by_hand.items())
        ]
    return answer


def _figures(won: Tally, points: Tally) -> Json:
    return {"won": won.estimate._asdict(), "points": points.estimate._asdict()}
