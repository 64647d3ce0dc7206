"""What part of a hand can put towards a lay-down that stays in, boiled down so that most hands
look alike. The engine's own choices say what each meld may be; this only adds them up.
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import Rank, copies
from trainer.engine.melds import CANASTA
from trainer.engine.plays.choices import (
    JOKER_EXTRA,
    PURE,
    TWO,
    WILDS_BARRED,
    MeldChoice,
    Occasion,
    set_choices,
    wild_meld_choices,
)
from trainer.engine.plays.several_sets import Top, several_choices
from trainer.engine.plays.sharings import Makeup
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import NO_MELD, Shape, has_several_sets
from trainer.engine.rules.pile import PAIR

# Wilds used, points counted with every wild as a two, cards kept, and the duties done.
Effort = tuple[int, int, int, int]
# The efforts that no other beats. Empty when the cards can't do what they must.
Reach = frozenset[Effort]

# How many pairs of efforts can be added up in the time of one step of a `Budget`.
_EFFORTS_A_STEP = 2
# Naturals and wilds for the sets of one rank. More would take seconds to share out.
_MOST_TO_SHARE = 26

# The duties, any of which one rank can do for the whole hand.
_PURE_MELD, _DISCARD = 1, 2

NOTHING: Reach = frozenset({(0, 0, 0, 0)})
NO_WAY: Reach = frozenset()


def fewest_kept(reach: Reach) -> int:
    """The cards that are left in the hand whichever effort is made."""
    return min((kept for _, _, kept, _ in reach), default=0)


def leaves_a_discard(reach: Reach) -> bool:
    """Whichever effort is made."""
    return all(duties & _DISCARD for *_, duties in reach)


class Throwable(Enum):
    """Whether a card of some rank would do as the discard after a claim."""

    NEVER = auto()
    UNLESS_A_CANASTA = auto()
    ALWAYS = auto()


class Needs(NamedTuple):
    """A lay-down must count `points`, keep `keep` cards, and perhaps hold a pure meld."""

    points: int = 0
    keep: int = 0
    pure: bool = False
    # It must leave a card that may be thrown, and whether a wild card is one.
    discard: bool = False
    wild_discard: bool = False

    @property
    def duties(self) -> int:
        return _PURE_MELD * self.pure | _DISCARD * self.discard


class Reaches:
    """Sums towards one goal. Get it from `towards`, so that they are worked out once."""

    def __init__(self, rules: Rules, goal: Needs, opening: bool, wild_meld: int) -> None:
        self.goal = goal
        self.occasion = Occasion(rules, opening, True, PURE | WILDS_BARRED)
        self._jokers = copies(Rank.JOKER, rules.packs)
        self._alike: dict[Reach, Reach] = {}
        self._wilds_down = wild_meld
        self._wild_meld = cache(self._of_wild_meld)
        self.together = lru_cache(maxsize=30_000)(self._together)
        self.of_set = lru_cache(maxsize=2_000)(self._of_set)
        self.wilds_needed = lru_cache(maxsize=10_000)(self._wilds_needed)

    def of(self, choices: Iterable[MeldChoice]) -> Reach:
        return self._best(self._effort(choice) for choice in choices if not any(choice.idle))

    def kept(self, cards: int, *, discard: bool = False) -> Reach:
        """Of cards that stay in the hand."""
        return frozenset({(0, 0, min(cards, self.goal.keep), _DISCARD * discard)})

    def either(self, one: Reach, other: Reach) -> Reach:
        return self._best(one | other)

    def charging(self, budget: Budget) -> Callable[[Reach, Reach], Reach]:
        """`together`, paid for once for each pair, whatever other positions have left cached."""

        @cache
        def together(one: Reach, other: Reach) -> Reach:
            budget.spend(3 + len(one) * len(other) // _EFFORTS_A_STEP)
            return self.together(one, other)

        return together

    def _effort(self, choice: MeldChoice, *, discard: bool = False) -> Effort:
        goal = self.goal
        return (
            choice.wilds,
            goal.points if choice.waives else min(choice.counted, goal.points),
            min(choice.kept, goal.keep),
            _PURE_MELD * (goal.pure and bool(choice.marks & PURE)) | _DISCARD * discard,
        )

    def _of_set(
        self,
        rank: Rank,
        held: int,
        most_wilds: int,
        down: tuple[Shape, ...],
        dead: bool,
        top_needs: tuple[int, ...] | None,
        throwable: Throwable = Throwable.NEVER,
        picked_up: bool = False,
    ) -> Reach:
        """`down` are the sets that may grow. `top_needs` is as in `Top`, if one takes the pile."""
        before = down[0] if down else NO_MELD

        def leaves_one(choice: MeldChoice) -> bool:
            if throwable is Throwable.NEVER or not (choice.kept or picked_up):
                return False
            return throwable is Throwable.ALWAYS or before.size + choice.size < CANASTA

        if has_several_sets(self.occasion.rules):
            choices = self._in_several(rank, held, most_wilds, down, top_needs)
        else:
            needs = top_needs[0] if top_needs else None
            choices = set_choices(self.occasion, rank, before, held, dead, needs).all
        return self._best(
            self._effort(choice, discard=leaves_one(choice))
            for choice in choices
            if not any(choice.idle)
        )

    def _in_several(
        self,
        rank: Rank,
        held: int,
        most_wilds: int,
        down: tuple[Shape, ...],
        top_needs: tuple[int, ...] | None,
    ) -> tuple[MeldChoice, ...]:
        """The ways to share out many cards are legion, so those that could be spared stay out."""
        value = self.occasion.rules.values[rank]
        naturals = min(held, _of_use(self.goal.points, value))
        short = self.goal.points - value * max(0, naturals - self.goal.keep)
        wilds = min(most_wilds, _of_use(short, TWO))
        if naturals + wilds > _MOST_TO_SHARE:
            raise OverBudget
        makeups = tuple(Makeup(shape.naturals, twos=shape.wilds) for shape in down)
        top = Top(rank, top_needs) if top_needs else None
        choices = several_choices(self.occasion, rank, makeups, naturals, wilds, top).all
        return tuple(choice._replace(kept=choice.kept + held - naturals) for choice in choices)

    def _of_wild_meld(self, top: Rank | None, alone: bool) -> Reach:
        """`alone` says that no set takes a wild card. A wild `top` and its pair cost no wilds."""
        size = self._wilds_down
        if top or has_several_sets(self.occasion.rules):
            down = (Makeup(twos=size),) if size else ()
            claim = Top(top, (PAIR,) * (len(down) + 1)) if top else None
            wilds = _of_use(self.goal.points, TWO)
            choices = several_choices(self.occasion, None, down, 0, wilds, claim)
        else:
            choices = wild_meld_choices(self.occasion, size)
        allowed = (choice for choice in choices.all if alone or not choice.marks & WILDS_BARRED)
        return self._best(map(self._effort, allowed))

    def _together(self, one: Reach, other: Reach) -> Reach:
        points, keep = self.goal.points, self.goal.keep
        return self._best(
            {
                (
                    w + wilds,
                    p + more if p + more < points else points,
                    k + kept if k + kept < keep else keep,
                    u | v,
                )
                for w, p, k, u in one
                for wilds, more, kept, v in other
            }
        )

    def _best(self, efforts: Iterable[Effort]) -> Reach:
        """An effort with fewer wilds beats another only if it would were the rest jokers."""
        goal = self.goal.points
        best: list[Effort] = []
        for effort in sorted(efforts, key=lambda e: (e[0], -e[1], -e[2], -e[3])):
            wilds, points, kept, duties = effort
            for w, p, k, u in best:
                spared = wilds - w
                enough = p == goal or p >= points + spared * JOKER_EXTRA
                if enough and k + spared >= kept and u & duties == duties:
                    break
            else:
                best.append(effort)
        reach = frozenset(best)
        return self._alike.setdefault(reach, reach)

    def _wilds_needed(self, reach: Reach, wild_top: Rank | None = None) -> tuple[int, ...]:
        """For each number of jokers held, the fewest wilds in all with which the goal is met.

        The pair that takes a wild top card is among neither.
        """
        goal, duties = self.goal, self.goal.duties
        fewest = [self.occasion.wilds + 1] * (self._jokers + 1)
        for wilds, points, kept, by_sets in reach:
            spare, done = goal.keep - kept, by_sets
            if goal.wild_discard and not done & _DISCARD:
                spare, done = max(spare, 1), done | _DISCARD
            for w, p, _, u in self._wild_meld(wild_top, not wilds):
                jokers = max(0, -((points + p - goal.points) // JOKER_EXTRA))
                if jokers <= min(wilds + w, self._jokers) and done | u == duties:
                    fewest[jokers] = min(fewest[jokers], wilds + w + spare)
        return tuple(accumulate(fewest, min))


def _of_use(points: int, value: int) -> int:
    """How many cards of one value may be needed for the points. With more, a meld is to spare."""
    return ceil(max(0, points) / value) + CANASTA


@lru_cache(maxsize=48)
def towards(rules: Rules, goal: Needs, opening: bool, wild_meld: int = 0) -> Reaches:
    """`wild_meld` is the size of the one that the side has on the table."""
    return Reaches(rules, goal, opening, wild_meld)
