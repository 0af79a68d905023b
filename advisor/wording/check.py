"""The verdict on a show, in words."""

from advisor.advice.check import Verdict
from advisor.advice.worth import Worth
from advisor.game.rules import Rules
from advisor.game.words import away, count, listing
from advisor.wording.hand import WAYS, progress_line
from solver.arrangement import Arrangement, Missing

LACKS: dict[Missing, str] = {
    "pure sequence": "no pure sequence",
    "second sequence": "no second sequence",
    "sequence of four": "no sequence of four",
}


def headline(verdict: Verdict) -> str:
    faulty = sum(group.meld is None for group in verdict.groups)
    if not verdict.laid:
        if len(verdict.groups) == 1:
            return "This group is no meld." if faulty else "This group is a meld."
        return (
            f"{faulty} of these {len(verdict.groups)} groups: no meld." if faulty else "Each group is a meld."
        )
    if verdict.valid:
        way = verdict.laid.show_by
        return "A valid show." if way in (None, "melds") else f"A valid show, {WAYS[way]}."
    laid = verdict.laid
    faults = [LACKS[laid.missing]] if laid.missing else []
    if laid.missing == "pure sequence" and laid.melds:
        faults = ["too few pure sequences"]
    if faulty and verdict.grouped:
        faults.append(f"{count(faulty, 'group')} failing")
    elif faulty:
        faults.append(f"{count(len(laid.unmelded), 'card')} in no meld")
    return f"Not a valid show: {listing(faults)}."


def price_of_failing(laid: Arrangement, rules: Rules) -> str:
    price = (
        f"A wrong show costs {rules.wrong_show}." if rules.wrong_show else "The show would be turned down."
    )
    return f"{price} If someone else shows now, this costs {count(laid.points, 'point')}."


def has_repair(laid: Arrangement, best: Worth) -> bool:
    return best.can_show or best.deadwood < laid.deadwood


def repair(laid: Arrangement, best: Worth) -> str:
    """Leads in to the best arrangement, if that is better."""
    if best.can_show:
        return "Regrouped like this, it is a valid show:"
    how_far = progress_line(best) if best.distance is None else f"The hand is {away(best.distance)}."
    if has_repair(laid, best):
        return f"No regrouping shows. {how_far} The cheapest costs {best.points}:"
    return f"No regrouping does better. {how_far}"
