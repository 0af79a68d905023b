"""The verdict on a show, in words."""

from advisor.advice.check import Verdict
from advisor.advice.worth import Worth
from advisor.game.rules import Rules
from advisor.game.words import away, count
from advisor.wording.cards import cut_condition
from advisor.wording.hand import GOALS
from solver.arrangement import Arrangement, Missing
from solver.messages import listing
from solver.special import NEEDED

LACKS: dict[Missing, str] = {
    "pure sequence": "no pure sequence",
    "second sequence": "no second sequence",
    "sequence of four": "no sequence of four",
}


def headline(verdict: Verdict, rules: Rules) -> str:
    """Where no cut card was named, it holds whatever was cut."""
    cuts, finding = verdict.shows_if_cut, _finding(verdict)
    if cuts is None:
        return finding
    if verdict.laid and cuts:
        return f"This shows only if {cut_condition(cuts, rules)}."
    if verdict.laid:
        return f"Not a valid show, whatever is wild. With no wild card: {_faults(verdict, verdict.laid)}."
    if not cuts:
        return f"With no wild card: {finding[0].lower()}{finding[1:]}" if verdict.groups[1:] else finding
    if verdict.groups[1:]:
        return f"These groups are all melds only if {cut_condition(cuts, rules)}."
    return f"This group is a meld only if {cut_condition(cuts, rules)}."


def _finding(verdict: Verdict) -> str:
    faulty = sum(group.meld is None for group in verdict.groups)
    if not verdict.laid:
        if len(verdict.groups) == 1:
            return "This group is no meld." if faulty else "This group is a meld."
        return (
            f"{faulty} of these {len(verdict.groups)} groups: no meld." if faulty else "Each group is a meld."
        )
    if verdict.valid:
        way = verdict.laid.show_by
        return "A valid show." if way is None or way == "melds" else f"A valid show, with {GOALS[way]}."
    return f"Not a valid show: {_faults(verdict, verdict.laid)}."


def _faults(verdict: Verdict, laid: Arrangement) -> str:
    faulty = sum(group.meld is None for group in verdict.groups)
    dublees = sum(group.is_dublee for group in verdict.groups)
    if verdict.best and not verdict.grouped and verdict.best.hand_rules.special_shows:
        dublees = verdict.best.progress["dublees"]
    if dublees > max(len(verdict.groups) - faulty, NEEDED["dublees"] // 2):
        return f"only {count(dublees, 'dublee')} of the {NEEDED['dublees']} needed"
    faults = [LACKS[laid.missing]] if laid.missing else []
    if laid.missing == "pure sequence" and laid.melds:
        faults = ["too few pure sequences"]
    if faulty and verdict.grouped:
        faults.append(f"{count(faulty, 'group')} failing")
    elif faulty:
        faults.append(f"{count(len(laid.unmelded), 'card')} in no meld")
    return listing(faults)


def assumption(verdict: Verdict) -> str:
    """Leads in to the groups and figures, where they may not be the true ones."""
    return (
        "" if verdict.shows_if_cut is None else "No cut card was named, so what follows counts no wild card."
    )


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
    how_far = f"The hand is {away(best.distance)}."
    if has_repair(laid, best):
        return f"No regrouping shows. {how_far} The cheapest costs {best.points}:"
    return f"No regrouping does better. {how_far}"
