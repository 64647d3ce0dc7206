"""Where a new lesson starts, and where it is put: in the course, in another's place, or a class."""

from enum import Enum, auto

from trainer.content.authoring.lessons.manuscript import STEPS, LessonManuscript
from trainer.content.authoring.manuscript import Changes, Manuscript
from trainer.content.authoring.puzzles.starters import COPY, copy_of
from trainer.content.lessons import Lesson
from trainer.engine.rulebook import Rules
from trainer.formats.versions import FORMAT

_PLACE_IN_COURSE = ("follows", "chapter", "order", "core", "coming_from")


class Placement(Enum):
    COURSE = auto()
    IN_PLACE = auto()
    CLASS = auto()


def blank(id: str, rules: Rules) -> Manuscript:
    """Its words will be true at its author's table, and perhaps at no other."""
    table = {"rules": rules.book.id, "players": str(rules.players)}
    return LessonManuscript.of({"format": FORMAT, "id": id, **table, STEPS: [{"say": ""}]})


def copy_of_lesson(id: str, lesson: Lesson) -> Manuscript:
    """Of one that is in a file. It follows its original, until it is put elsewhere."""
    copy = copy_of_draft(id, LessonManuscript.of(lesson.written))
    return copy.changed(("copy_of",), lesson.id).changed(("follows",), lesson.id)


def copy_of_draft(id: str, original: Manuscript) -> Manuscript:
    copy = copy_of(id, original)
    return copy if copy.unreadable else copy.changed(("stands_in",), None)


def placement_of(manuscript: Manuscript) -> Placement:
    if manuscript.says_yes("class_only"):
        return Placement.CLASS
    return Placement.IN_PLACE if manuscript.says_yes("stands_in") else Placement.COURSE


def placed_as(manuscript: Manuscript, placement: Placement) -> Changes:
    changes: Changes = {
        ("class_only",): "yes" if placement is Placement.CLASS else None,
        ("stands_in",): "yes" if placement is Placement.IN_PLACE else None,
    }
    if placement is not Placement.COURSE and (title := manuscript.words("title")).endswith(COPY):
        changes["title",] = title.removesuffix(COPY)
    return changes


def after(lesson: Lesson) -> Changes:
    """Its chapter and order are noted too, in case that lesson goes."""
    return _placed(follows=lesson.id, chapter=lesson.chapter, order=str(lesson.order))


def before_all(first: Lesson) -> Changes:
    return _placed(chapter=first.chapter, order=str(min(first.order - 1, 0)))


def in_the_clubs_chapter() -> Changes:
    return _placed()


def _placed(**keys: str) -> Changes:
    return {(key,): keys.get(key) for key in _PLACE_IN_COURSE}
