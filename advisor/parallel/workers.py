"""Spreads work over the cores, in order and in bounded memory.

With loky or pebble, workers go on running when their parent is killed, so most of this would stay.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Self, TypeVar

from solver.errors import WorkerError
from solver.remedies import Give

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 256
MOST_ON_WINDOWS = 61  # ProcessPoolExecutor's limit there
TASKS_AHEAD = 4  # for each job


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def one_thread() -> None:
    """Hold numpy to one thread. The matrices are tiny, so more would only fight the workers for cores."""
    import numpy  # noqa: F401 - must be loaded for the limit to reach it
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl-C. Processes started meanwhile inherit this, until they can see to it themselves."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _set_console_ignores_ctrl_c(True)
    try:
        yield
    finally:
        _set_console_ignores_ctrl_c(False)
        signal.signal(signal.SIGINT, before)


def _set_console_ignores_ctrl_c(ignores: bool) -> None:
    """Set the flag that a new process inherits on Windows, where it inherits no signal handler."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignores)


class Workers:
    """A pool of fresh processes, or with one job no pool at all. By default, one job a core."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = min(jobs or cores(), MOST_ON_WINDOWS if sys.platform == "win32" else MOST_JOBS)
        self._pool: Executor | None = None
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        if self.jobs > 1:
            self._pool = self._stack.enter_context(_pool(self.jobs))
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Yield the result of each task, in order. Unlike Executor.map, it reads only a few tasks ahead."""
        if self._pool is None:
            yield from map(work, tasks)
            return
        from advisor.parallel import child

        pickled = child.pickled(work)
        pending: deque[Future[Result]] = deque()
        with _reporting_deaths():
            for task in tasks:
                pending.append(self._pool.submit(child.run, pickled, task))
                if len(pending) > TASKS_AHEAD * self.jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()


@contextmanager
def _pool(jobs: int) -> Iterator["Executor"]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from advisor.parallel import child

    context = get_context("spawn")
    their_end, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, child.start, (their_end, one_thread))
    try:
        with _ignoring_ctrl_c(), _reporting_deaths():
            for _ in range(jobs):
                pool.submit(os.getpid)  # a process starts only when there is a task for it
        yield pool
    finally:
        our_end.close()  # which stops the tasks that are under way
        pool.shutdown(cancel_futures=True)
        their_end.close()


@contextmanager
def _reporting_deaths() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    try:
        yield
    except BrokenExecutor:
        raise WorkerError(
            "A worker process died: it crashed, could not start, or was killed, perhaps for lack of memory.",
            remedy=Give("jobs", 1),
        ) from None
