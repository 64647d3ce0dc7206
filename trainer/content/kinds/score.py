"""Count one side's score at the end of a deal."""

from collections.abc import Hashable, Iterator

from trainer.content.exercise import Exercise
from trainer.content.kinds.grades import Grade, Outcome
from trainer.content.kinds.task import Task
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import score_side
from trainer.files.problems import Problem
from trainer.wording.cards import counted, figure, listed
from trainer.wording.scores import describe_item, label, sum_up


class ScoreTask(Task):
    needs = ("side",)

    def __init__(self, exercise: Exercise, rules: Rules) -> None:
        super().__init__(exercise, rules)
        assert exercise.side
        self.side = exercise.side.to_side(rules)
        self.rules = self.side.rules
        self.score = score_side(self.side)

    @property
    def answer(self) -> Hashable:
        return self.score.items

    @property
    def in_short(self) -> str:
        return str(self.score.total)

    def usual_question(self) -> str:
        return "The deal is over. What does your side score?"

    def flaws(self) -> Iterator[Problem]:
        if not self.score.items:
            yield self.exercise.problem("There is nothing here to count.", "side")

    def grade(self, total: int) -> Grade:
        if total == self.score.total:
            return self._worked(Outcome.SOLVED, "Well done")
        gap = total - self.score.total
        line = f"{figure(total)} is too {'high' if gap > 0 else 'low'}."
        for item in self.score.items:
            what = label(item.kind, self.rules).lower()
            if gap == -item.points:
                line += f" Have you left out this part: {what}?"
                break
            if gap == -2 * item.points:
                line += f" Is this part a plus or a minus: {what}?"
                break
        return Grade.saying(Outcome.SHORT, line, title="Not quite")

    def own_hints(self) -> list[str]:
        items = self.score.items
        parts = listed([label(item.kind, self.rules).lower() for item in items])
        return [
            f"There {'is' if len(items) == 1 else 'are'} {counted(len(items), 'part')}: {parts}."
        ]

    def solution(self) -> Grade:
        return self._worked(Outcome.SHOWN, "The answer")

    def _worked(self, outcome: Outcome, title: str) -> Grade:
        lines = [f"{describe_item(item)}: {figure(item.points)}" for item in self.score.items]
        return Grade.saying(outcome, *lines, f"In all: {sum_up(self.score)}", title=title)
