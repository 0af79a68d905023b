"""The quiz: ask, mark, explain."""

from functools import partial
from pathlib import Path
from random import Random, SystemRandom

from advisor.advice import advise
from advisor.cli.dialogs.prompt import Dialog, farewell, yes_or_no
from advisor.cli.screen import ends, indented, say, table, text
from advisor.cli.views.advice import show_rows
from advisor.cli.views.hand import arrangement_table, wild_label
from advisor.cli.views.table import show_hand
from advisor.learn.grades import Decision
from advisor.learn.progress import RECENT, Progress
from advisor.learn.questions import THEMES, Question, Theme, deadwood_as_grouped, question
from advisor.position import Move, Position
from advisor.table.bots import no_drop
from advisor.table.ledger import read_number
from advisor.table.typed import own_move
from advisor.words import move_name
from advisor.worth import worth
from solver.cards import names
from solver.errors import CardError, FileError, MoveError, quote
from solver.notation import parse_groups
from solver.rules import Rules

ASKED: dict[Theme, tuple[str, str]] = {
    "show": ("Can it show?", "y or n"),
    "arrange": ("What is the least that this hand can cost?", "A number, or the melds with | between"),
    "discard": ("Which discard?", "The card"),
    "draw": ("Open or closed?", "o or c"),
    "drop": ("Drop or play?", "drop or play"),
}
HELP = "Answer as the prompt says. Cards are typed as KS, 10H or JK. quit stops; every answer is saved."


class Drill:
    def __init__(self, rules: Rules, themes: tuple[Theme, ...], seed: int | None, path: Path) -> None:
        self.rules, self.themes, self.path = rules, themes, path
        self.seed = SystemRandom().randrange(10**6) if seed is None else seed
        self.stored = Progress.load(path)
        self.today = Progress()
        self.is_repeatable = seed is not None
        self.dialog = Dialog(HELP, {})

    def run(self, questions: int) -> None:
        with farewell(self.show_progress):
            for number in range(1, questions + 1):
                seed = f"quiz/{self.seed}/{number}"
                guide = self.today if self.is_repeatable else self.stored
                asked = question(guide.next_theme(self.themes, Random(seed)), self.rules, seed)
                _show_question(asked, f"{number} of {questions}")
                given = self.dialog.ask(ASKED[asked.theme][1], partial(_read, asked))
                self.mark(asked.theme, given == asked.answer)
                _explain(asked, given)

    def mark(self, theme: Theme, right: bool) -> None:
        self.today.mark(theme, right)
        try:
            self.stored = Progress.add_to(self.path, theme, right)
        except FileError as error:
            say(f"{error} This answer is not saved.", style="yellow")

    def show_progress(self) -> None:
        rows = [
            (theme, *("{} of {}".format(*score) for score in scores))
            for theme in THEMES
            if (
                scores := (
                    self.today.score(theme),
                    self.stored.score(theme, RECENT),
                    self.stored.score(theme),
                )
            )[2][1]
        ]
        if rows:
            say("", table(rows, "<>>>", ("Right answers", "This quiz", "Lately", "In all")))


def _show_question(asked: Question, place: str) -> None:
    position = asked.position
    say("", ends(text(f"{place}. {ASKED[asked.theme][0]}", "bold"), wild_label(position.wild)), "")
    if asked.theme in ("show", "arrange"):
        say(indented(names(sorted(position.hand))), "")
        return
    show_hand(position)
    facts = {
        "Turn": position.turn,
        "Open card": position.open,
        "Just taken": position.taken,
        "Face down": position.closed,
        "Next player picked": names(position.picked),
        "Next player threw": names(position.thrown),
        "Also gone": names(filter(None, (*position.seen, position.cut))),
        "A drop costs": asked.theme == "drop" and position.drop_price,
    }
    say("", table([(fact, str(value)) for fact, value in facts.items() if value], "<<"), "")


def _read(asked: Question, reply: str) -> bool | int | Move:
    position = asked.position
    if asked.theme == "show":
        return yes_or_no()(reply)
    if asked.theme == "arrange":
        return _read_deadwood(reply, position)
    if asked.theme != "drop":
        move = own_move(reply, position)
        return move if position.must_discard else Move(move.action)
    if reply.lower() not in ("d", "drop", "p", "play"):
        raise MoveError(f"{quote(reply)} is no answer here. Type drop or play.")
    return Move("drop") if reply.lower().startswith("d") else no_drop(position, Random(0))


def _read_deadwood(reply: str, position: Position) -> int:
    if not reply:
        raise CardError("Type the points, or the melds, as in A23s | 9D 9C 9H.")
    number = read_number(reply)
    return deadwood_as_grouped(position, parse_groups(reply)) if number is None else number


def _explain(asked: Question, given: bool | int | Move) -> None:
    position, answer = asked.position, asked.answer
    verdict, style = ("Right", "bold green") if given == answer else ("Wrong", "bold red")
    if isinstance(answer, Move) and isinstance(given, Move):
        decision = Decision(position, given)
        loss = "" if given == answer else f" Your move loses about {decision.loss:.1f} points."
        say(f"{verdict}: {move_name(decision.best_move)}.{loss}", style=style)
        options = advise(position).options
        shown = {0, 1, *(place for place, choice in enumerate(decision.choices) if choice is decision.chosen)}
        show_rows(position, [options[place] for place in sorted(shown)])
        return
    best = worth(position)
    if asked.theme == "show":
        say(f"{verdict}: it {'can show' if answer else 'cannot show. It is one card away'}.", style=style)
    else:
        say(f"{verdict}: the least is {answer}{'' if given == answer else f', not {given}'}.", style=style)
    say(arrangement_table(best.arrangement, position.wild, best.finish))
