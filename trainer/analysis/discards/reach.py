"""What part of a hand can put towards a lay-down that stays in, boiled down so that most hands
look alike. The engine's own choices say what each meld may be; this only adds them up.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from trainer.engine.budget import Budget
from trainer.engine.cards import Rank, copies
from trainer.engine.plays.choices import (
    JOKER_EXTRA,
    PURE,
    WILDS_BARRED,
    MeldChoice,
    Occasion,
    set_choices,
    wild_meld_choices,
)
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import ALIKE, Shape

# Wilds used, points counted with every wild as a two, cards kept, and whether a meld is pure.
Effort = tuple[int, int, int, bool]
# The efforts that no other beats. Empty when the cards can't do what they must.
Reach = frozenset[Effort]

# How many pairs of efforts can be added up in the time of one step of a `Budget`.
_EFFORTS_A_STEP = 2

NOTHING: Reach = frozenset({(0, 0, 0, False)})
NO_WAY: Reach = frozenset()


def fewest_kept(reach: Reach) -> int:
    """The cards that are left in the hand whichever effort is made."""
    return min((kept for _, _, kept, _ in reach), default=0)


class Needs(NamedTuple):
    """A lay-down must count `points`, keep `keep` cards, and perhaps hold a pure meld."""

    points: int = 0
    keep: int = 0
    pure: bool = False


class Reaches:
    """Sums towards one goal. Get it from `towards`, so that they are worked out once."""

    def __init__(self, rules: Rules, goal: Needs, opening: bool, wild_meld: int) -> None:
        self.goal = goal
        self.occasion = Occasion(rules, opening, True, PURE | WILDS_BARRED)
        self._jokers = copies(Rank.JOKER, rules.packs)
        self._alike: dict[Reach, Reach] = {}
        choices = wild_meld_choices(self.occasion, wild_meld).all
        self._wild_meld = self.of(c for c in choices if not c.marks & WILDS_BARRED)
        self._wild_meld_alone = self.of(choices)
        self.together = lru_cache(maxsize=30_000)(self._together)
        self.of_set = lru_cache(maxsize=2_000)(self._of_set)
        self.wilds_needed = lru_cache(maxsize=10_000)(self._wilds_needed)

    def of(self, choices: Iterable[MeldChoice]) -> Reach:
        points, keep, pure = self.goal
        return self._best(
            (
                choice.wilds,
                points if choice.waives else min(choice.counted, points),
                min(choice.kept, keep),
                pure and bool(choice.marks & PURE),
            )
            for choice in choices
            if not any(choice.idle)
        )

    def kept(self, cards: int) -> Reach:
        """Of cards that stay in the hand."""
        return frozenset({(0, 0, min(cards, self.goal.keep), False)})

    def charging(self, budget: Budget) -> Callable[[Reach, Reach], Reach]:
        """`together`, paid for once for each pair, whatever other positions have left cached."""

        @cache
        def together(one: Reach, other: Reach) -> Reach:
            budget.spend(3 + len(one) * len(other) // _EFFORTS_A_STEP)
            return self.together(one, other)

        return together

    def _of_set(
        self, rank: Rank, held: int, before: Shape, dead: bool, top_needs: int | None
    ) -> Reach:
        choices = set_choices(self.occasion, ALIKE[rank], before, held, dead, top_needs)
        return self.of(choices.all)

    def _together(self, one: Reach, other: Reach) -> Reach:
        points, keep, _ = self.goal
        return self._best(
            {
                (
                    w + wilds,
                    p + more if p + more < points else points,
                    k + kept if k + kept < keep else keep,
                    u or v,
                )
                for w, p, k, u in one
                for wilds, more, kept, v in other
            }
        )

    def _best(self, efforts: Iterable[Effort]) -> Reach:
        """An effort with fewer wilds beats another only if it would were the rest jokers."""
        goal = self.goal.points
        best: list[Effort] = []
        for effort in sorted(efforts, key=lambda e: (e[0], -e[1], -e[2], not e[3])):
            wilds, points, kept, pure = effort
            for w, p, k, u in best:
                spared = wilds - w
                enough = p == goal or p >= points + spared * JOKER_EXTRA
                if enough and k + spared >= kept and u >= pure:
                    break
            else:
                best.append(effort)
        reach = frozenset(best)
        return self._alike.setdefault(reach, reach)

    def _wilds_needed(self, reach: Reach) -> tuple[int, ...]:
        """For each number of jokers held, the fewest wilds in all with which the goal is met."""
        goal = self.goal
        fewest = [self.occasion.wilds + 1] * (self._jokers + 1)
        for wilds, points, kept, pure in reach:
            for w, p, _, u in self._wild_meld if wilds else self._wild_meld_alone:
                jokers = max(0, -((points + p - goal.points) // JOKER_EXTRA))
                if jokers <= min(wilds + w, self._jokers) and (pure or u) >= goal.pure:
                    fewest[jokers] = min(fewest[jokers], wilds + w + goal.keep - kept)
        return tuple(accumulate(fewest, min))


@lru_cache(maxsize=48)
def towards(rules: Rules, goal: Needs, opening: bool, wild_meld: int = 0) -> Reaches:
    """`wild_meld` is the size of the one that the side has on the table."""
    return Reaches(rules, goal, opening, wild_meld)
