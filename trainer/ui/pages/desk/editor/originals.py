"""The menu of puzzles or lessons to copy, which a button shows and hides."""

from collections.abc import Callable, Mapping

import streamlit as st

from trainer.formats.documents import DocumentKind
from trainer.ui.pages.desk.editor.routes import begin
from trainer.ui.runtime.widget_state import distinct_labels


def choose_original(
    kind: DocumentKind, titles: Callable[[], Mapping[str, str]], hint: str, *, tapped: bool
) -> None:
    def choose() -> None:
        st.session_state[copying] = False
        begin(kind, {"from": st.session_state["editor-original"]})

    copying = f"editor-copying-{kind}"
    st.session_state[copying] = st.session_state.get(copying, False) != tapped
    with st.container():
        if st.session_state[copying]:
            named = distinct_labels(titles())
            st.selectbox(
                f"Which {kind}? You get a copy of it to change",
                list(named),
                index=None,
                format_func=named.__getitem__,
                placeholder=hint,
                key="editor-original",
                on_change=choose,
                width=640,
            )
