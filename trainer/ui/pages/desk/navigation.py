"""What Back, Reload and a restart of the server do to work at the desk."""

import streamlit as st

from trainer.ui import assets

# The keys of a link that say where one is. Its other keys only keep what is being done there.
_PLACES = ("show", "set", "part", "edit", "view", "form", "step")
_STARTING = "desk:starting"


def starting_a_puzzle() -> None:
    """The link gains the puzzle's id when it is first saved, and that is no new place."""
    st.session_state[_STARTING] = True


def watch_navigation() -> None:
    """Call it after the section."""
    starting = st.session_state.pop(_STARTING, False)
    # A tuple, since Streamlit would import pandas to look at a list.
    places = tuple(key for key in _PLACES if not (starting and key == "edit"))
    script = assets.read(__file__, "navigation.js")
    watcher = st.components.v2.component("navigation", js=script, isolate_styles=False)
    watcher(key="desk-navigation", data={"places": places})
