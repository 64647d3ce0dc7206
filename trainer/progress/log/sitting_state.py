"""How far one sitting has got. The page and the log move it on by the same events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.content.kinds import Button, FindAllTask, Task
from trainer.content.kinds.find_all import Found
from trainer.content.kinds.grades import Grade, Outcome
from trainer.engine.play import Play
from trainer.progress.log.answers import GivenAnswer, button_now, grade_answer, read_answer
from trainer.store.learners.attempts import HINT, WRONG


class SittingEvent(NamedTuple):
    """What an attempt adds to its sitting. Equal from learner to learner, so it can key a cache."""

    outcome: str
    hints: int
    written: str


@dataclass
class SittingState:
    task: Task
    hints: int = 0
    # Hints since the last find, as each new answer to find has hints of its own.
    hints_in_a_row: int = 0
    found: Found = ()
    half_answered: bool = False
    # Whether an answer was given away: on request, by a hint, or by the verdict on a wrong one.
    told: bool = False
    # The last thing said, and the answer that it was about.
    grade: Grade | None = None
    answer: GivenAnswer | None = None

    @property
    def finished(self) -> bool:
        return bool(self.grade and self.grade.finished)

    @property
    def hints_left(self) -> list[Grade]:
        task = self.task
        hints = task.hints(self.found) if isinstance(task, FindAllTask) else task.hints()
        return hints[self.hints_in_a_row :]

    def take_hint(self) -> None:
        self.hints += 1
        for hint in self.hints_left[:1]:
            self.hints_in_a_row += 1
            self.told |= hint.show is not None
            self.grade, self.answer = hint, None

    def give_up(self) -> None:
        task = self.task
        self.grade = task.solution(self.found) if isinstance(task, FindAllTask) else task.solution()
        self.told, self.answer = True, None

    def give(self, answer: GivenAnswer) -> Grade | None:
        """None, and nothing changes, if the exercise takes no such answer."""
        task, grade = self.task, None
        if not isinstance(task, FindAllTask):
            grade = grade_answer(task, answer)
        elif isinstance(answer, Play):
            grade, self.found = task.grade(answer, self.found)
        elif isinstance(answer, Button) and button_now(task, answer):
            grade = task.grade_no_more(self.found)
        if grade:
            self.grade, self.answer = grade, answer
            self.told |= grade.ends and grade.outcome in WRONG
            if grade.outcome is Outcome.PROGRESS:
                self.half_answered = True
                self.hints_in_a_row = min(self.hints_in_a_row, len(task.exercise.hint))
        return grade

    def replay(self, events: Sequence[SittingEvent]) -> bool:
        """Whether they all still have their outcome. If not, the exercise has changed since."""
        fits = True
        for number, event in enumerate(events, 1):
            # Counted from every event, since older logs have none for a hint.
            while self.hints < event.hints:
                self.take_hint()
            if event.outcome == Outcome.SHOWN:
                self.give_up()
            # A wrong try that was followed by another event has left no trace.
            elif event.outcome != HINT and (event.outcome not in WRONG or number == len(events)):
                answer = read_answer(event.written)
                grade = None if answer is None else self.give(answer)
                # Two tabs may have made the same find.
                same = (event.outcome, Outcome.NOTE) if self.found else (event.outcome,)
                fits &= bool(grade and grade.outcome in same)
        return fits
