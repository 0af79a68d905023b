"""The commands of a dialogue that change the table between deals, and that settle up."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from advisor.cli.screen import say
from advisor.cli.views.settlement import show_settlement
from advisor.flows.draft import Draft
from advisor.flows.score.actions import AcceptSplit, AddPenalty, Join, Leave, Rejoin, ScoreAction
from advisor.flows.score.settlement import settle
from advisor.formats.agreed import read_rule, read_seats
from advisor.formats.entries import read_entries
from advisor.formats.keys import read_totals
from advisor.formats.replies import read_reply
from advisor.formats.stakes import read_one_stake, read_split, read_unit
from advisor.formats.text import read_name, read_number, seat_named, seat_of
from advisor.game.events import DealerChosen, StartedOn
from advisor.game.layout import Cut
from advisor.game.match import Match
from advisor.game.stakes import round_unit
from advisor.wording.chat import chat_text
from advisor.wording.score import stake_line
from advisor.wording.settlement import UNSCORED
from solver.errors import InputError


class Command(NamedTuple):
    example: str
    read: Callable[[str, Match], ScoreAction]


def _seat(name: str, match: Match) -> int:
    return seat_of(name, match.players, short=True)


def _join(words: str, match: Match) -> Join:
    name, total = _name_and_total(words, match.players)
    return Join(read_name(name), total)


def _rejoin(words: str, match: Match) -> Rejoin:
    name, total = _name_and_total(words, match.players)
    return Rejoin(_seat(name, match), total)


def _penalty(words: str, match: Match) -> AddPenalty:
    return AddPenalty(read_entries(match, read_reply(words, match, []), Cut()))


def _totals(words: str, match: Match) -> StartedOn:
    totals, order = read_totals(words) or (), match.order
    if len(totals) != len(order):
        raise InputError(f"Give one total for each of the {len(order)} players, in order.")
    return StartedOn(tuple(totals[order.index(seat)] for seat in range(len(order))))


COMMANDS = {
    "join": Command("join Cousin, or join Cousin 60 on an agreed total", _join),
    "leave": Command("leave west. To stop for now, type quit", lambda name, match: Leave(_seat(name, match))),
    "rejoin": Command("rejoin west, or rejoin west 85 on an agreed total", _rejoin),
    "penalty": Command("penalty west 25", _penalty),
    "totals": Command("totals 120, 80, 45", _totals),
    "dealer": Command("dealer west", lambda name, match: DealerChosen(_seat(name, match))),
    "seats": Command("seats west, north, east", lambda names, match: read_seats(names, match.players)),
    "rule": Command("rule limit=151", lambda change, _: read_rule(change)),
}


def table_commands(draft: Draft) -> dict[str, Callable[[str], None]]:
    return {
        **{word: partial(_change, draft, command) for word, command in COMMANDS.items()},
        **dict.fromkeys(("settle", "split"), partial(_settle, draft)),
        "stakes": partial(_stakes, draft, None),
        "entry": partial(_stakes, draft, "entry"),
        "accept": lambda _: _accept(draft),
        "text": lambda _: say(chat_text(draft.score().match)),
    }


def _change(draft: Draft, command: Command, words: str) -> None:
    if not words:
        raise InputError(f"Type it as in {command.example}.")
    draft.check_between_deals()
    draft.apply(command.read(words, draft.score().match))


def _stakes(draft: Draft, name: str | None, amount: str) -> None:
    draft.apply(read_one_stake(draft.score().match.rules, amount, name))
    say(f"The stakes are set. {stake_line(draft.score().match)}")


def _settle(draft: Draft, words: str) -> None:
    """Show who pays whom, in round amounts unless the words end as in "exact" or "round 50"."""
    draft.propose(None)
    score, words = draft.score(), words.lower()
    way, rounding, unit_text = words.partition("exact" if "exact" in words.split() else "round ")
    unit = read_unit(unit_text.strip()) if rounding else round_unit(score.match, score.match.stakes)
    chosen = read_split(way.strip(), score.match.players)
    view = settle(score, chosen, unit)
    draft.propose(AcceptSplit(chosen, unit) if chosen else None, score.stamp)
    say()
    show_settlement(view, "settle", "type accept")
    if view.unit and not rounding:
        say("For other amounts, add exact or round 50.", style="dim")
    if draft.is_mid_deal:
        say(UNSCORED, style="yellow")


def _accept(draft: Draft) -> None:
    if not (split := draft.proposed()):
        raise InputError("First choose a split, as in settle equal.")
    draft.check_between_deals()
    draft.apply(split)


def _name_and_total(words: str, players: Sequence[str]) -> tuple[str, int | None]:
    """Split off any total. Where names end in numbers, as in Player 3, it needs "on" or = before it."""
    between = " on | ?= ?" if any(re.search(r" \d+$", name) for name in players) else " on |[ =]+"
    found = re.fullmatch(rf"(.+?)(?:{between})([-+]?\d+)", words)
    return (
        (found[1], read_number(found[2])) if found and seat_named(words, players) is None else (words, None)
    )
