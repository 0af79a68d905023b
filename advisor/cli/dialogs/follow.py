"""Following a table with real cards, in the terminal."""

from contextlib import suppress

from advisor.cli.dialogs.prompt import Dialog
from advisor.cli.dialogs.scoring import SCORE_HELP, ScoreDialog, in_turn
from advisor.cli.dialogs.table import converse, show_news
from advisor.cli.screen import say
from advisor.cli.views.follow import show_cards, show_ending, show_entry_news, show_log, show_turn
from advisor.flows.follow import Correct, Follow, LeaveUnscored, SitOut
from advisor.flows.follow_view import Counsel, FollowView
from advisor.flows.telling import NoShowError, Pay, Played, Told
from advisor.formats.layout import HIDDEN
from advisor.formats.moves import followed_moves, whose_turn
from advisor.formats.record import NO_VALUE_CARDS
from advisor.formats.replies import read_reply
from advisor.formats.text import read_number
from advisor.game.events import Event
from advisor.game.match import Match
from advisor.game.moves import Move
from advisor.wording.score import correction
from solver.errors import CardError, InputError, MoveError
from solver.notation import parse_card

HELP = f"""\
Your turn
  o, or c 9H    you took the open card, or drew 9H closed
  KS            you discarded that card
  drop, show    you dropped, or showed (wrong KS: your show failed)
Another player's turn
  9H, or o 9H   they drew closed, or took the open card, and threw 9H
  c ?, or o ?   the same, but you missed the discard
  c             Open Sequence: they took the face-down card and put one back
  drop, show    they dropped, or showed (wrong KS: their show failed)
Slips
  west 2d       a name first: the turns before it are taken as unseen
  log           lists the entries, and fix 7 o 9H corrects the seventh
  hand          shows your cards, and hand CARDS resets them
  cut 7D        names a cut card that you gave as ?
  hint, undo, void (a misdeal), help, quit
Between deals: what each paid is d, m, f (full), points or 13 cards
  fix deal 2 west 35           corrects a score
  away NAME                    sits the next deal out
{SCORE_HELP}"""
SET_OUT = {
    "hand": "Your 13 cards",
    "wild": "The cut card, ? if it is hidden, or Enter for none",
    "open": "The open card",
    "first": "Who starts? Enter for {owner}",
}
LATER = {
    "hand": "Your last turn was unseen. The cards that you hold",
    "wild": "The cut card, to count your hand",
    "open": "Your turn. Which card is open?",
}


class FollowDialog:
    def __init__(self, flow: Follow) -> None:
        self.flow = flow
        self.score = ScoreDialog(lambda: flow.view().score, flow.apply)
        self.drawn: list[Event] | None = None  # the events that are on the screen already
        self.ended: object = None  # and the ending

    def run(self) -> None:
        flow = self.flow
        say(f"Players in order: {', '.join(flow.match.players)}. Type help for what to enter.", style="dim")
        if flow.match.rules.value_cards:
            say(f"{NO_VALUE_CARDS} For them, run score keep.", style="yellow")
        commands = self.score.commands | {
            "log": lambda words: show_log(flow.view(), whole=bool(words)),
            "fix": self.fix,
            "hand": self.hand,
            "cut": lambda card: flow.apply(Told("wild", card)),
            "away": self.away,
            "void": lambda _: flow.apply([Move("void")]),
            "skip": lambda _: flow.apply(LeaveUnscored()),
        }
        converse("follow", flow, HELP, self.step, commands, self.score.undo)

    def step(self, dialog: Dialog) -> None:
        view = self.flow.view()
        match = view.match
        if match.events != self.drawn:
            self.draw(view)
        if self.score.asks_cut(dialog, view.score):
            return
        if match.is_playing:
            self.ask_turn(dialog, view)
        elif view.stage == "paying":
            self.ask_payment(dialog, view)
        else:
            self.between_deals(dialog, view)

    def draw(self, view: FollowView) -> None:
        """An entry is told back only when it is new, and not when an undo has laid it bare."""
        match = view.match
        is_new = self.drawn is not None and len(match.events) > len(self.drawn)
        is_undone = self.drawn is not None and len(match.events) < len(self.drawn) and not view.corrected
        self.drawn = list(match.events)
        show_news(view)
        if view.score.fixed:
            if match.is_playing or view.stage == "paying":  # otherwise the standing says it
                say(correction(match, *view.score.fixed))
        elif is_new or view.corrected:
            show_entry_news(view)
        if view.counsel:
            show_turn(view, view.counsel)
        if match.is_playing:
            self.ended = None
        elif view.log and view.log[0].field and (ending := (len(match.deals), view.laid)) != self.ended:
            self.ended = ending
            if view.stage == "paying" or not is_undone:
                show_ending(view)

    def ask_turn(self, dialog: Dialog, view: FollowView) -> None:
        if wanted := view.wanted:
            dialog.ask(LATER[wanted], lambda reply: self.tell_or_play(view, wanted, reply))
        elif view.counsel:
            dialog.ask(_my_prompt(view.counsel), lambda reply: self.play(view, reply))
        else:
            takes = HIDDEN if view.match.deal.drew else ""
            dialog.ask(_their_prompt(view), lambda reply: self.play(view, reply), takes)

    def tell_or_play(self, view: FollowView, wanted: str, reply: str) -> None:
        """Whoever has moved already need not say which card was open."""
        if wanted == "open":
            with suppress(CardError):
                parse_card(reply, view.match.deal.hand_rules.jokers)
                return self.flow.apply(Told(wanted, reply))
            if reply:
                return self.play(view, reply)
        return self.flow.apply(Told(wanted, reply))

    def play(self, view: FollowView, reply: str) -> None:
        try:
            self.flow.apply(_turn(reply, view.match, view.owner))
        except NoShowError as error:
            raise MoveError(
                f"{error.message.marked} If you have declared already, type wrong and the card."
            ) from None

    def ask_payment(self, dialog: Dialog, view: FollowView) -> None:
        if wanted := view.wanted:
            dialog.ask(LATER[wanted], lambda reply: self.flow.apply(Told(wanted, reply)))
            return
        match = view.match
        names = [match.players[seat] for seat in match.waiting]
        skip = ", or skip" if match.rules.match == "points" else ""
        dialog.ask(
            f"Points for {in_turn(names)}{skip}",
            lambda reply: self.flow.apply(Pay(read_reply(reply, match.players, match.waiting))),
        )

    def between_deals(self, dialog: Dialog, view: FollowView) -> None:
        match = view.match
        if match.rows:
            self.score.draw(view.score)
        if self.score.interrupts(dialog, view.score):
            return
        if not (wanted := view.wanted):
            self.score.ask_entry(dialog, view.score)
            return
        question = SET_OUT[wanted].format(owner=match.players[view.owner])
        if wanted == "hand" and match.next_first is not None:
            question = (
                f"Deal {match.deals_scored + 1}, {match.players[match.next_first]} to start. {question}"
            )
        dialog.ask(question, lambda reply: self.set_out(wanted, reply), HIDDEN if wanted == "wild" else "")

    def set_out(self, wanted: str, reply: str) -> None:
        self.flow.apply(Told(wanted, reply))
        self.score.declined = None  # it is no longer the last thing said

    def away(self, name: str) -> None:
        view = self.flow.view()
        if view.stage == "scoring":  # there it is an entry, as on a sheet
            self.score.enter(view.score, f"away {name}".strip())
        elif name:
            self.flow.apply(SitOut(name))
            self.score.declined = None
            say(f"{self.flow.view().log[-1].text} the next deal.")
        else:
            raise InputError("Add the name of the player who sits the next deal out.")

    def hand(self, cards: str) -> None:
        view = self.flow.view()
        if cards:
            self.flow.apply(Told("hand", cards))
        elif view.match.is_playing or view.stage == "paying":
            show_cards(view)
        else:
            raise InputError("No deal is being played now.")

    def fix(self, words: str) -> None:
        text, _, reply = words.partition(" ")
        if text.lower() == "deal":
            self.score.fix(reply)
            return
        number = read_number(text)
        if number is None or not reply:
            raise InputError("Give the entry's number from log, and then the entry: fix 7 o 9H.")
        entry, before = self.flow.before(number)
        action: Told | Played | Pay
        if entry.field or entry.finding:
            action = Told(entry.field or entry.finding or "", reply)
        elif entry.seat is not None:
            action = _turn(reply, before, self.flow.owner)
        elif entry.payer is not None:
            action = Pay(read_reply(reply, before.players, [entry.payer]))
        else:
            raise InputError("That entry can only be undone. To correct a score: fix deal 2 west 35.")
        self.flow.apply(Correct(number, action))
        if "wild" in (entry.field, entry.finding) and any(
            one.payer is not None for one in self.flow.view().log
        ):
            say(
                "The others' points stay as they were entered. Correct any that this changes.", style="yellow"
            )
        self.drawn = None  # even one that changes nothing is answered


def _turn(reply: str, match: Match, owner: int) -> Played:
    named, rest = whose_turn(reply, match.players, owner)
    seat = match.deal.seat if named is None else named
    return Played(seat, followed_moves(rest, match.deal, seat, owner))


def _my_prompt(counsel: Counsel) -> str:
    position = counsel.advice.position
    if position.must_discard:
        return "You: the card discarded, or show"
    draws = (
        f"o takes {position.open}, or c and the card drawn"
        if position.may_take_open
        else "c and the card drawn"
    )
    if counsel.advice.options[0].action == "drop":
        return f"You: drop (advised, costs {position.drop_price}), {draws}"
    return f"You: {draws}"


def _their_prompt(view: FollowView) -> str:
    deal = view.match.deal
    name = view.match.players[deal.seat]
    if view.owner in deal.paid:
        return f"{name}'s turn or, once someone shows, NAME won"
    if deal.drew:
        return f"{name}: the card thrown"
    closed = "the card thrown" if deal.rules.closed_deck else "c"
    return f"{name}: {closed}, or o and the card if they took {deal.open or 'the open one'}"
