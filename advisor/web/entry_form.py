"""A deal's entries as a form: for each seat a tapped word, a number, or anything else typed."""

from collections.abc import Iterable, Mapping

from advisor.flows.scoring import ScoreView, entry_in
from advisor.formats.entries import needs_cut
from advisor.formats.keys import read_wild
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


def read_entries(visit: Visit, view: ScoreView, seats: Iterable[int]) -> dict[int, str]:
    """Each refusal goes beside its player."""
    entries, rules = {}, view.match.rules
    with visit.checking("wild"):
        read_wild(visit.get("wild"), rules)
    for seat in seats:
        entry = visit.get(f"other-{seat}") or visit.get(f"points-{seat}") or visit.get(f"word-{seat}")
        with visit.checking(f"entry-{seat}"):
            if not entry:
                raise ScoreError(f"{view.match.players[seat]} needs an entry: tap one, or give the points.")
            entries[seat] = entry
            if "wild" not in visit.errors:
                view.count({seat: entry}, visit.get("wild"))
    if rules.wild_rank and not visit.get("wild") and any(map(needs_cut, entries.values())):
        visit.refuse(ScoreError("To count cards, give the cut card or the wild rank."), "wild")
    return entries


def fill_in(visit: Visit, row: Row) -> None:
    """With a deal as it was scored."""
    for seat in row.points or ():
        entry = entry_in(row, seat)
        kind = "word" if entry in WORDS else "points" if entry.isdecimal() else "other"
        visit.given[f"{kind}-{seat}"] = entry


def clear(visit: Visit) -> None:
    entered = ("word-", "points-", "other-", "wild", "fix")
    visit.given = {name: text for name, text in visit.given.items() if not name.startswith(entered)}


def named(view: ScoreView, entries: Mapping[int, str]) -> list[str]:
    return [f"{view.match.players[seat]}={entry}" for seat, entry in entries.items()]
