"""One learner's go at one exercise: the hints taken, the answers found, and the record of it."""

import uuid
from dataclasses import dataclass, field
from typing import Any, NoReturn

import streamlit as st

from trainer.content.grades import Grade, Outcome, Remark
from trainer.content.kinds import FindAllTask, Task
from trainer.content.kinds.find_all import Found
from trainer.engine.play import Play
from trainer.store.attempts import Attempt
from trainer.ui.learner import record
from trainer.ui.table import Feedback

HINT = "Hint"
SHOW_ANSWER = "Show the answer"
TRY_AGAIN = "Try again"

_KEY = "sitting"


@dataclass(frozen=True)
class Occasion:
    """Where an exercise comes from, for the learner's record, and what follows it."""

    item: str
    theme: str = ""
    review: bool = False
    # The button that leads on once it is done, and what to say besides its own explanation.
    onward: str = "Next"
    after: str = ""
    # False for an author's preview.
    recorded: bool = True


@dataclass
class Sitting:
    task: Task
    occasion: Occasion
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    hints: int = 0
    # Hints since the last find, as each new answer to find has hints of its own.
    hints_in_a_row: int = 0
    found: Found = ()
    half_answered: bool = False
    grade: Grade | None = None
    play: Play = field(default_factory=Play)
    # The button pressed in this run of the page, once the exercise is done.
    pressed: str = ""
    # What a table last said, to say again if the learner leaves the page and comes back.
    said: Feedback | None = None
    restored: Feedback | None = None

    @classmethod
    def of(cls, task: Task, occasion: Occasion) -> "Sitting":
        sitting: Sitting | None = st.session_state.get(_KEY)
        same = sitting and (sitting.task.rules, sitting.task.exercise) == (
            task.rules,
            task.exercise,
        )
        if not (sitting and same and sitting.occasion.item == occasion.item):
            sitting = st.session_state[_KEY] = cls(task, occasion)
        sitting.occasion, sitting.pressed = occasion, ""
        return sitting

    @staticmethod
    def leave() -> None:
        st.session_state.pop(_KEY, None)

    def begin_again(self) -> NoReturn:
        self.leave()
        st.rerun()

    @property
    def key(self) -> str:
        return f"exercise-{self.id}"

    @property
    def finished(self) -> bool:
        return bool(self.grade and self.grade.finished)

    @property
    def onward(self) -> bool:
        return self.pressed == self.occasion.onward

    @property
    def help_button(self) -> str:
        return HINT if self.hints_in_a_row < len(self._hints()) else SHOW_ANSWER

    @property
    def closing_buttons(self) -> list[str]:
        return [self.occasion.onward, TRY_AGAIN]

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """The grade's own, and then the explanation once it gives nothing away."""
        closing = (self.task.exercise.explanation, self.occasion.after) if self.finished else ()
        own = self.grade.remarks if self.grade else ()
        return (*own, *(Remark(line) for line in closing if line))

    def _hints(self) -> list[Grade]:
        task = self.task
        return task.hints(self.found) if isinstance(task, FindAllTask) else task.hints()

    def help(self, attempt: str = "") -> None:
        """The next hint, or at last the answer."""
        task = self.task
        if self.help_button == SHOW_ANSWER:
            shown = task.solution(self.found) if isinstance(task, FindAllTask) else task.solution()
            self.note(shown, attempt)
        else:
            self.grade = self._hints()[self.hints_in_a_row]
            self.hints += 1
            self.hints_in_a_row += 1

    def note(self, grade: Grade, attempt: str = "", **answer: Any) -> None:
        if self.finished:
            return
        self.grade = grade
        if grade.outcome is Outcome.PROGRESS:
            self.half_answered = True
            self.hints_in_a_row = min(self.hints_in_a_row, len(self.task.exercise.hint))
        if grade.outcome is not Outcome.NOTE and self.occasion.recorded:
            rules, occasion = self.task.rules, self.occasion
            # A fault that was asked for, or only looked at, is no mistake of the learner's.
            mistaken = grade.outcome in (Outcome.ILLEGAL, Outcome.SHORT)
            record(
                Attempt(
                    id=attempt or uuid.uuid4().hex,
                    item=occasion.item,
                    outcome=grade.outcome.value,
                    rulebook=rules.book.id,
                    players=rules.players,
                    theme=occasion.theme,
                    hints=self.hints,
                    faults=tuple(fault.rule.value for fault in grade.faults if mistaken),
                    answer=answer,
                    sitting=self.id,
                    review=occasion.review,
                )
            )
