"""One player's review of one deal. Each part is worked out when it is first wanted."""

from collections import Counter
from dataclasses import dataclass

from trainer.bots import master_knows
from trainer.coach.review import luck, swing
from trainer.coach.review.history import History, turns_gone
from trainer.coach.review.marks import ChoiceMark, accuracy, marks
from trainer.coach.review.moments import Moment, kind_of_mistake, main_moments
from trainer.coach.review.swing_story import SwingStory
from trainer.engine.cached import cached_property

# The kind of a mistake that can't be put in words.
OTHER = "other"


@dataclass(frozen=True)
class DealReview:
    history: History
    side: int
    # None for a player who sat the deal out.
    seat: int | None
    # The turns, by `turns_gone`, in which the player asked for a suggestion.
    suggested: frozenset[int] = frozenset()

    @property
    def studied(self) -> bool:
        """If not, the marks are the Expert's, and there is no estimate of the whole deal."""
        return master_knows(self.history.states[0].table.rules)

    @cached_property
    def marks(self) -> list[ChoiceMark]:
        return [] if self.seat is None else marks(self.history.decisions(self.seat))

    @property
    def choices(self) -> list[ChoiceMark]:
        return [mark for mark in self.marks if not mark.forced]

    def was_suggested(self, mark: ChoiceMark) -> bool:
        return turns_gone(mark.decision.view) in self.suggested

    @cached_property
    def unaided(self) -> list[ChoiceMark]:
        """The choices that count towards accuracy."""
        return [mark for mark in self.choices if not self.was_suggested(mark)]

    @property
    def accuracy(self) -> int | None:
        return accuracy(self.unaided)

    @cached_property
    def costs(self) -> dict[str, int]:
        """By the kind of mistake."""
        found: Counter[str] = Counter()
        for mark in self.unaided:
            if mark.cost:
                found[str(kind_of_mistake(mark) or OTHER)] += mark.cost
        return dict(found)

    @cached_property
    def moments(self) -> list[Moment]:
        """The coach's own plays get no praise."""
        return main_moments([m for m in self.choices if m.cost or not self.was_suggested(m)])

    @cached_property
    def estimates(self) -> dict[int, float]:
        return swing.estimates(self.history, self.side, self.marks)

    @cached_property
    def story(self) -> SwingStory:
        biggest = swing.biggest_swing(self.history, self.side, self.estimates)
        return SwingStory(self.history, biggest, self.side, self.seat, self.marks)

    @cached_property
    def shares(self) -> luck.Shares:
        return luck.shares(self.history, self.side, self.seat, self.marks)
