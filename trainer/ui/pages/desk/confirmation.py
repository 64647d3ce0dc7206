"""A question before a change that reaches beyond the thing being changed."""

from collections.abc import Callable, Sequence

import streamlit as st

from trainer.ui.runtime.scroll import bring_into_view
from trainer.ui.runtime.widget_state import is_untapped
from trainer.ui.widgets import text


def confirmed(
    name: str, tapped: bool, question: str, touched: Callable[[], Sequence[str]], yes: str
) -> bool:
    """Whether to go ahead in this run: at once if nothing else is touched, or else after `yes`."""
    # Leaving the page says no.
    if not (tapped or is_untapped(f"no-{name}")):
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
        bring_into_view(name)
    return agreed
