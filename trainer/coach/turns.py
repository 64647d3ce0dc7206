"""What an option of a computer player does with the cards, worked out by the judge."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from trainer.analysis.discards import DiscardRisk
from trainer.bots import Option
from trainer.coach import outlook
from trainer.engine.cached import cached_property
from trainer.engine.cards import Card, Cards, without
from trainer.engine.game import Answer, Claim, Lay, View, play_of
from trainer.engine.judge import judge
from trainer.engine.melds import Meld, MeldKind, new_canastas
from trainer.engine.play import Groups
from trainer.engine.position import Position
from trainer.engine.scoring.side import canasta_bonus


class Growth(NamedTuple):
    """A meld that a turn starts or adds to."""

    meld: Meld
    added: Cards

    @property
    def is_new(self) -> bool:
        return len(self.added) == len(self.meld)

    @property
    def home(self) -> tuple[object, ...]:
        """Equal for the same meld in two turns that lay differently."""
        suit = self.meld.cards[0].suit if self.meld.kind is MeldKind.SEQUENCE else ""
        return self.meld.kind, self.meld.rank, suit, without(self.meld.cards, self.added)

    @property
    def wilds(self) -> Cards:
        return tuple(card for card in self.added if card.is_wild)


@dataclass(frozen=True)
class WholeTurn:
    view: View
    option: Option

    @cached_property
    def later(self) -> Position:
        """With everything laid, and before the discard."""
        position = self.view.position
        for step in self.option.actions:
            if isinstance(step, Claim | Lay) and (play := play_of([step])):
                position = judge(position, play).after
        return position

    @property
    def claims(self) -> bool:
        return isinstance(self.option.action, Claim)

    @property
    def groups(self) -> list[Groups]:
        """Those of the claim and of the lay-down, in their order."""
        return [step.groups for step in self.option.actions if isinstance(step, Claim | Lay)]

    @property
    def place_of_top(self) -> Growth:
        """The meld that a claim puts the top card in."""
        top = self.view.table.pile[-1].rank
        return next(one for one in self.growth if any(card.rank is top for card in one.added))

    @property
    def ends_deal(self) -> bool:
        """By going out, or by letting partner."""
        return self.option.goes_out or self.option.action == Answer(True)

    @property
    def thrown(self) -> Card | None:
        return self.option.thrown

    @cached_property
    def left(self) -> Position:
        """As the turn leaves the hand and the melds."""
        thrown = [self.thrown] if self.thrown else []
        return replace(self.later, hand=without(self.later.hand, thrown))

    @cached_property
    def growth(self) -> tuple[Growth, ...]:
        """The longest meld first."""
        before = [meld.cards for meld in self.view.position.ours]
        each = (
            Growth(meld, without(meld.cards, before[place] if place < len(before) else ()))
            for place, meld in enumerate(self.later.ours)
        )
        return tuple(sorted((one for one in each if one.added), key=lambda one: -len(one.meld)))

    @property
    def laid(self) -> Cards:
        return tuple(card for one in self.growth for card in one.added)

    @property
    def wilds_laid(self) -> int:
        return sum(card.is_wild for card in self.laid)

    @property
    def opens(self) -> bool:
        return self.later.opened and not self.view.position.opened

    @property
    def canastas(self) -> list[Meld]:
        return new_canastas(self.view.position.ours, self.later.ours)

    @property
    def bonus(self) -> int:
        return sum(canasta_bonus(self.later.rules, meld) for meld in self.canastas)

    @property
    def reaches_foot(self) -> bool:
        return bool(self.later.foot_waiting) and not self.left.hand

    @cached_property
    def risks(self) -> tuple[DiscardRisk, ...]:
        """Of every legal discard after what is laid."""
        claimed = self.claims or bool(self.view.table.turn.claim)
        return outlook.discard_risks(self.later, claimed=claimed)

    @cached_property
    def risk(self) -> DiscardRisk | None:
        if not self.thrown or self.option.goes_out:
            return None
        return next((one for one in self.risks if one.card.rank is self.thrown.rank), None)
