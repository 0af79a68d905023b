"""The JSON of each command but `score`. The answer for a hand is public API, so it has `to_json`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from advisor.advice.check import Verdict
from advisor.advice.worth import FORMAT
from advisor.arena.contest import Report
from advisor.arena.standing import Tally
from advisor.game.moves import Move
from advisor.game.rules import PRESETS, Rules
from advisor.game.words import in_ascii
from solver.cards import codes

if TYPE_CHECKING:  # these load the engine, which `rules` and `score` must not wait for
    from advisor.coach.form import Form
    from advisor.coach.grades import Decision, Grade
    from advisor.coach.review import Review

Json = dict[str, Any]


def rules_json(rules: Rules | None) -> Json:
    """Every key of these rules or, with none, of each preset."""
    if rules is None:
        return {"format": FORMAT, "presets": {name: preset.keys() for name, preset in PRESETS.items()}}
    return {"format": FORMAT} | rules.keys()


def verdict_json(verdict: Verdict) -> Json:
    groups = [
        {
            "cards": codes(group.cards),
            "kind": group.meld.kind if group.meld else None,
            "why": in_ascii(group.why),
        }
        for group in verdict.groups
    ]
    answer = {"format": FORMAT, "valid": verdict.valid, "groups": groups, "notes": list(verdict.notes)}
    if not (verdict.laid and verdict.best):
        return answer
    return answer | {
        "deadwood": verdict.laid.deadwood,
        "points": verdict.laid.points,
        "missing": verdict.laid.missing,
        "finish": verdict.finish.code if verdict.finish else None,
        "show_by": verdict.laid.show_by,
        "best": verdict.best.to_json(),
    }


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


def reviews_json(name: str, whole: "Review", reviews: Mapping[int, "Review"], least: "Grade | None") -> Json:
    deals = [{"deal": number, **_review_json(review, least)} for number, review in reviews.items()]
    return {"format": FORMAT, "player": name, **_totals_json(whole), "deals": deals}


def _totals_json(review: "Review") -> Json:
    return {
        "decisions_made": len(review.decisions),
        "loss": round(review.loss, 3),
        "loss_per_decision": round(review.loss_per_decision, 3),
        "grades": review.grades,
    }


def _review_json(review: "Review", least: "Grade | None") -> Json:
    return {
        "decisions": [_decision_json(decision) for decision in review.shown(least)],
        **_totals_json(review),
        "result": review.result,
        "luck": {kind: round(points, 3) for kind, points in review.luck.items()},
        "win_chances": [
            {"turn": turn, "win_chance": round(chance, 4)} for turn, chance in review.win_chances.items()
        ],
    }


def _decision_json(decision: "Decision") -> Json:
    position = decision.position
    return {
        "turn": position.turn,
        "hand": codes(position.hand),
        "open": position.open.code if position.open else None,
        "played": _move_json(decision.move),
        "best": _move_json(decision.best.move),
        "loss": round(decision.loss, 3),
        "grade": decision.grade,
        "win_chance": round(decision.win_chance, 4),
        "why_played": in_ascii(decision.why_chosen),
        "why_best": in_ascii(decision.why_best),
        "outs_given_up": {card.code: copies for card, copies in decision.outs_given_up.items()},
    }


def form_json(form: "Form") -> Json:
    loss, margin = form.lately
    return {
        "format": FORMAT,
        "deals": len(form.deals),
        "decisions": len(form.decisions),
        "loss_per_decision": {"mean": round(loss, 3), "margin": round(margin, 3)} if form.deals else None,
        "level": form.level,
        "periods": [
            period._asdict()
            | {"day": period.day.isoformat(), "loss_per_decision": round(period.loss_per_decision, 3)}
            for period in form.periods
        ],
        "mistakes": [
            {"kind": name, "times": times, "loss": round(loss, 3)} for name, times, loss in form.habits
        ],
    }


def _move_json(move: Move) -> Json:
    return {"move": move.action, "card": move.card.code if move.card else None}
