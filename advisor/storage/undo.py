"""The changes made to a text, which undo and redo walk. They are kept in a file beside it."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from advisor.storage.files import LARGEST_FILE, failing_as
from advisor.storage.jsonfile import Json, json_text, load_json
from advisor.storage.writing import write_text
from solver.errors import FileError

FORMAT = 1
MOST_STEPS = 1000
LARGEST_HISTORY = 8 * LARGEST_FILE  # one step may hold a whole file twice over, escaped


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _common_start(one: str, other: str) -> int:
    if other.startswith(one):
        return len(one)
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (mine, theirs) in pairs if mine != theirs), len(other))


class Step(NamedTuple):
    """One edit: at `start`, `old` became `new`. `before` and `after` are digests of the whole text."""

    start: int
    old: str
    new: str
    before: str
    after: str

    @classmethod
    def between(cls, before: str, after: str) -> "Step":
        start = _common_start(before, after)
        end = _common_start(before[start:][::-1], after[start:][::-1])
        old, new = before[start : len(before) - end], after[start : len(after) - end]
        return cls(start, old, new, digest(before), digest(after))

    def backwards(self) -> "Step":
        return Step(self.start, self.new, self.old, self.after, self.before)

    def applied_to(self, text: str) -> str | None:
        """Return the text after this step, or None if the step has been damaged."""
        changed = text[: self.start] + self.new + text[self.start + len(self.old) :]
        return changed if digest(changed) == self.after else None


class UndoHistory(NamedTuple):
    """The steps that a text has taken. The first `done` led to it, and the rest have been undone."""

    steps: tuple[Step, ...] = ()
    done: int = 0

    def with_change(self, before: str, after: str) -> "UndoHistory":
        steps = (*self.steps[: self.done], Step.between(before, after))[-MOST_STEPS:]
        return UndoHistory(steps, len(steps))

    def with_addition(self, before: str, after: str) -> "UndoHistory":
        """Add a change to the last step, so that undo takes both back together."""
        earlier, history = self.undone(before) or (None, UndoHistory())
        return history if earlier is None else history.with_change(earlier, after)

    def rewritten(self, old: str, new: str) -> "UndoHistory":
        """Fit the steps on either side to a text that has been reworded, as by an upgrade."""
        steps = list(self.steps)
        if undone := self.undone(old):
            steps[self.done - 1] = Step.between(undone[0], new)
        if redone := self.redone(old):
            steps[self.done] = Step.between(new, redone[0])
        return UndoHistory(tuple(steps), self.done)

    def undone(self, text: str) -> tuple[str, "UndoHistory"] | None:
        earlier = self.steps[self.done - 1].backwards().applied_to(text) if self.done else None
        return None if earlier is None else (earlier, UndoHistory(self.steps, self.done - 1))

    def undone_to(self, earlier: str, text: str) -> tuple[str, "UndoHistory"]:
        """Go back further than the history reaches, in a way that can be redone."""
        return earlier, UndoHistory((Step.between(earlier, text), *self.steps[self.done :])[:MOST_STEPS])

    def redone(self, text: str) -> tuple[str, "UndoHistory"] | None:
        later = self.steps[self.done].applied_to(text) if self.done < len(self.steps) else None
        return None if later is None else (later, UndoHistory(self.steps, self.done + 1))


def history_file(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    return target.parent / f".{target.name}.history"


def stored_history(path: Path) -> UndoHistory:
    """The history beside a file, whatever text it is about. It is empty if it is missing or damaged."""
    with suppress(FileError):
        return load_json(history_file(path), FORMAT, _read, largest=LARGEST_HISTORY) or UndoHistory()
    return UndoHistory()


def load_history(path: Path, text: str) -> UndoHistory:
    """Load the history of this text. It is empty if it is missing, damaged or about another text."""
    history = stored_history(path)
    first = [step.before for step in history.steps[:1]]
    digests = dict(enumerate((*first, *(step.after for step in history.steps))))
    # The history is saved first, so a crash can leave it one step from its file.
    for done in (history.done, history.done - 1, history.done + 1):
        if digests.get(done) == digest(text):
            return UndoHistory(history.steps, done)
    return UndoHistory()


def _read(stored: Json) -> UndoHistory:
    steps = (Step(int(start), *map(_as_text, texts)) for start, *texts in stored["steps"])
    return UndoHistory(tuple(steps), int(stored["done"]))


def _as_text(value: str) -> str:
    return value.encode().decode()  # which refuses any other type, and half a surrogate pair


def save_history(path: Path, history: UndoHistory) -> None:
    """Save the history, with the same access as the file that it quotes. Hold that file's lock."""
    if not history.steps:
        with failing_as("write", history_file(path)):
            history_file(path).unlink(missing_ok=True)
        return
    while len(text := json_text(FORMAT, history._asdict())) > LARGEST_HISTORY and history.done > 1:
        history = UndoHistory(history.steps[history.done // 2 :], history.done - history.done // 2)
    write_text(history_file(path), text, like=path, largest=LARGEST_HISTORY)
