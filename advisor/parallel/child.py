"""A worker process: how work reaches it, and how it leaves."""

import os
import pickle
import signal
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from typing import Any

from solver.errors import WorkerError, quote
from solver.remedies import Give

LAST_WORDS = 2  # seconds that a worker between tasks is given to leave by itself
LONGEST_CAUSE = 200

# Held except during a task. A worker that left half way through sending a result would hang the parent.
_between_tasks = threading.Lock()


def start(lifeline: Connection, prepare: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    _between_tasks.acquire()
    threading.Thread(target=_leave_with_parent, args=(lifeline,), daemon=True).start()
    prepare()


def _leave_with_parent(lifeline: Connection) -> None:
    """Exit once the line closes, which it does when the parent wants no more results, or is killed."""
    wait([lifeline])
    _between_tasks.acquire(timeout=LAST_WORDS)
    os._exit(0)


def run(pickled_work: bytes, task: object) -> Any:
    """Do one task. The work is unpickled here, where a failure can still be told to the parent."""
    _between_tasks.release()
    try:
        return _unpickled(pickled_work)(task)
    except SystemExit as leaving:
        raise WorkerError("A worker process was stopped by sys.exit({code!r}).", code=leaving.code) from None
    finally:
        _between_tasks.acquire()


def pickled(work: Callable[..., object]) -> bytes:
    try:
        return pickle.dumps(work)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise _unsendable(error) from None


def _unpickled(work: bytes) -> Any:
    try:
        return pickle.loads(work)
    except (AttributeError, ImportError) as error:
        raise _unsendable(error) from None


def _unsendable(cause: Exception) -> WorkerError:
    return WorkerError(
        "The worker processes cannot import a function that they need: {reason}. "
        "Define it at the top level of a module, not in a notebook, or do without workers.",
        remedy=Give("jobs", 1),
        reason=quote(cause, LONGEST_CAUSE),
    )
