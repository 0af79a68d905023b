"""Every address, and the page that answers it."""

import mimetypes
from collections.abc import Callable
from functools import partial

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from advisor.web.guards import Guards
from advisor.web.keys import Keys
from advisor.web.languages import language_of
from advisor.web.pages import analyse, course, follow, groups, league, play, quiz, review, score, settle
from advisor.web.resent import Answers
from advisor.web.visit import NotHereError, Visit
from solver.errors import InputError

Page = Callable[[Visit], Response]
FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def home(visit: Visit) -> Response:
    return visit.page("home")


def nowhere(visit: Visit) -> Response:
    raise NotHereError("There is no such page.")


# For each address, what shows it and what takes its forms. Showing changes no file but the cache.
PAGES: dict[str, tuple[Page, Page | None]] = {
    "/": (home, None),
    "/analyse": (analyse.show, None),
    "/analyse/groups": (groups.show, None),
    "/play": (play.lobby, play.begin),
    "/play/{name}": (play.show, play.act),
    "/play/{name}/review": (review.show, review.play_on),
    "/score": (score.lobby, score.begin),
    "/score/league": (league.show, None),
    "/score/league.csv": (league.export, None),
    "/score/{name}": (score.show, score.act),
    "/score/{name}/stamp": (score.stamp, None),
    "/score/{name}/settle": (settle.show, settle.act),
    "/follow": (follow.lobby, follow.begin),
    "/follow/{name}": (follow.show, follow.act),
    "/follow/{name}/review": (review.show, review.play_on),
    "/learn": (course.lobby, None),
    "/learn/lesson": (course.show, course.act),
    "/learn/quiz": (quiz.show, quiz.act),
    "/learn/progress": (review.progress, None),
    "/{rest:path}": (nowhere, None),
}


def create_app(keys: Keys) -> Starlette:
    for suffix, kind in FILE_TYPES.items():  # on Windows the registry may say otherwise
        mimetypes.add_type(kind, suffix)
    static = Mount("/static", StaticFiles(packages=[("advisor.web", "static")]))
    answers = Answers()
    routes = [_route(answers, path, *pages) for path, pages in PAGES.items()]
    return Starlette(routes=[static, *routes], middleware=[Middleware(Guards, keys)])


def _route(answers: Answers, path: str, show: Page, act: Page | None) -> Route:
    async def endpoint(request: Request) -> Response:
        """Answer in a thread, so that a slow answer holds up no other."""
        try:
            async with request.form(max_files=0) as sent:
                form = {name: str(value) for name, value in sent.items()}
        except ClientDisconnect:  # half a form does nothing, and nobody waits for the answer
            return Response(status_code=400)
        visit = Visit(
            request.scope["path"],
            dict(request.query_params) | form,
            request.path_params.get("name", ""),
            request.state.guest,
            request.cookies,
            language_of(request),
        )
        if act and request.method == "POST":
            return await run_in_threadpool(answers.once, visit, partial(_answer, act, visit))
        return await run_in_threadpool(_answer, show, visit)

    return Route(path, endpoint, methods=["GET", "POST"] if act else ["GET"])


def _answer(page: Page, visit: Visit) -> Response:
    """Draw the page. A refusal that no form could show, such as a damaged file, gets a page of its own."""
    try:
        return visit.with_cookies(page(visit))
    except InputError as error:
        visit.errors.clear()
        visit.refuse(error)
        return visit.page("refused", status=404 if isinstance(error, NotHereError) else None)
