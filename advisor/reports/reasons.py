"""A comparison as programs get it: each fact as a kind, two figures, its cards and its sentence."""

from typing import NamedTuple

from advisor.advice.reasons import facts
from advisor.advice.reasons.choosing import Comparison
from advisor.advice.reasons.facts import Fact
from advisor.engine.option import FIGURE_NAMES, Option, RankBy
from advisor.reports import Json
from advisor.wording.cards import in_ascii
from advisor.wording.reasons import sentences
from solver.cards import Cards, codes

Figures = tuple[str, float | None, float | None, Cards]


class Reason(NamedTuple):
    """One way in which an option differs from its rival. `this` and `other` are their figures."""

    kind: str
    this: float | None
    other: float | None
    cards: Cards
    text: str

    def swapped(self) -> "Reason":
        """Return this reason as the rival sees it."""
        return self._replace(this=self.other, other=self.this)

    def to_json(self) -> Json:
        return self._asdict() | {"cards": codes(self.cards), "text": in_ascii(self.text)}


def reasons_for_better(comparison: Comparison, rank_by: RankBy) -> tuple[Reason, ...]:
    better, worse, in_favour, against, *_ = comparison
    figures = [_figures(fact, better, worse or better, rank_by) for fact in in_favour]
    if worse and against:
        kind, favoured, other, cards = _figures(against, worse, better, rank_by)
        figures.append((kind, other, favoured, cards))
    return tuple(Reason(*each, text) for each, text in zip(figures, sentences(comparison), strict=True))


def _figures(fact: Fact, one: Option, other: Option, rank_by: RankBy) -> Figures:
    """Return a fact's kind, its figures and its cards. `one` is the option that it favours."""

    def own(name: str, cards: Cards = (), places: int | None = None) -> Figures:
        pair = [getattr(option, name) for option in (one, other)]
        first, second = pair if places is None else (round(figure, places) for figure in pair)
        return name, first, second, cards

    # Ranking by deadwood never drops, like ranking to win.
    against_a_drop = FIGURE_NAMES["win" if rank_by == "deadwood" else rank_by]
    match fact:
        case facts.KeepsPure(card) | facts.DrawMakesPure(facts.Use(card)):
            return "pure_sequence", fact.rival_pures + 1, fact.rival_pures, (card,)
        case facts.KeepsValue():
            return "value_cards", fact.collects, fact.rival_collects, (fact.kept,)
        case facts.KeepsJoker():
            return "jokers", fact.jokers, fact.rival_jokers, (fact.kept,)
        case facts.Nearer(card) | facts.DrawIsNearer(facts.Use(card)):
            return "distance", fact.distance, fact.rival_distance, (card,)
        case facts.LetsShow(card) | facts.NearerAnotherWay(card):
            return own("distance", (card,))
        case facts.BothShow():
            return own("distance")
        case facts.MorePureOuts() | facts.DrawAddsPureOuts():
            return "pure_outs", fact.count, fact.rival_count, fact.cards
        case facts.MoreOuts() | facts.DrawAddsOuts():
            return "outs", fact.count, fact.rival_count, fact.cards
        case facts.LikelierOuts():
            return "likely_outs", round(fact.chance, 2), round(fact.rival_chance, 2), fact.cards
        case facts.Twin():
            return "different_cards", fact.different, fact.different - 1, (fact.thrown,)
        case facts.InMeld():
            return "in_meld", 1, 0, fact.meld.cards
        case facts.MoreNeighbours():
            return "neighbours", len(fact.cards), len(fact.rival_cards), fact.cards
        case facts.MorePartners():
            return "partners", fact.count, fact.rival_count, fact.cards
        case facts.PaysLess():
            return own("deadwood", (fact.thrown,))
        case facts.CheaperAfterDraw():
            return own("expected_deadwood", fact.cards)
        case facts.DrawSaves(card) | facts.ClosedSaves(card):
            return own("expected_deadwood", (card,))
        case facts.DearerCard():
            return "card_cost", fact.kept_cost, fact.thrown_cost, (fact.thrown,)
        case facts.Safer():
            return "danger", round(fact.chance, 2), round(fact.rival_chance, 2), fact.picks or fact.shunned
        case facts.FeedsPicks():
            return "feeds_picks", 0, 1, fact.picks
        case facts.Bait():
            return "bait", fact.count, fact.rival_count, fact.cards
        case facts.CameBack():
            return "came_back", fact.times, fact.rival_times, (fact.kept,)
        case facts.GoingRound():
            return "came_back", 0, len(fact.cards), fact.cards
        case facts.ClosedMayMakePure() | facts.ClosedMayHelp():
            return "helping_draws", fact.count, 0, fact.cards
        case facts.ShowsAnyway():
            return own(against_a_drop, places=5)
        case facts.Prospects():
            return own(against_a_drop if fact.estimates else "win_chance", fact.jokers, 5)
        case facts.DropPutsOut() | facts.RiskOfGoingOut():
            return own("out_chance", places=4)
        case facts.ValueCardsAtStake(net):
            return "from_value_cards", round(max(0, net), 1), round(min(0, net), 1), ()
        case facts.CostOfPlaying():
            return own("expected_cost", places=3)
        case facts.OnlyEstimate():
            return own(FIGURE_NAMES[rank_by], places=5)
        case facts.Unrivalled(is_drop=True):
            return "value", one.value, None, ()
        case facts.Unrivalled(distance=0):
            return "distance", 0, None, ()
        case facts.Unrivalled():
            return "outs", fact.count, None, fact.cards
    raise TypeError(f"{fact} has no figures")
