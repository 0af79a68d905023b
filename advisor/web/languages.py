"""The languages of the page: English, and one for each catalogue in locale/."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from starlette.requests import Request

from solver.messages import ENGLISH, Conjunction, Language

LOCALE = Path(__file__).with_name("locale")


class Translated(Language):
    """A language with a catalogue. Babel is imported late, since English has no need of it."""

    def __init__(self, path: Path) -> None:
        from babel.messages import mofile, pofile

        with path.open("rb") as file:
            mofile.write_mo(compiled := BytesIO(), pofile.read_po(file))
        self.code, self.catalogue = path.stem, GNUTranslations(BytesIO(compiled.getvalue()))

    def listing(self, items: Sequence[str], last: Conjunction) -> str:
        from babel.lists import format_list

        return format_list(items, "or" if last == "or" else "standard", self.code)

    def day(self, day: date) -> str:
        from babel.dates import format_date, format_datetime

        if isinstance(day, datetime):
            return format_datetime(day, "EEE d MMM, HH:mm", locale=self.code)
        return format_date(day, locale=self.code)


_loaded = cache(Translated)


@cache
def _catalogues_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in folder.glob("*.po")}


def language_of(request: Request) -> Language:
    """The first of the browser's languages that the page can speak."""
    catalogues = _catalogues_in(LOCALE)
    for tag in request.headers.get("accept-language", "").lower().split(","):
        code = tag.partition(";")[0].partition("-")[0].strip()
        if code == ENGLISH.code:
            break
        if code in catalogues:
            return _loaded(catalogues[code])
    return ENGLISH
