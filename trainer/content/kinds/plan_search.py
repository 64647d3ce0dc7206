"""The turns that best prepare the next one, proved by trying every draw after each."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from trainer.analysis.next_turn import NextDraw, NextTurn, possible_draws, ranks_in_danger
from trainer.analysis.turns import Best, endings
from trainer.content.exercise import Goal
from trainer.content.kinds.goals import NOW_DISCARD, PLANS, WANTED, GoalSearch
from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cached import cached_property
from trainer.engine.cards import Rank
from trainer.engine.judge import Verdict, judge
from trainer.engine.play import Play
from trainer.engine.plays import Plays
from trainer.engine.plays.wanted import Wanted
from trainer.engine.position import Position, Stage
from trainer.engine.rules.discard import is_barred
from trainer.wording import next_turn as words

_TO_WEIGH = 600_000
# A chance this close to the best is as good. With two packs, it is less than one card.
AS_GOOD = 0.009

DEEDS = {Goal.GO_OUT: "go out", Goal.OPEN: "open", Goal.INTO_FOOT: "get into your foot"}


class Prospect(NamedTuple):
    """A whole turn, and the draws that would let the next one succeed."""

    verdict: Verdict
    helpful: list[NextDraw]
    chance: float


class PlanSearch(GoalSearch):
    """A goal of `PLANS`. All but one ask for the best chance, and that one for a certainty."""

    @property
    def must_be_sure(self) -> bool:
        return self.goal is Goal.SURE_TO_GO_OUT

    @property
    def deed(self) -> str:
        return DEEDS[PLANS[self.goal]]

    @cached_property
    def obstacle(self) -> str:
        """Why the position is no place for this goal, whatever the draws."""
        position, then = self.position, PLANS[self.goal]
        rules = position.rules
        if position.stage is not Stage.MELD:
            return "A plan for next turn starts after this turn’s draw."
        if not position.may_discard or (
            position.stock is not None and position.stock < rules.seats * rules.draw
        ):
            return "The stock will not last until next turn."
        if then is Goal.OPEN and position.opened:
            return "This is solved already: our side has opened."
        if then is not Goal.OPEN and (not position.opened or position.talon_due):
            return "This goal needs a side that has opened, with no talon to come."
        if then is Goal.GO_OUT and position.foot_waiting:
            return "Nobody goes out while their foot is waiting."
        if then is Goal.INTO_FOOT and not position.foot_waiting:
            return "This goal needs a foot that is still waiting."
        if GoalSearch(position, then, whole_turn=True).best.verdict:
            return f"There is no need to wait: you can {self.deed} in this turn."
        return ""

    @cached_property
    def draws(self) -> list[NextDraw]:
        return list(possible_draws(self.position))

    @cached_property
    def prospects(self) -> list[Prospect] | None:
        """The turns worth trying, the best first. None if they are too many."""
        if self.obstacle or not self.draws:
            return []
        budget = Budget(_TO_WEIGH)
        with suppress(OverBudget):
            turns = self._turns_to_try(budget)
            if self.must_be_sure:
                sure = (one for one in turns if not self._upset(one.after, budget))
                return [Prospect(one, self.draws, 1) for one in sure]
            weighed = (self.prospect(one, budget) for one in turns)
            return sorted(weighed, key=lambda one: -one.chance)
        return None

    def prospect(self, verdict: Verdict, budget: Budget | None = None) -> Prospect:
        turn, budget = NextTurn(verdict.after, self._wanted), budget or Budget()
        helpful = [draw for draw in self.draws if turn.succeeds(draw, budget)]
        return Prospect(verdict, helpful, _ways(helpful) / _ways(self.draws))

    @cached_property
    def best(self) -> Best:
        return Best(next(self.solutions(), None), self.prospects is not None)

    def solutions(self) -> Iterator[Verdict]:
        return (one.verdict for one in self.prospects or () if self.will_do(one))

    @cached_property
    def count(self) -> int | None:
        return None if self.prospects is None else sum(1 for _ in self.solutions())

    def shortfall(self, verdict: Verdict) -> str:
        if not verdict.play.discard:
            return NOW_DISCARD
        if self.must_be_sure:
            return self._why_unsure(verdict.after)
        mine = self.prospect(verdict)
        if not self.prospects or self.will_do(mine):
            return ""
        lost = (draw for draw in self.prospects[0].helpful if draw not in mine.helpful)
        likeliest = max(lost, key=lambda draw: draw.ways)
        return f"{self.outlook(mine)} {words.wasted_draw(likeliest.cards)}"

    def outlook(self, prospect: Prospect) -> str:
        return words.outlook(prospect.helpful, _ways(self.draws), self.deed)

    @property
    def _wanted(self) -> Wanted:
        return WANTED.get(PLANS[self.goal], Wanted())

    def will_do(self, prospect: Prospect) -> bool:
        assert self.prospects
        return bool(prospect.helpful) and prospect.chance >= self.prospects[0].chance - AS_GOOD

    def _turns_to_try(self, budget: Budget) -> Iterator[Verdict]:
        """Cards that could be laid now can as well be laid next turn, unless their rank may die.

        So a lay-down is otherwise worth trying only if it lets a barred card be thrown.
        """
        position = self.position
        yield from endings(position, judge(position, Play()), budget)
        barred = {card.rank for card in position.hand if is_barred(position, card)}
        if not (self.must_be_sure or barred):
            return
        plays = Plays(position)
        if not plays.exact:
            raise OverBudget
        for lay_down in plays:
            for turn in endings(position, judge(position, lay_down.play), budget):
                if self.must_be_sure or (turn.play.discard and turn.play.discard.rank in barred):
                    yield turn

    def _upset(
        self, after: Position, budget: Budget, killed: list[Rank] | None = None
    ) -> NextDraw | None:
        """A draw that defeats the plan once these ranks die: by default, all that can."""
        turn = NextTurn(after, self._wanted, ranks_in_danger(after) if killed is None else killed)
        return next((draw for draw in self.draws if not turn.succeeds(draw, budget)), None)

    def _why_unsure(self, after: Position) -> str:
        budget, killed = Budget(), ranks_in_danger(after)
        if not (draw := self._upset(after, budget, killed)):
            return ""
        for rank in tuple(killed):
            fewer = [other for other in killed if other is not rank]
            if still := self._upset(after, budget, fewer):
                draw, killed = still, fewer
        return words.upset(draw.cards, killed, self.deed)


def _ways(draws: list[NextDraw]) -> int:
    return sum(draw.ways for draw in draws)
