"""The learner's own path: the whole course, or its differences from a rulebook that they know."""

import streamlit as st

from trainer.content.lessons import Lesson
from trainer.content.lessons.course import Course
from trainer.content.lessons.minutes import minutes
from trainer.engine.rulebook import Rulebook
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, text
from trainer.ui.widgets.inputs import bound, menu
from trainer.ui.widgets.tiles import Tile, show_tiles

# A link can't carry an empty value, and no rulebook's id can be this.
_NOTHING = "-"


def known_book() -> Rulebook | None:
    """A link to one lesson, as from a fault, passes over their choice unless it says otherwise."""
    if "knowing" in st.query_params or "lesson" in st.query_params:
        return settings.rulebooks().get(st.query_params.get("knowing", ""))
    return settings.known_rulebook()


def known_course(lesson: Lesson | None = None) -> Course | None:
    """A lesson of a short path is taken as part of that path, whatever led to it."""
    coming_from = lesson and lesson.coming_from
    if book := settings.rulebooks().get(coming_from or "") or known_book():
        return catalogue().course(book.rules_or_usual(settings.current_rules().players))
    return None


def offer_short_paths(course: Course) -> None:
    tiles = []
    for book_id, chapters in course.short_paths.items():
        if book := settings.rulebooks().get(book_id):
            lessons = [lesson for chapter in chapters for lesson in chapter.lessons]
            length = minutes(step for one in lessons for step in course.reading(one.id).screens)
            to = links.href("learn", knowing=book_id)
            caption = f"Take just what is new, in {length} minutes"
            tiles.append(Tile(f"Already play {book.name}?", to, lessons[0].cards, caption))
    if tiles:
        show_tiles(tiles, "rows")


def say_what_is_known(course: Course, known: Course) -> None:
    mine, theirs = course.rules.book, known.rules.book
    if theirs.id in course.short_paths:
        text.paragraph(f"What is new in {mine.name}, for someone who plays {theirs.name}.")
    else:
        text.paragraph(f"Just the steps where {mine.name} differs from {theirs.name}.")


def offer_more_than_differences(course: Course, known: Course) -> None:
    """A short path can't speak for every house rule, but the comparison does."""
    pair = {"first": course.rules.book.id, "second": known.rules.book.id}
    offers = {
        "See every difference": links.href("rules", show="compare", **pair),
        "Take the whole course": links.href("learn", knowing=_NOTHING),
    }
    st.html(links.quiet_links(offers, "map-offers"))


def note_known() -> None:
    """Remembers the choice that the link makes, if it makes one."""
    if "knowing" in st.query_params:
        book = known_book()
        settings.choose_known(book.id if book else "")


def ask_what_is_known(course: Course) -> None:
    def choose(book_id: str) -> None:
        st.query_params.from_dict({"knowing": book_id})

    books = {b.id: b.name for b in settings.rulebooks().values() if b != course.rules.book}
    choices = {"": "No, show me the whole course", **books}
    known = book.id if (book := known_book()) and book.id in books else ""
    text.heading("Do you know another kind of Canasta?", 2)
    label = "Choose it, and take just the differences."
    menu(label, choices, width=380, **bound("knowing", known, choose))
