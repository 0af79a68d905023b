"""A match at a table with real cards: told what happens, it remembers every card, advises and keeps score."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, Self

from advisor.advice.answer import Advice
from advisor.flows.follow_view import Counsel, FollowView, Stage, as_followed, counsel
from advisor.flows.log import Entry, entries
from advisor.flows.scoring import CORRECTION, Rewrites, ScoreAction, ScoreView, act, rewritten_by
from advisor.flows.set_out import FIELDS, as_told, asked, layout_from
from advisor.flows.table import TableFlow, seat_names
from advisor.flows.telling import Pay, Played, Told, tell
from advisor.formats.record import Record
from advisor.formats.text import read_names, read_number, seat_of
from advisor.game.events import CarriedIn, Dealt, Event, Found, Missed, Moved, SatOut
from advisor.game.layout import OpenNamed
from advisor.game.match import Match
from advisor.game.moves import Move
from advisor.game.position import Opponents
from advisor.game.rules import Rules
from advisor.game.words import count
from solver.arrangement import Arrangement
from solver.cards import HAND_SIZE
from solver.cpsat.model import arrange
from solver.errors import FileError, InputError, MoveError, PositionError, field, unknown, whole_number

ANSWERS = {"hand": "your cards", "wild": "the cut card", "open": "the open card", "first": "who starts"}


class Correct(NamedTuple):
    """Put this in place of the log's entry of that number."""

    number: int
    action: Told | Played | Pay


class SitOut(NamedTuple):
    name: str


class LeaveUnscored(NamedTuple):
    """Go on to the next deal without the payments, as a points match may."""


Action = Told | Played | Pay | Correct | SitOut | LeaveUnscored | ScoreAction


class Follow(TableFlow):
    def __init__(
        self, record: Record, path: Path | None = None, told: Mapping[str, str] | None = None
    ) -> None:
        record.match.rules.check_playable()
        super().__init__(record, path)
        if self.match.is_playing and len(self.deal.layout.hands[self.owner]) < HAND_SIZE:
            raise FileError("The owner's hand is hidden in this record, so there is nothing to advise on.")
        self._draft: dict[str, str] = {}  # the answers so far for a deal that has not begun
        self._counsel: Counsel | None = None
        self._rewrites = Rewrites()
        self._forget_news()
        if told:
            with self._saving():
                self._set_out(told)

    @classmethod
    def new(
        cls,
        rules: Rules,
        players: str | None = None,
        total: int | None = None,
        path: Path | None = None,
        told: Mapping[str, str] | None = None,
        totals: Sequence[int] | None = None,
    ) -> Self:
        """`players` is a number, or the names with the owner's first."""
        number = read_number(players or str(len(totals) if totals else rules.seats()))
        names = read_names(players or "") if number is None else seat_names(rules.seats(number), "P")
        record = Record.new(rules, names)
        if totals is None:
            totals = () if total is None else (total,)
        elif len(totals) != len(names) or total not in (None, totals[0]):
            raise PositionError(
                f"{field('totals')} needs one total for each of the {len(names)} players, yours first."
            )
        record.add(*(CarriedIn(seat, carried) for seat, carried in enumerate(totals)))
        return cls(record, path, told)

    def assume(self, opponents: Opponents) -> None:
        with self._saving():
            self.record.assume(opponents)
            self._counsel = None

    def set_stake(self, stake: Decimal) -> None:
        """As part of the table, which undo leaves alone. SetStake is an entry like any other."""
        with self._saving():
            self.record.set_stake(stake)

    def keep(self) -> None:
        """Save the table even though nothing has happened at it yet."""
        super()._save()

    def view(self) -> FollowView:
        stage, wanted = self._stage(), self._wanted()
        return FollowView(
            match=self.match,
            owner=self.owner,
            turns=(),
            unsaved=self._unsaved,
            stage=stage,
            wanted=wanted,
            told=self._draft,
            counsel=self._counselled() if stage == "my_move" and not wanted else None,
            laid=self._laid(),
            log=tuple(self._log()),
            skipped=self._skipped,
            counted=self._counted,
            corrected=self._corrected,
            score=self._score or ScoreView(self.match, self.record.stake),
        )

    def hint(self) -> Advice:
        if self.is_my_turn and not self.deal.knows(self.owner):
            raise MoveError(f"Give {field('hand')} first.")
        return as_followed(super().hint(), self.deal)

    def before(self, number: int) -> tuple[Entry, Match]:
        """An entry of the log, and the match as it stood before it."""
        if not (log := self._log()):
            raise MoveError("There is no entry to correct yet.")
        entry = log[whole_number("The entry's number", number, 1, len(log), MoveError) - 1]
        return entry, self.match.copy(entry.span.start)

    def apply(self, action: Action | list[Move]) -> None:
        """A list is the moves of the player whose turn it is."""
        with self._saving():
            text, stage = self.record.text, self._stage()
            self._forget_news()
            self._act(Played(self.deal.seat, action) if isinstance(action, list) else action, stage)
        what = CORRECTION if isinstance(action, Correct) else rewritten_by(action)
        self._rewrites.note(what, text, self.record.text)

    def undo(self) -> None:
        """Take back the last entry, with any turns that it skipped. Or a correction, if that came later."""
        with self._saving():
            unscored = self._unscored
            self._forget_news()
            if what := self._rewrites.undo(self.record):
                self.taken_back = what
            elif self._draft:
                self._undo_answer()
            elif unscored:
                self.taken_back = "leaving the deal unscored"
            else:
                self._undo_entry()

    def _forget_news(self) -> None:
        self._skipped: tuple[int, ...] = ()
        self._counsel = None
        self._counted: Mapping[int, Arrangement] = {}
        self._corrected: tuple[str, str] | None = None
        self._score: ScoreView | None = None
        self._unscored = False

    def _save(self) -> None:
        """Until something has happened, there is nothing to keep."""
        if self.saved or self.record.source or self._log():
            super()._save()

    def _log(self) -> list[Entry]:
        return entries(self.match, self.owner)

    def _stage(self) -> Stage:
        match = self.match
        if match.is_playing:
            return "my_move" if self.is_my_turn else "their_turn"
        if match.reckoning and not (self._unscored or self._draft):
            return "paying"
        if match.is_closed:
            return "match_over"
        return "scoring" if match.is_out(self.owner) or self.owner in match.sitting_out else "set_out"

    def _wanted(self) -> str | None:
        match self._stage():
            case "set_out":
                return next((name for name in asked(self.match) if name not in self._draft), "hand")
            case "my_move" if not self.deal.knows(self.owner):
                return "hand"
            case "my_move" if self.deal.top_is_unseen and not self.deal.drew:
                return "open"
            case "paying" if (
                self.match.deals and self.deal.cut_is_hidden and self.owner in self.match.waiting
            ):
                return "wild"
        return None

    def _counselled(self) -> Counsel:
        if self._counsel is None:
            self._counsel = counsel(self.ranking, self.deal, self.owner)
        return self._counsel

    def _laid(self) -> Arrangement | None:
        if not self.match.deals or self.deal.winner is None or self.deal.cut_is_hidden:
            return None
        if self.owner in self.deal.paid or not self.deal.knows(self.owner):
            return None
        return arrange(self.deal.hands[self.owner], self.deal.hand_rules)

    def _act(self, action: Action, stage: Stage) -> None:
        match action:
            case Told(name, _) if name not in FIELDS:
                raise InputError(unknown("field", name, FIELDS))
            case Told(name, text) if stage == "set_out":
                self._set_out(self._draft | {name: text})
            case Told() | Played() | Pay():
                events, comment, self._counted = tell(action, self.match, self.owner)
                self.record.add(*events, comment=comment)
                self._skipped = tuple(event.seat for event in events if isinstance(event, Missed))
            case Correct():
                self._correct(action)
            case SitOut(name):
                self.record.add(SatOut(seat_of(name, self.match.players, short=True)))
            case LeaveUnscored():
                if stage != "paying":
                    raise MoveError("Only the payments for a deal can be skipped, and none is due.")
                self.match.check_between_deals()
                self._unscored = True
            case _:
                seats = len(self.match.still_in)
                self._score = act(self.record, action)
                if len(self.match.still_in) > seats and self.match.rules.closed_deck:
                    # This refuses more than the packs can deal to.
                    self.match.rules.seats(len(self.match.still_in))
        if self._stage() != "set_out":
            self._draft = {}

    def _set_out(self, told: Mapping[str, str]) -> None:
        try:
            layout = layout_from(told, self.match, self.owner)
        except InputError as error:
            if not self._is_about_the_hand(told, error):
                raise
            raise type(error)(f"{error.message.marked} To give the hand again, undo.") from None
        if layout:
            self.record.add(Dealt(layout))
        self._draft = {} if layout else dict(told)

    def _is_about_the_hand(self, told: Mapping[str, str], error: InputError) -> bool:
        """A hand that was accepted can turn out wrong once the cut card says what its stars mean."""
        was_accepted = "hand" in self._draft and told["hand"] == self._draft["hand"]
        return was_accepted and (isinstance(error, PositionError) or "hand" in error.message.fields)

    def _correct(self, correction: Correct) -> None:
        (entry, before), action = self.before(correction.number), correction.action
        span, comment = entry.span, ""
        for number, later in enumerate(self._log(), 1):
            if number > correction.number and later.payer == entry.payer is not None:
                raise MoveError(f"Entry {number} has replaced that one. Correct it instead: {later.text}.")
        events: list[Event]
        if entry.field:
            if not isinstance(action, Told) or action.field != entry.field:
                raise MoveError("That entry sets out the deal, and this does not fit in its place.")
            layout = layout_from(self._first_told(span) | {action.field: action.text}, before, self.owner)
            assert layout
            events = [Dealt(layout)]
        elif isinstance(action, Played) and action.seat != entry.seat:
            raise MoveError(f"That entry is no turn of that player's: {entry.text}.")
        else:
            events, comment, self._counted = tell(action, before, self.owner)
        # Whoever took the open card next took the corrected one.
        match self.match.events[span.stop : span.stop + 1]:
            case [Moved(seat, Move("open"))] if seat != self.owner:
                events, span = [*events, Moved(seat, Move("open"))], range(span.start, span.stop + 1)
            case [Found(OpenNamed())] if isinstance(events[-1], Moved) and events[-1].move.card:
                span = range(span.start, span.stop + 1)
        self.record.amend(span, *events, comment=comment)
        self._corrected = entry.text, self._log()[correction.number - 1].text

    def _first_told(self, span: range) -> dict[str, str]:
        dealt = self.match.events[span.start]
        assert isinstance(dealt, Dealt)
        return as_told(dealt.layout, self.match, self.owner)

    def _undo_answer(self) -> None:
        *kept, last = self._draft
        self._draft = {name: self._draft[name] for name in kept}
        self.taken_back = ANSWERS[last]

    def _undo_entry(self) -> None:
        if not (log := self._log()):
            raise MoveError("There is nothing to take back.")
        entry = log.pop()
        if entry.field:
            told = self._first_told(entry.span)
            self.record.undo_to(entry.span.start)
            self._draft = {name: told[name] for name in asked(self.match)}
            self._undo_answer()
            return
        start = entry.span.start
        while entry.seat is not None and isinstance(self.match.events[start - 1], Missed):
            start -= 1
        skipped = entry.span.start - start
        self.record.undo_to(start)
        self.taken_back = f"{entry.text}, with {count(skipped, 'unseen turn')}" if skipped else entry.text
