"""Workers that die, cannot take their work, or are left behind. None may hang."""

import os
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from advisor.parallel.workers import Workers, _ignoring_ctrl_c
from solver.errors import WorkerError
from tests.common import HAND, ROOT, start

HUNG = 120  # seconds


def script(text):
    return subprocess.run(
        [sys.executable, "-c", text], cwd=ROOT, capture_output=True, text=True, timeout=HUNG, check=False
    )


def for_ever(stuck):
    if stuck:
        threading.Event().wait()


@pytest.mark.parametrize(
    ("work", "cause"),
    [(os._exit, "died"), (sys.exit, r"sys.exit\(3\)"), (lambda task: task, "top level")],
    ids=["crash", "exit", "lambda"],
)
def test_work_that_goes_wrong_is_an_error(work, cause):
    with pytest.raises(WorkerError, match=cause), Workers(2) as workers:
        list(workers.map(work, [3] * 20))


def test_a_bot_from_a_notebook_is_refused():
    done = script(
        "import rummy_advise as rummy\n"
        "def bot(position, rng): return position.legal_moves[0]\n"
        "try: rummy.arena(bot, 'random', deals=4, jobs=2)\n"
        "except rummy.InputError as error: print(error)"
    )
    assert ("notebook" in done.stdout, done.stderr) == (True, "")


def test_leaving_stops_the_tasks_under_way():
    done = script(
        "from tests.parallel.test_workers import Workers, for_ever\n"
        "with Workers(2) as workers: next(workers.map(for_ever, [False, True, True, True]))"
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_workers_do_not_outlive_a_killed_parent():
    process = start("batch", "--jobs", 2)
    process.stdin.write(f"{HAND}\n".encode() * 20)
    process.stdin.flush()
    assert process.stdout.readline()
    process.kill()
    process.communicate(timeout=HUNG)  # the pipes close only when the workers are gone too


def test_windows_gets_no_more_jobs_than_it_allows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert Workers(200).jobs == 61


def test_on_windows_the_console_ignores_ctrl_c_while_workers_start(monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda *given: calls.append(given))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr("sys.platform", "win32")
    with _ignoring_ctrl_c():
        assert calls == [(None, True)]
    assert calls[1:] == [(None, False)]
