"""A player's form over their saved deals."""

from math import ceil

from advisor.cli.screen import say, table
from advisor.cli.views.chart import chart
from advisor.coach.form import Form
from advisor.flows.learn.study import Study
from advisor.wording.cards import n_deals
from advisor.wording.coach import HABITS, LADDER, NO_SAVED_DEAL, lessons_done, level
from solver.messages import trn

MOST_HABITS = 3


def show_study(study: Study) -> None:
    say("", lessons_done(study))
    scores = (f"{theme} {one.right_lately} of {one.asked_lately}" for theme, one in study.scores.items())
    say(f"Right in quizzes lately: {', '.join(scores)}." if study.scores else "No quiz has been taken yet.")


def show_form(form: Form) -> None:
    if not form.deals:
        say(NO_SAVED_DEAL)
        return
    decisions, periods = trn("{n:,} real decision", "{n:,} real decisions", len(form.decisions)), form.periods
    say(level(form), style="bold")
    say(LADDER, style="dim")
    say(f"  Points lost a decision, by deal: {n_deals(len(form.deals))}, {decisions}")
    columns = {str(period.last_deal): period.loss_per_decision for period in periods}
    say(*chart(columns, max(1, ceil(max(columns.values()))), "{:.1f}"))
    say(f"         {periods[0].day} to {periods[-1].day}", style="dim")
    if habits := form.habits[:MOST_HABITS]:
        rows = [(HABITS[kind].capitalize(), str(times), f"{lost:.0f}") for kind, times, lost in habits]
        say("", table(rows, "<>>", ("What costs you most", "Times", "Points")))
        say("Losses are estimates. quiz --theme mistakes asks yours again.", style="dim")
