"""A form whose answer was lost is sent again. It then gets that answer, and is not acted on twice."""

from collections.abc import Callable
from threading import Lock

from starlette.responses import Response

from advisor.web.guards import NO_CONTENT
from advisor.web.visit import Visit

MOST_KEPT = 64


class Answers:
    """The latest answers to forms, each marked as `sent` from one screen. A `probe` only asks for one."""

    def __init__(self) -> None:
        self._kept: dict[object, Response] = {}
        self._lock = Lock()  # forms are taken one at a time, from the check of the stamp to the save

    def once(self, visit: Visit, act: Callable[[], Response]) -> Response:
        is_probe = visit.given.pop("probe", None)  # a form is known by its other fields, `sent` among them
        form = (visit.path, visit.guest, frozenset(visit.given.items()))
        is_marked = visit.given.pop("sent", None)
        with self._lock:
            if form in self._kept:
                return self._kept[form]
            if is_probe:
                return Response(status_code=NO_CONTENT)
            response = act()
            if is_marked and response.status_code < 400 and not visit.unsaved:
                self._kept = dict(list(self._kept.items())[-MOST_KEPT:]) | {form: response}
            return response
