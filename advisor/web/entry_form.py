"""A deal's entries as a form: for each seat a tapped word, a number, or anything else typed."""

from collections.abc import Collection, Iterable

from advisor.flows.score.view import ScoreView
from advisor.formats import entries
from advisor.formats.keys import read_wild
from advisor.game.entries import GivenEntry, entry_in
from advisor.game.layout import Cut
from advisor.game.scoreboard import Row
from advisor.web.visit import Visit
from solver.errors import ScoreError

WORDS = {"won": "Won", "drop": "Drop", "middle": "Middle", "full": "Full"}


def offered(view: ScoreView, has_winner: bool) -> dict[str, str]:
    """The words that these rules have a price for."""
    rules, players = view.match.rules, len(view.match.still_in)
    prices = {
        "won": not has_winner,
        "drop": rules.drop_price(True, players),
        "middle": rules.drop_price(False, players),
        "full": rules.cap,
    }
    return {word: label for word, label in WORDS.items() if prices[word]}


def read_entries(visit: Visit, view: ScoreView, seats: Iterable[int], cut: Cut) -> dict[int, GivenEntry]:
    """Each refusal goes beside its player."""
    given: dict[int, GivenEntry] = {}
    for seat in seats:
        with visit.checking(f"entry-{seat}"):
            if not (text := _typed(visit, seat)):
                raise ScoreError(f"{view.match.players[seat]} needs an entry: tap one, or give the points.")
            entry = entries.read_entries(view.match, {seat: text}, cut)
            view.check(entry, cut)
            given |= entry
    return given


def read_with_cut(visit: Visit, view: ScoreView, seats: Collection[int]) -> tuple[dict[int, GivenEntry], Cut]:
    """On a sheet, where the form must give the cut card if any cards are to be counted."""
    rules = view.match.rules
    with visit.checking("wild"):
        cut = read_wild(visit.get("wild"), rules)
        if rules.is_uncut(cut.wild) and any(entries.needs_cut(_typed(visit, seat)) for seat in seats):
            raise ScoreError("To count cards, give the cut card, the wild rank, or none.")
        return read_entries(visit, view, seats, cut), cut
    return {}, Cut()


def _typed(visit: Visit, seat: int) -> str:
    return visit.get(f"other-{seat}") or visit.get(f"points-{seat}") or visit.get(f"word-{seat}")


def fill_in(visit: Visit, row: Row) -> None:
    """With a deal as it was scored."""
    for seat in row.points or ():
        entry = entries.entry_text(entry_in(row, seat))
        kind = "word" if entry in WORDS else "points" if entry.isdecimal() else "other"
        visit.given[f"{kind}-{seat}"] = entry


def clear(visit: Visit) -> None:
    entered = ("word-", "points-", "other-", "wild", "fix", "again")
    visit.given = {name: text for name, text in visit.given.items() if not name.startswith(entered)}
