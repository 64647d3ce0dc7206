"""A learner's personal link: keeping it, and replacing it. `?show=replace` asks before that,
and `?class=` is the class that they came from.
"""

from html import escape

import streamlit as st

from trainer.store import RefusedError, StoreError, for_a_learner, learners
from trainer.store.learners import Learner, personal_links
from trainer.ui.runtime.address import amend
from trainer.ui.runtime.host_frame import is_framed
from trainer.ui.runtime.server import home_screen
from trainer.ui.visitor.clock import day_of
from trainer.ui.visitor.learner import browser_token, ensure_learner, store
from trainer.ui.widgets import header, links, text
from trainer.ui.widgets.panels import message_panel, narrow_page
from trainer.ui.widgets.personal_link import show_link

_OUTCOME = "link:outcome"
_REPLACED = "Here is your new link. If you had a card or a Home Screen icon, please make a new one."


def page() -> None:
    narrow_page()
    learner = learners.at_browser(store(), browser_token())
    if learner and st.query_params.get("show") == "replace":
        with message_panel():
            _ask(learner)
        return
    if class_id := st.query_params.get("class"):
        to_class = links.href("homework", **{"class": class_id})
        header.top_line(to_class, "My class", "My personal link")
    else:
        text.heading("My personal link")
    if outcome := st.session_state.pop(_OUTCOME, None):
        text.notice(*outcome)
    text.paragraph(
        "A tablet can forget you. This link brings you back, on any device. "
        "Keep it safe, as you would a door key."
    )
    if learner:
        show_link(learner, first=_home_screen_button(learner))
        _if_lost(learner)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button("I’m new: make my link", type="primary"):
            ensure_learner()
            st.rerun()
        links.link_button(links.href("more", show="code"), "I have a code")


def _home_screen_button(learner: Learner) -> str:
    to = home_screen.page_href(learner.code, framed=is_framed())
    return (
        f'<a class="button primary" target="_blank" href="{escape(to)}">'
        "Put it on my Home Screen</a>"
    )


def _if_lost(learner: Learner) -> None:
    text.heading("Lost your card?", 2)
    if issued := personal_links.issued_at(store(), learner.id):
        text.paragraph(f"Your teacher made this link on {day_of(issued)}, and may have a copy.")
    text.paragraph("If somebody else may have your link, you can replace it. You lose nothing.")
    st.html(links.anchor(links.href("link", show="replace"), "Replace my link"))


def _ask(learner: Learner) -> None:
    def replace() -> None:
        try:
            personal_links.replace_own(store(), browser_token(), learner.code)
            said = _REPLACED, "good"
        except (RefusedError, StoreError) as error:
            said = for_a_learner(error), "problem"
        st.session_state[_OUTCOME] = said
        amend(show="")

    text.heading("Replace your link?")
    text.bullets(
        [
            "Your progress stays just as it is, and this device still knows you.",
            "Your old link and code stop working. So does a card or a Home Screen icon that you "
            "made from them.",
            "Every other device forgets you, in case it is somebody else’s. Open your new link on "
            "those that are yours.",
        ]
    )
    with st.container(horizontal=True):
        st.button("Yes, replace it", type="primary", on_click=replace)
        st.button("No, keep it", on_click=lambda: amend(show=""))
