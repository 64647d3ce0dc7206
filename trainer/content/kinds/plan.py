"""Finish this turn so as to be ready for the next."""

from collections.abc import Hashable, Iterator

from trainer.content.exercise import Goal
from trainer.content.kinds.goals import PLANS
from trainer.content.kinds.grades import Grade, Outcome
from trainer.content.kinds.plan_search import PlanSearch
from trainer.content.kinds.play import GoalTask
from trainer.engine.cached import cached_property
from trainer.engine.cards import in_order
from trainer.engine.judge import Verdict
from trainer.files.problems import Problem
from trainer.wording.cards import card_name, with_article
from trainer.wording.next_turn import supposing
from trainer.wording.plays import describe

_QUESTIONS = {
    Goal.READY_TO_OPEN: "Discard so as to have the best chance of opening next turn.",
    Goal.READY_FOR_FOOT: "Play for the best chance of getting into your foot next turn.",
    Goal.READY_TO_GO_OUT: "Play for the best chance of going out next turn.",
    Goal.SURE_TO_GO_OUT: "Play so that you are sure to go out next turn.",
}
_BEYOND_SEARCH = "There are too many plays and draws to try them all. Take some cards away."


class PlanTask(GoalTask):
    """Always a whole turn, even where it is written as `kind: play`."""

    @cached_property
    def search(self) -> PlanSearch:
        assert self.exercise.goal
        own = self.exercise.play.to_play() if self.exercise.play else None
        return PlanSearch(self.position, self.exercise.goal, True, own)

    @property
    def question(self) -> str:
        search = self.search
        granted = supposing(
            self.position, sure=search.must_be_sure, going_out=PLANS[search.goal] is Goal.GO_OUT
        )
        return f"{super().question.rstrip()} {granted}"

    def usual_question(self) -> str:
        return _QUESTIONS[self.search.goal]

    @property
    def answer(self) -> Hashable:
        # An explanation counts the draws after the other discards too, so those must agree.
        return frozenset(
            (tuple(sorted(card.rank for card in one.verdict.after.hand)), one.chance)
            for one in self.search.prospects or ()
            if not one.verdict.play.lay or self.search.will_do(one)
        )

    @property
    def in_short(self) -> str:
        thrown = in_order(one.after.pile[-1] for one in self.search.solutions())
        return " ".join(dict.fromkeys(card.rank for card in thrown))

    @property
    def expects_too_few(self) -> bool:
        return False

    def flaws(self) -> Iterator[Problem]:
        search, problem = self.search, self.exercise.problem
        if search.obstacle:
            yield problem(search.obstacle, "goal")
        elif self.is_beyond_search:
            yield problem(_BEYOND_SEARCH, "position")
        elif not self.solutions:
            how = "makes sure that you can" if search.must_be_sure else "gives you any chance to"
            yield problem(f"This can't be solved. No play {how} {search.deed} next turn.", "goal")
        else:
            yield from super().flaws()

    def _grade_legal(self, verdict: Verdict, short: str) -> Grade:
        if short:
            return Grade.saying(Outcome.SHORT if verdict.play.discard else Outcome.NOTE, short)
        return Grade.saying(Outcome.SOLVED, self._outlook(verdict))

    def own_hints(self) -> list[str]:
        verdict = self._model_answer
        assert verdict.play.discard
        thrown = f"One answer discards {with_article(card_name(verdict.play.discard))}."
        if self.search.must_be_sure:
            return [thrown]
        return [f"After the best play, this is how you stand. {self._outlook(verdict)}", thrown]

    def solution(self) -> Grade:
        verdict = self._model_answer
        said = describe(verdict.play, self.position.ours, self.rules)
        lines = (said if verdict.play.lay else f"Lay nothing. {said}", self._outlook(verdict))
        return Grade.saying(Outcome.SHOWN, *lines, title="One answer", show=verdict.play)

    def _outlook(self, verdict: Verdict) -> str:
        known = (one for one in self.search.prospects or () if one.verdict is verdict)
        return self.search.outlook(next(known, None) or self.search.prospect(verdict))
