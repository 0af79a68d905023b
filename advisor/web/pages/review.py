"""How well a deal was played, and how play has gone over all the saved deals."""

from starlette.responses import Response

from advisor.advice.holding import as_held
from advisor.coach.review import review, reviewable
from advisor.formats.record import Record
from advisor.web import saved
from advisor.web.grading import graded_records, still_grading
from advisor.web.visit import Visit


def show(visit: Visit) -> Response:
    kind = visit.path.split("/")[1]
    record = Record.load(saved.chosen(visit, saved.records(visit, kind)))
    deals = reviewable(record.match, record.owner)
    (number, deal), *_ = reviewable(record.match, record.owner, visit.number("deal") or max(deals)).items()
    visit.keep("deal")
    reviewed = review(deal, record.owner)
    mistakes = [(decision, as_held(decision.position)) for decision in reviewed.shown("inaccuracy")]
    return visit.page(
        "review", kind=kind, number=number, numbers=list(deals), review=reviewed, mistakes=mistakes
    )


def progress(visit: Visit) -> Response:
    found = graded_records(visit)
    if found.ungraded:
        return still_grading(visit, found)
    return visit.page("learn/progress", form=found.form, unread=found.unread)
