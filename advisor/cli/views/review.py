"""A review: the decisions, a chart of the win chance, and luck apart from skill."""

from collections.abc import Mapping

from advisor.cli.screen import indented, say, table, text
from advisor.cli.views.chart import WIDTH, chart
from advisor.cli.views.hand import by_suit
from advisor.coach.grades import Decision, Grade
from advisor.coach.review import Review, together
from advisor.game.words import count, move_name, signed

COLUMNS = "{:>4}  {:<22}{:<18}{:>5}  {}"
GRADE_STYLES = {None: "", "inaccuracy": "yellow", "mistake": "bold yellow", "blunder": "bold red"}
LUCK = {"hand": "the hand dealt", "draws": "closed draws", "table": "the others' cards and play"}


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
        why = decision.why_best if decision.chosen else decision.why_chosen
        say(indented(by_suit(position.hand, position.hand_rules), 6), indented(why, 6))


def _chart(chances: Mapping[int, float]) -> list[str]:
    """A column for each turn, or for every few in a very long deal."""
    turns = list(chances)[:: 1 + (len(chances) - 1) // WIDTH]
    columns = {str(turn): chances[turn] for turn in turns}
    return ["  Chance to show first, by turn", *chart(columns, 1, "{:.0%}")]
