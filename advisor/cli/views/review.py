"""A review: the decisions, a chart of the win chance, and luck apart from skill."""

from collections.abc import Mapping

from advisor.cli.screen import indented, say, table, text
from advisor.cli.views.advice import outs_list
from advisor.coach.grades import Decision, Grade
from advisor.coach.review import Review, together
from advisor.game.words import count, move_name, signed
from solver.cards import names

COLUMNS = "{:>4}  {:<22}{:<18}{:>5}  {}"
GRADE_STYLES = {None: "", "inaccuracy": "yellow", "mistake": "bold yellow", "blunder": "bold red"}
LUCK = {"hand": "the hand dealt", "draws": "closed draws", "table": "the others' cards and play"}
CHART_ROWS = 5
CHART_WIDTH = 66


def show_reviews(name: str, reviews: Mapping[int, Review], least: Grade | None) -> None:
    for number, review in reviews.items():
        show_review(review, f"{name}, deal {number}", least)
        say()
    if len(reviews) > 1:
        say(f"In {len(reviews)} deals: {_summary(together(reviews.values()))}", style="bold")
    say("Losses, luck and chances are estimates.", style="dim")


def show_review(review: Review, title: str, least: Grade | None) -> None:
    if not review.decisions:
        say(f"{title}: no decision was made.", style="bold")
        return
    say(f"{title}: {_summary(review)}", style="bold")
    if shown := review.shown(least):
        say("", text(COLUMNS.format("Turn", "Played", "Best", "Loss", ""), "dim"))
    for decision in shown:
        _show_decision(decision)
    if len(review.win_chances) > 1:
        say("", *_chart(review.win_chances))
    rows = [(f"Luck: {LUCK[kind]}", signed(points)) for kind, points in review.luck.items()]
    rows.append(("Skill: points lost", signed(-review.loss)))
    if review.result is not None:
        rows.append(("Result", signed(review.result)))
    say("", table(rows, "<>"))


def _summary(review: Review) -> str:
    graded = [count(times, grade).replace("acys", "acies") for grade, times in review.grades.items() if times]
    lost = f"{review.loss:.1f} points lost in {count(len(review.decisions), 'decision')}"
    return f"{lost}, {review.loss_per_decision:.2f} each; {', '.join(graded) or 'no mistakes'}."


def _show_decision(decision: Decision) -> None:
    position, is_best = decision.position, decision.chosen is decision.best
    best = ("the same", "") if is_best else (move_name(decision.best.move), f"{decision.loss:.1f}")
    row = COLUMNS.format(position.turn, move_name(decision.move), *best, decision.grade or "")
    say(row, style=GRADE_STYLES[decision.grade])
    if decision.grade:
        lines = [
            f"Hand: {names(sorted(position.hand))}",
            f"Played: {decision.why_chosen}",
            f"Best: {decision.why_best}",
        ]
        if decision.outs_given_up:
            lines.append(f"Outs given up: {outs_list(decision.outs_given_up)}")
        say(*(indented(line, 6) for line in lines))


def _chart(chances: Mapping[int, float]) -> list[str]:
    """A column for each turn, or for every few in a very long deal."""
    turns = list(chances)[:: 1 + (len(chances) - 1) // CHART_WIDTH]
    width = min(4, CHART_WIDTH // len(turns))
    lines = ["  Chance to show first, by turn"]
    for row in reversed(range(CHART_ROWS)):
        halves = (round(2 * CHART_ROWS * chances[turn]) - 2 * row for turn in turns)
        blocks = (" ▄█"[max(0, min(2, half))] * max(1, width - 1) for half in halves)
        lines.append(f"  {(row + 1) / CHART_ROWS:4.0%} |" + "".join(block.rjust(width) for block in blocks))
    step = 1 if width > 2 else 5
    return [*lines, " " * 8 + "".join(f"{turn:>{width}}".ljust(width * step) for turn in turns[::step])]
