"""The glossary. `?word=` starts it on a search."""

from html import escape

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.ui.runtime import address
from trainer.ui.table import CardRow
from trainer.ui.table.rows import cards_html
from trainer.ui.widgets import text
from trainer.wording.glossary import LONGEST_SEARCH, Term, search

_KEY = "glossary-search"


def show(rules: Rules) -> None:
    text.heading(f"Glossary: {rules.book.name}", 2)
    st.session_state.setdefault(_KEY, st.query_params.get("word", "")[:LONGEST_SEARCH])
    # A form sends what is in the box even if the tap leaves the cursor there.
    with (
        st.form("glossary", border=False),
        st.container(horizontal=True, vertical_alignment="bottom", width=700),
    ):
        typed = st.text_input("Which word?", key=_KEY, max_chars=LONGEST_SEARCH)
        st.form_submit_button("Search")
        if st.form_submit_button("Show all", on_click=st.session_state.update, args=({_KEY: ""},)):
            typed = ""
    if terms := search(rules, typed):
        st.html(f'<div class="rl-card rl-words">{"".join(map(_term, terms))}</div>')
    else:
        text.notice(f"Nothing here matches “{typed}”. Try a shorter word, or tap Show all.")
    address.amend(word=typed)


def _term(term: Term) -> str:
    also = f"<p><i>Also: {escape(', '.join(term.also))}</i></p>" if term.also else ""
    meaning = f"{term.meaning} {term.more}".strip()
    cards = cards_html([CardRow([term.cards])], small=True) if term.cards else ""
    return (
        f'<section><h3 class="tx-heading">{escape(term.heading)}</h3>'
        f'<div class="tx-text">{also}<p>{escape(meaning)}</p></div>{cards}</section>'
    )
