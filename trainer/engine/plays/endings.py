"""Marks that matter only while the hand may go out, and what they say of its last card.

A claim may leave one card that can't be thrown, if melding it goes out. So each meld of a claim
is marked with what such a card would do there.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from trainer.engine.cards import HEIGHT, Rank
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.engine.rules import melds
from trainer.engine.rules.going_out import (
    MIXED,
    NATURAL,
    NO_CANASTA,
    SAMBA,
    WILD,
    Canastas,
    bars_going_out,
    canasta_of,
)
from trainer.engine.rules.melds import Shape


class LastCard(IntEnum):
    NATURAL = 0
    WILD_ON_SET = 1
    WILD_ON_WILDS = 2


# A wild card on a natural canasta.
SPOILED = Canastas(natural=-1, mixed=1)
# The canastas that a last card gains, and whether its meld then stops barring the way out.
_EFFECTS = [
    (gain, frees)
    for frees in (False, True)
    for gain in (NO_CANASTA, MIXED, NATURAL, SAMBA, WILD, SPOILED)
]

# The lower bits are for the marks of choices.py.
WILDS_OWED = 1 << 13
# One for the wild meld and one for each rank: it must be finished before the side goes out.
_UNFINISHED = WILDS_OWED << 1
_LAST_CARD = _UNFINISHED << 1 + len(HEIGHT)
# Shifted by a rank's height: such a card, still in hand, would finish a samba, or go on a sequence.
FINISHES_SAMBA = _LAST_CARD << len(LastCard) * len(_EFFECTS)
EXTENDS_SEQUENCE = FINISHES_SAMBA << len(HEIGHT)
UNFINISHED = _LAST_CARD - _UNFINISHED


def last_card(card: LastCard, gain: Canastas, *, frees: bool = False) -> int:
    return _LAST_CARD << card * len(_EFFECTS) + _EFFECTS.index((gain, frees))


LAST_FITS = last_card(LastCard.NATURAL, NO_CANASTA)
LAST_MIXED = last_card(LastCard.NATURAL, MIXED)
LAST_NATURAL = last_card(LastCard.NATURAL, NATURAL)
LAST_SAMBA = last_card(LastCard.NATURAL, SAMBA)
WILD_FINISHES_SET = last_card(LastCard.WILD_ON_SET, MIXED)
WILD_FINISHES_WILDS = last_card(LastCard.WILD_ON_WILDS, WILD)


@lru_cache(maxsize=4)
def last_card_marks(*, any_meld: bool, spoiling: bool) -> int:
    """Those worth keeping. A card that gains nothing is of use only if `any_meld` will do."""
    marks = -WILDS_OWED if any_meld else EXTENDS_SEQUENCE - WILDS_OWED
    for card in LastCard:
        marks &= ~(last_card(card, NO_CANASTA) * (not any_meld))
        marks &= ~(last_card(card, SPOILED) * (not spoiling and not any_meld))
    return marks


@lru_cache(maxsize=20_000)
def of_meld(rules: Rules, rank: Rank | None, shape: Shape, dead: bool, one_more: bool) -> int:
    """No rank means a wild meld. `one_more` says that the last card may be of this rank."""
    if not shape.size:
        return 0
    barring = bars_going_out(rules, rank, shape)
    marks = barring * _UNFINISHED << (1 + HEIGHT[rank] if rank else 0)
    if not rank and melds.wilds_are_owed(rules, shape.size):
        marks |= WILDS_OWED
    kind = melds.kind_of(rank)
    before = canasta_of(rules, kind, shape)
    for card, grown in _last_cards(rules, rank, shape, dead, one_more):
        after = canasta_of(rules, kind, grown)
        gain = NO_CANASTA if after == before else SPOILED if before.total else after
        marks |= last_card(card, gain, frees=barring and not bars_going_out(rules, rank, grown))
    return marks


def _last_cards(
    rules: Rules, rank: Rank | None, shape: Shape, dead: bool, one_more: bool
) -> Iterator[tuple[LastCard, Shape]]:
    wilder = Shape(shape.naturals, shape.wilds + 1)
    if rank is None:
        if not any(melds.wild_meld_faults(rules, shape.size, wilder.size, opening=False)):
            yield LastCard.WILD_ON_WILDS, wilder
        return
    dead = dead or (shape.size >= CANASTA and melds.canasta_kills_rank(rules))
    tries = [(LastCard.NATURAL, Shape(shape.naturals + 1, shape.wilds))] * one_more
    for card, grown in (*tries, (LastCard.WILD_ON_SET, wilder)):
        faults = melds.set_faults(
            rules, rank, shape, grown, opening=False, dead=dead, going_out=True
        )
        if not any(faults):
            yield card, grown


def in_sequences(marks: int, height: int) -> int:
    """What a card of this height would do, by the marks of the suits."""
    finishes, extends = marks & FINISHES_SAMBA << height, marks & EXTENDS_SEQUENCE << height
    return (LAST_SAMBA if finishes else 0) | (LAST_FITS if extends else 0)


def with_last_card(marks: int, *, wild: bool) -> Iterator[tuple[Canastas, bool]]:
    """For each place for it: the canastas gained, and whether a meld still bars going out."""
    cards = [LastCard.WILD_ON_WILDS if wild else LastCard.NATURAL]
    if wild and not marks & WILDS_OWED:
        cards.append(LastCard.WILD_ON_SET)
    unfinished = (marks & UNFINISHED).bit_count()
    for card in cards:
        for place, (gain, frees) in enumerate(_EFFECTS, card * len(_EFFECTS)):
            if marks & _LAST_CARD << place:
                yield gain, unfinished > frees
