"""The foot of a class's page: what the teacher sees, the pupil's two choices, and leaving."""

from functools import partial

import streamlit as st

from trainer.store import StoreError, for_a_learner
from trainer.store.classes import pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Pupil
from trainer.ui.pages.homework import invitation
from trainer.ui.runtime.scroll import bring_into_view
from trainer.ui.runtime.widget_state import is_untapped
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.inputs import bound
from trainer.ui.widgets.weeks import week_title
from trainer.wording.cards import listed

_SEEN = "your first name and your tries at the lessons, puzzles and deals of each open week"
_STAY = "class-stay"


def show(the_class: ClubClass, pupil: Pupil | None) -> None:
    st.divider()
    if pupil is None:
        text.paragraph("You have not joined, so your teacher sees nothing of yours.", small=True)
        st.button("Join after all", on_click=invitation.ask_again, args=(the_class,))
        return
    words.keep([pupil.name])
    joined = f"You have joined as {pupil.name}." if pupil.name else "You have joined."
    if pupil.only is None:
        text.paragraph(f"{joined} Your teacher sees {_SEEN}, and nothing else.", small=True)
        with st.expander("Your choices", width=640):
            _choices(the_class, pupil)
    else:
        theirs = [f"“{week_title(the_class, w)}”" for w in the_class.weeks if pupil.shows(w.id)]
        seen = f"Your teacher sees your first name and your tries at {listed(theirs)}"
        text.paragraph(f"{joined} {seen}, and nothing else.", small=True)
        st.button("Join the whole class", on_click=invitation.ask_again, args=(the_class,))
    with st.container(horizontal=True):
        tapped = st.button("Leave this class")
        links.link("link", "My personal link", **{"class": the_class.id})
        links.link("progress", "Somebody else is using this device")
    if tapped or is_untapped(_STAY):
        _leaving(the_class, pupil)


def _choices(the_class: ClubClass, pupil: Pupil) -> None:
    def choose(choice: str, agreed: bool) -> None:
        try:
            pupils.choose(store(), the_class.id, pupil.id, **{choice: agreed})
        except StoreError as error:
            st.toast(text.label(for_a_learner(error)), duration="long")

    for choice in invitation.CHOICES:
        now = getattr(pupil.consent, choice)
        invitation.ask(choice, **bound(f"{choice}-{the_class.id}", now, partial(choose, choice)))


def _leaving(the_class: ClubClass, pupil: Pupil) -> None:
    with st.container():
        text.notice(
            "Your teacher will no longer see your name or your tries. You keep all that you have "
            "done, and you can join again with the class’s link.",
            "warning",
            title="Leave this class?",
        )
        with st.container(horizontal=True):
            st.button("No, stay", key=_STAY, type="primary")
            if st.button("Yes, leave"):
                pupils.leave(store(), the_class.id, pupil.id)
                invitation.has_left(the_class)
                links.go("homework", **{"class": the_class.id})
        bring_into_view("leaving")
