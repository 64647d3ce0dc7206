"""One learner's sitting at one exercise. It is taken up from the log, so the session may vanish."""

import hashlib
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NoReturn

import streamlit as st

from trainer.content.kinds import Task
from trainer.content.kinds.grades import Outcome, Remark
from trainer.progress.log.answers import GivenAnswer, write_answer
from trainer.progress.log.items import made_at
from trainer.progress.log.sitting_state import SittingEvent, SittingState
from trainer.progress.log.sittings import by_sitting
from trainer.store.learners.attempts import HINT as HINT_TAKEN
from trainer.store.learners.attempts import WRONG, Attempt
from trainer.ui.runtime.address import amend
from trainer.ui.runtime.taps import finished_runs
from trainer.ui.table.buttons import HINT, SHOW_ANSWER
from trainer.ui.table.labels import Met
from trainer.ui.visitor.learner import my_log, record

_KEY = "sitting"
# In the address, `done` is the start of the id of a finished sitting that is still on show.
# Without it, the learner starts anew.
_MARK_LENGTH = 8


@dataclass(frozen=True)
class Origin:
    """Where an exercise comes from, for the learner's record, and what follows it."""

    item: str
    theme: str = ""
    review: bool = False
    # The button that leads on once it is done, and what to say besides its own explanation.
    next_label: str = "Next"
    after: str = ""
    # False for an author's preview.
    recorded: bool = True
    # Whom the exercise is owed to, for small type under the last verdict.
    credit: str = ""
    # The glossary's terms that the table's labels may use.
    met: Met = None
    # The last line of a finished sitting, from its id. It is asked for once the answer is saved.
    news: Callable[[str], str] | None = None


def _new_id() -> str:
    return uuid.uuid4().hex


@dataclass(kw_only=True)
class Sitting(SittingState):
    origin: Origin
    id: str = field(default_factory=_new_id)
    # The ids of its attempts, and of all at this exercise, each with its sitting's.
    logged: set[str] = field(default_factory=set)
    earlier: Mapping[str, str] = field(default_factory=dict)
    # The button pressed in this run of the page, once the exercise is done.
    pressed: str = ""
    # Changes whenever the table may not have heard the last thing said.
    version: str = field(default_factory=_new_id)
    reply_unsent: bool = False
    # How many runs had finished when it was last drawn.
    drawn_after: int = 0

    @classmethod
    def of(cls, task: Task, origin: Origin) -> "Sitting":
        new = cls(task, origin=origin)
        held: Sitting | None = st.session_state.get(_KEY)
        posed = new.key, task.rules, task.exercise
        same = held and (held.key, held.task.rules, held.task.exercise) == posed
        stayed = held and held.drawn_after >= finished_runs() - 1
        sitting = held if held and same and (stayed or not held.finished) else new
        if origin.recorded:
            sitting = sitting._caught_up()
        if sitting.reply_unsent:
            sitting.version = _new_id()
        sitting.origin, sitting.pressed, sitting.reply_unsent = origin, "", False
        sitting.drawn_after = finished_runs()
        st.session_state[_KEY] = sitting
        sitting._stay_on_show()
        return sitting

    def _caught_up(self) -> "Sitting":
        """The sitting that the address names, or else this one, or else the one left unfinished."""
        log = [one for one in my_log(self.origin.item) if made_at(one, self.task.rules)]
        sittings = by_sitting(one for one in log if one.review == self.origin.review)
        mark = st.query_params.get("done", "")
        wanted = next((one for one in sittings if mark and one[:_MARK_LENGTH] == mark), "")
        if wanted := wanted or (self.id if self.logged else ""):
            tries = sittings.get(wanted, [])
            known = wanted == self.id and self.logged.issuperset(one.id for one in tries)
            found = None if known else self._replayed(tries)
        else:
            found = self._unfinished(log)
        sitting = found or self
        sitting.earlier = {one.id: one.sitting for one in log}
        return sitting

    def _unfinished(self, log: Sequence[Attempt]) -> "Sitting | None":
        for last in reversed(log):
            if last.outcome in (Outcome.SOLVED, Outcome.SHOWN):
                break
            if last.sitting and last.review == self.origin.review:
                found = self._replayed([one for one in log if one.sitting == last.sitting])
                return None if found and found.finished else found
        return None

    def _replayed(self, tries: Sequence[Attempt]) -> "Sitting | None":
        """None if the exercise has changed since."""
        logged = {one.id for one in tries}
        sitting = Sitting(self.task, origin=self.origin, id=tries[0].sitting, logged=logged)
        events = [SittingEvent(one.outcome, one.hints, one.written) for one in tries]
        return sitting if sitting.replay(events) else None

    @staticmethod
    def leave() -> None:
        st.session_state.pop(_KEY, None)

    def begin_again(self) -> NoReturn:
        amend(done="")
        st.session_state[_KEY] = Sitting(self.task, origin=self.origin)
        st.rerun()

    def _stay_on_show(self) -> None:
        """Comes before the verdict is drawn, so that any tap after it carries the new address."""
        if self.finished and self.origin.recorded:
            amend(done=self.id[:_MARK_LENGTH])

    @property
    def key(self) -> str:
        """The same in every session, so that a tap on a page that a lost one drew is heard."""
        rules, origin = self.task.rules, self.origin
        what = origin.item, origin.review, rules.book.id, rules.players
        return f"exercise-{hashlib.sha256(ascii(what).encode()).hexdigest()[:16]}"

    @property
    def moved_on(self) -> bool:
        return self.pressed == self.origin.next_label

    @property
    def help_button(self) -> str:
        return HINT if self.hints_left else SHOW_ANSWER

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """The grade's own, and then the explanation once it gives nothing away."""
        closing = (self.task.exercise.explanation, self.origin.after) if self.finished else ()
        news = self.origin.news(self.id) if self.finished and self.origin.news else ""
        own = self.grade.remarks if self.grade else ()
        return (*own, *(Remark(line) for line in (*closing, news) if line))

    def help(self, attempt: str) -> None:
        """The next hint, or at last the answer."""
        if self._passes_over(attempt):
            return
        if self.hints_left:
            self.take_hint()
            self._log(attempt, HINT_TAKEN)
        else:
            self.give_up()
            self._log(attempt, Outcome.SHOWN.value)

    def respond(self, answer: GivenAnswer, attempt: str) -> None:
        grade = None if self._passes_over(attempt) else self.give(answer)
        if grade and grade.outcome is not Outcome.NOTE:
            # A fault that was asked for, or only looked at, is no mistake of the learner's.
            faults = [fault.rule.value for fault in grade.faults if grade.outcome in WRONG]
            told = {"told": True} if grade.ends and grade.outcome in WRONG else {}
            self._log(attempt, grade.outcome.value, write_answer(answer) | told, faults)

    def _passes_over(self, attempt: str) -> bool:
        """The table sends a message again, under the same id, if the reply never reached it."""
        sitting_id = self.earlier.get(attempt, self.id)
        if sitting_id != self.id:
            amend(done=sitting_id[:_MARK_LENGTH])
            st.rerun()
        return self.finished or attempt in self.logged

    def _log(
        self,
        attempt: str,
        outcome: str,
        answer: Mapping[str, object] | None = None,
        faults: Sequence[str] = (),
    ) -> None:
        rules, origin = self.task.rules, self.origin
        made = Attempt(
            id=attempt,
            item=origin.item,
            outcome=outcome,
            rulebook=rules.book.id,
            players=rules.players,
            theme=origin.theme,
            hints=self.hints,
            faults=tuple(faults),
            answer=answer or {},
            sitting=self.id,
            review=origin.review,
        )
        self.logged.add(made.id)
        # Saving may take so long that the next run has begun, and this one is never drawn.
        self.reply_unsent = True
        if origin.recorded:
            record(made)
        self._stay_on_show()
