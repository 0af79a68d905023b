"""The saved deals, graded under a progress bar."""

from advisor.cli.screen import progress
from advisor.formats.saved import Saved, saved_deals
from advisor.storage.folder import data_folder


def graded_records() -> Saved:
    return saved_deals(data_folder(), lambda paths: progress(paths, "Grading deals", len(paths), bool(paths)))
