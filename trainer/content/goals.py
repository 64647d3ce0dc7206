"""Whether a legal play meets a goal, and the plays that do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, takewhile

from trainer.content.exercise import Goal
from trainer.engine.cached import cached_property
from trainer.engine.cards import points
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.play import Play, cards_of
from trainer.engine.plays import Order, Plays
from trainer.engine.position import Position, Stage
from trainer.wording.cards import counted

# How far to look for solutions. A position that needs more is no puzzle for a person.
_MOST_LAY_DOWNS = 3_000
_MOST_CLAIMS = 300

_CANASTAS: dict[Goal, tuple[str, Callable[[Meld], bool]]] = {
    Goal.MAKE_CANASTA: ("canasta", lambda meld: True),
    Goal.NATURAL_CANASTA: ("natural canasta", lambda meld: not meld.wilds),
    Goal.SAMBA: ("samba", lambda meld: meld.kind is MeldKind.SEQUENCE),
    Goal.WILD_CANASTA: ("canasta of wild cards", lambda meld: meld.kind is MeldKind.WILD),
}
_GOING_OUT = (Goal.GO_OUT, Goal.GO_OUT_CONCEALED)
_BEST = (Goal.OPEN_FEWEST, Goal.MOST_POINTS)

TASKS = {
    Goal.OPEN: "Make your side's opening",
    Goal.OPEN_FEWEST: "Open with as few cards as you can",
    Goal.MOST_POINTS: "Lay as many points as you can",
    Goal.TAKE_PILE: "Take the pile",
    **{goal: f"Make a {name}" for goal, (name, _) in _CANASTAS.items()},
    Goal.GO_OUT: "Go out",
    Goal.GO_OUT_CONCEALED: "Go out concealed",
    Goal.LAY: "Lay some cards",
    Goal.DISCARD: "Discard a card",
    Goal.DRAW: "Draw from the stock",
    Goal.TRY: "Try this play",
}


@dataclass(frozen=True)
class Aim:
    """A goal in a position. With `whole_turn`, the play runs on to the discard."""

    position: Position
    goal: Goal
    whole_turn: bool = False

    def shortfall(self, verdict: Verdict) -> str:
        """How a legal play falls short, in words. Empty if it meets the goal."""
        play, goal = verdict.play, self.goal
        if missed := self._missed(verdict):
            return missed
        if goal is Goal.OPEN_FEWEST and _size(play) > self._best:
            return f"You used {counted(_size(play), 'card')}. It can be done with fewer."
        if goal is Goal.MOST_POINTS and _points(play) < self._best:
            return f"There are more than {_points(play)} points to be laid here."
        if (self.whole_turn or goal is Goal.DISCARD) and not play.discard and verdict.after.hand:
            return "Now finish your turn with a discard."
        return ""

    def _missed(self, verdict: Verdict) -> str:
        goal, before = self.goal, self.position.ours
        if goal in _CANASTAS:
            name, fits = _CANASTAS[goal]
            had, has = (
                sum(m.is_canasta and fits(m) for m in t) for t in (before, verdict.after.ours)
            )
            return "" if has > had else f"It does not make a new {name}."
        if goal in _GOING_OUT and not verdict.goes_out:
            return f"You would still hold {counted(len(verdict.after.hand), 'card')}."
        if goal is Goal.GO_OUT_CONCEALED and not verdict.concealed:
            return (
                "But it is not concealed: each of your melds must stand by itself, one a canasta."
            )
        if goal is not Goal.DISCARD and not _size(verdict.play) and not verdict.goes_out:
            return "You have not laid any cards."
        return ""

    def solutions(self) -> Iterator[Verdict]:
        return (verdict for verdict in self._candidates() if not self.shortfall(verdict))

    @cached_property
    def _best(self) -> int:
        # Lay-downs come best first. Whole turns come claim by claim.
        enough = None if self.whole_turn else 1
        plays = [verdict.play for verdict in islice(self._candidates(), enough)]
        if self.goal is Goal.OPEN_FEWEST:
            return min(filter(None, map(_size, plays)), default=0)
        return max(map(_points, plays), default=0)

    def _candidates(self) -> Iterator[Verdict]:
        position = self.position
        if self.goal is Goal.DISCARD and position.stage is Stage.MELD:
            plays = self._endings(position, Play())
        elif not self.whole_turn:
            plays = self._lay_downs(position)
        elif position.stage is Stage.MELD:
            plays = self._turns(position, Play())
        else:
            claims = (judge(position, c.play) for c in islice(Plays(position), _MOST_CLAIMS))
            plays = chain.from_iterable(self._turns(claim.after, claim.play) for claim in claims)
        return (judge(position, play) for play in islice(plays, _MOST_LAY_DOWNS))

    def _lay_downs(self, position: Position) -> Iterator[Play]:
        goal = self.goal
        plays = Plays(
            position, goes_out=goal in _GOING_OUT or None, makes_canasta=goal in _CANASTAS
        )
        listed = plays.ordered(Order.MOST_POINTS if goal is Goal.MOST_POINTS else Order.SIMPLEST)
        if goal in _BEST and (first := next(listed, None)):
            measure = "points" if goal is Goal.MOST_POINTS else "size"
            best = getattr(first, measure)
            listed = chain([first], takewhile(lambda p: getattr(p, measure) == best, listed))
        return (lay_down.play for lay_down in listed)

    def _turns(self, position: Position, claim: Play) -> Iterator[Play]:
        # A few lay-downs after each claim are enough to find whether the goal can be met.
        for lay in chain([Play()], islice(self._lay_downs(position), 10)):
            for ending in islice(self._endings(position, lay), 1):
                yield replace(ending, claim=claim.claim)

    @staticmethod
    def _endings(position: Position, lay: Play) -> Iterator[Play]:
        """The lay-down with each discard that may follow it, the cheapest first."""
        hand = judge(position, lay).after.hand
        ranks = {card.rank: card for card in sorted(hand, key=lambda c: (c.is_wild, c.value))}
        plays = [replace(lay, discard=card) for card in ranks.values()] or [lay]
        return (play for play in plays if judge(position, play).legal)


def _size(play: Play) -> int:
    return len(cards_of(play.claim + play.lay))


def _points(play: Play) -> int:
    return points(cards_of(play.claim + play.lay))
