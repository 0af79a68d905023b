"""A review: how the deals went and the dearest mistakes, or every decision."""

from collections.abc import Mapping, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from advisor.advice.holding import as_held
from advisor.cli.screen import Part, fitted, indented, say, text
from advisor.cli.views.chart import WIDTH, chart
from advisor.cli.views.hand import in_lines
from advisor.coach.grades import Decision, Grade
from advisor.coach.review import MOST_MISTAKES, Numbered, Review, pooled
from advisor.wording.cards import n_deals, starred
from advisor.wording.coach import cut_words, deal_name, move_made, outcome, summary, why_lost
from advisor.wording.moves import move_words
from solver.arrangement import one_line
from solver.messages import joined

Reviews = Sequence[tuple[Numbered, Review]]

HEIGHT = 22  # with the command and the next prompt, 24 lines
WIDEST_HAND = 70
COLUMNS = "{:>4}  {:<18}{:<18}{:>5}  {}"
GRADE_STYLES = {None: "", "inaccuracy": "yellow", "mistake": "bold yellow", "blunder": "bold red"}


def show_summary(reviews: Reviews, seat: int, players: Sequence[str], more: str = "") -> None:
    """Show on one screen how the deals went, and the dearest mistakes. `more` says where the rest is."""
    whole, (first, _) = pooled(review for _, review in reviews), reviews[0]
    title = f"{_title(first, seat, players)} {cut_words(reviews[0][1])}"
    if reviews[1:]:
        won = sum(one.deal.winner == seat for one, _ in reviews)
        title = f"{players[seat]}: won {won} of {n_deals(len(reviews))}."
    parts = [Part(text(title, "bold")), Part(summary(whole) if whole.judged else "No decision was made.")]
    mistakes = [(one, decision) for one, review in reviews for decision in review.dearest]
    mistakes.sort(key=lambda mistake: -mistake[1].loss)
    for place, (one, decision) in enumerate(mistakes[:MOST_MISTAKES]):
        when = f"Deal {one.number}, turn" if reviews[1:] else "Turn"
        shown = Group("", _mistake(when, decision), *_grounds(decision, 2))
        parts.append(Part(shown, -place if place else None))
    say(*fitted([*parts, *([Part(""), Part(text(more, "dim"))] if more else [])], HEIGHT))


def show_in_full(reviews: Reviews, seat: int, players: Sequence[str], least: Grade | None) -> None:
    """Show every decision, or those of at least this grade, deal by deal."""
    for one, review in reviews:
        say(_title(one, seat, players), style="bold")
        say(summary(review) if review.judged else "No decision was made.")
        if shown := review.shown(least):
            say(cut_words(review), text(COLUMNS.format("Turn", "Played", "Best", "Loss", ""), "dim"))
        for decision in shown:
            _show_decision(decision)
        if len(review.win_chances) > 1:
            say("", *_chart(review.win_chances))
        say()
    if reviews[1:]:
        say(f"In {len(reviews)} deals: {summary(pooled(review for _, review in reviews))}", style="bold")
    say("Losses and chances are estimates.", style="dim")


def mistake_lines(review: Review) -> list[Text]:
    return [_mistake("  Turn", decision) for decision in review.dearest[:MOST_MISTAKES]]


def _mistake(when: str, decision: Decision) -> Text:
    position, stopped = decision.position, ", stopped" if decision.help == "stopped" else ""
    best = starred(move_words(decision.best.move, has_deck=position.rules.closed_deck), position.hand_rules)
    words = f"{best}, rather than {move_made(decision)} ({decision.loss:.1f} points{stopped})"
    return text(f"{when} {position.turn}: {words}", GRADE_STYLES[decision.grade])


def _title(one: Numbered, seat: int, players: Sequence[str]) -> str:
    return f"{players[seat]}, {deal_name(one)}: {outcome(one.deal, seat, players)}."


def _grounds(decision: Decision, indent: int) -> list[RenderableType]:
    """Lay out the hand as it was held, and why the move was wrong."""
    position = decision.position
    groups = one_line(as_held(position)).split(" | ") + ([f"open {position.open}"] if position.open else [])
    hand = in_lines((starred(group, position.hand_rules) for group in groups), WIDEST_HAND)
    return [indented(hand, indent), indented(why_lost(decision), indent)]


def _show_decision(decision: Decision) -> None:
    has_deck, best = decision.position.rules.closed_deck, ("the same", "")
    if decision.chosen is not decision.best:
        best = move_words(decision.best.move, "label", has_deck), f"{decision.loss:.1f}"
    played = move_words(decision.move, "label", has_deck)
    row = COLUMNS.format(decision.position.turn, played, *best, _grade(decision))
    say(row, style=GRADE_STYLES[decision.grade])
    if decision.grade:
        say(*_grounds(decision, 6))


def _grade(decision: Decision) -> str:
    if decision.help == "stopped":
        return "blunder, stopped"
    is_close = decision.is_close_call and decision.chosen is not decision.best
    return joined(["close call" if is_close else decision.grade, decision.help and "with help"], ", ")


def _chart(chances: Mapping[int, float]) -> list[str]:
    """Draw a column for each turn, or for every few in a very long deal."""
    turns = list(chances)[:: 1 + (len(chances) - 1) // WIDTH]
    columns = {str(turn): chances[turn] for turn in turns}
    return ["  Chance to show first, by turn", *chart(columns, 1, "{:.0%}")]
