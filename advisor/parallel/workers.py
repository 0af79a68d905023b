"""Spreads work over the cores, in order and in bounded memory."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    from multiprocessing.pool import AsyncResult

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 256


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def one_thread() -> None:
    """The matrices are tiny, so numpy's own threads would only fight the workers for cores."""
    import numpy  # noqa: F401 - must be loaded for the limit to reach it
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    one_thread()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile inherit this, which covers the time before they can see to it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class Workers:
    """A pool of fresh processes, or with one job no pool at all. By default, one job a core."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or cores()

    def __enter__(self) -> Self:
        self._pool = None
        if self.jobs > 1:
            import multiprocessing

            with _ignoring_ctrl_c():
                self._pool = multiprocessing.get_context("spawn").Pool(self.jobs, _start_worker)
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.terminate()

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Like the built-in. Unlike Pool.imap, it reads only a few tasks ahead."""
        if self._pool is None:
            yield from map(work, tasks)
            return
        pending: deque[AsyncResult[Result]] = deque()
        for task in tasks:
            pending.append(self._pool.apply_async(work, (task,)))
            if len(pending) > 4 * self.jobs:
                yield pending.popleft().get()
        while pending:
            yield pending.popleft().get()
