"""A finished deal, played again one action at a time."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import groupby

from trainer.engine.cached import cached_property
from trainer.engine.game import (
    Action,
    Deal,
    Game,
    GameStage,
    Happened,
    NextDeal,
    View,
    act,
    new_deal,
)


def turns_gone(view: View) -> int:
    """By all the seats. It tells one turn of a deal from another, and an undo leaves it true."""
    return sum(event.kind is Happened.DISCARDED for event in view.events)


@dataclass(frozen=True, slots=True)
class Decision:
    """One action of a seat, with all that the seat could see when it chose."""

    # How many of the deal's actions came before it.
    step: int
    # Which of the seat's turns it was in, from 1. An answer goes with the turn before it.
    turn: int
    view: View
    action: Action


@dataclass(frozen=True)
class History:
    # One more than there are actions: the deal as it began, and after each.
    states: tuple[Deal, ...]
    actions: tuple[Action, ...]

    @classmethod
    def of(cls, game: Game, number: int) -> "History | None":
        """The deal of this number, from 0. None unless it has been played to its end."""
        deals = (*game.earlier, game.deal)
        if not 0 <= number < len(deals) or deals[number].stage is not GameStage.OVER:
            return None
        starts = [0, *(n + 1 for n, one in enumerate(game.actions) if isinstance(one, NextDeal))]
        ends = [*(start - 1 for start in starts[1:]), len(game.actions)]
        actions = game.actions[starts[number] : ends[number]]
        states = [new_deal(game.rules, game.seed, number, deals[number].table.totals)]
        for action in actions:
            after = act(states[-1], action)
            assert isinstance(after, Deal)
            states.append(after)
        return cls(tuple(states), actions)

    @cached_property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        """At each step, what each side would have scored had the deal ended there."""
        return tuple(tuple(score.total for score in state.scores) for state in self.states)

    @cached_property
    def all_turns(self) -> list[list[int]]:
        """The steps of each turn."""
        return [list(turn) for _, turn in groupby(range(len(self.actions)), self.in_turn)]

    def turns(self, seat: int) -> list[list[int]]:
        return [turn for turn in self.all_turns if self.in_turn(turn[0]) == seat]

    def in_turn(self, step: int) -> int:
        """The seat whose turn it was."""
        return self.states[step].table.turn.seat

    def decisions(self, seat: int) -> list[Decision]:
        """With its answers in partner's turns."""
        starts = [turn[0] for turn in self.turns(seat)]
        return [
            Decision(step, max(1, bisect_right(starts, step)), state.view(seat), action)
            for step, (state, action) in enumerate(zip(self.states, self.actions, strict=False))
            if state.to_act == seat
        ]
