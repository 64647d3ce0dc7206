"""The ways to play to one meld, with just what each means for the lay-down as a whole."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import gcd, inf
from typing import NamedTuple

from trainer.engine.cards import VALUES, WILDS, Rank, copies
from trainer.engine.melds import CANASTA
from trainer.engine.plays import endings
from trainer.engine.plays.sharings import Sharings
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
MAKES_MIXED = 1 << 9
# A set grows as it may only in a lay-down that goes out.
EIGHTH_CARD = 1 << 10
DISCARD_LEFT = 1 << 11
TOP_IN_SEQUENCE = 1 << 12
# All of the above. Those of endings.py matter only while the hand may go out.
LASTING_MARKS = endings.WILDS_OWED - 1


class Span(NamedTuple):
    """A sequence, by the heights of its ends."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1


class Idle(NamedTuple):
    """Wild cards whose ranks are settled, as they count nothing, or must match the top card."""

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
    # Where the slot may hold several melds: which cards go to which.
    sharings: Sharings | None = None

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
    # The opening stands for a whole turn, so what may only follow it is let in.
    whole_turn: bool = False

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

    __slots__ = ("_moves", "all", "grain", "loose", "wilds_to_lay")

    def __init__(self, choices: Iterable[MeldChoice]) -> None:
        self.all = tuple(choices)
        # The fewest with which anything can be laid here.
        laying = (choice.size - choice.naturals for choice in self.all if choice.size)
        self.wilds_to_lay = min(laying, default=inf)
        # The cards kept by laying nothing here, if that is all that it does.
        first = self.all[0] if self.all else MeldChoice()
        self.loose = 0 if first.size or first.marks or first.made.total else first.kept
        self.grain = gcd(*(choice.counted for choice in self.all))
        self._moves: dict[tuple[bool, bool, bool], tuple[Move, ...]] = {}

    def moves(self, short: bool, may_go_out: bool, by_wilds: bool = True) -> tuple[Move, ...]:
        """The choices grouped by their effect, fewest wilds first.

        Unless they go `by_wilds`, their wilds are taken for none.
        """
        key = (short, may_go_out, by_wilds)
        if key not in self._moves:
            alike: dict[tuple[int, int, int, int, Canastas, Idle, int], list[MeldChoice]] = {}
            for choice in self.all:
                effect = (
                    choice.wilds if by_wilds else 0,
                    (opening.WAIVED if choice.waives else choice.counted) if short else 0,
                    min(choice.kept, 2) if may_go_out else 0,
                    choice.marks if may_go_out else choice.marks & LASTING_MARKS,
                    choice.made if may_go_out else NO_CANASTA,
                    choice.idle,
                    choice.uses,
                )
                alike.setdefault(effect, []).append(choice)
            moves = (Move(*effect, tuple(choices)) for effect, choices in alike.items())
            self._moves[key] = tuple(sorted(moves, key=lambda move: move.wilds))
        return self._moves[key]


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
    extends_sequence: bool = False,
) -> MeldChoices:
    """At one set. If it takes the pile, `top_needs` is the fewest naturals from the hand.

    `in_pile` says that the one card under the top card is of this rank.
    """
    rules, top = occasion.rules, top_needs is not None
    in_sequences = endings.LAST_SAMBA * finishes_samba | endings.LAST_FITS * extends_sequence

    def choices() -> Iterator[MeldChoice]:
        for own in range(top_needs or 0, held + 1):
            kept = held - own
            for after, choice in _with_naturals(occasion, rank, before, own + top, dead, top):
                marks = choice.marks | (in_sequences if kept else 0)
                if occasion.marks & ~LASTING_MARKS:
                    marks |= endings.of_meld(rules, rank, after, dead, kept > 0 or in_pile)
                yield choice._replace(kept=kept, marks=marks & occasion.marks)

    return MeldChoices(choices())


@lru_cache(maxsize=20_000)
def growths(
    occasion: Occasion,
    rank: Rank | None,
    before: Shape,
    naturals: int,
    dead: bool = False,
    going_out: bool = False,
) -> list[Shape]:
    """What a meld can become with just so many more naturals, and any wilds, the fewest first.

    No rank means a wild meld.
    """
    rules, is_opening = occasion.rules, occasion.opening
    found = []
    for wilds in range(occasion.wilds + 1):
        after = Shape(before.naturals + naturals, before.wilds + wilds)
        if rank is None:
            faults = melds.wild_meld_faults(rules, before.size, after.size, opening=is_opening)
        else:
            faults = melds.set_faults(
                rules, rank, before, after, opening=is_opening, dead=dead, going_out=going_out
            )
        if occasion.whole_turn:
            faults = filter(melds.is_permanent, faults)
        if after == before or not any(faults):
            found.append(after)
        elif after.size > CANASTA:
            break
    return found


@lru_cache(maxsize=20_000)
def _with_naturals(
    occasion: Occasion, rank: Rank, before: Shape, naturals: int, dead: bool, top: bool
) -> list[tuple[Shape, MeldChoice]]:
    """Each set that can be left by laying just so many naturals, and any wilds."""
    rules = occasion.rules
    plain = every = growths(occasion, rank, before, naturals, dead)
    if occasion.marks & EIGHTH_CARD:
        every = growths(occasion, rank, before, naturals, dead, True)
    found = []
    for after in every:
        counted = opening.counted_shape(rules, rank, after) if top and occasion.opening else after
        choice = one_meld(occasion, rank, before, after, counted)
        if after not in plain:
            choice = choice._replace(marks=choice.marks | EIGHTH_CARD)
        each = [choice] if counted.wilds == after.wilds else _with_idle_wilds(choice)
        found += [(after, one) for one in each]
    return found


def _with_idle_wilds(choice: MeldChoice) -> Iterator[MeldChoice]:
    for jokers in range(choice.wilds + 1):
        value = choice.value + jokers * JOKER_EXTRA
        yield choice._replace(wilds=0, value=value, idle=Idle(jokers, choice.wilds - jokers))


@lru_cache(maxsize=2_000)
def wild_meld_choices(occasion: Occasion, size: int) -> MeldChoices:
    """At one wild meld."""
    rules, before = occasion.rules, Shape(0, size)
    choices = []
    for after in growths(occasion, None, before, 0):
        choice = one_meld(occasion, None, before, after, after)
        marks = choice.marks | endings.of_meld(rules, None, after, False, False)
        marks |= WILDS_BARRED if size and melds.wilds_are_owed(rules, after.size) else 0
        choices.append(choice._replace(marks=marks & occasion.marks))
    return MeldChoices(choices)


@lru_cache(maxsize=2_000)
def black_three_choices(occasion: Occasion, held: int) -> MeldChoices:
    choices = [MeldChoice(kept=held)]
    for threes in range(1, held + 1):
        shape = Shape(threes)
        if not any(melds.black_three_faults(occasion.rules, shape, claiming=occasion.claiming)):
            choice = one_meld(occasion, Rank.BLACK_THREE, Shape(), shape, shape)
            marks = (choice.marks | BLACK_THREES) & occasion.marks
            choices.append(choice._replace(kept=held - threes, marks=marks))
    return MeldChoices(choices)


@lru_cache(maxsize=20_000)
def one_meld(
    occasion: Occasion, rank: Rank | None, before: Shape, after: Shape, counted: Shape
) -> MeldChoice:
    """No rank means a wild meld."""
    value = occasion.rules.values[rank] if rank else 0
    naturals, wilds = after.naturals - before.naturals, after.wilds - before.wilds
    made = canasta_of(occasion.rules, melds.kind_of(rank), after)
    marks = LAID if after != before else 0
    marks |= PURE if opening.serves_as_pure(occasion.rules, counted) else 0
    if before.size < CANASTA <= after.size:
        mixed = MAKES_MIXED if rank else MAKES_WILD_CANASTA
        marks |= MAKES_CANASTA | (mixed if after.wilds else MAKES_NATURAL)
    return MeldChoice(
        naturals,
        wilds,
        value=naturals * value + wilds * TWO,
        counted=counted.naturals * value + counted.wilds * TWO if occasion.opening else 0,
        waives=occasion.opening and opening.waives_minimum(occasion.rules, counted),
        marks=marks,
        made=made,
    )
