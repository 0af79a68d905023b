"""A match against bots, in the terminal."""

from advisor.cli.dialogs.prompt import Dialog, Leave, leave
from advisor.cli.dialogs.table import converse, show_news
from advisor.cli.screen import indented, say
from advisor.cli.views.match import show_match
from advisor.cli.views.review import show_review
from advisor.cli.views.table import show_ending, show_hand, show_table
from advisor.coach.grades import Decision
from advisor.flows.play import Choice, Play, PlayView
from advisor.formats.moves import own_move
from advisor.formats.text import read_yes_or_no
from advisor.game.position import Position
from advisor.game.words import moves_named

HELP = """\
  o            take the open card
  c            draw a closed card
  drop         leave the deal, at the price of a drop
  KS           discard that card (10H or TH; JK for a printed joker)
  show         declare; show KS names the finishing card
  hint or h    what the advisor would do, and why
  undo or u    take back your last move
  quit or q    stop; the game is saved after every move"""


class PlayDialog:
    def __init__(self, flow: Play) -> None:
        self.flow = flow
        self.drawn: object = None  # the moment of the match that is on the screen already

    def run(self) -> None:
        settings = (f"{word} {value}" for word, value in self.flow.record.settings.items() if word != "owner")
        say(
            f"Rules {', '.join((self.flow.match.rules.name, *settings))}. Type help for the moves.",
            style="dim",
        )
        converse("play", self.flow, HELP, self.step)

    def step(self, dialog: Dialog) -> None:
        view = self.flow.view()
        show_news(view)
        moment = (len(view.match.deals), len(view.match.deal.moves))
        if moment != self.drawn:
            self.drawn = moment
            self.draw(view)
        if view.stage == "move":
            dialog.ask(_prompt(view.match.deal.position()), self.move)
        elif view.warning:
            _show_warning(view.warning)
            dialog.ask("Enter to try again, why for the answer, or y to play it anyway", self.after_warning)
        elif view.stage == "rejoin":
            question = f"You are out. Rejoin on {view.rejoin_total}? Y/n"
            dialog.ask(question, lambda reply: self.choose(reply, True, "rejoin", "stay_out"))
        elif view.stage == "next_deal":
            dialog.ask("Next deal? Y/n", lambda reply: self.choose(reply, True, "next_deal", None))
        else:
            dialog.ask(
                "You are out of the match. Enter to leave" if view.stage == "out" else "Enter to leave", leave
            )

    def draw(self, view: PlayView) -> None:
        deal = view.match.deal
        if deal.over:
            show_ending(view)
            show_review(self.flow.review(), "Your review", "inaccuracy")
            if view.match.rules.match != "points":
                say()
                show_match(view.match)
        elif deal.drew:
            say("", f"You {'take' if deal.drew.action == 'open' else 'draw'} {deal.drew.card}.", style="bold")
            show_hand(deal.position(), view.hand)
        elif view.hand:
            show_table(view, view.hand)

    def move(self, reply: str) -> None:
        self.flow.apply(own_move(reply, self.flow.deal.position()))
        if self.flow.view().stage != "warned":
            say()

    def after_warning(self, reply: str) -> None:
        if reply.lower() in ("w", "why") and (decision := self.flow.view().warning):
            say(indented(f"Better: {moves_named(decision.good_moves)}. {decision.why_best}"))
            reply = "n"
        self.choose(reply, False, "insist", "retract")

    def choose(self, reply: str, default: bool, yes: Choice, no: Choice | None) -> None:
        choice = yes if read_yes_or_no(reply, default) else no
        if choice is None:
            raise Leave
        self.flow.apply(choice)
        if choice == "insist":
            say()


def _show_warning(decision: Decision) -> None:
    say(f"Coach: {decision.warning}", style="bold yellow")
    if decision.is_wrong_show:
        say(indented(decision.why_chosen))


def _prompt(position: Position) -> str:
    if position.must_discard:
        return "Card to discard, or show"
    offers = {
        "open": f"o takes {position.open}",
        "closed": "c draws closed",
        "drop": f"drop costs {position.drop_price}",
    }
    legal = [move.action for move in position.legal_moves]
    return ", ".join(offer for action, offer in offers.items() if action in legal)
