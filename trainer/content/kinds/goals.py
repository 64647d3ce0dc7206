"""Whether a legal play meets a goal, and the plays that do."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from trainer.analysis.turns import Best, Turns, endings
from trainer.content.exercise import Goal
from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cached import cached_property
from trainer.engine.cards import Cards, Rank
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.play import Play, cards_of
from trainer.engine.plays.search import Measure
from trainer.engine.plays.wanted import Wanted
from trainer.engine.position import Position, Stage
from trainer.wording.cards import counted, number

_TO_SOLVE, _TO_LIST, _TO_COUNT = 300_000, 100_000, 200_000

_CANASTAS: dict[Goal, tuple[str, Callable[[Meld], bool]]] = {
    Goal.MAKE_CANASTA: ("canasta", lambda meld: True),
    Goal.NATURAL_CANASTA: ("natural canasta", lambda meld: not meld.wilds),
    Goal.MIXED_CANASTA: ("mixed canasta", lambda meld: bool(meld.wilds and meld.naturals)),
    Goal.SAMBA: ("samba", lambda meld: meld.kind is MeldKind.SEQUENCE),
    Goal.WILD_CANASTA: ("canasta of wild cards", lambda meld: meld.kind is MeldKind.WILD),
}
_HOW_MANY = {Goal.TWO_CANASTAS: 2, Goal.THREE_CANASTAS: 3}
GOING_OUT = (Goal.GO_OUT, Goal.GO_OUT_CONCEALED)
TO_THE_FOOT = (Goal.INTO_FOOT, Goal.FOOT_AT_ONCE)
# The goals that are met next turn, each with what is to be done then.
PLANS = {
    Goal.READY_TO_OPEN: Goal.OPEN,
    Goal.READY_FOR_FOOT: Goal.INTO_FOOT,
    Goal.READY_TO_GO_OUT: Goal.GO_OUT,
    Goal.SURE_TO_GO_OUT: Goal.GO_OUT,
}
_MEASURES = {Goal.OPEN_FEWEST: Measure.FEWEST_CARDS, Goal.MOST_POINTS: Measure.MOST_POINTS}
WANTED = {
    Goal.MAKE_CANASTA: Wanted(makes_canasta=True),
    Goal.NATURAL_CANASTA: Wanted(makes_natural=True),
    Goal.MIXED_CANASTA: Wanted(makes_mixed=True),
    Goal.SAMBA: Wanted(makes_samba=True),
    Goal.WILD_CANASTA: Wanted(makes_wild_canasta=True),
    **{goal: Wanted(canastas=count) for goal, count in _HOW_MANY.items()},
    Goal.INTO_FOOT: Wanted(most_kept=1),
    Goal.FOOT_AT_ONCE: Wanted(most_kept=0),
    **dict.fromkeys(GOING_OUT, Wanted(goes_out=True)),
}

NOW_DISCARD = "Now finish your turn with a discard."
TASKS = {
    Goal.OPEN: "Make your side's opening",
    Goal.OPEN_FEWEST: "Open with as few cards as you can",
    Goal.MOST_POINTS: "Lay as many points as you can",
    Goal.TAKE_PILE: "Take the pile",
    **{goal: f"Make a {name}" for goal, (name, _) in _CANASTAS.items()},
    **{goal: f"Make {counted(count, 'canasta')}" for goal, count in _HOW_MANY.items()},
    Goal.INTO_FOOT: "Get into your foot",
    Goal.FOOT_AT_ONCE: "Get into your foot without discarding",
    Goal.GO_OUT: "Go out",
    Goal.GO_OUT_CONCEALED: "Go out concealed",
    Goal.READY_TO_OPEN: "Get ready to open next turn",
    Goal.READY_FOR_FOOT: "Get ready to reach your foot next turn",
    Goal.READY_TO_GO_OUT: "Get ready to go out next turn",
    Goal.SURE_TO_GO_OUT: "Make sure of going out next turn",
    Goal.LAY: "Lay some cards",
    Goal.DISCARD: "Discard a card",
    Goal.DRAW: "Draw from the stock",
    Goal.TRY: "Try this play",
}


@dataclass(frozen=True)
class GoalSearch:
    """A goal in a position. With `whole_turn`, the play goes on to the discard."""

    position: Position
    goal: Goal
    whole_turn: bool = False
    # The author's answer. Where the search is cut short, it may be the best that is known.
    known: Play | None = None

    def shortfall(self, verdict: Verdict) -> str:
        """How a legal play falls short, in words. Empty if it meets the goal."""
        play, goal = verdict.play, self.goal
        if missed := self._missed(verdict):
            return missed
        if goal is Goal.OPEN_FEWEST and self._is_beaten(play):
            return f"You used {counted(len(_laid(play)), 'card')}. It can be done with fewer."
        if goal is Goal.MOST_POINTS and self._is_beaten(play):
            points = self.position.rules.points(_laid(play))
            return f"There are more than {points} points to be laid here."
        unfinished = not play.discard and verdict.after.hand and self.position.may_discard
        if self.to_the_discard and unfinished:
            return NOW_DISCARD
        return ""

    @property
    def to_the_discard(self) -> bool:
        drawn = self.position.stage is Stage.MELD
        return self.whole_turn or self.goal is Goal.DISCARD or (self.goal in TO_THE_FOOT and drawn)

    def _missed(self, verdict: Verdict) -> str:
        goal, before, after = self.goal, self.position.ours, verdict.after.ours
        new = _canastas(after) - _canastas(before)
        if goal in _CANASTAS:
            name, fits = _CANASTAS[goal]
            alike = _canastas(filter(fits, after)) - _canastas(filter(fits, before))
            return "" if new & alike else f"It does not make a new {name}."
        if goal in _HOW_MANY and new.total() < _HOW_MANY[goal]:
            made = f"only {counted(new.total(), 'canasta')}" if new else "no new canasta"
            return f"It makes {made}, and there are {number(_HOW_MANY[goal])} to be made."
        if goal in TO_THE_FOOT:
            return self._short_of_the_foot(verdict)
        if goal in GOING_OUT and self.position.foot_waiting:
            return "You still have your foot to play."
        if goal in GOING_OUT and not verdict.goes_out:
            return f"You would still hold {counted(len(verdict.after.hand), 'card')}."
        if goal is Goal.GO_OUT_CONCEALED and not verdict.concealed:
            return (
                "But it is not concealed: each of your melds must stand by itself, one a canasta."
            )
        if goal is not Goal.DISCARD and not _laid(verdict.play) and not verdict.goes_out:
            return "You have not laid any cards."
        return ""

    def _short_of_the_foot(self, verdict: Verdict) -> str:
        left, at_once = len(verdict.after.hand), self.goal is Goal.FOOT_AT_ONCE
        if not self.position.foot_waiting:
            return "There is no foot waiting."
        if left > (self.position.may_discard and not at_once and not verdict.play.discard):
            return f"You would still hold {counted(left, 'card')}."
        if at_once and verdict.play.discard:
            return "The discard ends your turn. You can meld every card, and play on from the foot."
        return ""

    @cached_property
    def best(self) -> Best:
        """Some play that meets the goal, if there is one."""
        if thrown := self._plain_discards:
            return Best(thrown[0], True)
        if self.goal is Goal.GO_OUT_CONCEALED and self.position.has_melded:
            return Best(None, True)
        if self.goal in TO_THE_FOOT and not self.position.foot_waiting:
            return Best(None, True)
        found, settled = self._turns.best(Budget(_TO_SOLVE))
        if not settled and self.known:
            own = judge(self.position, self.known)
            if own.legal and not self._missed(own):
                found = min(found or own, own, key=lambda verdict: self._turns.score(verdict.play))
        return Best(found, settled)

    def solutions(self) -> Iterator[Verdict]:
        """One for each table that meets the goal, simplest first, as far as effort allows."""
        found = self.best.verdict
        with suppress(OverBudget):
            for verdict in self._every(Budget(_TO_LIST)):
                found = None
                yield verdict
        if found:
            yield found

    @cached_property
    def count(self) -> int | None:
        """Of all the solutions. None if they are too many to count."""
        best, settled = self.best
        if not settled:
            return None
        if not best or self._plain_discards:
            return len(self._plain_discards)
        try:
            return self._turns.count(self._turns.score(best.play), Budget(_TO_COUNT))
        except OverBudget:
            return None

    def _every(self, budget: Budget) -> Iterator[Verdict]:
        if self._plain_discards:
            yield from self._plain_discards
        elif best := self.best.verdict:
            yield from self._turns.scoring(self._turns.score(best.play), budget)

    def _is_beaten(self, play: Play) -> bool:
        """Only by a play that has been found, so a search cut short wrongs nobody."""
        best = self.best.verdict
        return best is not None and self._turns.score(best.play) < self._turns.score(play)

    @cached_property
    def _plain_discards(self) -> list[Verdict]:
        """Where the goal is to discard, nothing need be laid first if a card may be thrown now."""
        if self.goal is not Goal.DISCARD:
            return []
        return list(endings(self.position, judge(self.position, Play()), Budget(_TO_SOLVE)))

    @cached_property
    def _turns(self) -> Turns:
        position, goal = self.position, self.goal
        wanted = WANTED.get(goal, Wanted())
        if goal is Goal.GO_OUT_CONCEALED:
            wanted = replace(wanted, concealed_beside=position.ours)
        if goal in TO_THE_FOOT and not position.may_discard:
            wanted = Wanted(most_kept=0)
        return Turns(
            position,
            wanted,
            lambda verdict: not self._missed(verdict),
            _MEASURES.get(goal, Measure.NOTHING),
            to_the_discard=self.to_the_discard,
        )


def _canastas(melds: Iterable[Meld]) -> Counter[tuple[MeldKind, Rank | None]]:
    return Counter((meld.kind, meld.rank) for meld in melds if meld.is_canasta)


def _laid(play: Play) -> Cards:
    return cards_of(play.groups)
