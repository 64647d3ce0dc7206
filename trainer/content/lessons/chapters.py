"""Lessons gathered into the chapters of the main path, and the side paths that follow it."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.content.lessons import Lesson
from trainer.content.ownership import is_clubs


@dataclass(frozen=True)
class Chapter:
    title: str
    lessons: tuple[Lesson, ...]
    # False for a side path.
    main: bool


def chapters_of(lessons: Sequence[Lesson]) -> list[Chapter]:
    """`lessons` are in order. The main path comes first.

    A club's lesson joins the chapter or side path that it names, or else the chapter that its
    `order` falls in. Failing both, its own chapter follows the core on the main path.
    """
    core = [lesson for lesson in lessons if lesson.core]
    in_core = {lesson.chapter for lesson in core}
    side = {one.chapter for one in lessons if one.stands_in or not is_clubs(one)} - in_core

    def title(lesson: Lesson) -> str:
        if lesson.chapter in in_core | side or not core or lesson.order >= core[-1].order:
            return lesson.chapter
        return next((one for one in reversed(core) if one.order <= lesson.order), core[0]).chapter

    gathered: dict[str, list[Lesson]] = {lesson.chapter: [] for lesson in core}
    for lesson in lessons:
        gathered.setdefault(title(lesson), []).append(lesson)
    found = [Chapter(name, tuple(within), name not in side) for name, within in gathered.items()]
    return sorted(found, key=lambda chapter: not chapter.main)
