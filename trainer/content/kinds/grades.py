"""What a learner is told about a try."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.cards import Cards
from trainer.engine.faults import Fault
from trainer.engine.judge import Verdict
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.wording.faults import explain, source
from trainer.wording.plays import advice


class Outcome(StrEnum):
    ILLEGAL = "illegal"
    # Legal but short of the goal, or a wrong answer.
    SHORT = "short"
    PROGRESS = "progress"
    SOLVED = "solved"
    SHOWN = "shown"
    # A hint, a repeat or an empty try. It counts neither way.
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Remark:
    text: str
    source: str = ""


@dataclass(frozen=True, slots=True)
class Grade:
    outcome: Outcome
    remarks: tuple[Remark, ...] = ()
    title: str | None = None
    faults: tuple[Fault, ...] = ()
    # A play to stage, or cards to point at.
    show: Play | None = None
    cards: Cards = ()
    # Whether a wrong answer ends the sitting, because it gives the right one away.
    ends: bool = False

    @classmethod
    def saying(
        cls, outcome: Outcome, *lines: str, title: str | None = None, show: Play | None = None
    ) -> "Grade":
        return cls(outcome, tuple(Remark(line) for line in lines if line), title, show=show)

    @property
    def finished(self) -> bool:
        return self.ends or self.outcome in (Outcome.SOLVED, Outcome.SHOWN)


def reasons(position: Position, verdict: Verdict) -> tuple[Remark, ...]:
    return tuple(
        Remark(explain(fault, position), source(fault, position.rules)) for fault in verdict.faults
    )


def refusal(position: Position, verdict: Verdict) -> Grade:
    """An illegal play's faults, and the nearest legal play or why there is none."""
    _, note = advice(position, verdict.play)
    remarks = (*reasons(position, verdict), *([Remark(note)] if note else []))
    return Grade(Outcome.ILLEGAL, remarks, faults=verdict.faults)
