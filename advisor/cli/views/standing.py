"""An arena's result, for the screen and as JSON."""

from typing import Any, NamedTuple

from advisor.cli.screen import say, table
from advisor.table.arena import Contest, Standing, Tally
from advisor.words import signed
from advisor.worth import FORMAT


class Report(NamedTuple):
    first: str
    second: str
    contest: Contest
    standing: Standing
    interrupted: bool
    by_hand: bool

    @property
    def unit(self) -> str:
        return "matches" if self.contest.matches else "deals"

    @property
    def has_drops(self) -> bool:
        return self.contest.rules.has_drops(self.contest.players)

    def show(self) -> None:
        standing, contest = self.standing, self.contest
        stopped = ", stopped early" * self.interrupted
        say(f"{self.first} against {self.second}: {standing.games:,} {self.unit}{stopped}", style="bold")
        drops = "on" if self.has_drops else "off"
        say(f"Rules {contest.rules.name}, {contest.players} players, drops {drops}, seed {contest.seed}", "")
        if not standing.games:
            return
        rows = [
            ("Won", f"{_share(standing.won)}  (even is {1 / contest.players:.1%})"),
            ("Points a deal", _points(standing.points)),
            ("Void", f"{standing.void:,}"),
        ]
        if self.has_drops and not contest.matches:
            rows.append(("Dropped", f"{standing.dropped / standing.games:.1%}"))
        say(table(rows, "<<"), "")
        if self.by_hand:
            hands = [
                (
                    f"{jokers}{'+' * (jokers == 3)}",
                    "yes" if pure else "no",
                    f"{won.count:,}",
                    _share(won),
                    _points(points),
                )
                for (jokers, pure), (won, points) in sorted(standing.by_hand.items())
            ]
            say(table(hands, "<<>>>", ("Jokers dealt", "Pure sequence", "Deals", "Won", "Points a deal")), "")
        say(f"Figures are for {self.first}; ± is the 95% interval.", style="dim")

    def to_json(self) -> dict[str, Any]:
        standing, contest = self.standing, self.contest
        hands = [
            {"jokers": jokers, "pure_sequence": pure, "deals": won.count, **_figures(won, points)}
            for (jokers, pure), (won, points) in sorted(standing.by_hand.items())
        ]
        return {
            "format": FORMAT,
            "a": self.first,
            "b": self.second,
            "rules": contest.rules.changes(),
            "players": contest.players,
            "drops": self.has_drops,
            "seed": contest.seed,
            self.unit: standing.games,
            **_figures(standing.won, standing.points),
            "void": standing.void,
            "dropped": standing.dropped,
            "interrupted": self.interrupted,
        } | ({"by_hand": hands} if self.by_hand else {})


def _figures(won: Tally, points: Tally) -> dict[str, Any]:
    return {"won": won.estimate._asdict(), "points": points.estimate._asdict()}


def _share(tally: Tally) -> str:
    mean, margin = tally.estimate
    return f"{mean:.1%}" + ("" if margin is None else f" ± {100 * margin:.1f}")


def _points(tally: Tally) -> str:
    mean, margin = tally.estimate
    return signed(mean, 2) + ("" if margin is None else f" ± {margin:.2f}")
