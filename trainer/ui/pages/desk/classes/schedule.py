"""The weeks that a new class starts with: a ready course's, or another class's, newly dated."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta

from trainer.catalogue.ready_courses import ReadyCourse, ReadyWeek, ready_courses
from trainer.engine.rulebook import Rulebook, Rulebooks
from trainer.store.classes import weeks
from trainer.store.classes.class_deals import code_in
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
UNTITLED = "Homework"


def course_for(book: Rulebook, books: Rulebooks) -> ReadyCourse | None:
    """Its own, or that of a rulebook that it is built on."""
    if course := ready_courses().get(book.id):
        return course
    base = books.get(book.extends or "")
    return course_for(base, books) if base and base is not book else None


def from_course(planned: Iterable[ReadyWeek], deal: Callable[[], str]) -> list[Week]:
    return [
        weeks.new(week.title, *week.items, *([deal()] if week.deal else []), note=week.note)
        for week in planned
    ]


def copied(the_class: ClubClass, deal: Callable[[], str]) -> list[Week]:
    """With new cards, since last term's pupils may come again."""
    return [
        weeks.new(week.title, *(deal() if code_in(i) else i for i in week.items), note=week.note)
        for week in the_class.weeks
    ]


def dated(undated: Sequence[Week], first: date, every: timedelta) -> list[Week]:
    """Each is due on the day before the next opens."""
    return [
        replace(week, opens=first + every * place, due=first + every * (place + 1) - DAY)
        for place, week in enumerate(undated)
    ]


def following(the_class: ClubClass, *items: str) -> Week:
    """A week to come after its last, and be as long. It opens today if that is past."""
    last = the_class.weeks[-1] if the_class.weeks else None
    length = last.due - last.opens + DAY if last and last.opens and last.due else WEEK
    after = last and ((last.due and last.due + DAY) or (last.opens and last.opens + WEEK))
    opens = max(after or date.min, the_class.today())
    return dated([weeks.new(UNTITLED, *items)], opens, length)[0]
