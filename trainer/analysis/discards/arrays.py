"""Lets a plain function answer for a whole array, and be asked each question only once."""

from collections.abc import Callable, Hashable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer]
Flags = NDArray[np.bool_]
Item = TypeVar("Item", bound=Hashable)


class Numbering(dict[Item, int]):
    """Numbers things as they are first looked up. `at` holds the thing for each number."""

    def __init__(self, nought: Item) -> None:
        super().__init__({nought: 0})
        self.at = [nought]

    def __missing__(self, item: Item) -> int:
        self[item] = number = len(self.at)
        self.at.append(item)
        return number


class Lookup:
    """A function of two small whole numbers, applied to arrays, that remembers its answers."""

    def __init__(self, function: Callable[[int, int], int]) -> None:
        self._function = function
        self._known: Numbers = np.full((1, 1), -1, np.int32)

    def __call__(self, rows: Numbers, columns: Numbers) -> Numbers:
        height, width = self._known.shape
        needed = int(rows.max(initial=0)) + 1, int(columns.max(initial=0)) + 1
        if needed[0] > height or needed[1] > width:
            grown = np.full((max(height, 2 * needed[0]), max(width, 2 * needed[1])), -1, np.int32)
            grown[:height, :width] = self._known
            self._known, width = grown, grown.shape[1]
        cells = rows * width + columns
        answers: Numbers = self._known.take(cells)
        if answers.min(initial=0) < 0:
            new = list(set(cells[answers < 0].tolist()))
            self._known.put(new, [self._function(*divmod(cell, width)) for cell in new])
            answers = self._known.take(cells)
        return answers
