"""Pupils down the side and weeks along the top. Each square has a sign and a word."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

import streamlit as st

from trainer.progress.classes.homework import ItemState
from trainer.progress.classes.spreadsheet import term_csv
from trainer.progress.classes.term import ClassTerm, WeekResults
from trainer.store.classes.pupils import Pupil
from trainer.ui import assets
from trainer.ui.pages.desk.classes.results import common
from trainer.ui.runtime.components import hidden, mount
from trainer.ui.widgets import text
from trainer.ui.widgets.weeks import week_title
from trainer.wording.cards import listed

_NAMES_SHOWN = 6
# With more weeks than this, the grid scrolls within itself on a tablet too.
_FITS_A_TABLET = 12
# With no more than this, a tablet has room for larger squares and whole names.
_FEW_WEEKS = 8


class Square(NamedTuple):
    # Its classes in results.css.
    look: str
    sign: str
    word: str = ""

    def html(self, tag: str = "span", attributes: str = "") -> str:
        return f'<{tag} class="rs-{self.look}"{attributes}><b>{self.sign}</b> {self.word}</{tag}>'


_DONE = Square("done", "✓", "done")
_STUCK = Square("stuck", "!", "stuck")
_NOT_BEGUN = Square("none", "–", '<span class="unseen">not begun</span>')
_NOT_JOINED = Square("none", "", "not in")
_KEY = {
    _DONE: "All done",
    Square("begun", "3/8", "begun"): "3 of the 8 are done",
    _STUCK: "Needs a hand",
    Square("late", "3/8", "late"): "Not done by its day",
    _NOT_BEGUN: "Not begun",
}


def show(term: ClassTerm, in_full: Callable[[], ClassTerm]) -> None:
    """The grid needs the `term` only in brief. The spreadsheet reads it `in_full`."""
    if not term.weeks:
        text.paragraph("This class has no weeks yet. Add one under Weeks.")
        return
    common.summary(_in_short(term) if term.pupils else common.NOBODY)
    if not term.pupils:
        return
    text.paragraph("Tap a week, a name or a square to see more.", small=True)
    st.html(_grid(term))
    keys = (f"<li>{square.html()}{meaning}</li>" for square, meaning in _KEY.items())
    st.html(f'<ul class="rs-key" aria-label="What the squares mean">{"".join(keys)}</ul>')
    if any(pupil.only is not None for pupil in term.pupils):
        text.paragraph(
            "“Not in” is a pupil who joined only some of these weeks. You will see the others if "
            "they open the class’s link and join it.",
            small=True,
        )
    common.download(lambda separator, zone: term_csv(in_full(), separator, zone))
    with hidden("grid"):
        mount("grid", assets.read(__file__, "grid.js"), {}, key="grid")


def _in_short(term: ClassTerm) -> str:
    said = [f"{len(term.pupils)} joined."]
    standings = [(results, one) for results in term.weeks for one in results.standings.values()]
    stuck = {one.learner_id for _, one in standings if one.stuck}
    late = {one.learner_id for results, one in standings if results.is_late(one)}
    for label, ids in (("Stuck", stuck), ("Late", late)):
        if names := [pupil.name for pupil in term.pupils if pupil.id in ids]:
            who = listed(names) if len(names) <= _NAMES_SHOWN else f"{len(names)} pupils"
            said.append(f"{label}: {who}.")
    if not any(results.is_open for results in term.weeks):
        said.append("No week has opened yet.")
    elif not stuck and not late:
        said.append("Nobody is stuck or late.")
    return " ".join(said)


def _grid(term: ClassTerm) -> str:
    head = "".join(_heading(term, results) for results in term.weeks)
    rows = "".join(
        f'<tr><th scope="row">{common.name_link(term, pupil)}</th>'
        f"{''.join(_cell(term, results, pupil) for results in term.weeks)}</tr>"
        for pupil in term.pupils
    )
    totals = "".join(
        f"<td>{results.states[ItemState.DONE] if results.is_open else ''}</td>"
        for results in term.weeks
    )
    long = " rs-long" * (len(term.weeks) > _FITS_A_TABLET)
    short = " rs-short" * (len(term.weeks) <= _FEW_WEEKS)
    return (
        f'<div class="rs-grid{long}{short}"><table aria-label="Pupils by weeks">'
        f'<thead><tr><th scope="col">Pupil</th>{head}</tr></thead><tbody>{rows}</tbody>'
        f'<tfoot><tr><th scope="row">Done</th>{totals}</tr></tfoot></table></div>'
    )


def _heading(term: ClassTerm, results: WeekResults) -> str:
    week = results.week
    latest, now = week == term.the_class.this_week(), term.the_class.is_current(week)
    day = f"{week.opens.day} {week.opens:%b}" if week.opens else ""
    return (
        f'<th scope="col"{" aria-current=date" * latest}>'
        f'<a href="{escape(common.href(term, week=week.id))}"'
        f' title="{escape(week_title(term.the_class, week))}">'
        f"<small>Week</small> <b>{results.number}</b> <small>{'now' if now else day}</small>"
        "</a></th>"
    )


def _cell(term: ClassTerm, results: WeekResults, pupil: Pupil) -> str:
    if not results.is_open:
        return '<td><span class="unseen">not open yet</span></td>'
    if pupil.id not in results.standings:
        return f"<td>{_NOT_JOINED.html()}</td>"
    # The keyboard goes by the names and the weeks, and is spared every square.
    to = escape(common.href(term, week=results.week.id, pupil=pupil.id))
    return f"""<td>{_square(results, pupil.id).html("a", f' href="{to}" tabindex="-1"')}</td>"""


def _square(results: WeekResults, pupil_id: str) -> Square:
    standing = results.standings[pupil_id]
    late, count = results.is_late(standing), f"{standing.done}/{len(standing.marks)}"
    if standing.state is ItemState.DONE:
        return _DONE
    if standing.state is ItemState.STUCK:
        return Square("stuck rs-late", "! late", "stuck") if late else _STUCK
    if late:
        return Square("late", count, "late")
    return Square("begun", count, "begun") if standing.state is ItemState.STARTED else _NOT_BEGUN
