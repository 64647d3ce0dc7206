"""The ways to lay and extend sequences in one suit."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from trainer.engine.cards import HEIGHT, VALUES, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.plays.choices import (
    FINISHES_SAMBA,
    LAID,
    LAST_SAMBA,
    MAKES_CANASTA,
    MAKES_NATURAL,
    MAKES_SAMBA,
    OWN_CANASTA,
    PURE,
    MeldChoice,
    MeldChoices,
    Occasion,
    Span,
)
from trainer.engine.rules import opening
from trainer.engine.rules.going_out import Canastas
from trainer.engine.rules.melds import Shape

# `MeldChoice.uses` packs a count for each height into one integer, so that uses can be added.
USE_BITS = 4
USE_MASK = (1 << USE_BITS) - 1
RANK_AT = {height: rank for rank, height in HEIGHT.items()}

# How many cards of the suit are held, at each height.
Held = tuple[int, ...]
SequenceChanges = tuple[tuple[Span | None, Span], ...]
# The changes made, the sequences that they leave, and the cards still held.
SuitLayout = tuple[SequenceChanges, tuple[Span, ...], Held]

# In a list of choices that is cut short, one in so many is kept for the longest lay-downs.
_LONG_ONES = 50
_LONG_SUIT = 10
_SEQUENCE_MARKS = (
    LAID | PURE | MAKES_CANASTA | MAKES_NATURAL | MAKES_SAMBA | OWN_CANASTA | LAST_SAMBA
)


def used_of(uses: int, rank: Rank | None) -> int:
    return uses >> HEIGHT[rank] * USE_BITS & USE_MASK if uses and rank in HEIGHT else 0


def sequence_choices(
    occasion: Occasion,
    held: Held,
    ours: tuple[Span, ...],
    in_pile: int | None,
    most: int,
    closed: tuple[Span, ...] = (),
) -> tuple[MeldChoices, bool]:
    """At most `most` choices, those of fewest changes first, and whether they are all there are.

    `in_pile` is the height of the one card under the top card, if it is of this suit. `closed` are
    sequences of ours that are not to be added to.
    """
    cached = _of_long_suit if sum(held) > _LONG_SUIT else _of_short_suit
    return cached(occasion, held, ours, in_pile, most, closed)


def _sequence_choices(
    occasion: Occasion,
    held: Held,
    ours: tuple[Span, ...],
    in_pile: int | None,
    most: int,
    closed: tuple[Span, ...],
) -> tuple[MeldChoices, bool]:
    found, complete = _some_outcomes(held, ours, most)
    return MeldChoices(_choice(occasion, held, in_pile, closed, *one) for one in found), complete


# A long suit's choices can take a megabyte, so few of those are kept.
_of_short_suit = lru_cache(maxsize=2_000)(_sequence_choices)
_of_long_suit = lru_cache(maxsize=48)(_sequence_choices)


def beyond_any(occasion: Occasion, held: Held, ours: int) -> MeldChoice:
    """No real choice, but one that does all that any could, with `ours` sequences already down."""
    sambas = ours + sum(held) // CANASTA
    return MeldChoice(
        waives=opening.waives_minimum(occasion.rules, Shape(CANASTA)),
        marks=occasion.marks & (_SEQUENCE_MARKS | -FINISHES_SAMBA),
        made=Canastas(sambas, sambas, sambas),
        uses=sum(count << height * USE_BITS for height, count in enumerate(held)),
    )


def _some_outcomes(held: Held, ours: tuple[Span, ...], most: int) -> tuple[list[SuitLayout], bool]:
    found = list(islice(_outcomes(held, ours), most + 1))
    if len(found) <= most:
        return found, True
    longest = islice(_ever_longer(found[0]), most // _LONG_ONES)
    by_table = {outcome[1]: outcome for outcome in (*found[:most], *longest)}
    return list(by_table.values()), False


def _ever_longer(outcome: SuitLayout) -> Iterator[SuitLayout]:
    """Each sequence grows as far as it can before another is begun, so sambas come up."""
    while step := next(_steps(*outcome[1:]), None):
        outcome = _after(outcome, _grown(outcome[1], *step), *step)
        yield outcome


def _outcomes(held: Held, ours: tuple[Span, ...]) -> Iterator[SuitLayout]:
    """Each table that the suit can be left with, once, however many ways lead to it."""
    start = tuple(sorted(ours))
    seen = {start}
    queue: list[SuitLayout] = [((), start, held)]
    yield queue[0]
    for outcome in queue:
        _, table, left = outcome
        for before, after in _steps(table, left):
            if (grown := _grown(table, before, after)) not in seen:
                seen.add(grown)
                queue.append(_after(outcome, grown, before, after))
                yield queue[-1]


def _grown(table: tuple[Span, ...], before: Span | None, after: Span) -> tuple[Span, ...]:
    rest = list(table)
    if before:
        rest.remove(before)
    return tuple(sorted([*rest, after]))


def _after(
    outcome: SuitLayout, grown: tuple[Span, ...], before: Span | None, after: Span
) -> SuitLayout:
    changes, _, left = outcome
    still = list(left)
    for height in added_heights(before, after):
        still[height] -= 1
    return _joined(changes, before, after), grown, tuple(still)


def _steps(table: tuple[Span, ...], left: Held) -> Iterator[tuple[Span | None, Span]]:
    """One more card on a sequence, or a new sequence of three."""
    for span in table:
        for height in _open_ends(span):
            if left[height]:
                yield span, Span(min(span.low, height), max(span.high, height))
    for low in range(len(left) - SHORTEST_MELD + 1):
        if all(left[low : low + SHORTEST_MELD]):
            yield None, Span(low, low + SHORTEST_MELD - 1)


def _open_ends(span: Span) -> list[int]:
    ends = (span.low - 1, span.high + 1) if span.size < CANASTA else ()
    return [height for height in ends if height in RANK_AT]


def _joined(changes: SequenceChanges, before: Span | None, after: Span) -> SequenceChanges:
    for index, (first, grown) in enumerate(changes):
        if grown == before:
            return (*changes[:index], (first, after), *changes[index + 1 :])
    return (*changes, (before, after))


def added_heights(before: Span | None, after: Span) -> list[int]:
    heights = range(after.low, after.high + 1)
    return [h for h in heights if not before or not before.low <= h <= before.high]


def _choice(
    occasion: Occasion,
    held: Held,
    in_pile: int | None,
    closed: tuple[Span, ...],
    changes: SequenceChanges,
    own: tuple[Span, ...],
    left: Held,
) -> MeldChoice:
    table = own + closed
    used = [had - has for had, has in zip(held, left, strict=True)]
    value = sum(count * VALUES[RANK_AT[height]] for height, count in enumerate(used))
    sambas = sum(span.size == CANASTA for span in table)
    marks = LAID | PURE if changes else 0
    if any(after.size == CANASTA for _, after in changes):
        marks |= MAKES_CANASTA | MAKES_NATURAL | MAKES_SAMBA
    if sambas and any(span.size == CANASTA for span in own):
        marks |= OWN_CANASTA
    for height in (h for span in table if span.size == CANASTA - 1 for h in _open_ends(span)):
        marks |= FINISHES_SAMBA << height if left[height] else 0
        marks |= LAST_SAMBA if height == in_pile else 0
    return MeldChoice(
        naturals=sum(used),
        value=value,
        counted=value,
        waives=bool(sambas) and opening.waives_minimum(occasion.rules, Shape(CANASTA)),
        marks=marks & occasion.marks,
        made=Canastas(sambas, sambas, sambas),
        sequences=changes,
        uses=sum(count << height * USE_BITS for height, count in enumerate(used)),
    )
