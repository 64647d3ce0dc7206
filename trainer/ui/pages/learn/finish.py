"""The end of a lesson: its stars, what the learner can do, and the next thing."""

from collections.abc import Iterable, Sequence
from itertools import islice

import streamlit as st

from trainer.content.lessons import Lesson
from trainer.content.lessons.course import Course
from trainer.content.lessons.minutes import minutes
from trainer.content.lessons.reading import Reading
from trainer.engine.cards import Cards
from trainer.progress.course.lessons import Stop, after, stop_finder
from trainer.progress.course.stars import MOST
from trainer.progress.log.items import puzzle_item
from trainer.progress.log.sittings import solved
from trainer.progress.next_step import A_CANASTA, FIRST_DEAL, label_of
from trainer.ui import assets
from trainer.ui.catalogue import catalogue
from trainer.ui.homework.assignment import NEXT_IN_HOMEWORK, Assignment
from trainer.ui.pages.learn.address import WHOSE_RULES, kept
from trainer.ui.pages.learn.route import MORE
from trainer.ui.pages.puzzles.tiles import puzzle_tile
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.visitor.progress import my_path
from trainer.ui.widgets import links, text
from trainer.ui.widgets.icons import icon
from trainer.ui.widgets.terms import Prose
from trainer.ui.widgets.tiles import picture_html, show_tiles, stars_html
from trainer.wording.cards import counted

_PUZZLES_OFFERED = 2
_CONFETTI = 14
_PRAISE = {1: "You got there!", 2: "Well done!", 3: "Beautifully done!"}


def show_finish(
    course: Course,
    reading: Reading,
    known: Course | None,
    homework: Assignment | None,
    *,
    only_differences: bool,
) -> None:
    lesson, path = reading.lesson, my_path(course, known)
    # A lesson that has no differences is not on the path of someone who takes only those.
    own = (
        _stop_of(lesson, path) or _stop_of(lesson, my_path(course)) or _off_the_map(lesson, course)
    )
    visiting = course.rules != settings.current_rules()
    can = () if only_differences or not own.finished else reading.can
    if own.finished:
        praise = "Well played!" if lesson.is_deal else _PRAISE[own.stars]
        cheer(lesson.cards, praise, _how_far(own, path), own.stars)
    else:
        cheer(lesson.cards, "That is the end of this part", "The lesson has more before it.")
    learnt = _list("You can now…" if can else "To remember", can or reading.recap, ticked=bool(can))
    if not own.finished:
        again = own.query(known) | kept(*WHOSE_RULES)
        onward = large_link("Take the lesson from the start", "learn", **again)
    elif visiting:
        onward = large_link("Back to my own lessons", "learn")
    else:
        onward = "" if homework else large_link_to(after(lesson, path), known)
    # In one piece, so that the link can stay in view over a long list.
    st.html(f"<div>{learnt}{onward}</div>")
    if homework and not onward:
        tapped = st.button(NEXT_IN_HOMEWORK, type="primary", key="large-button", width="stretch")
        if tapped:
            homework.go_on_from(f"lesson:{lesson.id}")
    _quietly(reading, own, more=not only_differences)
    if can and reading.recap:
        with st.expander("To remember"):
            st.html(_list("", reading.recap, ticked=False))
    if not (visiting or homework):
        _puzzles(course, lesson)


def _stop_of(lesson: Lesson, path: Iterable[Stop]) -> Stop | None:
    return next((stop for stop in path if stop.lesson.id == lesson.id), None)


def _off_the_map(lesson: Lesson, course: Course) -> Stop:
    return stop_finder(my_attempts(), catalogue(), course.rules)(lesson)


def _how_far(stop: Stop, path: Sequence[Stop]) -> str:
    ticks = [one.finished for one in path if one.chapter == stop.chapter]
    if len(ticks) < 2:
        return ""
    if all(ticks):
        return f"You have finished all of “{stop.chapter}”."
    return f"{stop.chapter}: {sum(ticks)} of {len(ticks)} done"


def cheer(cards: Cards, title: str, line: str, stars: int = 0) -> None:
    """Cards on felt, under stars and confetti if any stars were earned."""
    st.html(assets.style(__file__, "finish.css"))
    pieces = "".join(f'<i style="--n:{number}"></i>' for number in range(_CONFETTI))
    party = f'<span class="confetti" aria-hidden="true">{pieces}</span>{stars_html(stars)}'
    st.html(
        f'<div class="cheer">{party if stars else ""}{picture_html(cards or A_CANASTA)}'
        f"<h2>{text.html(title)}</h2>{f'<p>{text.html(line)}</p>' if line else ''}</div>"
    )


def _list(title: str, lines: Sequence[str], *, ticked: bool) -> str:
    mark, passage = icon("tick" if ticked else "rules"), Prose()
    rows = "".join(f"<li>{mark}<span>{passage.html(line)}</span></li>" for line in lines)
    heading = f"<h2>{title}</h2>" if title else ""
    look = "learnt surface" if title else "learnt"
    return rows and f'<div class="{look}">{heading}<ul class="plain-list">{rows}</ul></div>'


def large_link(label: str, path: str, /, **query: str) -> str:
    anchor = links.anchor(links.href(path, **query), label, "button primary")
    return f'<div class="large-link">{anchor}</div>'


def large_link_to(stop: Stop | None, known: Course | None) -> str:
    """To the next lesson, or with none to a game."""
    if stop:
        return large_link(label_of(stop), "learn", **stop.query(known))
    return large_link(FIRST_DEAL.label, FIRST_DEAL.page)


def _quietly(reading: Reading, own: Stop, *, more: bool) -> None:
    link = kept("lesson", *WHOSE_RULES)
    extra = [screen for screen in reading.screens if screen.extra]
    offers = {}
    if more and 0 < len(extra) < len(reading.screens) and MORE not in st.query_params:
        label = f"More on this ({counted(minutes(extra), 'minute')})"
        offers[label] = links.href("learn", **link, **{MORE: "yes"})
    if own.finished and own.stars < MOST:
        offers["Go again for three stars"] = links.href("learn", **link)
    if offers:
        st.html(links.quiet_links(offers, "quiet-offers"))


def _puzzles(course: Course, lesson: Lesson) -> None:
    done, rules = solved(my_attempts()), course.rules
    left = (p for p in catalogue().after_lesson(lesson, rules) if puzzle_item(p) not in done)
    if offered := list(islice(catalogue().offered_among(left, rules), _PUZZLES_OFFERED)):
        text.heading("Puzzles on this", 2)
        show_tiles((puzzle_tile(puzzle, task) for puzzle, task in offered), "rows")
