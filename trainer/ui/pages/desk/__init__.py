"""The organiser's desk. It asks for the key, and then shows the section that `?show=` names.

A section is a module here with `section(key: DeskPass)`, imported when it is visited.
"""

from functools import partial
from importlib import import_module

import streamlit as st

from trainer.store import RefusedError, StoreError
from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.pages.desk import access, broken_files, data_loss
from trainer.ui.runtime.components import hidden
from trainer.ui.runtime.slots import slot
from trainer.ui.runtime.unsent import guard_unsent_words
from trainer.ui.widgets import text, words
from trainer.ui.widgets.inputs import tab_button

# What a teacher needs each week comes first.
_SECTIONS = {
    "classes": "Classes",
    "puzzles": "Our puzzles",
    "lessons": "Our lessons",
    "handouts": "Handouts",
    "house_rules": "House rules",
    "files": "Files",
    "backups": "Backups",
    "check_up": "Check-up",
}


def page() -> None:
    # An organiser reads what was written. A preview names its rules, and so has their words.
    words.begin(None)
    try:
        if key := access.current_pass():
            _desk(key)
        else:
            access.ask_for_key()
            data_loss.warn_of_loss()
    except (StoreError, RefusedError) as error:
        text.notice(str(error), "problem")
        st.button("Try again")


def _section_wanted() -> str:
    wanted = st.query_params.get("show", "").lower().replace("-", "_")
    if wanted in _SECTIONS:
        return wanted
    # A link to the puzzle editor need not name its section.
    return "puzzles" if set(st.query_params) - {"show"} else "classes"


def _desk(key: DeskPass) -> None:
    here = _section_wanted()
    st.html(assets.style(__file__, "desk.css"))
    with st.container(key="desk-top"):
        with st.container(horizontal=True, horizontal_alignment="distribute"):
            text.heading("The organiser’s desk")
            access.sign_out_button(key)
        with st.container(horizontal=True, key="desk-parts"):
            for name, label in _SECTIONS.items():
                choose = partial(st.query_params.from_dict, {"show": name})
                tab_button(label, choose, here=name == here, key=f"desk-section-{name}")
        if here != "check_up":
            data_loss.warn_of_loss()
        with slot("broken-files"):
            broken_files.report()
    # Its place on the page must not depend on the section, or it would be drawn afresh.
    scripts = hidden("desk")
    import_module(f"{__name__}.{here}").section(key)
    with scripts:
        guard_unsent_words()
