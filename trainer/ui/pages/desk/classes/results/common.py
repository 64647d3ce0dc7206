"""What the pages of results have in common."""

from collections.abc import Callable, Iterable, Sequence
from datetime import tzinfo
from functools import partial
from html import escape
from zoneinfo import ZoneInfo

import streamlit as st

from trainer.progress.classes.homework import rules_of
from trainer.progress.classes.term import ClassTerm, read_term
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Pupil
from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.classes.dates import own_zone
from trainer.ui.runtime.downloads import download_button
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.inputs import radio

NOBODY = "Nobody has joined yet. They appear here once they open the link and tap Join."
_SEPARATORS = {",": "Commas", ";": "Semicolons, for an Excel that writes 1,5 for one and a half"}


def term_reader(key: DeskPass, the_class: ClubClass) -> Callable[..., ClassTerm] | None:
    """`read_term` for this class. If its rules have been deleted, it says so instead."""
    st.html(assets.style(__file__, "results.css"))
    if rules := rules_of(the_class, settings.rulebooks()):
        return partial(read_term, store(), key, the_class, catalogue(), rules)
    text.notice("This class’s rules have been deleted. Choose others under Settings.", "warning")
    return None


def href(term: ClassTerm, *, week: str = "", pupil: str = "") -> str:
    which = {"class": term.the_class.id}
    return links.href("desk", show="classes", **which, part="results", week=week, pupil=pupil)


def way_back(term: ClassTerm) -> None:
    st.html(links.anchor(href(term), "‹ The whole class", "quiet-link"))


def summary(said: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="rs-summary"):
        text.paragraph(said)
        st.button("Refresh")


def name_link(term: ClassTerm, pupil: Pupil, week: str = "") -> str:
    """HTML. Namesakes are told apart by when they joined."""
    at = pupil.joined_at.astimezone(ZoneInfo(own_zone()))
    joined = f"<small>joined {at.day} {at:%b}, {at:%H:%M}</small>" * (pupil.id in term.namesakes)
    to = escape(href(term, week=week, pupil=pupil.id))
    return f'<a class="rs-name" href="{to}"><span>{escape(pupil.name)}</span>{joined}</a>'


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first cell of each row is HTML, and the others are text."""
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(_cell(str(cell)) for cell in rest)}</tr>'
        for first, *rest in rows
    )
    st.html(f'<table class="rs-table"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>')


def _cell(said: str) -> str:
    return f"<td><b>{escape(said)}</b></td>" if said[:1] == "!" else f"<td>{escape(said)}</td>"


def download(make: Callable[[str, tzinfo], bytes]) -> None:
    """The tap runs the page again, which checks the pass and reads the results afresh."""
    with st.expander("Download for a spreadsheet"):
        separator = radio("Between the columns", _SEPARATORS)
        zone = ZoneInfo(own_zone())
        download_button(
            "Download the results", lambda: make(separator, zone), "results.csv", "text/csv"
        )
