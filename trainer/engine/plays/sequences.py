"""The ways to lay and extend sequences in one suit."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from trainer.engine.cards import HEIGHT, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.plays.choices import (
    LAID,
    MAKES_CANASTA,
    MAKES_NATURAL,
    MAKES_SAMBA,
    OWN_CANASTA,
    PURE,
    TOP_IN_SEQUENCE,
    MeldChoice,
    MeldChoices,
    Occasion,
    Span,
)
from trainer.engine.plays.endings import EXTENDS_SEQUENCE, FINISHES_SAMBA, LAST_FITS, LAST_SAMBA
from trainer.engine.rules import opening
from trainer.engine.rules.going_out import Canastas
from trainer.engine.rules.melds import Shape

# `MeldChoice.uses` packs a count for each height into one integer, so that uses can be added.
USE_BITS = 5
USE_MASK = (1 << USE_BITS) - 1
RANK_AT = {height: rank for rank, height in HEIGHT.items()}

# How many cards of the suit are held, at each height.
Held = tuple[int, ...]
SequenceChanges = tuple[tuple[Span | None, Span], ...]
# The changes made, the sequences that they leave, the cards still held, and whether the top card
# of the pile is laid.
SuitLayout = tuple[SequenceChanges, tuple[Span, ...], Held, bool]

# In a list of choices that is cut short, one in so many is kept for the longest lay-downs.
_LONG_ONES = 50
_LONG_SUIT = 10
_NONE_HELD = (0,) * len(HEIGHT)
_SEQUENCE_MARKS = LAID | PURE | MAKES_CANASTA | MAKES_NATURAL | MAKES_SAMBA | OWN_CANASTA
_LAST_CARD_MARKS = LAST_SAMBA | LAST_FITS | -FINISHES_SAMBA


def used_of(uses: int, rank: Rank | None) -> int:
    return uses >> HEIGHT[rank] * USE_BITS & USE_MASK if uses and rank in HEIGHT else 0


def sequence_choices(
    occasion: Occasion,
    held: Held,
    ours: tuple[Span, ...],
    in_pile: int | None,
    most: int,
    closed: tuple[Span, ...] = (),
    claims: SequenceChanges = (),
) -> tuple[MeldChoices, bool]:
    """At most `most` choices, those of fewest changes first, and whether they are all there are.

    `in_pile` is the height of the one card under the top card, if it is of this suit. `closed` are
    sequences of ours that are not to be added to. `claims` are those that the top card may extend.
    """
    if not (closed or claims or any(_steps(ours, held))):
        # Most suits can lay nothing, and then share their one choice.
        held = _NONE_HELD
    cached = _of_long_suit if sum(held) > _LONG_SUIT else _of_short_suit
    return cached(occasion, held, ours, in_pile, most, closed, claims)


def _sequence_choices(
    occasion: Occasion,
    held: Held,
    ours: tuple[Span, ...],
    in_pile: int | None,
    most: int,
    closed: tuple[Span, ...],
    claims: SequenceChanges,
) -> tuple[MeldChoices, bool]:
    found, complete = _some_outcomes(held, ours, most + len(claims), claims)
    return MeldChoices(_choice(occasion, in_pile, closed, *one) for one in found), complete


# A long suit's choices can take a megabyte, so few of those are kept.
_of_short_suit = lru_cache(maxsize=2_000)(_sequence_choices)
_of_long_suit = lru_cache(maxsize=48)(_sequence_choices)


def beyond_any(occasion: Occasion, held: Held, ours: int, top: int | None = None) -> MeldChoice:
    """No real choice, but one that does all that any could, with `ours` sequences already down.

    `top` is the height of the top card, if it may extend one of them.
    """
    held = tuple(count + (height == top) for height, count in enumerate(held))
    marks = _SEQUENCE_MARKS | _LAST_CARD_MARKS | TOP_IN_SEQUENCE * (top is not None)
    sambas = ours + sum(held) // CANASTA
    return MeldChoice(
        waives=opening.waives_minimum(occasion.rules, Shape(CANASTA)),
        marks=occasion.marks & marks,
        made=Canastas(sambas, sambas, sambas),
        uses=sum(count << height * USE_BITS for height, count in enumerate(held)),
    )


def _some_outcomes(
    held: Held, ours: tuple[Span, ...], most: int, claims: SequenceChanges
) -> tuple[list[SuitLayout], bool]:
    found = list(islice(_outcomes(held, ours, claims), most + 1))
    if len(found) <= most:
        return found, True
    longest = islice(_ever_longer(found[len(claims)]), most // _LONG_ONES)
    by_table = {outcome[1]: outcome for outcome in found[:most]}
    for outcome in longest:
        if outcome[3] or not by_table.get(outcome[1], outcome)[3]:
            by_table[outcome[1]] = outcome
    return list(by_table.values()), False


def _ever_longer(outcome: SuitLayout) -> Iterator[SuitLayout]:
    """Each sequence grows as far as it can before another is begun, so sambas come up."""
    while step := next(_steps(*outcome[1:3]), None):
        outcome = _after(outcome, _grown(outcome[1], *step), *step)
        yield outcome


def _outcomes(held: Held, ours: tuple[Span, ...], claims: SequenceChanges) -> Iterator[SuitLayout]:
    """Each table that the suit can be left with, once, however many ways lead to it.

    The ways that lay the top card start a step ahead, so they are the ones kept.
    """
    start = tuple(sorted(ours))
    queue: list[SuitLayout] = [((), start, held, False)]
    queue += [((claim,), _grown(start, *claim), held, True) for claim in claims]
    seen = {outcome[1] for outcome in queue}
    yield from tuple(queue)
    for outcome in queue:
        _, table, left, _ = outcome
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
    changes, _, left, with_top = outcome
    still = list(left)
    for height in added_heights(before, after):
        still[height] -= 1
    return _joined(changes, before, after), grown, tuple(still), with_top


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
    in_pile: int | None,
    closed: tuple[Span, ...],
    changes: SequenceChanges,
    own: tuple[Span, ...],
    left: Held,
    with_top: bool,
) -> MeldChoice:
    table, values = own + closed, occasion.rules.values
    used = [height for change in changes for height in added_heights(*change)]
    value = sum(values[RANK_AT[height]] for height in used)
    sambas = sum(span.size == CANASTA for span in table)
    marks = (LAID | PURE if changes else 0) | TOP_IN_SEQUENCE * with_top
    if any(after.size == CANASTA for _, after in changes):
        marks |= MAKES_CANASTA | MAKES_NATURAL | MAKES_SAMBA
    if sambas and any(span.size == CANASTA for span in own):
        marks |= OWN_CANASTA
    for span in table if occasion.marks & _LAST_CARD_MARKS else ():
        finishes = span.size == CANASTA - 1
        for height in _open_ends(span):
            if left[height]:
                marks |= (FINISHES_SAMBA if finishes else EXTENDS_SEQUENCE) << height
            if height == in_pile:
                marks |= LAST_SAMBA if finishes else LAST_FITS
    return MeldChoice(
        naturals=len(used),
        value=value,
        counted=value,
        waives=bool(sambas) and opening.waives_minimum(occasion.rules, Shape(CANASTA)),
        marks=marks & occasion.marks,
        made=Canastas(sambas, sambas, sambas),
        sequences=changes,
        uses=sum(1 << height * USE_BITS for height in used),
    )
