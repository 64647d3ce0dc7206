"""Sets of homework. `&set=` opens one, `&part=` names its part, and `&add=` brings an item."""

import streamlit as st

from trainer.store import sets
from trainer.store.organiser import Pass
from trainer.store.sets import HomeworkSet
from trainer.ui import assets, text
from trainer.ui.learner import store
from trainer.ui.pages.desk.classes import gathering, listing, results, share
from trainer.ui.pages.desk.classes.acting import go_to, say_outcome

_PARTS = {
    "items": ("Lessons and puzzles", gathering.show),
    "share": ("Share", share.show),
    "results": ("Results", results.show),
}


def section(key: Pass) -> None:
    st.html(assets.style(__file__, "classes.css"))
    wanted = st.query_params.get("set", "")
    if homework := sets.find(store(), wanted):
        _open(key, homework)
        return
    if wanted:
        text.notice("That set isn’t here. It may have been deleted.", "warning")
    say_outcome()
    listing.show(key)


def _open(key: Pass, homework: HomeworkSet) -> None:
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
