"""The way through a lesson's steps. A link's `step` counts them all, the extra ones too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trainer.content.lessons.reading import Screen

# In a link: the extra steps, in place of the lesson's own.
MORE = "more"
# In a link: the learner came in part of the way through, to look something up.
PART = "part"


@dataclass(frozen=True)
class Route:
    # The numbers of the steps to take, and last of all that of the finish.
    numbers: tuple[int, ...]
    at: int

    @classmethod
    def of(cls, screens: Sequence[Screen], link: Mapping[str, str], *, whole: bool) -> "Route":
        """A step that the link names is taken whether it is extra or not."""
        every, more = range(1, len(screens) + 2), MORE in link
        chosen = [n for n, screen in enumerate(screens, 1) if whole or screen.extra == more]
        numbers = [*(chosen or every), every[-1]]
        at = next((n for n in every if str(n) == link.get("step")), numbers[0])
        return cls(tuple(sorted({*numbers, at})), at)

    @property
    def over(self) -> bool:
        return self.at == self.numbers[-1]

    @property
    def ending(self) -> bool:
        return self.following == self.numbers[-1]

    @property
    def following(self) -> int:
        return min(n for n in self.numbers if n > self.at)

    @property
    def previous(self) -> int | None:
        return next((n for n in reversed(self.numbers) if n < self.at), None)

    @property
    def share(self) -> float:
        return self.numbers.index(self.at) / (len(self.numbers) - 1)
