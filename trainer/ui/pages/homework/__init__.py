"""A class as its pupils see it: /homework?class=… for all its weeks, and ?set=… for one.

With neither, the classes that they have joined.
"""

import streamlit as st

from trainer.progress.classes.homework import rules_of
from trainer.store import RefusedError, StoreError, classes, for_a_learner
from trainer.store.classes import pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week, id_in
from trainer.ui import assets
from trainer.ui.homework.assignment import say_not_here
from trainer.ui.homework.my_classes import class_href, keep_names, my_classes
from trainer.ui.pages.homework import all_weeks, invitation, membership, one_week
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import current_learner, store
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.panels import narrow_page
from trainer.ui.widgets.rulebook_chooser import offer_clubs_rules
from trainer.ui.widgets.tiles import Tile, show_tiles
from trainer.ui.widgets.weeks import week_title


def page() -> None:
    narrow_page()
    st.html(assets.style(__file__, "homework.css"))
    week_id = st.query_params.get("set", "")
    wanted = st.query_params.get("class") or week_id
    try:
        if wanted and (the_class := classes.find(store(), wanted)):
            _class(the_class, the_class.week(id_in(week_id)))
            return
        joined = my_classes()
        if len(joined) == 1 and not wanted:
            _class(joined[0], None)
            return
        text.heading("Homework")
        if wanted:
            say_not_here()
        _choose_among(joined)
    except (StoreError, RefusedError) as error:
        text.notice(for_a_learner(error), "problem")
        st.button("Try again")


def _choose_among(joined: list[ClubClass]) -> None:
    words.keep(one.title for one in joined)
    if not joined:
        text.paragraph("When your teacher starts a class, they will give you a link to join it.")
    show_tiles((Tile(one.title, class_href(one), icon="homework") for one in joined), "rows")


def _class(the_class: ClubClass, week: Week | None) -> None:
    learner = current_learner()
    week = the_class.weeks[0] if the_class.is_single_week else week
    pupil = pupils.find(store(), the_class.id, learner.id) if learner else None
    keep_names(the_class)
    if rules := rules_of(the_class, settings.rulebooks()):
        name_rules(rules)
    if invitation.is_invited(the_class, week, pupil):
        text.heading(the_class.title)
        invitation.invite(the_class, learner, pupil)
        all_weeks.outline(the_class)
        return
    _heading(the_class, week)
    invitation.welcome(the_class)
    if week:
        one_week.show(the_class, week)
    else:
        all_weeks.show(the_class)
    offer_clubs_rules()
    membership.show(the_class, pupil)


def _heading(the_class: ClubClass, week: Week | None) -> None:
    if week and not the_class.is_single_week:
        back = links.anchor(
            class_href(the_class), f"All the weeks of {the_class.title}", "quiet-link"
        )
        st.html(back)
        text.heading(week_title(the_class, week))
        return
    text.heading(the_class.title)
    if the_class.note:
        text.paragraph(the_class.note)
