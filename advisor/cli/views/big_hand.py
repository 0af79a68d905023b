"""A hand of the 21-card game, whose moves are not ranked."""

from advisor.advice.analysis import Analysis
from advisor.cli.screen import ends, say, table, text
from advisor.cli.views.hand import arrangement_table, by_suit, with_star
from advisor.wording.advice import big_hand_lines, verdict
from advisor.wording.hand import special_groups, wild_label
from advisor.wording.notes import note_words
from solver.arrangement import Arrangement
from solver.cards import Card, without
from solver.hand_rules import HandRules


def show_big_hand(analysis: Analysis) -> None:
    laid, rules = analysis.arrangement, analysis.hand_rules
    say(ends(text(verdict(analysis), "bold"), wild_label(rules)), "")
    show_laid(laid, rules, analysis.finish)
    if not laid.can_show:
        say("", *big_hand_lines(analysis))
    say(*map(note_words, analysis.notes), style="dim")


def show_laid(laid: Arrangement, rules: HandRules, finish: Card | None) -> None:
    """A special show is laid out by what makes it, since the other cards do not matter."""
    groups = special_groups(laid, rules)
    if not (groups and laid.show_by):
        say(arrangement_table(laid, rules, finish))
        return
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
