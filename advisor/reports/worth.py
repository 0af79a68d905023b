"""The JSON of a hand's exact figures, and of the check of a show."""

from advisor.advice.check import Verdict
from advisor.advice.worth import Worth
from advisor.reports import FORMAT, Json
from advisor.wording.cards import in_ascii
from advisor.wording.groups import group_words
from advisor.wording.notes import note_words
from solver.cards import RANK_NAMES, Cards, codes, wild_rank
from solver.melds import Meld


def worth_json(worth: Worth) -> Json:
    laid = worth.arrangement
    answer: Json = {
        "hand": codes(worth.hand),
        "wild": RANK_NAMES[worth.wild] if worth.wild else None,
        "can_show": worth.can_show,
        "deadwood": worth.deadwood,
        "points": worth.points,
        "distance": worth.distance,
        "melds": [_meld_json(meld) for meld in laid.melds],
        "loose": codes(laid.loose),
        "finish": worth.finish.code if worth.finish else None,
        "waiting": [_meld_json(meld) for meld in laid.waiting],
        "missing": laid.missing,
        "jokers": codes(sorted(worth.hand_rules.jokers)),
    }
    if worth.hand_rules.special_shows:
        answer |= {"show_by": laid.show_by, "progress": worth.progress, "distances": worth.distances}
    if held := worth.value_cards:
        answer["value_cards"] = held._asdict() | {"cards": codes(held.cards), "kinds": codes(held.kinds)}
    return answer


def rank_names(cuts: Cards) -> tuple[str, ...]:
    """Name the ranks that these cut cards make wild."""
    return tuple(RANK_NAMES[rank] for rank in sorted(set(map(wild_rank, cuts))))


def _meld_json(meld: Meld) -> Json:
    return {"kind": meld.kind, "cards": codes(meld.cards), "stands_for": codes(meld.stands_for)}


def verdict_json(verdict: Verdict) -> Json:
    groups = [
        {
            "cards": codes(group.cards),
            "kind": group.meld.kind if group.meld else "dublee" if group.is_dublee else None,
            "why": in_ascii(group_words(group)),
        }
        for group in verdict.groups
    ]
    notes = list(map(note_words, verdict.notes))
    answer = {"format": FORMAT, "valid": verdict.valid, "groups": groups, "notes": notes}
    answer["shows_if_wild"] = list(rank_names(verdict.shows_if_cut or ()))
    if not (verdict.laid and verdict.best):
        return answer
    return answer | {
        "deadwood": verdict.laid.deadwood,
        "points": verdict.laid.points,
        "missing": verdict.laid.missing,
        "finish": verdict.finish.code if verdict.finish else None,
        "show_by": verdict.laid.show_by,
        "best": worth_json(verdict.best),
    }
