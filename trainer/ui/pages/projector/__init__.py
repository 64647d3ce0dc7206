"""Things shown large, for a room. Nothing here is recorded, and no pupil is named.

`?id=` is one puzzle, `?class=` a class's QR code and this week, and `?set=` any week. With
`&fault=` it is a fault from that week to go over. `&at=` is the slide.
"""

import streamlit as st

from trainer.progress.classes.homework import entry_for, rules_of
from trainer.store import StoreError, classes
from trainer.store.classes.weeks import id_in
from trainer.ui.catalogue import catalogue
from trainer.ui.homework.assignment import say_not_here
from trainer.ui.homework.my_classes import keep_names
from trainer.ui.pages.projector import fault, week
from trainer.ui.pages.projector.frame import above
from trainer.ui.pages.projector.slides import show_slide, slides_of
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text


def page() -> None:
    query = st.query_params
    if "set" in query or "class" in query:
        _of_a_class(id_in(query.get("set") or query.get("class", "")))
    else:
        _one_puzzle(f"puzzle:{query.get('id', '').lower()}")


def _one_puzzle(item: str) -> None:
    rules = settings.current_rules()
    if slide := next(slides_of(entry_for(item, catalogue(), rules)), None):
        with above(slide, rules):
            links.link("puzzles", "Close")
        show_slide(slide, item)
    else:
        text.heading("Projector")
        text.notice("That puzzle isn’t here. Open a class at the desk to show it large.", "warning")


def _of_a_class(link_id: str) -> None:
    try:
        the_class = classes.find(store(), link_id)
    except StoreError as error:
        text.notice(str(error), "problem")
        return
    rules = the_class and rules_of(the_class, settings.rulebooks())
    if not the_class or not rules:
        text.heading("Projector")
        say_not_here()
        return
    named = the_class.week(link_id) if "set" in st.query_params else None
    keep_names(the_class)
    if named and "fault" in st.query_params:
        fault.show(the_class, named, rules)
    else:
        week.show(the_class, named or the_class.this_week(), rules)
