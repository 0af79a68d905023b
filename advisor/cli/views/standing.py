"""An arena's result."""

from advisor.arena.contest import MOST_JOKERS, Report
from advisor.arena.standing import Tally
from advisor.cli.screen import say, table
from advisor.wording.cards import signed


def show_report(report: Report) -> None:
    standing, contest = report.standing, report.contest
    stopped = ", stopped early" if report.interrupted else ""
    say(f"{report.first} against {report.second}: {standing.games:,} {report.unit}{stopped}", style="bold")
    drops = "on" if contest.has_drops else "off"
    say(f"Rules {contest.rules.name}, {contest.players} players, drops {drops}, seed {contest.seed}", "")
    if not standing.games:
        return
    rows = [
        ("Won", f"{_share(standing.won)}  (even is {1 / contest.players:.1%})"),
        ("Points a deal", _points(standing.points)),
        ("Void", f"{standing.void:,}"),
    ]
    if contest.has_drops and not contest.matches:
        rows.append(("Dropped", f"{standing.dropped / standing.games:.1%}"))
    say(table(rows, "<<"), "")
    if report.by_hand:
        hands = []
        for (jokers, pure), (won, points) in sorted(standing.by_hand.items()):
            dealt = f"{jokers}+" if jokers == MOST_JOKERS else str(jokers)
            hands.append((dealt, "yes" if pure else "no", f"{won.count:,}", _share(won), _points(points)))
        say(table(hands, "<<>>>", ("Jokers dealt", "Pure sequence", "Deals", "Won", "Points a deal")), "")
    say(f"Figures are for {report.first}; ± is the 95% interval.", style="dim")


def _share(tally: Tally) -> str:
    mean, margin = tally.estimate
    return f"{mean:.1%}" + ("" if margin is None else f" ± {100 * margin:.1f}")


def _points(tally: Tally) -> str:
    mean, margin = tally.estimate
    return signed(mean, 2) + ("" if margin is None else f" ± {margin:.2f}")
