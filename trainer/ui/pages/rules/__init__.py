"""The rules of the learner's table, and of any other. `?show=` names the part to show."""

import streamlit as st

from trainer.ui import assets
from trainer.ui.pages.rules import comparison, finder, glossary, summary
from trainer.ui.runtime import address
from trainer.ui.visitor import settings
from trainer.ui.widgets import header, links, text

_PARTS = {
    "summary": ("On one page", summary.show_summary),
    "rulings": ("Our rulings", summary.show_rulings),
    "glossary": ("Glossary", glossary.show),
    "compare": ("Compare", comparison.show),
    "find": ("Find my rulebook", finder.show),
}


def page() -> None:
    st.html(assets.style(__file__, "rules.css"))
    wanted = st.query_params.get("show", "")
    here = wanted if wanted in _PARTS else next(iter(_PARTS))
    if here == "find" and finder.leads_to_lessons():
        header.top_line(links.href(links.HOME, show="other"), "Back", "Help me find out")
    else:
        text.heading("The rules")
        _offer_parts(here)
    with st.container(key=f"rules-{here}"):
        _PARTS[here][1](settings.current_rules())


def _offer_parts(here: str) -> None:
    with st.container(horizontal=True, key="rules-parts"):
        for part, (label, _) in _PARTS.items():
            # Keyed, so that a tap is still known for this part's when the colours have changed.
            key = f"part-{part}"
            tapped = st.button(label, key, type="primary" if part == here else "secondary")
            if tapped and part != here:
                address.step_to(show=part)
