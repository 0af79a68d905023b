"""Following a table with real cards, in the terminal."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from advisor.cli.dialogs.match import MatchDialog
from advisor.cli.dialogs.prompt import Dialog, Leave
from advisor.cli.dialogs.score import HOW_TO_GIVE, SCORE_HELP, ScoreDialog, check_is_over, in_turn
from advisor.cli.screen import say
from advisor.cli.views.advice import show_in_dialogue, show_why
from advisor.cli.views.follow import show_cards, show_ending, show_entry_news, show_log, show_turn
from advisor.flows.changes import DealBegun, News, RowCorrected, RowRemoved
from advisor.flows.follow.actions import Correct, LogAction, Pay, Played
from advisor.flows.follow.flow import Follow
from advisor.flows.follow.view import FollowView, TurnAdvice
from advisor.flows.score.rows import is_label
from advisor.formats.entries import read_payments
from advisor.formats.layout import HIDDEN
from advisor.formats.moves import asked_move, followed_moves, whose_turn
from advisor.formats.replies import read_reply
from advisor.formats.set_out import answers_for, asked, read_correction, read_finding, read_layout
from advisor.formats.text import read_number, seat_of
from advisor.game.events import Dealt, Found, SatOut
from advisor.game.match import Match
from advisor.game.moves import Move
from advisor.game.words import does, whose
from advisor.storage.folder import new_record
from solver.errors import CardError, InputError, MoveError
from solver.notation import parse_card

HELP = f"""\
Your turn
  o, or c 9H    you took the open card, or drew 9H closed
  KS            you discarded that card; or drop, show, or wrong KS
  hint, why     the advice again, or more on it (why KS sets that move beside it)
Another player's turn
  9H, or o 9H   they drew closed, or took the open card, and threw 9H (or ?)
  c             Open Sequence: they took the face-down card and put one back
  drop, show    they dropped, or showed (wrong KS: their show failed)
Slips: undo, redo, void (a misdeal), and
  west 2d       a name first: the turns before it are taken as unseen
  log           lists the entries, and fix 7 o 9H corrects the seventh
  hand, cut 7D  shows your cards (hand CARDS resets them); names a hidden cut
Between deals: what each paid is d, m, f (full), points or the cards
  fix deal 2 west 35, remove 2 corrects a score, or takes the deal out
  away NAME, deal w d 34       sits the next deal out; a deal not followed
{SCORE_HELP}"""
SET_OUT = {
    "hand": "Your {size} cards",
    "wild": "The cut card, ? if it is hidden, or Enter for none",
    "open": "The open card",
    "first": "Who starts? Enter for {owner}",
}
ANSWERS = {"hand": "your cards", "wild": "the cut card", "open": "the open card", "first": "who starts"}
LATER = {
    "hand": "Your last turn was unseen. The cards that you hold",
    "wild": "You have a pure sequence, so look at the cut card. Which is it?",
    "open": "Your turn. Which card is open?",
}


def new_dialog() -> Dialog:
    return Dialog(HELP, how_to_give=HOW_TO_GIVE | {"late_cut": "First name it, as in cut 7D."})


class FollowDialog(MatchDialog):
    """The answers that set out a deal are kept here until the last is in."""

    def __init__(self, flow: Follow, answers: Mapping[str, str]) -> None:
        super().__init__(flow, "follow --resume FILE goes on with it, and review FILE grades it.")
        self.flow = flow
        self.score = ScoreDialog(lambda: self.view().score, flow.apply)
        self.answers: dict[str, str] = {}
        self.is_skipping = False  # the payments for the last deal
        self.is_drawn = False
        self.following: Follow | None = None  # the next match, once it has been asked for
        self.ended: object = None  # the ending that is on the screen already
        if answers:
            self.set_out(answers)

    def run(self, dialog: Dialog) -> None:
        flow = self.flow
        say(f"Players in order: {', '.join(flow.match.players)}. Type help for what to enter.", style="dim")
        commands = self.score.commands | {
            "log": lambda words: show_log(self.view(), whole=bool(words)),
            "fix": self.fix,
            "hand": self.hand,
            "cut": lambda card: self.name("wild", card),
            "away": self.away,
            "void": lambda _: flow.apply(Played(flow.deal.seat, [Move("void")])),
            "skip": self.skip,
            "why": self.why,
            "next": self.next,
            "deal": self.whole_deal,
        }
        dialog.asides["hint"] = lambda: show_in_dialogue(flow.hint())
        self.converse(dialog, commands)
        if self.following:
            FollowDialog(self.following, {}).run(dialog)

    def next(self, _: str) -> None:
        check_is_over(self.flow.match)
        self.following = self.flow.next_match(new_record("follow", None))
        raise Leave

    def why(self, words: str) -> None:
        analysis = self.flow.hint()
        show_why(analysis, asked_move(words, analysis.position) if words else None)

    def view(self) -> FollowView:
        return self.flow.view(self.is_skipping)

    def step(self, dialog: Dialog) -> None:
        news = self.show_news()
        if news:
            self.take_in(news)
        view = self.view()
        if view.stage != "set_out":
            self.answers = {}
        if news or not self.is_drawn:
            self.draw(view, news)
        if self.score.asks_cut(dialog, view.score):
            return
        if view.match.is_playing:
            self.ask_turn(dialog, view)
        elif view.stage == "paying":
            self.ask_payment(dialog, view)
        else:
            self.between_deals(dialog, view, news)

    def take_in(self, news: News) -> None:
        """A deal that was set out by several answers is taken back only as far as the last of them."""
        flow = self.flow
        if news.how == "undone" and isinstance(news.change, DealBegun):
            given = answers_for(news.change.layout, flow.match, flow.owner)
            self.answers = {name: given[name] for name in asked(flow.match)[:-1]}
            self.is_skipping = True
            self.score.note_reply()
        if not flow.match.pending:
            self.is_skipping = False

    def undo_unsent(self) -> bool:
        if self.score.undo_unsent():
            return True
        if self.answers and not self.score.saved_since_reply:
            say(f"Taken back: {ANSWERS[self.answers.popitem()[0]]}.")
        elif self.is_skipping and not self.score.saved_since_reply:
            self.is_skipping = False
            say("Taken back: leaving the deal unscored.")
        else:
            return False
        return True

    def draw(self, view: FollowView, news: News | None) -> None:
        """An entry is told back only when it is new, and not when an undo has laid it bare."""
        self.is_drawn = True
        if news and news.how == "done" and not isinstance(news.change, RowCorrected | RowRemoved):
            show_entry_news(view)
        if view.advice:
            show_turn(view, view.advice)
        if view.match.is_playing:
            self.ended = None
        elif view.log and view.log[0].field and (ending := (len(view.match.deals), view.laid)) != self.ended:
            self.ended = ending
            if view.stage == "paying" or not (news and news.how == "undone"):
                show_ending(view)

    def ask_turn(self, dialog: Dialog, view: FollowView) -> None:
        if wanted := view.wanted:
            dialog.ask(LATER[wanted], lambda reply: self.name_or_play(view, wanted, reply))
        elif view.advice:
            dialog.ask(_my_prompt(view.advice), self.play)
        else:
            dialog.ask(_their_prompt(view), self.play, HIDDEN if view.match.deal.drew else "")

    def name_or_play(self, view: FollowView, wanted: str, reply: str) -> None:
        """Whoever has moved already need not say which card was open."""
        if wanted == "open":
            with suppress(CardError):
                parse_card(reply, view.match.deal.hand_rules.jokers)
                return self.name(wanted, reply)
            if reply:
                return self.play(reply)
        return self.name(wanted, reply)

    def name(self, field: str, text: str) -> None:
        if self.view().stage == "set_out":
            self.set_out(self.answers | {field: text})
        else:
            self.flow.apply(Found(read_finding(field, text, self.flow.match, self.flow.owner)))

    def set_out(self, answers: Mapping[str, str]) -> None:
        try:
            layout = read_layout(answers, self.flow.match, self.flow.owner)
        except InputError as error:
            # A hand that was accepted can turn out wrong once the cut card says what its stars mean.
            if "hand" in error.fields and answers.get("hand") == self.answers.get("hand"):
                error.cause += " To give the hand again, undo."
            raise
        if layout:
            self.flow.apply(Dealt(layout))
        self.answers = {} if layout else dict(answers)
        self.score.note_reply()

    def play(self, reply: str) -> None:
        self.flow.apply(_turn(reply, self.flow.match, self.flow.owner))

    def ask_payment(self, dialog: Dialog, view: FollowView) -> None:
        if wanted := view.wanted:
            dialog.ask("The cut card, to count your hand", lambda reply: self.name(wanted, reply))
            return
        match = view.match
        names = in_turn([match.players[seat] for seat in match.waiting])
        question = f"Points for {names}, or skip" if match.may_go_unscored else f"Points for {names}"
        if match.rules.value_cards:
            say("Value cards follow a plus, as in 34+30. For the winner give only those, or 0.", style="dim")
        dialog.ask(question, lambda reply: self.score.offering(partial(self.pay, reply)))

    def pay(self, reply: str, agreed: bool) -> None:
        match = self.flow.match
        self.flow.apply(_payment(reply, match, match.waiting, agreed))

    def skip(self, _: str) -> None:
        if self.view().stage != "paying":
            raise MoveError("Only the payments for a deal can be skipped, and none is due.")
        self.flow.match.check_between_deals()
        self.is_skipping = True
        self.score.note_reply()

    def between_deals(self, dialog: Dialog, view: FollowView, news: News | None) -> None:
        match = view.match
        if match.rows or match.table_changes:
            self.score.draw(view.score, news)
        if self.score.interrupts(dialog, view.score):
            return
        if view.stage != "set_out":
            self.score.ask_entry(dialog, view.score)
            return
        wanted = next((name for name in asked(match) if name not in self.answers), "hand")
        question = SET_OUT[wanted].format(owner=match.players[view.owner], size=match.rules.hand_size)
        if wanted == "hand" and match.next_first is not None:
            question = (
                f"Deal {match.deals_scored + 1}, {match.players[match.next_first]} to start. {question}"
            )
        dialog.ask(question, lambda reply: self.name(wanted, reply), HIDDEN if wanted == "wild" else "")

    def whole_deal(self, entries: str) -> None:
        """One whose moves were not followed."""
        score = self.view().score
        score.match.check_between_deals()
        if len(read_reply(entries, score.match, score.match.waiting)) < len(score.match.waiting):
            raise InputError("Give everyone's entry on that line, as in deal w d 34 m.")
        self.score.enter(score, entries)

    def away(self, name: str) -> None:
        view = self.view()
        if view.stage == "scoring":  # there it is an entry, as on a sheet
            self.score.enter(view.score, f"away {name}".strip())
        elif name:
            seat = seat_of(name, view.match.players, short=True)
            self.flow.apply(SatOut(seat))
            say(f"{does(view.match.players[seat], 'sits')} out the next deal.")
        else:
            raise InputError("Add the name of the player who sits the next deal out.")

    def hand(self, cards: str) -> None:
        view = self.view()
        if cards:
            self.name("hand", cards)
        elif view.match.is_playing or view.stage == "paying":
            show_cards(view)
        else:
            raise InputError("No deal is being played now.")

    def fix(self, words: str) -> None:
        text, _, reply = words.partition(" ")
        number = read_number(text)
        if text.lower() in ("deal", "penalty") or (number is None and is_label(text)):
            self.score.fix(words)
            return
        if number is None or not reply:
            raise InputError("Give the entry's number from log, and then the entry: fix 7 o 9H.")
        self.score.offering(partial(self.correct, number, reply))

    def correct(self, number: int, reply: str, agreed: bool) -> None:
        entry, before = self.flow.before(number)
        action: LogAction
        if field := entry.field or entry.finding:
            action = read_correction(entry.events[0], field, reply, before, self.flow.owner)
        elif entry.seat is not None:
            action = _turn(reply, before, self.flow.owner)
        elif entry.payer is not None:
            action = _payment(reply, before, [entry.payer], agreed)
        else:
            raise InputError("That entry can only be undone. To correct a score: fix deal 2 west 35.")
        self.flow.apply(Correct(number, action, agreed))
        if field == "wild" and any(one.payer is not None for one in self.view().log):
            say(
                "The others' points stay as they were entered. Correct any that this changes.", style="yellow"
            )


def _turn(reply: str, match: Match, owner: int) -> Played:
    named, rest = whose_turn(reply, match.players, owner)
    seat = match.deal.seat if named is None else named
    return Played(seat, followed_moves(rest, match.deal, seat, owner))


def _payment(reply: str, match: Match, waiting: list[int], agreed: bool) -> Pay:
    texts = read_reply(reply, match, waiting)
    return Pay(read_payments(match, texts), agreed)


def _my_prompt(advice: TurnAdvice) -> str:
    position = advice.analysis.position
    if position.must_discard:
        return "You: the card discarded, or show"
    draws = (
        f"o takes {position.open}, or c and the card drawn"
        if position.may_take_open
        else "c and the card drawn"
    )
    if advice.analysis.options[0].action == "drop":
        return f"You: drop (advised, costs {position.drop_price}), {draws}"
    return f"You: {draws}"


def _their_prompt(view: FollowView) -> str:
    deal = view.match.deal
    name = view.match.players[deal.seat]
    if view.owner in deal.paid:
        return f"{whose(name, starts=True)} turn or, once someone shows, NAME won"
    if deal.drew:
        return f"{name}: the card thrown"
    closed = "the card thrown" if deal.rules.closed_deck else "c"
    return f"{name}: {closed}, or o and the card if they took {deal.open or 'the open one'}"
