"""A week of a class, slide by slide, after the QR code by which the room joins."""

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.progress.classes.homework import work_in
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.projector.frame import above, back_and_next
from trainer.ui.pages.projector.slides import Slide, show_slide, slides_of
from trainer.ui.widgets import links, share_link, text
from trainer.ui.widgets.weeks import full_title


def show(the_class: ClubClass, week: Week | None, rules: Rules) -> None:
    """Without a week there is only the code, with which a link to the whole class begins."""
    work = work_in(week, catalogue(), rules) if week else []
    slides = [slide for entry in work for slide in slides_of(entry)]
    places = {str(place): place for place in range(len(slides) + 1)}
    places |= {slide.item: place for place, slide in enumerate(slides, 1) if slide.item}
    one_week = week if "set" in st.query_params else None
    at = places.get(st.query_params.get("at", ""), min(1, len(slides)) if one_week else 0)
    title = full_title(the_class, one_week) if one_week else the_class.title
    slide = slides[at - 1] if at else Slide(title)
    back = {"week": one_week.id} if one_week else {"part": "share"}
    with above(slide, rules):
        back_and_next(at, 0, len(slides))
        links.link("desk", "Close", show="classes", **{"class": the_class.id}, **back)
    if week and at:
        show_slide(slide, f"{week.id}-{at}")
    else:
        _code(share_link.address_of("homework", **{"class": the_class.id}))


def _code(address: str) -> None:
    with st.container(key="projector-code"):
        share_link.warn_if_unreachable(address)
        text.heading("Point your camera at this, and tap the link that appears.", 2)
        share_link.show_qr_code(address)
        text.paragraph(address)
