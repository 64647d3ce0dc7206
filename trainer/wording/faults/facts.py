"""What the sentence for a fault is made from."""

from dataclasses import dataclass

from trainer.engine.cards import Cards, points
from trainer.engine.faults import Fault, How
from trainer.engine.melds import Meld
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import has_several_sets
from trainer.wording.cards import (
    listed,
    rank_plural,
    shown,
)


def sum_of(melds: tuple[Cards, ...], rules: Rules | None = None) -> str:
    """As in "Q Q Q is 30 and 5 5 5 is 15"."""
    worth = rules.points if rules else points
    return listed([f"{shown(cards)} is {worth(cards)}" for cards in melds])


@dataclass(frozen=True)
class FaultFacts:
    fault: Fault
    position: Position
    how: How
    have: int
    need: int

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def follows_a_canasta(self) -> bool:
        """Whether the side has a finished meld of this kind, after which it starts another."""
        finished = (meld.rank for meld in self.position.ours if meld.is_canasta)
        return has_several_sets(self.rules) and self.fault.rank in finished

    @property
    def meld(self) -> str:
        return shown(self.fault.melds[0])

    @property
    def naturals(self) -> int:
        return Meld.of(self.fault.melds[0]).naturals

    @property
    def ranks(self) -> str:
        return rank_plural(self.fault.rank) if self.fault.rank else "cards"
