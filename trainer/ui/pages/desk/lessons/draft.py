"""The draft of a lesson, and of one step's exercise as if that were a puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from trainer.content.authoring.lessons import blanks
from trainer.content.authoring.lessons.exercises import as_puzzle, from_puzzle
from trainer.content.authoring.lessons.manuscript import STEPS, LessonManuscript
from trainer.content.authoring.lessons.tables import (
    Original,
    has_first_own_words,
    kept_to,
    tables_of,
)
from trainer.content.authoring.manuscript import KeyPath, Manuscript
from trainer.engine.rulebook import Rules
from trainer.formats.documents import DocumentKind
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import DEFAULT
from trainer.ui.pages.desk.editor.draft import DocumentDraft


@dataclass
class LessonDraft(DocumentDraft):
    kind = DocumentKind.LESSON
    read = LessonManuscript

    original: Original = field(default_factory=Original)
    # The table that it is being looked at for, and whether the parts for others are on show too.
    table: Rules = field(default_factory=shipped()[DEFAULT].rules)
    shows_all: bool = False
    # A change made in this sitting has kept it to that table.
    narrowed: bool = False

    def rewrite(self, manuscript: Manuscript) -> None:
        """Nobody has checked new words against other tables' rules, so those don't get them."""
        first = has_first_own_words(self.manuscript, manuscript, self.original)
        if first and self.table in tables_of(manuscript, self.books):
            manuscript, self.narrowed = kept_to(manuscript, self.table), True
        self.restore(manuscript)

    def as_written(self, typed: str) -> str:
        """With its blanks as a file has them. Those of the original may be typed back in."""
        texts = (self.manuscript.text, *(before.text for before, _ in self.steps))
        return blanks.written(typed, "".join((*texts, self.original.manuscript.text)))


class ExerciseDraft:
    def __init__(self, draft: LessonDraft, place: str, rules: Rules) -> None:
        self._lesson, self._path, self._rules = draft, (STEPS, place, "do"), rules
        self.id = f"{draft.id}-{place}"
        self.aside: dict[str, Any] = draft.aside.setdefault(place, {})
        self.books = draft.books
        self._last: tuple[Manuscript, Manuscript] | None = None

    @property
    def manuscript(self) -> Manuscript:
        lesson = self._lesson.manuscript
        if self._last is None or self._last[0] is not lesson:
            self._last = lesson, self._within(lesson)
        return self._last[1]

    def as_answered(self) -> Manuscript:
        return self._within(self._lesson.as_answered())

    def _within(self, lesson: Manuscript) -> Manuscript:
        return as_puzzle(blanks.each_text(lesson.get(*self._path), blanks.shown), self._rules)

    def set(self, path: KeyPath, value: Any) -> None:
        self.edit({path: value})

    def edit(self, changes: Mapping[KeyPath, Any]) -> None:
        puzzle = self.manuscript
        for path, value in changes.items():
            puzzle = puzzle.changed(path, value)
        if puzzle is not self.manuscript:
            self._lesson.set(
                self._path, blanks.each_text(from_puzzle(puzzle), self._lesson.as_written)
            )
