"""A hand of the 21-card game, whose moves are not ranked."""

from collections import Counter

from advisor.advice.answer import Advice
from advisor.advice.worth import Worth
from advisor.cli.screen import ends, say, table, text
from advisor.cli.views.hand import arrangement_table, by_suit, wild_label, with_star
from advisor.game.words import count
from solver.arrangement import Arrangement
from solver.cards import Card, names, without
from solver.hand_rules import HandRules
from solver.special import ALIKE, NEEDED, special_outs

WAYS = {
    "melds": "all in melds",
    "tunnelas": "with three tunnelas",
    "dublees": "with eight dublees",
    "jokers": "with eight jokers",
}


def show_big_hand(advice: Advice) -> None:
    laid, rules = advice.arrangement, advice.hand_rules
    verdict = f"Not a show yet: {count(advice.points, 'point')} if someone shows now."
    if laid.show_by:
        verdict = f"This hand can show, {WAYS[laid.show_by]}."
    say(ends(text(verdict, "bold"), wild_label(rules)), "")
    show_laid(laid, rules, advice.finish)
    if not laid.can_show:
        say("", progress_line(advice))
        for way, cards in special_outs(laid.cards, advice.position.unseen, rules).items():
            say(f"Cards that let you show {WAYS[way]}: {names(cards)}.")
    for need in advice.needs:
        what = need.makes.replace("_", " ")
        say(
            f"Cards that make a {what}: {names(need.cards)}."
            if need.cards
            else f"No one card makes a {what}."
        )
    say(*advice.notes, style="dim")


def show_laid(laid: Arrangement, rules: HandRules, finish: Card | None) -> None:
    """A special show is laid out by what makes it, since the other cards do not matter."""
    if laid.show_by in (None, "melds"):
        say(arrangement_table(laid, rules, finish))
        return
    if size := ALIKE.get(laid.show_by):
        groups = [(card,) * size for card, copies in sorted(Counter(laid.cards).items()) if copies >= size]
    else:
        groups = [tuple(card for card in laid.cards if card in rules.jokers)]
    rest = without(laid.cards, *(card for group in groups for card in group))
    rows = [
        (
            laid.show_by.capitalize(),
            " | ".join(" ".join(with_star(card, rules) for card in group) for group in groups),
        ),
        ("Loose", by_suit(rest, rules)),
        ("Finish with", with_star(finish, rules) if finish else ""),
    ]
    say(table([row for row in rows if row[1]], "<<"))


def progress_line(best: Worth) -> str:
    needed = {
        "pure_sequences": best.hand_rules.pure_sequences,
        **{str(way): number for way, number in NEEDED.items()},
    }
    steps = (f"{way.replace('_', ' ')} {held} of {needed[way]}" for way, held in best.progress.items())
    return f"{', '.join(steps).capitalize()}."
