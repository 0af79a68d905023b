"""The course, and the way in to the rest of learning."""

from starlette.responses import Response

from advisor.coach.progress import RECENT, Progress
from advisor.coach.questions import THEMES
from advisor.flows.learn.course import Course, finished_lessons
from advisor.formats.course import lessons
from advisor.storage.folder import progress_file
from advisor.web.pages.question import asked, take_answer
from advisor.web.visit import Visit


def lobby(visit: Visit) -> Response:
    path = progress_file(visit.folder)
    progress = Progress.load(path)
    marks = {theme: progress.score(theme, RECENT) for theme in THEMES}
    return visit.page("learn/lobby", lessons=lessons(), finished=finished_lessons(path), marks=marks)


def _flow(visit: Visit) -> Course:
    path = progress_file(visit.folder)
    return Course(visit.number("lesson"), path, visit.number("try") or 0, not visit.get("slipped"))


def show(visit: Visit) -> Response:
    view = _flow(visit).view()
    visit.kept["lesson"] = str(view.number)
    visit.keep("try", "slipped")
    if view.question is None:
        return visit.page("learn/lesson", view=view)
    return visit.page("learn/try", view=view, **asked(visit, view.question))


def act(visit: Visit) -> Response:
    take_answer(visit, _flow(visit))
    return show(visit)
