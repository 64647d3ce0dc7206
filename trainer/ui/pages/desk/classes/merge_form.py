"""Choosing single weeks, each sent by itself, to become the weeks of one class."""

from collections.abc import Sequence

import streamlit as st

from trainer.store import classes
from trainer.store.classes import merge, pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.classes.actions import keep_for_undo, reporting
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text

BROUGHT_IN = (
    "They are now weeks of this class, with their links and results. "
    "Send the link under Invite, so that your pupils can join the whole class."
)


def choose(key: DeskPass, singles: Sequence[ClubClass]) -> list[ClubClass]:
    """`singles` has the newest first."""
    text.paragraph(
        "Each that you tick becomes a week, and keeps its link and its results. You will see a "
        "pupil’s work only on the weeks that they joined, until they join the whole class.",
        small=True,
    )
    joined, books, chosen = pupils.counts(store(), key), settings.rulebooks(), []
    for one in reversed(singles):
        book = f"{books[one.rulebook].name}, " if one.rulebook in books else ""
        label = text.label(f"{one.title} ({book}{joined.get(one.id, 0)} joined)")
        if st.checkbox(label, key=f"bring-{one.id}"):
            chosen.append(one)
    return chosen


def offer(key: DeskPass, the_class: ClubClass) -> None:
    def bring_in() -> None:
        with reporting(BROUGHT_IN):
            keep_for_undo(merge.bring_in(store(), key, the_class.id, [one.id for one in chosen]))

    if singles := [one for one in classes.every(store(), key) if merge.can_join(one, the_class)]:
        with st.expander("Bring in homework that you have set already"):
            chosen = choose(key, singles)
            st.button("Bring them in", on_click=bring_in, disabled=not chosen)
