"""All that one meld of a lay-down needs to know of the others, and how each move changes it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from trainer.engine.plays.choices import (
    LASTING_MARKS,
    NO_IDLE,
    WILDS_BARRED,
    Idle,
    MeldChoices,
    Move,
)
from trainer.engine.rules.going_out import NO_CANASTA, Canastas


class SearchTally(NamedTuple):
    """A lay-down so far. Figures stop at the point past which they no longer matter."""

    wilds: int
    # Points still short of the minimum, with every wild taken for a two.
    short: int
    kept: int
    marks: int
    lacking: Canastas
    idle: Idle = NO_IDLE
    # The cards that sequences have taken, packed as in `MeldChoice.uses`.
    uses: int = 0


Transition = tuple[Move, SearchTally]
# From a tuple of its fields, in a third of the constructor's time. Millions are made.
make_tally: Callable[[tuple[object, ...]], SearchTally] = partial(tuple.__new__, SearchTally)


class Terms(NamedTuple):
    """What every step in one position is taken under."""

    wilds: int
    # Past so many cards kept, nothing depends on how many there are.
    keep: int
    # Whether canastas matter even to a lay-down that stays in.
    watch_canastas: bool
    # Whether fewer than `keep` must be left.
    must_go_out: bool


def steps(
    choices: MeldChoices, tally: SearchTally, terms: Terms, *, by_wilds: bool = True
) -> list[Transition]:
    """Each move that is open, with the tally that it leads to."""
    wilds, short, kept, marks, lacking, idle, uses = tally
    held, keep, watch_canastas, must_go_out = terms
    spare = 0 if marks & WILDS_BARRED else held - wilds
    found = []
    for move in choices.moves(short > 0, kept < keep or watch_canastas, by_wilds):
        more, counted, left, new_marks, made, new_idle, new_uses, _ = move
        if more > spare:
            break
        if new_idle == NO_IDLE:
            new_idle = idle
        elif sum(new_idle) > spare:
            continue
        left += kept
        new_marks |= marks
        still = lacking if made is NO_CANASTA else _less(lacking, made)
        if left >= keep:
            if must_go_out:
                continue
            left = keep
            new_marks &= LASTING_MARKS
            still = still if watch_canastas else NO_CANASTA
        rest = short - counted if short > counted else 0
        after = (wilds + more, rest, left, new_marks, still, new_idle, uses + new_uses)
        found.append((move, make_tally(after)))
    return found


_less = lru_cache(maxsize=1_024)(Canastas.less)
# Hands of an ordinary size take the same few steps over and over.
remembered_steps = lru_cache(maxsize=4_096)(steps)
