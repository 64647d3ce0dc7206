"""A class's name, its note to the pupils, its rules and its time zone, and deleting it."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.progress.classes.homework import rules_of
from trainer.store import classes
from trainer.store.classes import first_goes, weeks
from trainer.store.classes.class_deals import code_in
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.pages.deal.shuffles import fresh_deal
from trainer.ui.pages.desk import confirmation, impact
from trainer.ui.pages.desk.classes.actions import edit, reporting, undo_button
from trainer.ui.runtime.widget_state import was_on_page
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.header import rules_in_words
from trainer.ui.widgets.inputs import bound, rulebook_box


def show(key: DeskPass, the_class: ClubClass) -> None:
    def field(name: str) -> dict[str, Any]:
        """Each box saves only itself, and shows what is saved, as after an undo."""

        def save(new: Any) -> None:
            edit(key, the_class.id, lambda found: replace(found, **{name: new}))

        return bound(f"class-{name}-{the_class.id}", getattr(the_class, name), save)

    def rename(title: str) -> None:
        edit(key, the_class.id, lambda found: found.named(title))

    text.paragraph("Each change is saved at once.", small=True)
    name = bound(f"class-title-{the_class.id}", the_class.title, rename)
    st.text_input("Name", max_chars=weeks.LONGEST_TITLE, **name)
    st.text_area("A note to the class", max_chars=weeks.LONGEST_NOTE, **field("note"))
    _rules(key, the_class)
    st.selectbox(
        "Time zone",
        sorted(classes.zones()),
        format_func=lambda zone: zone.replace("_", " "),
        width=420,
        **field("zone"),
    )
    text.paragraph("Each week opens at midnight there.", small=True)
    with st.container(horizontal=True):
        undo_button(key, the_class.id)
        tapped = st.button("Delete this class")
    _delete(key, the_class, tapped)


def _rules(key: DeskPass, the_class: ClubClass) -> None:
    """The boxes show what was last chosen, which is saved once the organiser has agreed to it."""
    books, waiting = settings.rulebooks(), f"classes:rules:{the_class.id}"

    def forget() -> None:
        st.session_state.pop(waiting, None)

    def choose(book_id: str, players: int | None) -> None:
        st.session_state[waiting] = book_id, players

    # A choice that was left unanswered for another page is dropped.
    if not was_on_page("class-rulebook"):
        forget()
    book_id, players = st.session_state.get(waiting, (the_class.rulebook, the_class.players))
    wanted = rules_of(replace(the_class, rulebook=book_id, players=players), books)
    with st.container(horizontal=True):
        box = bound("class-rulebook", wanted and wanted.book.id, partial(choose, players=players))
        rulebook_box("Rulebook", books, **box)
        if wanted:
            box = bound("class-players", wanted.players, partial(choose, book_id))
            st.selectbox("Players", wanted.book.players, width=120, **box)
    if wanted is None or wanted == rules_of(the_class, books):
        forget()
        return
    lines = impact.by_moving_class(key, the_class, wanted)
    question = f"Change this class’s rules to {rules_in_words(wanted)}?"
    if not lines or confirmation.ask("class-rules", question, lines, "Yes, change them", forget):
        forget()
        _move(key, the_class, wanted)
        st.rerun()


def _move(key: DeskPass, the_class: ClubClass, rules: Rules) -> None:
    """A deal keeps the rules that it was dealt under, so those not yet begun are dealt again."""
    deals = [item for week in the_class.weeks for item in week.items if code_in(item)]
    begun = first_goes.begun(store(), key, deals)
    fresh = {item: fresh_deal(store(), key, rules) for item in deals if item not in begun}

    def moved(found: ClubClass) -> ClubClass:
        dealt = (replace(w, items=tuple(fresh.get(i, i) for i in w.items)) for w in found.weeks)
        return replace(found, rulebook=rules.book.id, players=rules.players, weeks=tuple(dealt))

    edit(key, the_class.id, moved)


def _delete(key: DeskPass, the_class: ClubClass, tapped: bool) -> None:
    question, name = f"Delete “{the_class.title}”?", f"delete-{the_class.id}"
    reach = partial(impact.by_deleting_class, key, the_class)
    if confirmation.confirmed(name, tapped, question, reach, "Yes, delete it"):
        with reporting(f"“{the_class.title}” is deleted. You can bring it back below."):
            classes.delete(store(), key, the_class.id)
            st.query_params.from_dict({"show": "classes", "deleted": "yes"})
        st.rerun()
