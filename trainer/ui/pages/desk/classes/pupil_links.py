"""A new personal link for a pupil who has lost theirs, if they have agreed to that."""

import streamlit as st

from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Pupil
from trainer.store.learners import Learner, personal_links
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.classes.actions import reporting
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.pages.homework.invitation import CHOICES
from trainer.ui.runtime.scroll import bring_into_view
from trainer.ui.runtime.widget_state import is_untapped
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.personal_link import show_link

# The store gives a teacher a code only as it is made, so this tab has the only copy.
_JUST_MADE, _ON_SHOW = "pupil-links:just-made", "pupil-links:on-show"
_DONE = "pupil-links-done"
_WHAT_FOLLOWS = (
    "Their old link, code and card will stop working. Their progress stays as it is.",
    "They will be told on each of their devices that you made it.",
)


def on_show() -> Learner | None:
    """Whoever has just been given a link, until the teacher taps Done or leaves the page."""
    before = st.session_state.get(_ON_SHOW) if is_untapped(_DONE) else None
    issued: Learner | None = st.session_state.pop(_JUST_MADE, before)
    st.session_state[_ON_SHOW] = issued
    return issued


def issue(key: DeskPass, the_class: ClubClass, pupil: Pupil, name: str, tapped: bool) -> None:
    question = f"Make a new link for {name}?"
    if confirmed(f"link-{pupil.id}", tapped, question, lambda: _WHAT_FOLLOWS, "Yes, make it"):
        with reporting():
            st.session_state[_JUST_MADE] = personal_links.issue(
                store(), key, the_class.id, pupil.id
            )
        st.rerun()


def hand_over(issued: Learner) -> None:
    with st.container(width=900):
        text.notice(
            "Show it to them, print it, or send it to them alone. Once you leave this page you "
            "won’t see it again, though you can make another.",
            "good",
            title=f"Here is the new link for {issued.name or 'your pupil'}.",
        )
        show_link(issued)
        st.button("Done", key=_DONE, type="primary")
        bring_into_view("new-link")


def explain() -> None:
    text.paragraph(
        "Each pupil has a personal link, which you can’t see. If one is lost, tap “New link”. "
        f"That is there only for pupils who have ticked “{CHOICES['new_link'][0]}”, which they "
        "can do under “Your choices” on the class’s page.",
        small=True,
    )
