"""What a lay-down or a claim must do as a whole, besides leave each of its melds legal.

The judge, the search, the discard risk and the computer players all add up their melds in their
own ways, and hold the sums to these `Demands`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.cards import Rank
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.position import Position
from trainer.engine.rules import concealed, discard, opening, pile
from trainer.engine.rules.going_out import NO_CANASTA, Canastas, cards_to_keep, going_out_faults


class Demands(NamedTuple):
    position: Position
    # The points to count when staying in, and when going out.
    minimum: int
    minimum_out: int
    pure_meld: bool
    # A lay-down that leaves fewer cards, after any pick-up, goes out.
    keep: int
    # Whether the side must have its canastas for going out, even to stay in.
    canastas: bool
    # Whether one that stays in, with any cards, must leave a card that `may_be_thrown`.
    discard_left: bool = False

    @classmethod
    def of(cls, position: Position, *, claiming: bool) -> "Demands":
        rules, minimum = position.rules, position.minimum
        minimum_out = 0 if concealed.waives_minimum(rules, claiming=claiming) else minimum
        pure_meld = not position.opened and opening.needs_pure_meld(rules)
        canastas = claiming and pile.claim_needs_canastas(position)
        keep, discard_left = cards_to_keep(position), discard.must_be_left(position)
        return cls(position, minimum, minimum_out, pure_meld, keep, canastas, discard_left)

    def opening_faults(self, counted: int, *, pure: bool, out: bool) -> Iterator[Fault]:
        """A canasta that waives the minimum is `counted` as `opening.WAIVED`."""
        if counted < (self.minimum_out if out else self.minimum):
            option = self.position.rules.minimum_option(self.position.score)
            yield Fault(Rule.BELOW_MINIMUM, have=counted, need=self.minimum, option=option)
        if self.pure_meld and not pure:
            yield Fault(Rule.NO_PURE_MELD, option="opening_needs_pure_meld")

    def ending_faults(
        self, lacking: Canastas, left: int, *, unfinished: bool = False
    ) -> Iterator[Fault]:
        """For a lay-down that leaves the side `lacking` canastas, and `left` cards in hand.

        `unfinished` says that it leaves a meld that `bars_going_out`.
        """
        if self.canastas and lacking != NO_CANASTA:
            yield Fault(Rule.ONE_CARD_HAND, How.CANASTAS, option="one_card_hand")
        elif left < self.keep:
            yield from going_out_faults(self.position, lacking, left, unfinished=unfinished)

    def may_be_thrown(self, rank: Rank, *, claiming: bool, dead: bool) -> bool:
        """Whether a card kept would do as the discard. `dead` is as the lay-down leaves it."""
        rules, cards = self.position.rules, self.position.pile
        left = pile.pick_up(rules, cards).left if claiming else cards
        return discard.may_be_thrown(rules, rank, empty_pile=not left, dead=dead)

    def allows_black_threes(self, left: int) -> bool:
        return left < self.keep
