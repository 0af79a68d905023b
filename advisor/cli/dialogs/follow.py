"""Following a table with real cards, in the terminal."""

from advisor.cli.dialogs.prompt import Dialog, leave
from advisor.cli.dialogs.table import converse, show_news
from advisor.cli.screen import say, table
from advisor.cli.views.advice import show_advice
from advisor.cli.views.hand import arrangement_table
from advisor.cli.views.table import opponent_rows, safety_rows
from advisor.flows.follow import Follow, FollowView, Told
from advisor.formats.moves import own_move, watched_moves
from solver.cpsat.model import arrange

HELP = """\
Your turn
  o            you took the open card
  c 9H         you drew that card closed
  KS           you discarded that card
  drop, show   you dropped, or showed (wrong KS: your show failed)
Another player's turn
  9H           they drew closed and threw that card
  o 9H         they took the open card and threw that one
  c            Open Sequence: they took the face-down card and put one back
  drop, show   they dropped, or showed (wrong KS: their show failed)
At any time
  hint, undo, help, quit"""
QUESTIONS = {
    "hand": "Your 13 cards",
    "wild": "The cut card, or Enter for none",
    "open": "The open card",
    "first": "Who starts? Enter for {owner}",
}


class FollowDialog:
    def __init__(self, flow: Follow) -> None:
        self.flow = flow

    def run(self) -> None:
        say(
            f"Players in order: {', '.join(self.flow.match.players)}. Type help for what to enter.",
            style="dim",
        )
        converse("follow", self.flow, HELP, self.step)

    def step(self, dialog: Dialog) -> None:
        view = self.flow.view()
        show_news(view, "dim")
        if field := view.wanted:
            question = QUESTIONS[field].format(owner=view.match.players[view.owner])
            dialog.ask(question, lambda reply: self.flow.apply(Told(field, reply)))
        elif view.stage == "my_move":
            self.my_move(dialog, view)
        elif view.stage == "their_turn":
            dialog.ask(
                _their_prompt(view), lambda reply: self.flow.apply(watched_moves(reply, self.flow.deal))
            )
        else:
            _show_ending(view)
            dialog.ask("Enter to leave, or undo", leave)

    def my_move(self, dialog: Dialog, view: FollowView) -> None:
        position = view.match.deal.position()
        say()
        show_advice(self.flow.hint(), has_flags=False)
        if rows := opponent_rows(view, guessing=True) + safety_rows(view, self.flow.ranking.reading):
            say("", table(rows, "<<"))
        prompt = (
            "You: the card discarded, or show" if position.must_discard else "You: o, or c and the card drawn"
        )
        dialog.ask(prompt, lambda reply: self.flow.apply([own_move(reply, position)]))


def _their_prompt(view: FollowView) -> str:
    deal = view.match.deal
    name = view.match.players[deal.seat]
    if deal.drew:
        return f"{name}: the card thrown"
    closed = "the card thrown" if deal.rules.closed_deck else "c"
    return f"{name}: {closed}, or o and the card if they took {deal.position().open}"


def _show_ending(view: FollowView) -> None:
    deal, owner = view.match.deal, view.owner
    if deal.winner is None:
        say("", "The deal is void.", style="bold")
    elif deal.winner == owner:
        say("", "You win the deal.", style="bold")
    else:
        lay = "" if owner in deal.paid else " Lay your cards out like this:"
        say(
            "",
            f"{view.match.players[deal.winner]} wins the deal, and you pay {deal.points(owner)}.{lay}",
            style="bold",
        )
    if owner not in deal.paid and deal.knows(owner):
        say(arrangement_table(arrange(deal.hands[owner], deal.hand_rules), deal.hand_rules))
