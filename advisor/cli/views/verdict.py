"""The answer to `check`."""

from advisor.advice.check import Verdict
from advisor.advice.worth import Worth
from advisor.cli.screen import ends, say, table, text
from advisor.cli.views.hand import arrangement_table, kind_name, meld_cards, wild_label
from advisor.game.rules import Rules
from advisor.game.words import away, count, listing
from solver.arrangement import Arrangement
from solver.cards import names
from solver.groups import Group
from solver.hand_rules import HandRules


def show_verdict(verdict: Verdict, rules: Rules, wild: int | None) -> None:
    laid, best = verdict.laid, verdict.best
    say(ends(text(_headline(verdict), "bold"), wild_label(wild)), "")
    if laid and not verdict.grouped:
        say(arrangement_table(laid, rules.for_hands(wild), verdict.finish))
    else:
        finish = [("Finish with", str(verdict.finish))] if verdict.finish else []
        say(table([*(_row(group, rules.for_hands(wild)) for group in verdict.groups), *finish], "<<"))
    if not (laid and best):
        cards = sum(len(group.cards) for group in verdict.groups)
        say("", f"This is not a show: it is only {count(cards, 'card')}, and a show needs 13.")
    elif not laid.can_show:
        price = (
            f"A wrong show costs {rules.wrong_show}."
            if rules.wrong_show
            else "The show would be turned down."
        )
        say("", f"{price} If someone else shows now, this costs {count(laid.points, 'point')}.")
        _show_repair(laid, best, rules)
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
        return "A valid show."
    faults = [f"no {verdict.laid.missing}"] if verdict.laid.missing else []
    if faulty:
        what = count(faulty, "group") if verdict.grouped else count(len(verdict.laid.unmelded), "card")
        faults.append(f"{what} {'failing' if verdict.grouped else 'in no meld'}")
    return f"Not a valid show: {listing(faults)}."


def _row(group: Group, rules: HandRules) -> tuple[str, str]:
    if group.meld:
        return kind_name(group.meld), meld_cards(group.meld, rules)
    return "No meld", f"{names(group.cards)}: {group.why}"


def _show_repair(laid: Arrangement, best: Worth, rules: Rules) -> None:
    if best.can_show:
        say("Regrouped like this, it is a valid show:", style="bold")
    elif best.deadwood < laid.deadwood:
        say(f"No regrouping shows: the hand is {away(best.distance)}. The cheapest costs {best.points}:")
    else:
        say(f"No regrouping does better: the hand is {away(best.distance)}.")
        return
    say("", arrangement_table(best.arrangement, rules.for_hands(best.wild), best.finish))
