"""Sets of homework. `&set=` opens one, `&part=` names its part, and `&add=` brings an item."""

import streamlit as st

from trainer.store import homework_sets
from trainer.store.homework_sets import HomeworkSet
from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.pages.desk.classes import contents, overview, results, share
from trainer.ui.pages.desk.classes.actions import go_to, say_outcome
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text

_PARTS = {
    "items": ("Lessons and puzzles", contents.show),
    "share": ("Share", share.show),
    "results": ("Results", results.show),
}


def section(key: DeskPass) -> None:
    st.html(assets.style(__file__, "classes.css"))
    wanted = st.query_params.get("set", "")
    if homework := homework_sets.find(store(), wanted):
        _open(key, homework)
        return
    if wanted:
        text.notice("That set isn’t here. It may have been deleted.", "warning")
    say_outcome()
    overview.show(key)


def _open(key: DeskPass, homework: HomeworkSet) -> None:
    asked = st.query_params.get("part", "")
    here = asked if asked in _PARTS else next(iter(_PARTS))
    text.heading(homework.title, 2)
    with st.container(horizontal=True, key="set-parts"):
        for part, (label, _) in _PARTS.items():
            st.button(
                label,
                type="primary" if part == here else "secondary",
                on_click=go_to,
                args=(homework.id, part),
            )
        st.button("All the sets", on_click=go_to)
    say_outcome()
    with st.container(key=f"classes-{here}"):
        _PARTS[here][1](key, homework)
