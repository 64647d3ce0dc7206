"""The course as a map: a road through the chapters, and the side paths beside it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby

import streamlit as st

from trainer.content.lessons.course import Course
from trainer.content.lessons.minutes import minutes
from trainer.content.ownership import is_clubs
from trainer.progress.course.chapter_tests import asked_in
from trainer.progress.course.lessons import Stop, here
from trainer.progress.next_step import A_CANASTA, FIRST_DEAL
from trainer.ui import assets
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.learn import known_rules
from trainer.ui.runtime.components import hidden, mount
from trainer.ui.visitor.progress import my_path
from trainer.ui.widgets import links, text
from trainer.ui.widgets.icons import icon
from trainer.ui.widgets.tiles import Tile, picture_html, stars_html, tiles_html
from trainer.wording.cards import counted, sentence

_SHEETS = ("course_map.css", "road.css", "side_paths.css")
_SEATS = 4


def show_map(course: Course, known: Course | None, missing: str) -> None:
    """`missing` is the sort of thing that the link asked for in vain."""
    path = my_path(course, known)
    drawn = _Map(course, known, path, here(path), st.query_params.get("at", ""))
    st.html(f"<style>{assets.read(__file__, *_SHEETS)}</style>")
    st.html(drawn.head())
    if missing:
        text.notice(f"That {missing} is not part of the course for your rules.", "warning")
    if known:
        known_rules.say_what_is_known(course, known)
    elif any(stop.taken_under for stop in path):
        text.notice(
            "You took some lessons under other rules. Where it says “What differs”, "
            "you need only the steps that are new."
        )
    if not known and drawn.here:
        known_rules.offer_short_paths(course)
    st.html(f'<div class="map">{drawn.main_path()}{drawn.side_paths()}</div>')
    if known:
        known_rules.offer_more_than_differences(course, known)
    known_rules.ask_what_is_known(course)
    if not missing:
        with hidden("map"):
            view = {"known": known.rules.book.id if known else "", "left": drawn.left_from}
            mount("map", assets.read(__file__, "course_map.js"), view, key="map")


@dataclass(frozen=True)
class _Map:
    course: Course
    known: Course | None
    path: Sequence[Stop]
    here: Stop | None
    # The lesson that the learner has just come back from.
    left_from: str

    def head(self) -> str:
        main = [stop for stop in self.path if stop.main]
        done, stars = sum(stop.finished for stop in main), sum(stop.stars for stop in self.path)
        tally = f"{done} of {len(main)} done" if done else "Take them in any order"
        count = f'{icon("star")}{stars}<span class="unseen"> stars</span>'
        won = f'<span class="map-stars">{count}</span>'
        return f'<div class="map-head"><h1>Lessons</h1><p>{tally}</p>{won if stars else ""}</div>'

    def main_path(self) -> str:
        chapters = _by_chapter(stop for stop in self.path if stop.main)
        drawn = (self._chapter(number, within) for number, within in enumerate(chapters, 1))
        return f'<div class="map-main">{"".join(drawn)}{self._journeys_end()}</div>'

    def _chapter(self, number: int, within: Sequence[Stop]) -> str:
        title, done = within[0].chapter, all(stop.finished for stop in within)
        length = f"{sum(map(self._minutes, within))} min"
        return (
            f'<section class="map-chapter{" map-done" if done else ""}"><header>'
            f'<span class="map-number">{icon("tick") if done else number}</span>'
            f"<h2>{text.html(title)}</h2><p>{'Finished' if done else length}</p></header>"
            f"{'' if done else self._test_link(title)}"
            f'<ol class="map-road plain-list">{"".join(map(self._stop, within))}</ol></section>'
        )

    def _test_link(self, title: str) -> str:
        chapter = next((one for one in self.course.chapters if one.title == title), None)
        if self.known or not chapter or not asked_in(chapter, self.course):
            return ""
        return (
            f'<a class="map-test" href="{escape(links.href("learn", test=title))}">'
            f'I know this already<span class="unseen">: {text.html(title)}</span></a>'
        )

    def _stop(self, stop: Stop) -> str:
        lesson, current = stop.lesson, stop is self.here
        before = self.path[: self.path.index(stop)]
        # The road crosses over between stops, but runs straight from one chapter to the next.
        crossings = len(before) - len({one.chapter for one in before} - {stop.chapter})
        marks = {
            "map-right": crossings % 2,
            "map-deal": lesson.is_deal,
            "map-reached": before[-1].finished if before else stop.finished,
            "map-passed": stop.finished,
            "map-here": current,
        }
        seats = '<span class="ct-card ct-back-of-card"></span>' * _SEATS * lesson.is_deal
        tick = f'<span class="map-tick">{icon("tick")}</span>' if stop.finished else ""
        words = [
            '<span class="map-flag pill">You are here</span>' if current else "",
            f'<span class="map-kicker">{note}</span>' if (note := _note(stop)) else "",
            f'<span class="map-title">{text.html(lesson.title)}</span>',
            f'<span class="map-summary">{text.html(lesson.summary)}</span>',
            stars_html(stop.stars) if stop.finished else self._length(stop),
        ]
        return (
            f'<li class="{" ".join(name for name, has in marks.items() if has)}">'
            f'<a href="{escape(self._href(stop))}"{" aria-current=step" if current else ""}>'
            f'<span class="map-spot">{seats}{picture_html(lesson.cards or A_CANASTA[-3:])}{tick}'
            f'</span><span class="map-words">{" ".join(words)}</span></a></li>'
        )

    def _length(self, stop: Stop) -> str:
        return f'<span class="map-length">{self._minutes(stop)} min</span>'

    def _journeys_end(self) -> str:
        tile = Tile(
            FIRST_DEAL.label,
            links.href(FIRST_DEAL.page),
            FIRST_DEAL.cards,
            "With a coach at your elbow",
            here=self.here is None,
        )
        return tiles_html([tile], "rows")

    def side_paths(self) -> str:
        paths = _by_chapter(stop for stop in self.path if not stop.main)
        if not paths:
            return ""
        return (
            '<section class="map-side"><h2>Side paths</h2>'
            "<p>For whenever you are curious.</p>"
            f"{''.join(map(self._side_path, paths))}</section>"
        )

    def _side_path(self, within: Sequence[Stop]) -> str:
        """Folded, unless something in it calls for the learner."""
        done, clubs = sum(s.finished for s in within), sum(is_clubs(s.lesson) for s in within)
        left_from = any(stop.lesson.id == self.left_from for stop in within)
        calls = left_from or any(_note(stop) and not stop.finished for stop in within)
        tally = (
            f"{done} of {len(within)} done" if done else sentence(counted(len(within), "lesson"))
        )
        tally += f", {clubs} from your club" if clubs else ""
        cards = next((stop.lesson.cards for stop in within if stop.lesson.cards), A_CANASTA[-3:])
        return (
            f"<details{' open' if calls else ''}>"
            f'<summary>{picture_html(cards)}<span class="map-words">'
            f'<span class="map-title">{text.html(within[0].chapter)}</span> '
            f'<span class="map-length">{tally}</span></span>{icon("onward")}</summary>'
            f"{tiles_html(map(self._tile, within), 'rows')}</details>"
        )

    def _tile(self, stop: Stop) -> Tile:
        return Tile(
            stop.lesson.title,
            self._href(stop),
            stop.lesson.cards,
            "" if stop.finished else f"{self._minutes(stop)} min",
            stars=stop.stars or None,
            done=stop.finished,
            here=stop is self.here,
            kicker=_note(stop),
            icon="learn",
        )

    def _href(self, stop: Stop) -> str:
        return links.href("learn", **stop.query(self.known))

    def _minutes(self, stop: Stop) -> int:
        return minutes(stop.screens(self.course, self.known, catalogue()))


def _by_chapter(stops: Iterable[Stop]) -> list[list[Stop]]:
    return [list(within) for _, within in groupby(stops, key=lambda stop: stop.chapter)]


def _note(stop: Stop) -> str:
    if stop.taken_under:
        return "What differs"
    if stop.outdated:
        return "Your rules have changed"
    if is_clubs(stop.lesson):
        return "From your club"
    return "A deal to play" if stop.lesson.is_deal else ""
