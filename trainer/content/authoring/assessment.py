"""What an author is told about a manuscript: what it lacks, what is wrong, and what is weak."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from trainer.content.authoring.manuscript import Manuscript
from trainer.files.problems import Problem


class NoteKind(Enum):
    TO_DO = auto()
    FAULT = auto()
    # It may be published all the same.
    CAUTION = auto()


@dataclass(frozen=True, slots=True)
class Note:
    kind: NoteKind
    message: str
    line: int | None = None


def are_only_cautions(notes: Iterable[Note]) -> bool:
    return all(note.kind is NoteKind.CAUTION for note in notes)


def faults_of(problems: Iterable[Problem]) -> tuple[Note, ...]:
    return tuple(Note(NoteKind.FAULT, problem.message, problem.line) for problem in problems)


@dataclass(frozen=True)
class Assessment:
    manuscript: Manuscript
    notes: tuple[Note, ...]

    @property
    def sound(self) -> bool:
        return are_only_cautions(self.notes)

    @property
    def title(self) -> str:
        return self.manuscript.words("title") or "Untitled"

    def finished(self) -> Manuscript:
        """As it would be published."""
        return self.manuscript
