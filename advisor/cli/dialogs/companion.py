"""The companion at a table with real cards."""

from functools import partial
from pathlib import Path

from advisor.advice import advise
from advisor.cli.dialogs.prompt import Dialog, Leave
from advisor.cli.dialogs.sitting import Sitting, Undone
from advisor.cli.screen import say, table
from advisor.cli.views.advice import show_advice
from advisor.cli.views.hand import arrangement_table
from advisor.cli.views.table import opponent_rows, safety_rows, turn_told
from advisor.learn.grades import Decision
from advisor.position import Move
from advisor.reading import read_cards, read_wild
from advisor.table.deal import Layout
from advisor.table.record import Record
from advisor.table.typed import own_move, watched_moves
from advisor.words import count
from solver.cards import HAND_SIZE
from solver.errors import MoveError, PositionError
from solver.model import arrange
from solver.notation import parse_card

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


class Companion(Sitting):
    def __init__(self, record: Record, path: Path, opening: dict[str, str]) -> None:
        """`opening` holds the answers so far to the questions that set out the deal."""
        super().__init__("follow", record, path)
        self.opening = opening
        self.header = record.lines[:] if not record.deals else None
        self.dialog = Dialog(HELP, {"hint": self.hint, "undo": self.undo})
        self.questions = {
            "hand": "Your 13 cards",
            "wild": "The cut card, or Enter for none",
            "open": "The open card",
            "first": f"Who starts? Enter for {record.match.players[record.owner]}",
        }
        self.layout(opening)
        if not record.match.rules.wild_rank:
            del self.questions["wild"]

    def run(self) -> None:
        say(
            f"Players in order: {', '.join(self.record.match.players)}. Type help for what to enter.",
            style="dim",
        )
        super().run()

    def step(self) -> None:
        if not self.record.deals:
            self.set_out()
        elif self.record.deal.over:
            self.end_deal()
        elif self.is_my_turn:
            self.my_move()
        else:
            self.their_turn()

    def set_out(self) -> None:
        for key, question in self.questions.items():
            if key not in self.opening:
                self.dialog.ask(question, partial(self.note, key))
        layout = self.layout(self.opening)
        assert layout
        self.record.start(layout)

    def note(self, key: str, reply: str) -> None:
        self.layout(self.opening | {key: reply})
        self.opening[key] = reply

    def layout(self, given: dict[str, str]) -> Layout | None:
        """Check the answers so far. Once there is an open card, they make a layout."""
        match, owner = self.record.match, self.record.owner
        hand = read_cards("hand", given.get("hand"))
        if "hand" in given and len(hand) != HAND_SIZE:
            raise PositionError(f"That is {count(len(hand), 'card')}. Give the 13 that you were dealt.")
        wild, cut = read_wild(given.get("wild"), match.rules)
        open_card = parse_card(given["open"]) if "open" in given else None
        singles = {"the cut card": cut, "the open card": open_card}
        match.rules.check_copies(
            {"the hand": hand} | {place: [card] for place, card in singles.items() if card}
        )
        first = self.record.seat(given["first"]) if given.get("first") else owner
        hands = tuple(hand if seat == owner else () for seat in range(len(match.players)))
        return Layout(hands=hands, open=open_card, cut=cut, wild=wild, first=first) if open_card else None

    def undo(self) -> None:
        """Another player's turn was one entry, so it goes back whole. Before any move, an answer goes."""
        earlier = self.record.undone()
        if earlier and earlier.deal.drew and earlier.deal.seat != earlier.owner:
            earlier = earlier.undone()
        if earlier is None and self.header and self.opening:
            self.opening.popitem()
            self.record = Record(self.header)
            raise Undone
        self.take_back(earlier)

    def my_move(self) -> None:
        position = self.record.deal.position()
        say()
        show_advice(advise(position))
        self.show_watch(safety_rows(self.record))
        prompt = (
            "You: the card discarded, or show" if position.must_discard else "You: o, or c and the card drawn"
        )
        self.dialog.ask(prompt, self.play_mine)

    def show_watch(self, more: list[tuple[str, str]]) -> None:
        if rows := opponent_rows(self.record, guessing=True) + more:
            say("", table(rows, "<<"))

    def play_mine(self, reply: str) -> None:
        position = self.record.deal.position()
        move = own_move(reply, position)
        if move.action == "closed" and not (move.card or self.record.deal.closed):
            raise MoveError("Name the card that you drew, as in c 9H.")
        if move.action == "show" and (decision := Decision(position, move)).is_wrong_show:
            raise MoveError(f"{decision.why_chosen} If you have declared already, type wrong and the card.")
        self.play([move])

    def their_turn(self) -> None:
        deal = self.record.deal
        name = self.record.match.players[deal.seat]
        closed = "the card thrown" if deal.rules.closed_deck else "c"
        prompt = (
            "the card thrown" if deal.drew else f"{closed}, or o and the card if they took {deal.pile[-1][0]}"
        )
        self.dialog.ask(f"{name}: {prompt}", lambda reply: self.play(watched_moves(reply, deal)))
        if not self.record.deal.drew:
            say(turn_told(self.record.deal, name), style="dim")

    def play(self, moves: list[Move]) -> None:
        """All of the moves, or none."""
        record = Record(self.record.lines)
        for move in moves:
            record.play(move)
        self.record = record

    def end_deal(self) -> None:
        deal, owner = self.record.deal, self.record.owner
        if deal.winner in (None, owner):
            say("", "You win the deal." if deal.winner == owner else "The deal is void.", style="bold")
        else:
            lay = "" if owner in deal.paid else " Lay your cards out like this:"
            winner = self.record.match.players[deal.winner or 0]
            say("", f"{winner} wins the deal, and you pay {deal.points(owner)}.{lay}", style="bold")
        if owner not in deal.paid and deal.knows(owner):
            say(arrangement_table(arrange(deal.hands[owner], deal.rules, deal.layout.wild), deal.layout.wild))
        self.dialog.ask("Enter to leave, or undo", str)
        raise Leave
