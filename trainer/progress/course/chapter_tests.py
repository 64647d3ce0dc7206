"""Testing out of a chapter. Like all progress, a test is worked out from the log.

Its questions are logged as "test:<round>:<lesson>#<place>", apart from the lesson's own steps, so
that they reach neither stars, reviews nor a class's results.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from trainer.content.kinds import Task
from trainer.content.kinds.grades import Outcome
from trainer.content.lessons import Lesson
from trainer.content.lessons.chapters import Chapter
from trainer.content.lessons.course import Course
from trainer.content.ownership import is_clubs
from trainer.progress.log.items import made_at
from trainer.store.learners.attempts import Attempt

# Answers stand for this long after the last one, so that none can be looked at and given back.
REST = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class ChapterQuestion:
    lesson: Lesson
    task: Task
    item: str
    # At the first try, with no hint.
    right: bool


@dataclass(frozen=True, slots=True)
class ChapterTest:
    chapter: Chapter
    questions: tuple[ChapterQuestion, ...]
    # Whether any of them has been tried in this round.
    begun: bool

    @property
    def all_right(self) -> bool:
        return bool(self.questions) and all(question.right for question in self.questions)

    def passes(self, lesson: Lesson) -> bool:
        """One with no question goes with the whole test, unless it is the club's."""
        own = [question.right for question in self.questions if question.lesson is lesson]
        return all(own) if own else self.all_right and not is_clubs(lesson)


def asked_in(chapter: Chapter, course: Course) -> list[tuple[Lesson, int, Task]]:
    """Each question's lesson, its place there, and its task."""
    return [
        (lesson, screen.place, screen.task)
        for lesson in chapter.lessons
        if any(step.test for step in lesson.steps)
        for screen in course.reading(lesson.id).screens
        if screen.test and screen.task
    ]


def chapter_test(
    chapter: Chapter, course: Course, log: Sequence[Attempt], now: datetime
) -> ChapterTest:
    """The round that is under way, or a new one after a rest. `log` includes the hints."""
    number = _round(chapter, log, now)
    questions = []
    for lesson, place, task in asked_in(chapter, course):
        item, in_lesson = f"test:{number}:{lesson.id}#{place}", f"lesson:{lesson.id}#{place}"
        ours = [one for one in log if one.item in (item, in_lesson) and made_at(one, task.rules)]
        questions.append(ChapterQuestion(lesson, task, item, _right_at_once(item, ours)))
    items = {question.item for question in questions}
    return ChapterTest(chapter, tuple(questions), any(one.item in items for one in log))


def _round(chapter: Chapter, log: Sequence[Attempt], now: datetime) -> int:
    lessons = {lesson.id for lesson in chapter.lessons}
    for attempt in reversed(log):
        kind, _, rest = attempt.item.partition(":")
        number, _, step = rest.partition(":")
        if kind == "test" and number.isdecimal() and step.partition("#")[0] in lessons:
            return int(number) + (now - attempt.at >= REST)
    return 1


def _right_at_once(item: str, attempts: Sequence[Attempt]) -> bool:
    """Not if its answer has just been shown in the lesson itself."""
    shown: datetime | None = None
    for attempt in attempts:
        if attempt.item != item:
            shown = attempt.at if attempt.outcome == Outcome.SHOWN else shown
        elif attempt.outcome != Outcome.PROGRESS or attempt.hints:
            peeked = shown is not None and attempt.at - shown < REST
            return attempt.outcome == Outcome.SOLVED and not (attempt.hints or peeked)
    return False
