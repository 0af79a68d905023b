"""A match against bots, with a coach."""

from pathlib import Path

from advisor.cli.dialogs.prompt import Dialog, Leave, yes_or_no
from advisor.cli.dialogs.sitting import Sitting
from advisor.cli.screen import indented, say
from advisor.cli.views.match import show_match
from advisor.cli.views.review import show_review
from advisor.cli.views.table import show_ending, show_hand, show_table, turn_told
from advisor.learn.grades import Decision
from advisor.learn.review import review
from advisor.position import Move, Position
from advisor.table.bots import bot_named
from advisor.table.dealer import bot_move, dealt
from advisor.table.record import Record
from advisor.table.typed import own_move
from advisor.words import move_name
from solver.errors import MoveError, ScoreError

HELP = """\
  o            take the open card
  c            draw a closed card
  drop         leave the deal, at the price of a drop
  KS           discard that card (10H or TH; JK for a printed joker)
  show         declare; show KS names the finishing card
  hint or h    what the advisor would do, and why
  undo or u    take back your last move
  quit or q    stop; the game is saved after every move"""


class Game(Sitting):
    def __init__(self, record: Record, path: Path, coached: bool) -> None:
        super().__init__("play", record, path)
        self.coached = coached
        self.bot = bot_named(record.settings.get("bots", "outs"))
        self.dialog = Dialog(HELP, {"hint": self.hint, "undo": self.undo})

    def seed(self, deal: int) -> str:
        return f"play/{self.record.settings.get('seed', 0)}/{deal}"

    def run(self) -> None:
        if not self.record.deals:
            self.next_deal()
        self.save()
        settings = "".join(
            f", {word} {value}" for word, value in self.record.settings.items() if word != "owner"
        )
        say(f"Rules {self.record.match.rules.name}{settings}. Type help for the moves.", style="dim")
        super().run()

    def step(self) -> None:
        if self.record.deal.over:
            self.end_deal()
        elif self.is_my_turn:
            self.my_move()
        else:
            self.bots_move()

    def undo(self) -> None:
        self.take_back(self.record.undone(self.record.owner))

    def next_deal(self) -> None:
        self.record.start(self.record.match.next_layout(self.seed(len(self.record.deals) + 1)))

    def bots_move(self) -> None:
        record, deal = self.record, self.record.deal
        seat = deal.seat
        record.play(bot_move(deal, self.bot, self.seed(len(record.deals))))
        if not deal.drew and (record.owner not in deal.paid or deal.over):
            say(turn_told(deal, record.match.players[seat]))

    def my_move(self) -> None:
        record, deal = self.record, self.record.deal
        position = deal.position()
        if deal.drew:
            say("", f"You {'take' if position.taken else 'draw'} {deal.drew.card}.", style="bold")
            show_hand(position)
        else:
            show_table(record)
        move = None
        while move is None:
            move = self.dialog.ask(_prompt(position), lambda reply: self.read(reply, position))
            if self.coached and not self.is_meant(Decision(position, move)):
                move = None
        record.play(dealt(deal, move, self.seed(len(record.deals))))
        say()

    def read(self, reply: str, position: Position) -> Move:
        move = own_move(reply, position)
        if move.action == "closed" and move.card:
            raise MoveError("You cannot choose the closed card. Type c alone.")
        if position.rules.wrong_show is None and move.action in ("show", "wrong"):
            decision = Decision(position, Move("show", move.card))
            if decision.is_wrong_show:
                raise MoveError(decision.why_chosen)
        return Move("show", move.card) if move.action == "wrong" else move

    def is_meant(self, decision: Decision) -> bool:
        if decision.grade != "blunder":
            return True
        what = "a wrong show" if decision.is_wrong_show else "a blunder"
        say(f"Coach: that is {what}. It loses about {decision.loss:.0f} points.", style="bold yellow")
        say(
            indented(decision.why_chosen),
            indented(f"Better: {move_name(decision.best_move)}. {decision.why_best}"),
        )
        return self.dialog.ask("Play it anyway? y/N", yes_or_no(False))

    def end_deal(self) -> None:
        record, match = self.record, self.record.match
        show_ending(record)
        show_review(review(record.deal, record.owner), "Your review", "inaccuracy")
        if match.rules.match != "points":
            say()
            show_match(match)
        if match.is_out(record.owner) and not self.rejoins():
            self.dialog.ask("You are out of the match. Enter to leave", str)
            raise Leave
        if match.winner is not None:
            self.dialog.ask("Enter to leave", str)
            raise Leave
        if not self.dialog.ask("Next deal? Y/n", yes_or_no(True)):
            raise Leave
        self.next_deal()

    def rejoins(self) -> bool:
        record = self.record
        try:
            total = record.match.rejoin_total(record.owner)
        except ScoreError:
            return False
        if wanted := self.dialog.ask(f"You are out. Rejoin on {total}? Y/n", yes_or_no(True)):
            record.add(f"{record.match.players[record.owner]}: rejoins")
            self.save()
        return wanted


def _prompt(position: Position) -> str:
    if position.must_discard:
        return "Card to discard, or show"
    moves = [f"o takes {position.open}"] * position.may_take_open + ["c draws closed"]
    return ", ".join(moves + [f"drop costs {position.drop_price}"] * bool(position.drop_price))
