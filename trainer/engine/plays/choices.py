"""The ways to play to one meld, with just what each means for the lay-down as a whole."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import gcd, inf
from typing import NamedTuple

from trainer.engine.cards import VALUES, WILDS, Rank, copies
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.rulebook import Rules
from trainer.engine.rules import melds, opening
from trainer.engine.rules.going_out import NO_CANASTA, Canastas, canasta_of
from trainer.engine.rules.melds import Shape

TWO = VALUES[Rank.TWO]
JOKER_EXTRA = VALUES[Rank.JOKER] - TWO

# Marks: facts about a lay-down that any one of its melds can establish.
LAID = 1 << 0
PURE = 1 << 1
MAKES_CANASTA = 1 << 2
BLACK_THREES = 1 << 3
WILDS_BARRED = 1 << 4
MAKES_NATURAL = 1 << 5
MAKES_SAMBA = 1 << 6
MAKES_WILD_CANASTA = 1 << 7
# A canasta of this turn's cards alone, as a concealed hand needs.
OWN_CANASTA = 1 << 8
# All of the above. The rest matter only while the hand may go out.
LASTING_MARKS = (1 << 9) - 1
# A claim may leave one card if melding it goes out. These say what that card would finish.
LAST_MIXED = 1 << 9
LAST_NATURAL = 1 << 10
LAST_SAMBA = 1 << 11
WILD_FINISHES_SET = 1 << 12
WILD_FINISHES_WILDS = 1 << 13
WILDS_OWED = 1 << 14
# Shifted by a rank's height: a card of that rank, still in hand, would finish a samba.
FINISHES_SAMBA = 1 << 15


class Span(NamedTuple):
    """A sequence, by the heights of its ends."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1


class Idle(NamedTuple):
    """Wild cards that are laid, but count nothing towards the opening."""

    jokers: int = 0
    twos: int = 0


NO_IDLE = Idle()


class MeldChoice(NamedTuple):
    """Which wilds are jokers is settled last, so `value` and `counted` take them all for twos."""

    naturals: int = 0
    wilds: int = 0
    value: int = 0
    counted: int = 0
    waives: bool = False
    kept: int = 0
    marks: int = 0
    made: Canastas = NO_CANASTA
    # Besides `wilds`.
    idle: Idle = NO_IDLE
    # For a suit: each sequence that is new or grows, as (before, after), and the cards they use.
    sequences: tuple[tuple[Span | None, Span], ...] = ()
    uses: int = 0

    @property
    def size(self) -> int:
        return self.naturals + self.wilds + sum(self.idle)


class Occasion(NamedTuple):
    """What the choices at every meld of one position have in common."""

    rules: Rules
    opening: bool
    claiming: bool
    # The marks that anything will look at.
    marks: int

    @property
    def wilds(self) -> int:
        """All that the packs hold, so that hands with any number share their choices."""
        return sum(copies(rank, self.rules.packs) for rank in WILDS)


class Move(NamedTuple):
    """Choices that are all the same to the rest of the lay-down."""

    wilds: int
    counted: int
    kept: int
    marks: int
    made: Canastas
    idle: Idle
    uses: int
    choices: tuple[MeldChoice, ...]


class MeldChoices:
    """One meld's choices. Few things matter once the minimum is met and two cards are kept."""

    __slots__ = ("_moves", "all", "grain", "wilds_to_lay")

    def __init__(self, choices: Iterable[MeldChoice]) -> None:
        self.all = tuple(choices)
        # The fewest with which anything can be laid here.
        laying = (choice.size - choice.naturals for choice in self.all if choice.size)
        self.wilds_to_lay = min(laying, default=inf)
        self.grain = gcd(*(choice.counted for choice in self.all))
        self._moves: dict[tuple[bool, bool], tuple[Move, ...]] = {}

    def moves(self, short: bool, may_go_out: bool) -> tuple[Move, ...]:
        """The choices grouped by their effect, fewest wilds first."""
        if (short, may_go_out) not in self._moves:
            alike: dict[tuple[int, int, int, int, Canastas, Idle, int], list[MeldChoice]] = {}
            for choice in self.all:
                effect = (
                    choice.wilds,
                    (opening.WAIVED if choice.waives else choice.counted) if short else 0,
                    min(choice.kept, 2) if may_go_out else 0,
                    choice.marks if may_go_out else choice.marks & LASTING_MARKS,
                    choice.made if may_go_out else NO_CANASTA,
                    choice.idle,
                    choice.uses,
                )
                alike.setdefault(effect, []).append(choice)
            moves = (Move(*effect, tuple(choices)) for effect, choices in alike.items())
            self._moves[short, may_go_out] = tuple(sorted(moves, key=lambda move: move.wilds))
        return self._moves[short, may_go_out]


@lru_cache(maxsize=20_000)
def set_choices(
    occasion: Occasion,
    rank: Rank,
    before: Shape,
    held: int,
    dead: bool = False,
    top_needs: int | None = None,
    in_pile: bool = False,
    finishes_samba: bool = False,
) -> MeldChoices:
    """For the set that takes the pile, `top_needs` is the fewest naturals from the hand.

    `in_pile` says that the one card under the top card is of this rank.
    """
    rules, top = occasion.rules, top_needs is not None

    def last_card_marks(shape: Shape, kept: int) -> int:
        marks = LAST_SAMBA if finishes_samba and kept else 0
        if shape.size == CANASTA - 1 and not dead:
            if kept or in_pile:
                marks |= LAST_MIXED if shape.wilds else LAST_NATURAL
            finished = Shape(shape.naturals, shape.wilds + 1)
            if not any(melds.set_faults(rules, rank, shape, finished, opening=False)):
                marks |= WILD_FINISHES_SET
        return marks

    def choices() -> Iterator[MeldChoice]:
        for own in range(top_needs or 0, held + 1):
            for after, choice in _with_naturals(occasion, rank, before, own + top, dead, top):
                marks = (choice.marks | last_card_marks(after, held - own)) & occasion.marks
                yield choice._replace(kept=held - own, marks=marks)

    return MeldChoices(choices())


@lru_cache(maxsize=20_000)
def _with_naturals(
    occasion: Occasion, rank: Rank, before: Shape, naturals: int, dead: bool, top: bool
) -> list[tuple[Shape, MeldChoice]]:
    """Each set that can be left by laying just so many naturals, and any wilds."""
    rules, is_opening = occasion.rules, occasion.opening
    found = []
    for wilds in range(occasion.wilds + 1):
        after = Shape(before.naturals + naturals, before.wilds + wilds)
        faults = melds.set_faults(rules, rank, before, after, opening=is_opening, dead=dead)
        if after == before or not any(faults):
            counted = opening.counted_shape(rules, rank, after) if top and is_opening else after
            choice = _choice(occasion, MeldKind.SET, VALUES[rank], before, after, counted)
            each = [choice] if counted.wilds == after.wilds else _with_idle_wilds(choice)
            found += [(after, one) for one in each]
    return found


def _with_idle_wilds(choice: MeldChoice) -> Iterator[MeldChoice]:
    for jokers in range(choice.wilds + 1):
        value = choice.value + jokers * JOKER_EXTRA
        yield choice._replace(wilds=0, value=value, idle=Idle(jokers, choice.wilds - jokers))


@lru_cache(maxsize=2_000)
def wild_meld_choices(occasion: Occasion, size: int) -> MeldChoices:
    rules = occasion.rules
    choices = []
    for after in range(size, size + occasion.wilds + 1):
        faults = melds.wild_meld_faults(rules, size, after, opening=occasion.opening)
        if after > size and any(faults):
            continue
        shape = Shape(0, after)
        choice = _choice(occasion, MeldKind.WILD, 0, Shape(0, size), shape, shape)
        marks = choice.marks
        if melds.wilds_are_owed(rules, after):
            marks |= WILDS_OWED | (WILDS_BARRED if size else 0)
        if after == CANASTA - 1:
            marks |= WILD_FINISHES_WILDS
        choices.append(choice._replace(marks=marks & occasion.marks))
    return MeldChoices(choices)


@lru_cache(maxsize=2_000)
def black_three_choices(occasion: Occasion, held: int) -> MeldChoices:
    choices = [MeldChoice(kept=held)]
    for threes in range(1, held + 1):
        shape = Shape(threes)
        if not any(melds.black_three_faults(occasion.rules, shape, claiming=occasion.claiming)):
            value = VALUES[Rank.BLACK_THREE]
            choice = _choice(occasion, MeldKind.SET, value, Shape(), shape, shape)
            marks = (choice.marks | BLACK_THREES) & occasion.marks
            choices.append(choice._replace(kept=held - threes, marks=marks))
    return MeldChoices(choices)


def _choice(
    occasion: Occasion, kind: MeldKind, value: int, before: Shape, after: Shape, counted: Shape
) -> MeldChoice:
    naturals, wilds = after.naturals - before.naturals, after.wilds - before.wilds
    made = canasta_of(occasion.rules, kind, after)
    marks = LAID if after != before else 0
    marks |= PURE if opening.serves_as_pure(occasion.rules, counted) else 0
    if before.size < CANASTA <= after.size:
        marks |= MAKES_CANASTA | (0 if after.wilds else MAKES_NATURAL)
        marks |= MAKES_WILD_CANASTA if kind is MeldKind.WILD else 0
    return MeldChoice(
        naturals,
        wilds,
        value=naturals * value + wilds * TWO,
        counted=counted.naturals * value + counted.wilds * TWO if occasion.opening else 0,
        waives=occasion.opening and opening.waives_minimum(occasion.rules, counted),
        marks=marks,
        made=made,
    )
