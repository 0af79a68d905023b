"""The end of a deal against bots, on one screen: the last turns, the hands, the mistakes and the totals."""

from advisor.cli.screen import Part, fitted, say, text
from advisor.cli.views.review import mistake_lines
from advisor.cli.views.table import ending_parts
from advisor.coach.review import Review
from advisor.flows.play import PlayView
from advisor.wording.coach import summary
from advisor.wording.score import total_text
from advisor.wording.table import game_state, turn_line

HEIGHT = 21  # with the move before it and the prompt after it, 24 lines


def show_deal_end(view: PlayView, review: Review) -> None:
    """Show the end of a deal. If lines are short, the earliest turns go, and then the cheapest mistakes."""
    match, mistakes = view.match, mistake_lines(review)
    parts = [Part(turn_line(turn, match), place - len(view.turns)) for place, turn in enumerate(view.turns)]
    parts += [Part(""), *map(Part, ending_parts(view)), Part("")]
    if review.judged:
        parts.append(Part(text(f"Your play: {summary(review)}", "bold")))
        parts += [Part(line, len(mistakes) - place) for place, line in enumerate(mistakes)]
    more = "review explains your moves."
    if match.rules.match != "points":
        is_over = match.is_closed or match.is_out(view.owner)
        totals = ", ".join(
            f"{match.players[seat]} {total_text(match, match.totals[seat])}{' (out)' * match.is_out(seat)}"
            for seat in match.order
        )
        parts.append(Part(f"Totals: {totals}. {game_state(match, view.owner) if is_over else ''}"))
        more = "review explains your moves, and sheet shows the score."
    say(*fitted([*parts, Part(text(more, "dim"))], HEIGHT))
