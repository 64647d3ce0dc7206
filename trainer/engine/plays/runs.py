"""The ways to lay and extend sequences in one suit."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from trainer.engine import opening
from trainer.engine.cards import HEIGHT, VALUES
from trainer.engine.going_out import Canastas
from trainer.engine.meld_rules import Shape
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.plays.choices import (
    FINISHES_SAMBA,
    LAID,
    LAST_SAMBA,
    MAKES_CANASTA,
    PURE,
    Choice,
    Choices,
    Occasion,
    Run,
)

# `Choice.uses` packs a count for each height into one integer, so that uses can be added.
USE_BITS = 4
USE_MASK = (1 << USE_BITS) - 1
RANK_AT = {height: rank for rank, height in HEIGHT.items()}

# How many cards of the suit are held, at each height.
Held = tuple[int, ...]
Changes = tuple[tuple[Run | None, Run], ...]


@lru_cache(maxsize=2_000)
def run_choices(
    occasion: Occasion, held: Held, ours: tuple[Run, ...], in_pile: int | None, most: int
) -> tuple[Choices, bool]:
    """At most `most` choices, those of fewest changes first, and whether they are all there are.

    `in_pile` is the height of the one card under the top card, if it is of this suit.
    """
    found = list(islice(_outcomes(held, ours), most + 1))
    choices = (_choice(occasion, held, in_pile, *outcome) for outcome in found[:most])
    return Choices(choices), len(found) <= most


def _outcomes(held: Held, ours: tuple[Run, ...]) -> Iterator[tuple[Changes, tuple[Run, ...], Held]]:
    """Each table that the suit can be left with, once, however many ways lead to it."""
    start = tuple(sorted(ours))
    seen = {start}
    queue: list[tuple[Changes, tuple[Run, ...], Held]] = [((), start, held)]
    yield queue[0]
    for changes, table, left in queue:
        for before, after in _steps(table, left):
            rest = list(table)
            if before:
                rest.remove(before)
            grown = tuple(sorted([*rest, after]))
            if grown not in seen:
                seen.add(grown)
                taken = set(added_heights(before, after))
                still = tuple(count - (height in taken) for height, count in enumerate(left))
                queue.append((_joined(changes, before, after), grown, still))
                yield queue[-1]


def _steps(table: tuple[Run, ...], left: Held) -> Iterator[tuple[Run | None, Run]]:
    """One more card on a sequence, or a new sequence of three."""
    for run in table:
        for height in _open_ends(run):
            if left[height]:
                yield run, Run(min(run.low, height), max(run.high, height))
    for low in range(len(left) - SHORTEST_MELD + 1):
        if all(left[low : low + SHORTEST_MELD]):
            yield None, Run(low, low + SHORTEST_MELD - 1)


def _open_ends(run: Run) -> list[int]:
    ends = (run.low - 1, run.high + 1) if run.size < CANASTA else ()
    return [height for height in ends if height in RANK_AT]


def _joined(changes: Changes, before: Run | None, after: Run) -> Changes:
    for index, (first, grown) in enumerate(changes):
        if grown == before:
            return (*changes[:index], (first, after), *changes[index + 1 :])
    return (*changes, (before, after))


def added_heights(before: Run | None, after: Run) -> list[int]:
    heights = range(after.low, after.high + 1)
    return [h for h in heights if not before or not before.low <= h <= before.high]


def _choice(
    occasion: Occasion,
    held: Held,
    in_pile: int | None,
    changes: Changes,
    table: tuple[Run, ...],
    left: Held,
) -> Choice:
    used = [had - has for had, has in zip(held, left, strict=True)]
    value = sum(count * VALUES[RANK_AT[height]] for height, count in enumerate(used))
    sambas = sum(run.size == CANASTA for run in table)
    marks = LAID | PURE if changes else 0
    if any(after.size == CANASTA for _, after in changes):
        marks |= MAKES_CANASTA
    for height in (h for run in table if run.size == CANASTA - 1 for h in _open_ends(run)):
        marks |= FINISHES_SAMBA << height if left[height] else 0
        marks |= LAST_SAMBA if height == in_pile else 0
    return Choice(
        naturals=sum(used),
        value=value,
        counted=value,
        waives=bool(sambas) and opening.waives_minimum(occasion.rules, Shape(CANASTA)),
        marks=marks & occasion.marks,
        made=Canastas(sambas, sambas, sambas),
        runs=changes,
        uses=sum(count << height * USE_BITS for height, count in enumerate(used)),
    )
