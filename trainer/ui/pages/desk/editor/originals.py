"""The menu of puzzles or lessons to copy, which a button shows and hides."""

from collections.abc import Callable, Mapping

import streamlit as st

from trainer.formats.documents import DocumentKind
from trainer.ui.pages.desk.editor.routes import begin
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets.inputs import menu


def choose_original(
    kind: DocumentKind, titles: Callable[[], Mapping[str, str]], hint: str, *, tapped: bool
) -> None:
    def choose() -> None:
        st.session_state[copying] = False
        begin(kind, {"from": st.session_state["editor-original"]})

    copying = f"editor-copying-{kind}"
    st.session_state[copying] = st.session_state.get(copying, False) != tapped
    with slot():
        if st.session_state[copying]:
            menu(
                f"Which {kind}? You get a copy of it to change",
                titles(),
                index=None,
                placeholder=hint,
                key="editor-original",
                on_change=choose,
                width=640,
            )
