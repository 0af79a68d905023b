"""A file whose content a writer keeps in memory. It is never written over what that writer has not seen."""

from contextlib import ExitStack, suppress
from pathlib import Path

from advisor.storage.files import failing_as, quoted_path, read_text
from advisor.storage.locks import locked
from advisor.storage.undo import UndoHistory, save_history, stored_history
from advisor.storage.writing import replacing
from solver.errors import ConflictError, FileError
from solver.remedies import Resume


class GuardedFile:
    def __init__(self, path: Path, seen: str | None) -> None:
        self.path = path
        self.seen = seen  # the text as it was read, or None if the file is to be new

    def has_changed(self) -> bool:
        with failing_as("read", self.path):
            if not self.path.is_file():  # there is no text to lose
                return False
        return self.seen is None or read_text(self.path) != self.seen

    def write(self, text: str, history: UndoHistory) -> None:
        """Save the text and its history or, if that fails, leave both as they were.

        The history goes first, so that a crash saves no change which undo would not know.
        """
        with locked(self.path, may_be_new=True):
            if self.has_changed():
                raise ConflictError(
                    "Something else has written {file} meanwhile, so it is left as it is "
                    "and your last entry is not saved.",
                    remedy=Resume(),
                    file=quoted_path(self.path),
                )
            old_history = stored_history(self.path)
            with ExitStack() as on_failure:
                with replacing(self.path, text):
                    save_history(self.path, history)
                    on_failure.callback(self._restore, old_history)
                on_failure.pop_all()
            self.seen = text

    def _restore(self, history: UndoHistory) -> None:
        with suppress(FileError):  # the first failure is the one to report
            save_history(self.path, history)
