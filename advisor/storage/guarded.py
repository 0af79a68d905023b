"""A file whose content a writer keeps in memory. It is never written over what that writer has not seen."""

from pathlib import Path

from advisor.storage.files import failing_as, label, read_text
from advisor.storage.locks import locked
from advisor.storage.undo import UndoHistory, save_history
from advisor.storage.writing import check_writable, write_text
from solver.errors import ConflictError
from solver.remedies import Resume


class GuardedFile:
    def __init__(self, path: Path, seen: str | None) -> None:
        """`seen` is the text as it was read, or None if the file is to be new."""
        self.path = path
        self.seen = seen

    def has_changed(self) -> bool:
        with failing_as("read", self.path):
            if not self.path.is_file():  # there is no text to lose
                return False
        return self.seen is None or read_text(self.path) != self.seen

    def write(self, text: str, history: UndoHistory) -> None:
        """The history goes first, so that no change is saved which undo would not know."""
        with locked(self.path, may_be_new=True):
            if self.has_changed():
                raise ConflictError(
                    f"Something else has written {label(self.path)} meanwhile, so it is left as it is "
                    "and your last entry is not saved.",
                    remedy=Resume(),
                )
            check_writable(self.path, text)
            save_history(self.path, history)
            write_text(self.path, text)
            self.seen = text
