"""A bound on a search, in work counted rather than time, so that every machine answers alike."""

import sys


class OverBudget(Exception):
    """The search was cut short. What it has not found may still exist."""


class Budget:
    """The unit is one step of the search for lay-downs: two or three microseconds."""

    def __init__(self, steps: int = sys.maxsize, whole: "Budget | None" = None) -> None:
        self.left = steps
        self._whole = whole

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self._whole:
            self._whole.spend(steps)
        if self.left < 0:
            raise OverBudget

    def part(self, share: int) -> "Budget":
        """One `share`th of what is left, for work that must leave some for the rest."""
        return Budget(self.left // share, self)
