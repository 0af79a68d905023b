"""The answer to `check`."""

from advisor.advice.check import Verdict
from advisor.advice.worth import Worth
from advisor.cli.screen import ends, say, table, text
from advisor.cli.views.big_hand import WAYS, progress_line, show_laid
from advisor.cli.views.hand import kind_name, meld_cards, wild_label
from advisor.game.rules import Rules
from advisor.game.words import away, count, listing
from solver.arrangement import Arrangement
from solver.cards import names
from solver.groups import Group
from solver.hand_rules import HandRules


def show_verdict(verdict: Verdict, rules: Rules, hand_rules: HandRules) -> None:
    laid, best = verdict.laid, verdict.best
    say(ends(text(_headline(verdict), "bold"), wild_label(hand_rules)), "")
    if laid and (not verdict.grouped or laid.show_by not in (None, "melds")):
        show_laid(laid, hand_rules, verdict.finish)
    else:
        finish = [("Finish with", str(verdict.finish))] if verdict.finish else []
        say(table([*(_row(group, hand_rules) for group in verdict.groups), *finish], "<<"))
    if not (laid and best):
        cards = sum(len(group.cards) for group in verdict.groups)
        say("", f"This is not a show: it is only {count(cards, 'card')}, and a show needs {rules.hand_size}.")
    elif not laid.can_show:
        price = (
            f"A wrong show costs {rules.wrong_show}."
            if rules.wrong_show
            else "The show would be turned down."
        )
        say("", f"{price} If someone else shows now, this costs {count(laid.points, 'point')}.")
        _show_repair(laid, best)
    for note in verdict.notes:
        say(note, style="dim")


def _headline(verdict: Verdict) -> str:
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
    faults = [f"no {verdict.laid.missing}"] if verdict.laid.missing else []
    if verdict.laid.missing == "pure sequence" and verdict.laid.melds:
        faults = ["too few pure sequences"]
    if faulty:
        what = count(faulty, "group") if verdict.grouped else count(len(verdict.laid.unmelded), "card")
        faults.append(f"{what} {'failing' if verdict.grouped else 'in no meld'}")
    return f"Not a valid show: {listing(faults)}."


def _row(group: Group, rules: HandRules) -> tuple[str, str]:
    if group.meld:
        return kind_name(group.meld), meld_cards(group.meld, rules)
    return "No meld", f"{names(group.cards)}: {group.why}"


def _show_repair(laid: Arrangement, best: Worth) -> None:
    how_far = f". {progress_line(best)}" if best.distance is None else f": the hand is {away(best.distance)}."
    if best.can_show:
        say("Regrouped like this, it is a valid show:", style="bold")
    elif best.deadwood < laid.deadwood:
        say(f"No regrouping shows{how_far} The cheapest costs {best.points}:")
    else:
        say(f"No regrouping does better{how_far}")
        return
    say()
    show_laid(best.arrangement, best.hand_rules, best.finish)
