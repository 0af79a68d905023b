"""How well a deal was played, and how play has gone over all the saved deals."""

from starlette.responses import Response

from advisor.advice.holding import as_held
from advisor.coach.review import MOST_MISTAKES, review, reviewable
from advisor.flows.learn.study import study_in
from advisor.flows.play import Play
from advisor.formats.record import Record
from advisor.storage.folder import new_record, progress_file
from advisor.web import saved
from advisor.web.grading import graded_records, still_grading
from advisor.web.visit import Visit, go_to
from advisor.wording.coach import outcome


def _record(visit: Visit) -> Record:
    return Record.load(saved.chosen(visit, saved.records(visit, visit.path.split("/")[1])))


def play_on(visit: Visit) -> Response:
    path = new_record("play", None, folder=visit.folder)
    Play.practice(_record(visit), visit.number("place") or 0, visit.number("at") or 0, path)
    return go_to(f"/play/{path.name}")


def show(visit: Visit) -> Response:
    kind, record = visit.path.split("/")[1], _record(visit)
    deals = reviewable(record.match, record.owner)
    named = reviewable(record.match, record.owner, visit.number("deal"))
    shown = next((one for one in named if one.place == visit.number("place")), named[-1])
    visit.keep("deal", "place")
    reviewed = review(shown.deal, record.owner)
    mistakes = [(decision, as_held(decision.position)) for decision in reviewed.dearest]
    return visit.page(
        "review",
        kind=kind,
        shown=shown,
        deals=deals,
        review=reviewed,
        mistakes=mistakes,
        MOST_MISTAKES=MOST_MISTAKES,
        outcome=outcome(shown.deal, record.owner, record.match.players),
    )


def progress(visit: Visit) -> Response:
    found = graded_records(visit)
    if found.ungraded:
        return still_grading(visit, found)
    return visit.page(
        "learn/progress", form=found.form, unread=found.unread, study=study_in(progress_file(visit.folder))
    )
