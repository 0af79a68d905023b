"""Keeping an evening's score, in the terminal."""

from contextlib import suppress

from advisor.cli.dialogs.prompt import Dialog, Leave, farewell, say_saved
from advisor.cli.dialogs.scoring import SCORE_HELP, ScoreDialog
from advisor.cli.screen import say
from advisor.flows.score import Score
from advisor.formats.rulefile import load_rules
from advisor.formats.text import read_players
from advisor.game.rules import Rules
from advisor.game.scoreboard import check_table

HELP = f"""\
Each player's entry
  w or 0       won                   d   first drop     m   middle drop
  34           points                f   full count     x   wrong show
  the cards    to have them counted  a   away for this deal
  34+30, w+7D  with value cards, where the rules have them
Give them one at a time, or on one line
  w d 34 m     in seat order
  we 34 no d   after names, which may be shortened
At any time
  fix 2 west 35                corrects deal 2
{SCORE_HELP}
  undo, help, quit             the sheet is saved after every deal"""
USUAL_RULES = "pool101"


class KeepDialog:
    def __init__(self) -> None:
        self.dialog = Dialog(HELP)

    def ask_table(self, rules: Rules | None, players: str | None) -> tuple[Rules, tuple[str, ...]] | None:
        """Whichever of the rules and the names is not known yet. None if the person leaves."""
        names = read_players(players) if players else ()

        def take_rules(reply: str) -> None:
            nonlocal rules
            rules = load_rules(reply or USUAL_RULES)

        def take_names(reply: str) -> None:
            nonlocal names
            assert rules
            check_table(rules, len(read_players(reply)))
            names = read_players(reply)

        with suppress(Leave):
            if rules is None:
                self.dialog.ask(f"Rules: points, deals, pool201, or Enter for {USUAL_RULES}", take_rules)
            if not names:
                self.dialog.ask("Names with commas, the dealer first", take_names)
        return (rules, names) if rules and names else None

    def run(self, flow: Score) -> None:
        flow.view()  # a file that is no sheet is refused before anything is said
        dialog, score = self.dialog, ScoreDialog(flow.view, flow.apply)

        def undo() -> None:
            if not score.undo():
                flow.undo()
                say(f"Taken back: {flow.view().taken_back}.")

        dialog.actions = {"undo": undo}
        dialog.commands = score.commands | {"fix": score.fix, "count": score.count}
        say("An entry is w (won), d (drop), m (middle), f (full) or points. Or type help.", style="dim")
        with farewell(lambda: say_saved(flow.path, "score keep FILE goes on with it.")):
            while True:
                view = flow.view()
                score.draw(view)
                if view.damage:
                    say(view.damage, style="yellow")
                    dialog.ask("undo, or Enter once it is mended", lambda _: None)
                elif not score.interrupts(dialog, view):
                    score.ask_entry(dialog, view)
