"""Words typed at the desk and not yet sent outlive a restart, and are asked about at a reload."""

import streamlit as st

from trainer.ui import assets


def guard_unsent_words() -> None:
    script = assets.read(__file__, "unsent.js")
    st.components.v2.component("unsent", js=script, isolate_styles=False)(key="desk-unsent")
