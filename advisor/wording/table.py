"""What happens at a table, in words."""

from advisor.coach.review import Review
from advisor.flows.table import TableView, Turn
from advisor.game.deal import Deal
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.words import count, signed

GAMES = {
    "points": "Points",
    "pool101": "Pool to 101",
    "pool201": "Pool to 201",
    "deals": "Deals",
    "open-sequence": "Open Sequence",
    "21-card": "21 cards",
}
LUCK = {"hand": "the hand dealt", "draws": "closed draws", "table": "the others' cards and play"}


def game_name(rules: Rules) -> str:
    base, *changed = rules.changes().values()
    return f"{GAMES[base]} with house rules" if changed else GAMES[base]


def turn_told(turn: Turn, match: Match) -> str:
    """A turn as the rest of the table saw it."""
    if turn.end.action == "void":
        return "Play is going round in circles."
    return f"{match.players[turn.seat]} {deed(turn, match.rules)}."


def deed(turn: Turn, rules: Rules) -> str:
    draw, last = turn.draw, turn.end
    if draw is None:
        return "drops"
    if draw.action == "closed" and last.action == "discard" and not rules.closed_deck:
        return "takes the face-down card and puts one back"
    end = {"show": "shows", "wrong": "shows wrongly"}.get(last.action, f"discards {last.card}")
    return f"{f'takes {draw.card}' if draw.action == 'open' else 'draws closed'} and {end}"


def ending_told(deal: Deal, view: TableView) -> str:
    if deal.winner is None:
        return "The deal is void: nobody pays."
    gain = f", gaining {count(round(deal.result(deal.winner)), 'point')}"
    is_known = deal.rules.match != "pool" and None not in map(deal.points, deal.dealt_to)
    winner = "You win" if deal.winner == view.owner else f"{view.match.players[deal.winner]} wins"
    return f"{winner} the deal{gain if is_known else ''}."


def review_told(review: Review) -> str:
    graded = [count(times, grade) for grade, times in review.grades.items() if times]
    lost = f"{review.loss:.1f} points lost in {count(len(review.decisions), 'decision')}"
    return f"{lost}, {review.loss_per_decision:.2f} each; {', '.join(graded) or 'no mistakes'}."


def luck_and_skill(review: Review) -> list[tuple[str, str]]:
    rows = [(f"Luck: {LUCK[kind]}", signed(points)) for kind, points in review.luck.items()]
    rows.append(("Skill: points lost", signed(-review.loss)))
    if review.result is not None:
        rows.append(("Result", signed(review.result)))
    return rows
