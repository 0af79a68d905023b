"""What `score keep` and `follow` share between deals: entries, rejoins, and the commands on the score."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from advisor.cli.dialogs.prompt import Dialog, Leave
from advisor.cli.dialogs.table import TableCommands
from advisor.cli.screen import say
from advisor.cli.views.match import show_counted, show_match
from advisor.flows.changes import DamageMended, News, RowCorrected, RowRemoved
from advisor.flows.score import actions
from advisor.flows.score.actions import AddDeal, Rejoin
from advisor.flows.score.corrections import Fix, Remove
from advisor.flows.score.rows import is_label
from advisor.flows.score.view import ScoreView
from advisor.formats.cut import NONE
from advisor.formats.entries import needs_cut, read_entries
from advisor.formats.keys import read_wild
from advisor.formats.replies import read_reply
from advisor.formats.text import read_yes_or_no, seat_of
from advisor.game.entries import GivenEntry, Hand, WithValueCards
from advisor.game.layout import Cut
from advisor.game.match import Match
from advisor.game.words import does
from solver.errors import InputError, RepeatedError, UnusualError
from solver.messages import listing

SCORE_HELP = """\
  join, leave or rejoin NAME   someone comes, goes or buys back in (add a total)
  penalty west 25, agreed      an agreed penalty; take a refused entry as it is
  dealer, seats, rule, totals  as in dealer west, seats a,b,c or rule limit=151
  stakes 100, settle, accept   the stakes; who pays whom; end on a split
  sheet, text                  every deal; a few lines for a chat"""
HOW_TO_GIVE = {
    "entry": "Type a line such as entry 100.",
    "agreed": "If the table has agreed to this, type agreed.",
    "total": "If the table has agreed on a total, add it after the name.",
}
LONGEST_LIST = 44  # of names in a prompt, which leaves room to type


class Reply(NamedTuple):
    entries: dict[int, GivenEntry]
    agreed: bool


class ScoreDialog:
    """A deal's entries are kept here until the last is in, since a score takes only whole deals."""

    def __init__(self, view: Callable[[], ScoreView], apply: Callable[[actions.ScoreAction], None]) -> None:
        self.view, self.apply = view, apply
        self.replies: list[Reply] = []
        self.cut: Cut | None = None  # of the deal that the replies are for
        self.deal: object = None  # its number, and who plays it
        self.uncounted: Callable[[Cut], None] | None = None  # a reply that waits for the cut card
        self.repeated: object = None  # the entries that were just refused as a repeat
        self.answered: set[int] = set()  # those who have been offered a rejoin in this break
        self.declined: int | None = None  # the seat of one who has just said no to that
        self.drawn: object = None  # the score that is on the screen already
        self.deals_drawn = 0
        self.replied_at = ""  # the stamp of the score when the last unsent reply was typed
        self.unusual: tuple[Callable[[bool], None], object] | None = None  # a refused reply, and when
        self.commands: dict[str, Callable[[str], None]] = {
            **TableCommands(view, apply, lambda: bool(self.replies)).commands,
            **dict.fromkeys(("agreed", "agree"), self._agree),
            "remove": self._remove,
            "sheet": lambda _: show_match(self.view()),
        }

    def offering(self, do: Callable[[bool], None]) -> None:
        """Do something that the table may yet agree to, if the rules refuse it. It is told whether it has."""
        self.unusual = None
        try:
            do(False)
        except UnusualError:
            self.unusual = do, self._moment()
            raise

    def _agree(self, _: str) -> None:
        if not self.unusual or self.unusual[1] != self._moment():
            raise InputError("No entry has just been refused. Give the entry first.")
        do, self.unusual = self.unusual[0], None
        do(True)

    def _moment(self) -> object:
        return self.view().stamp, len(self.replies)

    @property
    def saved_since_reply(self) -> bool:
        """Then undo comes to that change first."""
        return self.view().stamp != self.replied_at

    def note_reply(self) -> None:
        self.replied_at, self.declined = self.view().stamp, None

    def draw(self, view: ScoreView, news: News | None) -> None:
        """The standing, if it has changed or been corrected."""
        match = view.match
        is_answered = news and (
            news.how == "changed_elsewhere"
            or isinstance(news.change, RowCorrected | RowRemoved | DamageMended)
        )
        if (moment := (*match.rows, *match.table_changes)) == self.drawn and not is_answered:
            return
        if match.deals_scored != self.deals_drawn:
            self.answered.clear()
            self.declined = None
        self.drawn, self.deals_drawn = moment, match.deals_scored
        say()
        show_match(view, whole=False)

    def asks_cut(self, dialog: Dialog, view: ScoreView) -> bool:
        """Ask for the cut card, if a reply waits for it."""
        if not self.uncounted:
            return False
        asked = "The cut card or wild rank" if view.match.rules.wild_cards == "rank" else "The cut card"
        dialog.ask(f"{asked}, or Enter for none", lambda reply: self._take_cut(dialog, reply))
        return True

    def interrupts(self, dialog: Dialog, view: ScoreView) -> bool:
        """Ask whatever comes before the next deal's entries, if anything does."""
        self._check_replies(view.match)
        if self.asks_cut(dialog, view):
            return True
        if view.match.is_closed:
            dialog.ask("settle says who pays whom, and next plays again. Enter to leave", _leave_on_enter)
            return True
        for seat, offer in view.offers.items():
            if seat in self.answered:
                continue
            if isinstance(offer, int):
                self._offer(dialog, seat, view.match.players[seat], offer)
                return True
            self.answered.add(seat)
            dialog.refuse(offer)
        return False

    def ask_entry(self, dialog: Dialog, view: ScoreView) -> None:
        match = view.match
        names = [match.players[seat] for seat in self._waiting(match)]
        dialog.ask(f"Deal {match.deals_scored + 1}: {in_turn(names)}", lambda reply: self.enter(view, reply))

    def undo_unsent(self) -> bool:
        names = self.view().match.players
        if self.uncounted:
            self.uncounted = None
            say("Taken back: those cards.")
        elif self.saved_since_reply:
            return False
        elif self.replies:
            say(f"Taken back: the entry for {listing([names[seat] for seat in self.replies.pop().entries])}.")
            if not any(isinstance(entry, Hand | WithValueCards) for entry in self._entries().values()):
                self.cut = None  # it may have been the slip
        elif self.declined is not None:
            self.answered.discard(self.declined)
            say(f"Taken back: that {names[self.declined]} stays out.")
            self.declined = None
        else:
            return False
        return True

    def fix(self, words: str) -> None:
        label, _, rest = re.sub("(?i)^(deal|penalty) ", "", words).partition(" ")
        match = self.view().match
        if not (rest and is_label(label)):
            raise InputError("Give the deal's number, then each name and its new entry: fix deal 2 west 35.")
        texts = read_reply(rest, match, [])

        def correct(cut: Cut, agreed: bool) -> None:
            self.apply(Fix(label, read_entries(match, texts, cut), cut, agreed))
            show_counted(match, self.view().counted)

        self._once_cut_is_known(match, texts, None, correct)

    def _remove(self, words: str) -> None:
        label, _, name = re.sub("(?i)^(deal|penalty) ", "", words).partition(" ")
        if not is_label(label):
            raise InputError(
                "Give the row as the sheet names it, as in remove 2, remove P1 or remove rejoin west."
            )
        seat = seat_of(name, self.view().match.players, short=True) if name else None
        self.offering(lambda agreed: self.apply(Remove(label, seat, agreed)))

    def count(self, words: str) -> None:
        if not words:
            raise InputError("Type the cards as the player's entry, as in A23s 56h JK 9d 9c 9h Ks Qd 4c 4d.")
        self.enter(self.view(), words)

    def enter(self, view: ScoreView, text: str) -> None:
        match, number = view.match, view.match.deals_scored + 1
        texts = read_reply(text, match, self._waiting(match))

        def enter(cut: Cut, agreed: bool) -> None:
            reply = read_entries(match, texts, cut)
            entries = self._entries() | reply
            view.check(reply, cut, agreed)  # each unusual entry is agreed to by itself
            counted, is_agreed = (
                view.check(entries, cut, True),
                agreed or any(one.agreed for one in self.replies),
            )
            if entries.keys() >= set(match.waiting):
                self._add(AddDeal(entries, cut, number, self.repeated == (number, entries), is_agreed))
            else:
                self.replies.append(Reply(reply, agreed))
                self.note_reply()
                if any(map(needs_cut, texts.values())):
                    self.cut = cut
            show_counted(match, counted, reply)

        self._once_cut_is_known(match, texts, self.cut, enter)

    def _add(self, deal: AddDeal) -> None:
        try:
            self.apply(deal)
        except RepeatedError as error:
            self.repeated = (deal.number, deal.entries)
            say(error.cause, style="yellow")
        self.replies, self.cut = [], None

    def _entries(self) -> dict[int, GivenEntry]:
        return {seat: entry for reply in self.replies for seat, entry in reply.entries.items()}

    def _waiting(self, match: Match) -> list[int]:
        return [seat for seat in match.waiting if seat not in self._entries()]

    def _check_replies(self, match: Match) -> None:
        """They outlast a correction, unless it or another writer changes which deal is next or who plays."""
        deal = (match.deals_scored, match.waiting)
        if self.replies and deal != self.deal:
            say("The score has changed, so give this deal's entries again.", style="yellow")
            self.replies, self.cut = [], None
        self.deal = deal

    def _once_cut_is_known(
        self, match: Match, texts: Mapping[int, str], cut: Cut | None, go_on: Callable[[Cut, bool], None]
    ) -> None:
        if cut is None and match.rules.wild_rank and any(map(needs_cut, texts.values())):
            self.uncounted = lambda named: self.offering(partial(go_on, named))
        else:
            self.offering(partial(go_on, cut or Cut()))

    def _take_cut(self, dialog: Dialog, reply: str) -> None:
        cut = read_wild(reply or NONE, self.view().match.rules)
        go_on, self.uncounted = self.uncounted, None
        assert go_on
        try:
            go_on(cut)
        except InputError as error:  # it is the cards that must be given again
            dialog.refuse(error)

    def _offer(self, dialog: Dialog, seat: int, name: str, total: int) -> None:
        def answer(reply: str) -> None:
            if read_yes_or_no(reply):
                self.apply(Rejoin(seat))
            else:
                self.note_reply()
                self.answered.add(seat)
                self.declined = seat

        dialog.ask(f"{does(name, 'is')} out. Rejoin on {total}? y/n", answer)


def check_is_over(match: Match) -> None:
    """Before a dialogue leaves it for the next match."""
    if match.is_playing or not (match.is_closed or match.rules.match == "points"):
        raise InputError("This match is not over. Finish it, or end it with settle and accept.")


def in_turn(names: Sequence[str]) -> str:
    """Whose entry is due, and the order for giving the rest on the same line."""
    for shown in range(len(names), 1, -1):
        listed = f"{names[0]} (then {', '.join(names[1:shown])}{', ...' if names[shown:] else ''})"
        if len(listed) <= LONGEST_LIST:
            return listed
    return names[0]


def _leave_on_enter(reply: str) -> None:
    if reply:
        raise InputError("The match is over. Type settle, text, next, sheet, fix or undo, or press Enter.")
    raise Leave
