"""The commands of a dialogue that change the table between deals, and that settle up."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from advisor.cli.screen import say
from advisor.cli.views.settlement import show_settlement
from advisor.flows.score.actions import AcceptSplit, AddPenalty, Join, Leave, Rejoin, ScoreAction
from advisor.flows.score.settlement import settle
from advisor.flows.score.view import ScoreView
from advisor.formats.agreed import read_rule, read_seats
from advisor.formats.entries import read_entries
from advisor.formats.keys import read_totals
from advisor.formats.replies import read_reply
from advisor.formats.stakes import read_one_stake, read_split, read_unit
from advisor.formats.text import read_name, read_number, seat_named, seat_of
from advisor.game.events import DealerChosen, StartedOn
from advisor.game.layout import Cut
from advisor.game.stakes import round_unit
from advisor.wording.chat import chat_text
from advisor.wording.score import stake_line
from advisor.wording.settlement import UNSCORED
from solver.errors import InputError, RepeatedError

EXAMPLES = {
    "join": "join Cousin, or join Cousin 60 on an agreed total",
    "leave": "leave west. To stop for now, type quit",
    "rejoin": "rejoin west, or rejoin west 85 on an agreed total",
    "penalty": "penalty west 25",
    "totals": "totals 120, 80, 45",
    "dealer": "dealer west",
    "seats": "seats west, north, east",
    "rule": "rule limit=151",
}


class TableCommands:
    def __init__(
        self,
        view: Callable[[], ScoreView],
        apply: Callable[[ScoreAction], None],
        is_mid_deal: Callable[[], bool],
    ) -> None:
        self._view, self._apply, self._is_mid_deal = view, apply, is_mid_deal
        self._offered: tuple[AcceptSplit, str] | None = None  # the split on the screen, and the score's stamp
        self._repeated: ScoreAction | None = None  # a penalty that was just refused as a repeat
        self.commands: dict[str, Callable[[str], None]] = {
            **{word: partial(self._change, word) for word in EXAMPLES},
            "stakes": self._stakes,
            "entry": partial(self._stakes, name="entry"),
            "settle": self._settle,
            "split": self._settle,
            "accept": self._accept,
            "text": lambda _: say(chat_text(self._view().match)),
        }

    def _change(self, word: str, words: str) -> None:
        if not words:
            raise InputError(f"Type it as in {EXAMPLES[word]}.")
        self._check_between_deals()
        action, self._repeated, repeated = self._read(word, words), None, self._repeated
        try:
            self._apply(
                replace(action, may_repeat=True)
                if isinstance(action, AddPenalty) and action == repeated
                else action
            )
        except RepeatedError:
            self._repeated = action
            raise

    def _check_between_deals(self) -> None:
        if self._is_mid_deal():
            raise InputError("Finish this deal's entries first, or undo them.")

    def _read(self, word: str, words: str) -> ScoreAction:
        match = self._view().match
        players = match.players
        name, total = _name_and_total(words, players)
        if word == "join":
            return Join(read_name(name), total)
        if word == "rejoin":
            return Rejoin(seat_of(name, players, short=True), total)
        if word == "penalty":
            return AddPenalty(read_entries(match, read_reply(words, match, []), Cut()))
        if word == "totals":
            return _totals_as_seated(read_totals(words) or (), match.order)
        if word == "seats":
            return read_seats(words, players)
        if word == "rule":
            return read_rule(words)
        seat = seat_of(words, players, short=True)
        return DealerChosen(seat) if word == "dealer" else Leave(seat)

    def _stakes(self, amount: str, name: str | None = None) -> None:
        self._apply(read_one_stake(self._view().match.rules, amount, name))
        say(f"The stakes are set. {stake_line(self._view().match)}")

    def _settle(self, words: str) -> None:
        """The amounts are round, unless the words end in "exact" or in another unit, as in "round 50"."""
        score, self._offered = self._view(), None
        way, rounding, unit_text = words.lower().partition(
            "exact" if "exact" in words.lower().split() else "round "
        )
        unit = read_unit(unit_text.strip()) if rounding else round_unit(score.match, score.match.stakes)
        chosen = read_split(way.strip(), score.match.players)
        view = settle(score, chosen, unit)
        self._offered = (AcceptSplit(chosen, unit), score.stamp) if chosen else None
        say()
        show_settlement(view, "settle", "type accept")
        if view.unit and not rounding:
            say("For other amounts, add exact or round 50.", style="dim")
        if self._is_mid_deal():
            say(UNSCORED, style="yellow")

    def _accept(self, _: str) -> None:
        if not self._offered or self._offered[1] != self._view().stamp:
            raise InputError("First choose a split, as in settle equal.")
        self._check_between_deals()
        self._apply(self._offered[0])


def _totals_as_seated(totals: Sequence[int], order: Sequence[int]) -> StartedOn:
    if len(totals) != len(order):
        raise InputError(f"Give one total for each of the {len(order)} players, in order.")
    return StartedOn(tuple(totals[order.index(seat)] for seat in range(len(order))))


def _name_and_total(words: str, players: Sequence[str]) -> tuple[str, int | None]:
    """Where names end in numbers, as in Player 3, a total needs "on" or = before it."""
    between = " on | ?= ?" if any(re.search(r" \d+$", name) for name in players) else " on |[ =]+"
    found = re.fullmatch(rf"(.+?)(?:{between})([-+]?\d+)", words)
    return (
        (found[1], read_number(found[2])) if found and seat_named(words, players) is None else (words, None)
    )
