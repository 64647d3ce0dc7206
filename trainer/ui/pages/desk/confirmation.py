"""A question before a change that reaches beyond the thing being changed."""

from collections.abc import Callable, Sequence

import streamlit as st

from trainer.ui.widgets import text

_REVEAL = """
export default function ({ parentElement }) {
  parentElement.closest("[class*=st-key-desk-question]").scrollIntoView({ block: "nearest" });
}"""


def confirmed(
    name: str, tapped: bool, question: str, touched: Callable[[], Sequence[str]], yes: str
) -> bool:
    """Whether to go ahead in this run: at once if nothing else is touched, or else after `yes`."""
    # Its buttons are in the session only while it is on the page, so leaving the page says no.
    standing = st.session_state.get(f"no-{name}") is False
    if not (tapped or standing):
        return False
    lines = touched()
    return ask(name, question, lines, yes) if lines else tapped


def ask(
    name: str, question: str, lines: Sequence[str], yes: str, no: Callable[[], None] | None = None
) -> bool:
    with st.container(key=f"desk-question-{name}"):
        text.notice("\n\n".join(lines), "warning", title=question)
        with st.container(horizontal=True):
            st.button("No, leave it as it is", key=f"no-{name}", type="primary", on_click=no)
            agreed = st.button(yes, key=f"yes-{name}")
        st.components.v2.component("reveal", js=_REVEAL, isolate_styles=False)(key=f"see-{name}")
    return agreed
