"""A review: the decisions, a chart of the win chance, and luck apart from skill."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from advisor.cli.screen import indented, say, table, text
from advisor.cli.views.chart import WIDTH, chart
from advisor.cli.views.hand import by_suit, with_star
from advisor.coach.grades import Decision, Grade
from advisor.coach.review import Numbered, Review, together
from advisor.wording.coach import (
    cut_words,
    deal_name,
    grade_words,
    luck_and_skill,
    mistake_words,
    summary,
    why_lost,
)
from advisor.wording.moves import move_words

WHAT_NEXT = (
    "play --from FILE --deal N --turn N plays on from a mistake, and quiz --theme mistakes asks yours again."
)
COLUMNS = "{:>4}  {:<18}{:<18}{:>5}  {}"
GRADE_STYLES = {None: "", "inaccuracy": "yellow", "mistake": "bold yellow", "blunder": "bold red"}


def show_reviews(name: str, reviews: Sequence[tuple[Numbered, Review]], least: Grade | None) -> None:
    whole = together(review for _, review in reviews)
    for one, review in reviews:
        show_review(review, f"{name}, {deal_name(one)}", least)
        say()
    if len(reviews) > 1:
        say(f"In {len(reviews)} deals: {summary(whole)}", style="bold")
    say("Losses, luck and chances are estimates.", style="dim")
    if whole.shown("inaccuracy"):
        say(WHAT_NEXT, style="dim")


def show_review(review: Review, title: str, least: Grade | None) -> None:
    if not review.judged:
        say(f"{title}: no decision was made.", style="bold")
        return
    say(f"{title}: {summary(review)}", style="bold")
    if shown := review.shown(least):
        say(cut_words(review), text(COLUMNS.format("Turn", "Played", "Best", "Loss", ""), "dim"))
    for decision in shown:
        _show_decision(decision)
    if len(review.win_chances) > 1:
        say("", *_chart(review.win_chances))
    say("", table(luck_and_skill(review), "<>"))


def mistake_lines(review: Review) -> list[Text]:
    """One line for each, the dearest first."""
    mistakes = sorted(review.shown("inaccuracy"), key=lambda decision: -decision.loss)
    return [text(f"  {mistake_words(decision)}", GRADE_STYLES[decision.grade]) for decision in mistakes]


def _show_decision(decision: Decision) -> None:
    position, is_best = decision.position, decision.chosen is decision.best
    has_deck = position.rules.closed_deck
    best = (
        ("the same", "")
        if is_best
        else (move_words(decision.best.move, "label", has_deck), f"{decision.loss:.1f}")
    )
    row = COLUMNS.format(
        position.turn, move_words(decision.move, "label", has_deck), *best, grade_words(decision)
    )
    say(row, style=GRADE_STYLES[decision.grade])
    if decision.grade:
        facing = f"   open {with_star(position.open, position.hand_rules)}" if position.open else ""
        say(
            indented(by_suit(position.hand, position.hand_rules) + facing, 6), indented(why_lost(decision), 6)
        )


def _chart(chances: Mapping[int, float]) -> list[str]:
    """A column for each turn, or for every few in a very long deal."""
    turns = list(chances)[:: 1 + (len(chances) - 1) // WIDTH]
    columns = {str(turn): chances[turn] for turn in turns}
    return ["  Chance to show first, by turn", *chart(columns, 1, "{:.0%}")]
