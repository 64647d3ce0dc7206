"""Classes: the list of them, or one class in parts. Each part has `show(key, the_class)`."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from trainer.store import classes
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.pages.desk.classes import (
    class_settings,
    deals,
    go_over,
    invitation,
    overview,
    pupil_list,
    results,
    timetable,
)
from trainer.ui.pages.desk.classes.actions import say_outcome
from trainer.ui.pages.desk.classes.routes import asked_class, go_to
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import tab_button

_PARTS: dict[str, tuple[str, Callable[[DeskPass, ClubClass], None]]] = {
    "weeks": ("Weeks", timetable.show),
    "share": ("Invite", invitation.show),
    "results": ("Results", results.show),
    "go-over": ("To go over", go_over.show),
    "deals": ("Deals", deals.show),
    "pupils": ("Pupils", pupil_list.show),
    "details": ("Settings", class_settings.show),
}


def section(key: DeskPass) -> None:
    st.html(assets.style(__file__, "classes.css"))
    wanted = asked_class()
    if wanted and (the_class := classes.find(store(), wanted)):
        _open(key, the_class)
        return
    if wanted:
        text.notice("That class isn’t here. It may have been deleted.", "warning")
    say_outcome()
    overview.show(key)


def _open(key: DeskPass, the_class: ClubClass) -> None:
    asked = st.query_params.get("part", "")
    here = asked if asked in _PARTS else next(iter(_PARTS))
    with st.container(horizontal=True, vertical_alignment="center", key="cl-top"):
        text.heading(the_class.title, 2)
        st.button("All classes", on_click=go_to)
    with st.container(horizontal=True, key="class-parts"):
        for part, (label, _) in _PARTS.items():
            choose = partial(go_to, the_class.id, part)
            tab_button(label, choose, here=part == here, key=f"class-part-{part}")
    say_outcome()
    with st.container(key=f"classes-{here}"):
        _PARTS[here][1](key, the_class)
