"""The sentence for each kind of fact in advice/reasons/facts.py."""

from collections.abc import Sequence

from advisor.advice.analysis import Analysis
from advisor.advice.pairs import Pair
from advisor.advice.reasons import facts
from advisor.advice.reasons.choosing import Comparison
from advisor.advice.reasons.facts import Estimates, Fact, Role, Use
from advisor.engine.option import Option
from advisor.game.words import away, count
from advisor.wording.cards import about, any_of, meld_name, some, starred
from advisor.wording.moves import move_words
from solver.cards import Card, Cards, names
from solver.melds import could_meld

LEAST_GAIN = 0.5  # points
LEAST_ROUNDED_GAP = 0.3  # a smaller one needs two places to be seen
TOO_FEW = ("no pure sequence", "only one pure sequence", "only two pure sequences")
ROLES: dict[Role, str] = {
    "goes_back": "{card} would go straight back.",
    "extends": "{card} extends {meld}.",
    "completes": "{card} completes {meld}.",
    "frees_a_joker": "{card} takes a joker's place in {meld}.",
    "breaks_a_meld": "{card} makes {meld}, but only by drawing on a meld that you have.",
    "joker": "{card} is a joker.",
    "second_copy": "{card} is a second copy.",
    "only_pairs": "{card} only makes a pair, with {partners}.",
    "pairs_with_melded": "{card} joins no meld, and pairs only with melded cards.",
    "no_use": "{card} joins no meld, and pairs with no loose card.",
    "goes_into": "{card} goes into {meld}.",
    "regroups": "{card} lets you regroup your cards.",
    "matches": "{card} matches one that you hold.",
    "matches_none": "{card} matches no card that you hold.",
}


def sentences(comparison: Comparison) -> list[str]:
    """One text for each reason, the weightiest first."""
    against = [drawback(comparison.against)] if comparison.against else []
    first, *rest = [*map(sentence, comparison.in_favour), *against]
    if comparison.dead:
        first = f"{dead_pair_sentence(comparison.dead)} {first}"
    return [starred(words, comparison.rules) for words in (first, *rest)]


def dead_pair_sentence(pair: Pair) -> str:
    return f"{names(pair.cards)} is a dead pair: no {any_of(pair.gone)} is left to draw."


def why(analysis: Analysis, option: Option) -> str:
    """Why an option stands where it does among the others."""
    return why_from(analysis, option, sentences(analysis.comparison(option)))


def why_from(analysis: Analysis, option: Option, reasons: Sequence[str]) -> str:
    if not option.about_equal:
        return " ".join(reasons)
    best = move_words(analysis.options[0].move, has_deck=analysis.position.rules.closed_deck)
    return " ".join([starred(f"About as good as to {best}.", analysis.hand_rules), *reasons])


def joker_sentence(card: Card) -> str:
    return f"{card} is a joker: it stands for any card, and costs nothing."


def sentence(fact: Fact) -> str:
    """Why the option that this fact favours is the better."""
    words = _of_discards(fact) or _of_draws(fact) or _of_drops(fact) or _of_no_count(fact)
    assert words, fact
    return words


def _of_discards(fact: Fact) -> str | None:
    match fact:
        case facts.KeepsPure(kept, 0):
            return f"Without {kept} you have no pure sequence, so no meld counts."
        case facts.KeepsPure(kept, pures):
            return f"Without {kept} you have {TOO_FEW[pures]}, so no other meld counts."
        case facts.KeepsValue(kept, collects, rival_collects):
            return (
                f"{kept} is a value card: with it you collect {collects} from each player, "
                f"not {rival_collects}."
            )
        case facts.KeepsJoker(kept):
            return joker_sentence(kept)
        case facts.Nearer(thrown=thrown, distance=0):
            return f"Finishing with {thrown} leaves a hand that shows."
        case facts.Nearer(kept, _, distance, rival_distance, meld) if meld:
            return (
                f"{kept} is part of {meld_name(meld)}. Without it you are {away(rival_distance)}, "
                f"not {distance}."
            )
        case facts.Nearer(kept, _, distance, rival_distance):
            return f"Without {kept} you are {away(rival_distance)}, not {distance}."
        case facts.NearerAnotherWay(kept, way):
            return f"{kept} also keeps you nearer a show by {way}."
        case facts.MorePureOuts(kept, _, cards, mine, theirs, True):
            return f"{_pure_outs(kept, cards, mine, theirs)} That outweighs the other cards that help."
        case facts.MorePureOuts(kept, _, cards, mine, theirs):
            return _pure_outs(kept, cards, mine, theirs)
        case facts.MoreOuts():
            return _more_outs(fact)
        case facts.LikelierOuts(kept, thrown, cards, rivals, mine, theirs, True):
            return (
                f"{kept} waits for {any_of(cards, 4)}, likelier to be thrown to you than the "
                f"{any_of(rivals, 4)} that {thrown} needs: about {mine:.0%} a turn, against {theirs:.0%}."
            )
        case facts.LikelierOuts(kept, thrown, cards, rivals, mine, theirs):
            return (
                f"{kept} waits for {any_of(cards, 4)}, likelier to be still in the deck than the "
                f"{any_of(rivals, 4)} that {thrown} needs: about {mine:.0%} a turn, against {theirs:.0%}."
            )
        case facts.Twin(kept, thrown):
            return f"You hold another {thrown}, but only one {kept}."
        case facts.InMeld(kept, thrown, meld):
            return f"{kept} already lies in {meld_name(meld)}, and {thrown} does not."
        case facts.MoreNeighbours(kept, thrown, cards, ()):
            return f"{kept} pairs with {any_of(cards)}. {thrown} pairs with no loose card."
        case facts.MoreNeighbours(kept, thrown, cards, rivals):
            return f"{kept} pairs with {any_of(cards)}. {thrown} pairs only with {any_of(rivals)}."
        case facts.MorePartners(kept, thrown, _, mine, theirs):
            return (
                f"{kept} has more room to grow: {mine} unseen cards would pair with it, "
                f"and {theirs} with {thrown}."
            )
        case facts.PaysLess(_, thrown, points, rival_points):
            return f"With {thrown} gone you pay {points}, not {rival_points}."
        case facts.CheaperAfterDraw():
            return _cheaper_after_draw(fact)
        case facts.DearerCard(kept, thrown, kept_cost, thrown_cost):
            return (
                f"{thrown} counts {thrown_cost} if it is left over at the end, and {kept} only {kept_cost}."
            )
        case facts.Safer():
            return _safer(fact)
        case facts.FeedsPicks(kept, _, picks):
            return f"{kept} may feed the next player: it melds with their picks, {some(picks)}."
        case facts.Bait(thrown, cards):
            return (
                f"Seeing {thrown} go, the others may think it safe to throw {any_of(cards, 4)}, "
                "which you want."
            )
        case facts.CameBack(kept, _, times):
            return f"{kept} has come back to you {count(times, 'time')}."
    return None


def _pure_outs(card: Card, cards: Cards, mine: int, theirs: int) -> str:
    if cards == (card,):
        return f"With two {card}, a third makes a tunnela: {mine} cards give a pure sequence, not {theirs}."
    if not theirs:
        return f"Holding {card}, you make a pure sequence with {any_of(cards)}."
    return (
        f"Holding {card}, you also make a pure sequence with {any_of(cards)}: {mine} cards do, not {theirs}."
    )


def _more_outs(fact: facts.MoreOuts) -> str:
    """Only the cards that would lie beside the one kept are named. How the others help is too hard to see."""
    kept, mine, theirs = fact.kept, fact.count, fact.rival_count
    cards = [card for card in fact.cards if could_meld(card, kept)]
    if fact.keeps_both or not cards:
        return f"With {fact.thrown} gone, {mine} cards help, not {theirs}."
    if len(cards) < len(fact.cards):
        return f"Holding {kept}, you can use such cards as {any_of(cards[:3])}: {mine} help, not {theirs}."
    return f"Holding {kept}, you can also use {any_of(cards, 4)}: {mine} cards help, not {theirs}."


def _cheaper_after_draw(fact: facts.CheaperAfterDraw) -> str:
    places = 1 if fact.rival_mean - fact.mean > LEAST_ROUNDED_GAP else 2
    mine, theirs = f"{fact.mean:.{places}f}", f"{fact.rival_mean:.{places}f}"
    if cards := [card for card in fact.cards if could_meld(card, fact.kept)]:
        return (
            f"Holding {fact.kept}, you cut your points with {any_of(cards, 4)}: "
            f"next turn they average {mine}, not {theirs}."
        )
    return f"With {fact.thrown} gone, next turn your points average {mine}, not {theirs}."


def _safer(fact: facts.Safer) -> str:
    kept, thrown, mine, theirs = fact.kept, fact.thrown, fact.chance, fact.rival_chance
    if fact.picks:
        return (
            f"{kept} may feed the next player, who picked {some(fact.picks)}: about {theirs:.0%} likely, "
            f"against {mine:.0%} for {thrown}."
        )
    if fact.shunned:
        return (
            f"{thrown} is less likely to help the next player, who threw or passed {some(fact.shunned)}: "
            f"about {mine:.0%}, against {theirs:.0%} for {kept}."
        )
    return (
        f"{thrown} is less likely to help the next player: about {mine:.0%}, against {theirs:.0%} for {kept}."
    )


def use_sentence(use: Use) -> str:
    meld, partners = use.meld and meld_name(use.meld), use.partners and any_of(use.partners)
    return ROLES[use.role].format(card=use.card, meld=meld, partners=partners)


def _of_draws(fact: Fact) -> str | None:
    match fact:
        case facts.LetsShow(card):
            return f"{card} lets you show."
        case facts.GoingRound(cards):
            return f"The face-down card has been your own discard {len(cards)} times running."
        case facts.DrawMakesPure(Use(meld=meld) as use) if meld and meld.is_pure:
            return use_sentence(use)
        case facts.DrawMakesPure(use, pures):
            return f"{use.card} gives you {'another' if pures else 'a'} pure sequence."
        case facts.DrawIsNearer(use) if use.meld or use.role == "matches":
            return use_sentence(use)
        case facts.DrawIsNearer(use, distance, rival_distance):
            return f"With {use.card} you are {away(distance)}, not {rival_distance}."
        case facts.DrawSaves(card, discard, rival, mine, theirs) if card == discard:
            return f"That leaves you on {mine:.0f} points, against {theirs:.0f} with {rival}."
        case facts.DrawSaves(card, discard, None, mine, theirs):
            return f"With {card} for {discard} you pay {mine:.0f}. A blind draw averages {theirs:.0f}."
        case facts.DrawSaves(card, discard, rival, mine, theirs):
            return f"With {card} for {discard} you pay {mine:.0f}, against {theirs:.0f} with {rival}."
        case facts.DrawAddsPureOuts(card, _, cards, mine, theirs):
            return _pure_outs(card, cards, mine, theirs)
        case facts.DrawAddsOuts(card, _, _, mine, theirs):
            return f"Holding {card}, {mine} cards help, not {theirs}."
        case facts.ClosedMayMakePure(use, _, helping, unseen, True) if use:
            return (
                f"{use.card} brings you nearer, but makes no new pure sequence. "
                f"A blind draw does with {helping} of {unseen} cards."
            )
        case facts.ClosedMayMakePure(use, _, helping, unseen):
            blind = f"A blind draw makes a pure sequence with {helping} of {unseen} cards."
            return (
                f"{use.card} melds, but you gain no pure sequence. {blind}"
                if use and use.meld
                else _after(use, blind)
            )
        case facts.ClosedMayHelp(use, _, helping, unseen, True):
            if use:
                return f"{use.card} brings you nearer, but so would {helping} of the {unseen} unseen cards."
            return f"A blind draw gets as near with {helping} of {unseen} cards."
        case facts.ClosedMayHelp(use, _, helping, unseen):
            blind = f"A blind draw helps with {helping} of {unseen} cards."
            return (
                f"{use.card} melds, but brings you no nearer. {blind}"
                if use and use.meld
                else _after(use, blind)
            )
        case facts.ClosedSaves(card, mean, theirs):
            return f"A blind draw leaves {mean:.0f} points on average, and {card} leaves {theirs:.0f}."
    return None


def _after(use: Use | None, words: str) -> str:
    return f"{use_sentence(use)} {words}" if use else words


def _of_drops(fact: Fact) -> str | None:
    match fact:
        case facts.ShowsAnyway(None):
            return "Your cards show already: draw, then show."
        case facts.ShowsAnyway(card) if card:
            return sentence(facts.LetsShow(card))
        case facts.DropPutsOut(price):
            return f"A drop costs {price} and would put you out of the pool."
        case facts.Prospects():
            return _prospects(fact)
        case facts.RiskOfGoingOut(chance):
            return f"Playing on has about a {chance:.0%} risk of putting you out."
        case facts.CostOfPlaying():
            return _cost_of_playing(fact)
        case facts.ValueCardsAtStake(net) if net > 0:
            return f"If you stay in, value cards bring you about {net:.0f}, after paying for the others'."
        case facts.ValueCardsAtStake(net):
            return f"If you stay in, you pay your points and about {-net:.0f} more for value cards."
    return None


def _cost_of_playing(fact: facts.CostOfPlaying) -> str:
    cost, gain = fact.cost, fact.gain
    if gain < LEAST_GAIN:
        return f"Playing on costs {cost:.0f} on average, and adds next to nothing to what the others pay."
    if fact.is_pool:
        return f"On average, playing on costs you {cost:.0f}, and adds {gain:.0f} to each opponent's total."
    return f"On average, playing on costs you {cost:.0f}, and brings you {gain:.0f} from the deals you win."


def _prospects(fact: facts.Prospects) -> str:
    assets = count(len(fact.jokers), "joker") if fact.jokers else "no joker"
    if fact.pures is not None:
        assets += f" and {count(fact.pures, 'pure sequence') if fact.pures else 'no pure sequence'}"
    standing = f"You are {away(fact.distance)}, with {assets}."
    if fact.draw:
        standing = f"Taking {fact.draw} leaves you {away(fact.distance)}, with {assets}."
    return f"{standing} {_against_a_drop(fact.estimates)}" if fact.estimates else standing


def _against_a_drop(estimates: Estimates) -> str:
    measure, playing, dropping = estimates
    if measure == "match":
        return f"Playing on wins about {playing:.1%} of pools, and dropping {dropping:.1%}."
    if measure == "win":
        return f"Playing on wins {about(playing)} of deals."
    gap = count(max(1, round(abs(playing - dropping))), "point")
    return f"Playing on is about {gap} worse." if playing < dropping else f"A drop is about {gap} worse."


def _only_estimate(estimates: Estimates) -> str:
    measure, better, worse = estimates
    if measure == "match":
        return f"The advised move is estimated to win {better:.1%} of pools, and the other {worse:.1%}."
    if measure == "win":
        return f"The advised move is estimated to win {better:.1%} of deals, and the other {worse:.1%}."
    return f"The advised move is estimated to gain {abs(better - worse):.1f} points."


def _of_no_count(fact: Fact) -> str | None:
    match fact:
        case facts.BothShow():
            return "Either way the hand shows. Be sure to declare it, since a plain discard plays on."
        case facts.OnlyEstimate(is_close=True):
            return "The estimates are too close to choose between them."
        case facts.OnlyEstimate(estimates=estimates):
            return _only_estimate(estimates)
        case facts.Unrivalled(is_drop=True):
            return "Playing on is about as good."
        case facts.Unrivalled(distance=0):
            return "The cards that you keep show."
        case facts.Unrivalled(_, distance, _, helping, unseen, has_equals):
            standing = f"You are {away(distance)}, and {helping} of the {unseen} unseen cards help."
            return f"Nothing much separates the moves. {standing}" if has_equals else standing
    return None


def drawback(fact: Fact) -> str:
    """What the better option gives up, where this fact favours the worse."""
    match fact:
        case facts.KeepsPure(kept):
            return f"Throwing {kept} gives up a pure sequence."
        case facts.ValueCardsAtStake():
            return sentence(fact)
        case facts.KeepsValue(kept, collects, rival_collects):
            return (
                f"Doing without {kept} gives up {collects - rival_collects} from each player, "
                "for value cards."
            )
        case facts.KeepsJoker(kept):
            return f"Doing without {kept} gives up a joker."
        case facts.Nearer(kept, _, distance, rival_distance):
            return f"Throwing {kept} gives up a step: you are {away(rival_distance)}, not {distance}."
        case facts.NearerAnotherWay(kept, way):
            return f"Doing without {kept} gives up a step towards a show by {way}."
        case facts.MorePureOuts(kept, _, cards):
            return f"Throwing {kept} gives up the chance of a pure sequence from {any_of(cards)}."
        case facts.MoreOuts(kept, _, _, mine, theirs):
            return f"Throwing {kept} leaves fewer cards that help: {theirs}, not {mine}."
        case facts.PaysLess(_, thrown, points, rival_points):
            return (
                f"Keeping {thrown} costs {count(rival_points - points, 'point')} more if someone shows now."
            )
        case facts.Safer(kept, thrown, mine, theirs):
            return (
                f"Throwing {kept} is less safe: about {theirs:.0%} likely to help the next player, "
                f"and {thrown} {mine:.0%}."
            )
        case facts.FeedsPicks(kept, _, picks):
            return f"Throwing {kept} is less safe: it melds with the next player's picks, {some(picks)}."
        case facts.DrawMakesPure(use):
            return f"Leaving {use.card} gives up the pure sequence that it makes."
        case facts.DrawIsNearer(use):
            return f"Leaving {use.card} gives up a sure step nearer."
        case facts.DrawSaves(card, _, _, mine, theirs):
            return f"Leaving {card} gives up the {count(round(theirs - mine), 'point')} that it would save."
        case facts.DrawAddsPureOuts(card, _, cards):
            return f"Leaving {card} gives up the chance of a pure sequence from {any_of(cards)}."
        case facts.DrawAddsOuts(card, _, _, mine, theirs):
            return f"Without {card}, fewer cards help: {theirs}, not {mine}."
        case facts.ClosedMayMakePure(_, _, helping, unseen):
            return f"You give up a blind draw, where {helping} of {unseen} cards make a pure sequence."
        case facts.ClosedMayHelp(_, _, helping, unseen):
            return f"You give up a blind draw, where {helping} of {unseen} cards help."
        case facts.ClosedSaves():
            return sentence(fact)
    raise TypeError(f"{fact} is never given up")
