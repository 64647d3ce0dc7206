"""What an author is told about a lesson, which is read at every table that it is for."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from trainer.content.authoring.assessment import (
    Assessment,
    Note,
    NoteKind,
    are_only_cautions,
    faults_of,
)
from trainer.content.authoring.lessons import blanks
from trainer.content.authoring.lessons.manuscript import STEPS, steps_of
from trainer.content.authoring.lessons.step_diagnostics import (
    LessonContext,
    StepAssessment,
    assess_step,
)
from trainer.content.authoring.lessons.step_names import step_names
from trainer.content.authoring.lessons.tables import in_words
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.checks.pacing import has_something_to_do, long_stretches
from trainer.content.checks.soundness import unknown_table
from trainer.content.conditions import Passage
from trainer.content.facts import fill_in
from trainer.content.lessons import Lesson
from trainer.content.lessons.reading import Reading, read_under
from trainer.engine.rulebook import Rules
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.wording.cards import sentence

_NOBODY = "Nobody will meet it yet, as none of its tables plays the rules that it is about."
_FIGURE = re.compile(r"\d+(?:,\d{3})*")


@dataclass(frozen=True)
class LessonAssessment(Assessment):
    """`lesson` is there once every step can be read, sound or not."""

    context: LessonContext
    steps: Mapping[str, StepAssessment] = field(default_factory=dict)
    lesson: Lesson | None = None

    def reading(self, rules: Rules) -> Reading | None:
        return read_under(self.lesson, rules, self.context.puzzles) if self.lesson else None

    def table_for(self, place: str) -> Rules:
        """The one being looked at, or else the nearest that has this step."""
        return self.context.home_among(self.steps[place].tables)

    def finished(self) -> Manuscript:
        """Each exercise of its author's keeps to the answer that its words were written for."""
        manuscript = self.manuscript
        for place, step in self.steps.items():
            if step.to_expect:
                manuscript = manuscript.changed((STEPS, place, "do", "expect"), step.to_expect)
        return manuscript


def assess_lesson(manuscript: Manuscript, context: LessonContext) -> LessonAssessment:
    if manuscript.unreadable:
        return LessonAssessment(manuscript, faults_of(manuscript.unreadable), context)
    steps = {place: assess_step(place, one, context) for place, one in steps_of(manuscript).items()}
    notes = [] if manuscript.get("title") else [Note(NoteKind.TO_DO, "Give the lesson a title.")]
    notes += [] if steps else [Note(NoteKind.TO_DO, "Add a step.")]
    for place, name in step_names(manuscript, context.home).items():
        notes += [
            replace(note, message=f"{sentence(name)}: {note.message}")
            for note in steps[place].notes
        ]
    whole = bool(steps) and all(step.step for step in steps.values())
    try:
        lesson = _lesson(manuscript, with_steps=whole)
    except InputError as error:
        return LessonAssessment(manuscript, (*faults_of(error.problems), *notes), context, steps)
    notes += _about_its_tables(lesson, context) or _about_its_ending(lesson, manuscript, context)
    if whole and context.tables and are_only_cautions(notes):
        notes += _about_the_whole(manuscript, steps, context)
        notes += _about_figures(lesson, manuscript, context)
    return LessonAssessment(manuscript, tuple(notes), context, steps, lesson if whole else None)


def _lesson(manuscript: Manuscript, *, with_steps: bool) -> Lesson:
    """A title can wait, and so can the steps."""
    if with_steps and manuscript.get("title"):
        return manuscript.document.validate(Lesson)
    stand_ins: dict[str, Any] = {} if with_steps else {STEPS: [{}]}
    stand_ins |= {} if manuscript.get("title") else {"title": "Untitled"}
    kept = {k: v for k, v in manuscript.document.data.items() if k.lower() not in stand_ins}
    return validate(Lesson, kept | stand_ins)


def _about_its_tables(lesson: Lesson, context: LessonContext) -> list[Note]:
    if unknown_table(lesson, context.books):
        return [Note(NoteKind.FAULT, "It is for no table that the club has. Choose who it is for.")]
    if lesson.stands_in and not context.original.lesson:
        return [
            Note(NoteKind.FAULT, "The lesson that it stands in for has gone. Choose its place.")
        ]
    if not context.tables:
        return [Note(NoteKind.CAUTION, _NOBODY)]
    return []


def _about_its_ending(lesson: Lesson, manuscript: Manuscript, context: LessonContext) -> list[Note]:
    own = not all(context.original.has_key(manuscript, key) for key in ("recap", "can"))
    ending = lesson.model_copy(update={"steps": ()})
    found = (one.message for rules in context.tables for one in read_under(ending, rules).problems)
    kind = NoteKind.FAULT if own else NoteKind.CAUTION
    return [Note(kind, f"The ending: {blanks.shown(said)}") for said in [*found][:1]]


def _about_the_whole(
    manuscript: Manuscript, steps: Mapping[str, StepAssessment], context: LessonContext
) -> Iterator[Note]:
    taught = [rules for rules in context.tables if any(rules in s.screens for s in steps.values())]
    if not taught:
        yield Note(NoteKind.FAULT, "None of its steps is shown at any table that it is for.")
    if not taught or context.original.says_all_of(manuscript):
        return
    rules, names = context.home_among(taught), step_names(manuscript, context.home)
    screens = [step.screens[rules] for step in steps.values() if rules in step.screens]
    for place, words in long_stretches(screens):
        yield Note(
            NoteKind.CAUTION,
            f"By {names[str(place)]}, learners have read {words} words with "
            "nothing to do. About 80 is as many as most take in.",
        )
    if not has_something_to_do(screens):
        yield Note(
            NoteKind.CAUTION, "There is nothing to do in it. A puzzle helps a lesson to stick."
        )


def _about_figures(
    lesson: Lesson, manuscript: Manuscript, context: LessonContext
) -> Iterator[Note]:
    """A figure that its author typed, where some of the lesson's tables have another."""
    known, names = context.original.lesson, step_names(manuscript, context.home)
    theirs = {passage.text for _, passage, _ in _passages(known, context)} if known else set()
    for place, passage, tables in _passages(lesson, context):
        typed = set() if passage.text in theirs else set(_FIGURE.findall(passage.text))
        for blank in blanks.FIGURES if typed and tables else ():
            with suppress(InputError):
                here = fill_in(blank, context.home_among(tables))
                others = [rules for rules in tables if blanks.read_at(blank, rules) != here]
                if others and here in typed:
                    where = sentence(names.get(place, "the ending"))
                    yield Note(
                        NoteKind.CAUTION,
                        f"{where} says {here}. If you mean {blanks.shown(blank)}, write that, "
                        f"brackets and all: it is not {here} for {in_words(others, tables)}.",
                    )
                    typed.discard(here)


def _passages(lesson: Lesson, context: LessonContext) -> Iterator[tuple[str, Passage, list[Rules]]]:
    """Each with its step's place, and the tables where it is shown."""
    for place, step in zip(lesson.places, lesson.steps, strict=True):
        tables = list(filter(step.applies, context.tables))
        for passage in (*step.say, *step.after):
            yield str(place), passage, list(filter(passage.applies, tables))
    for passage in (*lesson.recap, *lesson.can):
        yield "", passage, list(filter(passage.applies, context.tables))
