"""A match against bots, with a coach who stops a blunder before it is made."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from advisor.advice.laying import as_held_in
from advisor.arena.bots import BOTS, bot_named
from advisor.coach.grades import Decision
from advisor.coach.review import Review, review
from advisor.flows.table import TableFlow, TableView, Turn, seat_names, turn_ending_at
from advisor.formats.record import Record
from advisor.game.dealer import bot_move, dealt, fresh_seed, seated
from advisor.game.events import Dealt, Moved, Rejoined
from advisor.game.moves import Move
from advisor.game.rules import Rules
from advisor.game.words import move_name
from solver.arrangement import Arrangement
from solver.errors import FileError, InputError, MoveError, ScoreError, unknown

STRENGTHS = {"easy": "novice", "medium": "casual", "hard": "advisor"}

Stage = Literal["move", "warned", "rejoin", "next_deal", "out", "match_over"]
Choice = Literal["insist", "retract", "rejoin", "stay_out", "next_deal"]
CHOICES: dict[Stage, tuple[Choice, ...]] = {
    "warned": ("insist", "retract"),
    "rejoin": ("rejoin", "stay_out"),
    "next_deal": ("next_deal",),
}


@dataclass(frozen=True, kw_only=True)
class PlayView(TableView):
    """The stage `move` takes a Move, and the others their CHOICES."""

    stage: Stage
    warning: Decision | None  # the blunder that the coach has stopped
    rejoin_total: int | None
    hand: Arrangement | None  # as the owner holds it, on their turn


class Play(TableFlow):
    """The bots move as soon as it is their turn, so the flow only ever waits for the owner."""

    def __init__(self, record: Record, path: Path | None = None, coached: bool = True) -> None:
        super().__init__(record, path)
        if self.match.deals and not all(map(self.deal.knows, self.deal.dealt_to)):
            raise FileError("Bots cannot play hands that are hidden. Go on with this record in follow.")
        self.coached = coached
        players = [bot_named(record.settings.get("bots", STRENGTHS["medium"]))] * len(self.match.players)
        self._bots = seated(players, self._seed(0))
        self._warning: Decision | None = None
        self._stays_out = False
        self._turns: list[Turn] = []
        if not self.match.deals:
            self._deal()
        self._go_on()
        self._save()

    @classmethod
    def new(
        cls,
        rules: Rules,
        players: int | None = None,
        bots: str | None = None,
        seed: int | None = None,
        path: Path | None = None,
        coached: bool = True,
    ) -> Self:
        record = Record.new(rules, seat_names(rules.seats(players), "Bot"))
        bot = (bots or "medium").lower()
        if bot not in (*STRENGTHS, *BOTS):
            raise InputError(unknown("bot", bot, (*STRENGTHS, *BOTS)))
        record.set("seed", fresh_seed() if seed is None else seed)
        record.set("bots", STRENGTHS.get(bot, bot))
        return cls(record, path, coached)

    def view(self) -> PlayView:
        return PlayView(
            match=self.match,
            owner=self.owner,
            turns=tuple(self._turns),
            unsaved=self._unsaved,
            stage=self._stage(),
            warning=self._warning,
            rejoin_total=self._rejoin_total(),
            hand=as_held_in(self.deal, self.owner) if self.is_my_turn else None,
        )

    def review(self) -> Review:
        """The owner's decisions in the latest deal."""
        return review(self.deal, self.owner)

    def apply(self, action: Move | Choice) -> None:
        with self._saving():
            self._act(action)
            self._turns = []
            self._go_on()

    def undo(self) -> None:
        """Back to before the owner's last move, through whatever the bots did since."""
        with self._saving():
            place, move = self._last_move()
            self.record.undo_to(place)
            self.taken_back, self._turns = move_name(move), []
            self._warning, self._stays_out = None, False

    def _act(self, action: Move | Choice) -> None:
        stage = self._stage()
        if isinstance(action, Move) and stage == "move":
            self._offer(action)
        elif action not in CHOICES.get(stage, ()):
            raise MoveError("That cannot be done now.")
        elif self._warning:
            move, self._warning = self._warning.move, None
            if action == "insist":
                self._move(move)
        elif action == "rejoin":
            self.record.add(Rejoined(self.owner))
        elif action == "stay_out":
            self._stays_out = True
        else:
            self._deal()

    def _stage(self) -> Stage:
        if not self.deal.over:
            return "warned" if self._warning else "move"
        if self.match.is_out(self.owner):
            return "out" if self._stays_out or self._rejoin_total() is None else "rejoin"
        return "next_deal" if self.match.winner is None else "match_over"

    def _rejoin_total(self) -> int | None:
        try:
            return self.match.rejoin_total(self.owner)
        except ScoreError:
            return None

    def _offer(self, move: Move) -> None:
        position = self.deal.position()
        if move.action == "closed" and move.card not in (None, position.closed):
            raise MoveError("You cannot choose the closed card, so name none.")
        move = position.as_declared(move)
        position.verify(move)
        if self.coached and (decision := Decision(self.ranking, move)).grade == "blunder":
            self._warning = decision
        else:
            self._move(move)

    def _seed(self, deal: int) -> str:
        return f"play/{self.record.settings.get('seed', 0)}/{deal}"

    def _deal(self) -> None:
        self.record.add(Dealt(self.match.next_layout(self._seed(len(self.match.deals) + 1))))

    def _move(self, move: Move) -> None:
        self.record.add(Moved(self.owner, dealt(self.deal, move, self._seed(len(self.match.deals)))))

    def _go_on(self) -> None:
        """Once the owner has left a deal, only its last turn is news."""
        deal = self.deal
        while not deal.over and deal.seat != self.owner:
            move = bot_move(deal, self._bots[deal.seat], self._seed(len(self.match.deals)))
            self.record.add(Moved(deal.seat, move))
            if self.owner not in deal.paid or deal.over:
                self._note_turn()

    def _note_turn(self) -> None:
        """Call after another player's move."""
        if not self.deal.drew or self.deal.moves[-1][1].action == "void":
            self._turns.append(turn_ending_at(self.deal, len(self.deal.moves) - 1))

    def _last_move(self) -> tuple[int, Move]:
        """The owner's, with its place among the events."""
        for place, event in reversed(list(enumerate(self.match.events))):
            if isinstance(event, Moved) and event.seat == self.owner and event.move.action != "void":
                return place, event.move
        raise MoveError("There is no move to take back.")
