"""One sentence of why for each option, computed from the position."""

from collections.abc import Iterable
from functools import cached_property

from advisor.engine.option import Option
from advisor.engine.reading import Reading
from advisor.game.words import away, count, meld_name, signed, some
from solver.arrangement import Arrangement
from solver.cards import Card, without
from solver.cpsat.model import arrange
from solver.melds import Meld, could_meld


class Explainer:
    """`held` is the hand as it lies now or, with 14 cards, after the advised discard."""

    def __init__(self, reading: Reading, options: list[Option], held: Arrangement) -> None:
        self.position = reading.position
        self.options = options
        self.held = held
        self.reading = reading

    @cached_property
    def feeds(self) -> dict[Card, float]:
        return self.reading.feeds()

    def why(self, option: Option) -> str:
        if option.action == "drop":
            return self.why_drop()
        if option.draw:
            return self.why_take(option, option.draw)
        if option.discard:
            return self.why_discard(option, option.discard)
        return self.why_draw_blind(option)

    def why_discard(self, option: Option, card: Card) -> str:
        if option.action == "show":
            return f"Finishing with {card} leaves 13 cards that show."
        best = self.options[0]
        lost = [out for out in best.outs or () if out not in (option.outs or ())]
        loss = f", without {some(lost)}" if lost and option.distance == best.distance else ""
        return (
            f"{self.role(card)}; throwing it {_leaves(option)}{loss}{self.danger(card, self.position.taken)}."
        )

    def role(self, card: Card) -> str:
        """What a card is doing in the hand."""
        rules = self.position.hand_rules
        if card in rules.jokers:
            return f"{card} is a joker and costs nothing"
        if card != self.options[0].discard and card not in self.held.unmelded:
            return f"{card} is part of {meld_name(next(iter(_melds_with(card, self.held))))}"
        partners = self.partners(card, self.held.unmelded)
        fit = f"pairs with {some(partners)}" if partners else "fits no other loose card"
        if self.position.hand.count(card) > 1:
            fit = "is a spare copy"
        return f"{card} {fit} and counts {rules.cost(card)}"

    def partners(self, card: Card, others: Iterable[Card]) -> list[Card]:
        return sorted(
            {
                other
                for other in others
                if other not in self.position.hand_rules.jokers and could_meld(card, other)
            }
        )

    def danger(self, card: Card, taken: Card | None) -> str:
        """What the next player's picks and discards say about feeding them this card."""
        position = self.position
        if card in position.hand_rules.jokers or not (position.rules.closed_deck or taken):
            return ""
        chance = f"about {self.feeds[card]:.0%}"
        if picks := self.partners(card, position.picked):
            return f", but may feed the next player, who picked {some(picks)} ({chance} likely)"
        if throws := sorted({*self.partners(card, position.thrown), *({card} & {*position.thrown})}):
            return f", and the next player, who threw {some(throws)}, is less likely to want it ({chance})"
        return (
            f", and is clear of the next player's picks ({chance} likely to help them)"
            if position.picked
            else ""
        )

    def why_take(self, option: Option, card: Card) -> str:
        position, discard = self.position, option.discard
        assert discard
        if option.distance == 0:
            return f"{card} lets you show, finishing with {discard}."
        if discard == card:
            return f"{card} does not help, so it goes straight back and {_leaves(option)}."
        after = arrange(without((*position.hand, card), discard), position.hand_rules)
        if card in position.hand_rules.jokers:
            use = "is a joker"
        elif card not in after.unmelded:
            meld = next(iter(_melds_with(card, after)))
            lies = [sorted(old.cards) for old in (*self.held.melds, *self.held.waiting)]
            use = (
                f"{'extends' if sorted(without(meld.cards, card)) in lies else 'completes'} {meld_name(meld)}"
            )
        elif partners := self.partners(card, after.unmelded):
            use = f"makes no meld but pairs with {some(partners)}"
        else:
            use = "makes no meld or pair"
        danger = self.danger(discard, card if option.action == "open" else None)
        return f"{card} {use}; throwing {discard} then {_leaves(option)}{danger}."

    def why_draw_blind(self, option: Option) -> str:
        position = self.position
        if option.distance == 0:
            return "The 13 cards already show: draw any card and finish with it."
        unseen = sum(position.unseen.values())
        share = f"{option.out_count / unseen:.0%}"
        text = f"{option.out_count} of the {unseen} unseen cards ({share}) bring a show nearer"
        chances = self.reading.draw_chances()
        likely = f"about {sum(chances[card] for card in option.outs or ()):.0%}"
        if position.picked or position.thrown:
            signs = f"picked {some(position.picked)}" if position.picked else f"threw {some(position.thrown)}"
            return f"{text}, and one comes {likely} of the time, given that the next player {signs}."
        if not position.rules.closed_deck:
            return (
                f"{text}, and since players keep their good cards, one lies face down {likely} of the time."
            )
        return f"{text}, and a closed draw gives nothing away."

    def why_drop(self) -> str:
        position = self.position
        price = position.drop_price or 0
        play = max(
            (option for option in self.options if option.action != "drop"), key=lambda option: option.value
        )
        playing = f"playing on is worth {signed(play.value)} (you expect to pay {play.expected_cost:.0f}"
        playing += f", with a {play.out_chance:.0%} risk of going out)" if play.out_chance >= 0.005 else ")"
        if position.puts_out(price):
            return f"Dropping costs {price} and would put you out of the pool; {playing}."
        return f"A {'first' if position.turn == 1 else 'middle'} drop costs {price}; {playing}."


def _melds_with(card: Card, arrangement: Arrangement) -> Iterable[Meld]:
    return (meld for meld in (*arrangement.melds, *arrangement.waiting) if card in meld.cards)


def _leaves(option: Option) -> str:
    return f"leaves you {away(option.distance or 0)} with {count(option.out_count, 'out')}"
