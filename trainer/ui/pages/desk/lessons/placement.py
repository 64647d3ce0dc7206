"""Where learners meet a lesson: in the course, in its original's place, or only in a class."""

from trainer.content.authoring.lessons import placement
from trainer.content.authoring.lessons.placement import Placement, placement_of
from trainer.content.authoring.manuscript import Changes
from trainer.content.lessons import Lesson
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.pages.desk.lessons.weeks import choose_weeks
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import menu, radio

HOMES = {
    Placement.COURSE: "In the course",
    Placement.IN_PLACE: "In place of its original",
    Placement.CLASS: "Only in a class",
}
_FIRST, _OWN_CHAPTER, _AS_WRITTEN = "(first)", "(own chapter)", "(as written)"


def placement_form(draft: LessonDraft) -> None:
    def choose(chosen: Placement) -> None:
        draft.edit(placement.placed_as(draft.manuscript, chosen))

    home, original = placement_of(draft.manuscript), draft.original.lesson
    homes = dict(HOMES)
    if original:
        homes[Placement.IN_PLACE] = f"In place of “{original.title}”"
    elif home is not Placement.IN_PLACE:
        del homes[Placement.IN_PLACE]
    text.heading("Where does it go?", 2)
    radio(
        "Where does it go?",
        {one: text.label(label) for one, label in homes.items()},
        label_visibility="collapsed",
        **fields.bound(draft, "home", home, choose),
    )
    with slot():
        if home is Placement.COURSE:
            _place_in_course(draft)
        elif home is Placement.CLASS:
            choose_weeks(draft)
        elif original:
            _in_place(draft, original)


def _place_in_course(draft: LessonDraft) -> None:
    def choose(chosen: str) -> None:
        if chosen in changes:
            draft.edit(changes[chosen])

    course = catalogue().course(draft.table)
    places = {_OWN_CHAPTER: "After the main lessons, under “From your club”"}
    changes: dict[str, Changes] = {_OWN_CHAPTER: placement.in_the_clubs_chapter()}
    for chapter in course.chapters:
        for lesson in (one for one in chapter.lessons if draft.id not in (one.id, one.follows)):
            if _FIRST not in places:
                places[_FIRST], changes[_FIRST] = "First of all", placement.before_all(lesson)
            places[lesson.id] = f"After “{lesson.title}”, in {chapter.title}"
            changes[lesson.id] = placement.after(lesson)
    has = draft.manuscript.words
    fitting = (
        place
        for place, keys in changes.items()
        if has("follows") == place or all(has(*path) == (keys[path] or "") for path in keys)
    )
    now = next(fitting, _AS_WRITTEN)
    places.setdefault(now, f"Where it is now, in {has('chapter') or 'the course'}")
    menu("Its place", places, **fields.bound(draft, "follows", now, choose))


def _in_place(draft: LessonDraft, original: Lesson) -> None:
    text.paragraph(
        "Learners that it is for get yours instead, in the course and in homework, and keep their "
        "ticks. The others keep the original, which comes back for all if you delete yours.",
        small=True,
    )
    rivals = (one for one in catalogue().lessons.values() if one.id not in (draft.id, original.id))
    for rival in rivals:
        if rival.link_id == original.id and rival.applies(draft.table):
            text.notice(
                f"“{rival.title}” stands in its place already, and learners get only one of the "
                "two. Give that one another place, or delete it.",
                "warning",
            )
