"""What `score keep` and `follow` share between deals: entries, rejoins, and the commands on the score."""

import re
from collections.abc import Callable, Mapping, Sequence

from advisor.cli.dialogs.prompt import Dialog, Leave, say_refusal
from advisor.cli.screen import say
from advisor.cli.views.match import show_counted, show_match, show_standing
from advisor.cli.views.settlement import show_settlement
from advisor.flows import scoring
from advisor.flows.scoring import AddDeal, FixDeal, Join, Rejoin, ScoreAction, ScoreView, SetStake
from advisor.flows.settling import settle
from advisor.formats.entries import is_win, needs_cut
from advisor.formats.keys import read_wild
from advisor.formats.replies import read_reply
from advisor.formats.text import read_number, read_yes_or_no
from advisor.game.match import Match
from advisor.game.words import listing
from advisor.wording.score import stake_told
from advisor.wording.settlement import UNSCORED
from solver.errors import InputError, ScoreError

SCORE_HELP = """\
  join, leave or rejoin NAME   someone comes, goes home, or buys back in
  stakes 100, then settle      the entry or a point's value; who pays whom
  sheet                        every deal so far"""
LONGEST_LIST = 44  # of names in a prompt, which leaves room to type


class ScoreDialog:
    """A deal's entries are kept here until the last is in, since a score takes only whole deals."""

    def __init__(self, view: Callable[[], ScoreView], apply: Callable[[ScoreAction], None]) -> None:
        self.view, self.apply = view, apply
        self.replies: list[dict[int, str]] = []
        self.wild: str | None = None  # of the deal that the replies are for
        self.deal: object = None  # its number, and who plays it
        self.uncounted: Callable[[str], None] | None = None  # a reply that waits for the cut card
        self.answered: set[int] = set()  # those who have been offered a rejoin in this break
        self.declined: int | None = None  # the seat of one who has just said no to that
        self.drawn: object = None  # the score that is on the screen already
        self.deals_drawn = 0
        # For each correction since the last deal, how many replies it followed.
        self.fixed_after: list[int] = []
        self.commands: dict[str, Callable[[str], None]] = {
            "join": lambda name: self._seat(Join, name),
            "leave": lambda name: self._seat(scoring.Leave, name),
            "rejoin": lambda name: self._seat(Rejoin, name),
            "stakes": self._stakes,
            "settle": self._settle,
            "split": self._settle,
            "sheet": self._sheet,
        }

    def draw(self, view: ScoreView) -> None:
        """The standing, if it has changed."""
        match = view.match
        if (moment := list(match.rows)) == self.drawn:
            return
        if match.deals_scored != self.deals_drawn:
            self.answered.clear()
        self.deals_drawn = match.deals_scored
        self.drawn, self.declined = moment, None
        say()
        show_standing(view)

    def asks_cut(self, dialog: Dialog, view: ScoreView) -> bool:
        """Ask for the cut card, if a reply waits for it."""
        if not self.uncounted:
            return False
        rank = " or wild rank" if view.match.rules.wild_cards == "rank" else ""
        dialog.ask(f"The cut card{rank}, or Enter for none", self._take_wild)
        return True

    def interrupts(self, dialog: Dialog, view: ScoreView) -> bool:
        """Ask whatever comes before the next deal's entries, if anything does."""
        self._check_replies(view.match)
        if self.asks_cut(dialog, view):
            return True
        if view.match.is_closed:
            dialog.ask("settle says who pays whom. Enter to leave", _leave_on_enter)
            return True
        for seat, offer in view.offers.items():
            if seat in self.answered:
                continue
            if isinstance(offer, int):
                self._offer(dialog, seat, view.match.players[seat], offer)
                return True
            self.answered.add(seat)
            say(offer, style="yellow")
        return False

    def ask_entry(self, dialog: Dialog, view: ScoreView) -> None:
        match = view.match
        names = [match.players[seat] for seat in self._waiting(match)]
        dialog.ask(f"Deal {match.deals_scored + 1}: {in_turn(names)}", lambda reply: self.enter(view, reply))

    def undo(self) -> bool:
        """Take back the last reply for a deal that is not yet whole, if there is one."""
        if self.uncounted:
            self.uncounted = None
            say("Taken back: those cards.")
        elif self.fixed_after and self.fixed_after[-1] == len(self.replies):
            # The correction came last, and is the flow's to undo.
            self.fixed_after.pop()
            return False
        elif self.replies:
            names = self.view().match.players
            say(f"Taken back: the entry for {listing([names[seat] for seat in self.replies.pop()])}.")
            if not any(map(needs_cut, self._entries().values())):  # the cut card may have been the slip
                self.wild = None
        elif self.declined is not None:
            self.answered.discard(self.declined)
            say(f"Taken back: that {self.view().match.players[self.declined]} stays out.")
            self.declined = None
        else:
            return False
        return True

    def fix(self, words: str) -> None:
        text, _, rest = re.sub("(?i)^deal ", "", words).partition(" ")
        number, view = read_number(text), self.view()
        if number is None or not rest:
            raise InputError("Give the deal's number, then each name and its new entry: fix deal 2 west 35.")
        entries = read_reply(rest, view.match.players, [])

        def correct(wild: str | None) -> None:
            self.apply(FixDeal(number, _texts(view, entries), wild))
            self.fixed_after.append(len(self.replies))
            self.drawn = None  # even one that changes nothing is answered
            if (fixed := self.view()).hand_rules:
                show_counted(fixed.hands, fixed.hand_rules)

        self._once_cut_is_known(view, entries, None, correct)

    def count(self, words: str) -> None:
        if not words:
            raise InputError("Type the cards as the player's entry, as in A23s 56h JK 9d 9c 9h Ks Qd 4c 4d.")
        self.enter(self.view(), words)

    def enter(self, view: ScoreView, text: str) -> None:
        match = view.match
        reply = read_reply(text, match.players, self._waiting(match))

        def enter(wild: str | None) -> None:
            entries = self._entries() | reply
            hands = view.count(entries, wild)
            if len(winners := [match.players[seat] for seat in entries if is_win(entries[seat])]) > 1:
                raise ScoreError(f"{listing(winners)} cannot both have won.")
            if entries.keys() >= set(match.waiting):
                self.apply(AddDeal(_texts(view, entries), wild, match.deals_scored + 1))
                self.replies, self.wild, self.fixed_after = [], None, []
            else:
                self.replies, self.wild = [*self.replies, reply], wild
            counted = {match.players[seat]: hands[seat] for seat in reply if seat in hands}
            show_counted(counted, match.rules.for_hands(*read_wild(wild, match.rules)))

        self._once_cut_is_known(view, reply, self.wild, enter)

    def _entries(self) -> dict[int, str]:
        return {seat: entry for reply in self.replies for seat, entry in reply.items()}

    def _waiting(self, match: Match) -> list[int]:
        return [seat for seat in match.waiting if seat not in self._entries()]

    def _check_replies(self, match: Match) -> None:
        """They outlast a correction, unless it or another writer changes which deal is next or who plays."""
        deal = (match.deals_scored, match.waiting)
        if self.replies and deal != self.deal:
            say("The score has changed, so give this deal's entries again.", style="yellow")
            self.replies, self.wild = [], None
        self.deal = deal

    def _once_cut_is_known(
        self,
        view: ScoreView,
        entries: Mapping[int, str],
        wild: str | None,
        go_on: Callable[[str | None], None],
    ) -> None:
        if wild is None and view.match.rules.wild_rank and any(map(needs_cut, entries.values())):
            self.uncounted = go_on
        else:
            go_on(wild)

    def _take_wild(self, reply: str) -> None:
        read_wild(reply, self.view().match.rules)
        go_on, self.uncounted = self.uncounted, None
        assert go_on
        try:
            go_on(reply)
        except InputError as error:  # it is the cards that must be given again
            say_refusal(error)

    def _sheet(self, _: str) -> None:
        view = self.view()
        show_match(view.match, view.chances, stake_told(view))

    def _stakes(self, amount: str) -> None:
        self.apply(SetStake(amount))
        self.declined = None
        say(f"The stakes are set. {stake_told(self.view())}")

    def _offer(self, dialog: Dialog, seat: int, name: str, total: int) -> None:
        def answer(reply: str) -> None:
            if read_yes_or_no(reply):
                self.apply(Rejoin(name))
            else:
                self.answered.add(seat)
                self.declined, self.fixed_after = seat, []

        dialog.ask(f"{name} is out. Rejoin on {total}? y/n", answer)

    def _seat(self, action: Callable[[str], ScoreAction], name: str) -> None:
        if not name:
            raise InputError("Add the player's name. To stop for now, type quit.")
        if self.replies:
            raise InputError("Finish this deal's entries first, or undo them.")
        self.apply(action(name))

    def _settle(self, split: str) -> None:
        view = settle(self.view(), split or None)
        say()
        show_settlement(view, "settle")
        if self.replies:
            say(UNSCORED, style="yellow")


def in_turn(names: Sequence[str]) -> str:
    """Whose entry is due, and the order for giving the rest on the same line."""
    for shown in range(len(names), 1, -1):
        listed = f"{names[0]} (then {', '.join(names[1:shown])}{', ...' if names[shown:] else ''})"
        if len(listed) <= LONGEST_LIST:
            return listed
    return names[0]


def _texts(view: ScoreView, entries: Mapping[int, str]) -> list[str]:
    return [f"{view.match.players[seat]}={entry}" for seat, entry in entries.items()]


def _leave_on_enter(reply: str) -> None:
    if reply:
        raise InputError("The match is over. Type settle, sheet, fix or undo, or press Enter.")
    raise Leave
