"""Choosing a rulebook and a number of players, or following the club's."""

import streamlit as st

from trainer.ui.catalogue import club_rulebook
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor import settings
from trainer.ui.widgets import text, words


def offer_clubs_rules() -> None:
    """Asks whoever has rules of their own, once for each rulebook that the club takes up."""
    mine, clubs = settings.own_rules().book, settings.clubs_book()
    with slot("clubs-rules"):
        if mine is clubs or not settings.club_rulebook_is_new():
            return
        text.notice(
            f"Your own rules here are set to {mine.name}. Would you like to follow the club?",
            title=f"Your club plays {clubs.name}.",
        )
        with st.container(horizontal=True):
            st.button("Follow the club’s rules", on_click=settings.follow_the_club)
            keep = text.label(f"Keep {mine.name}")
            st.button(keep, on_click=settings.keep_own_rules, args=(clubs,))


def rulebook_chooser(key: str = "chooser") -> None:
    """Every rulebook with its summary, and then the number of players."""
    offer_clubs_rules()
    books, rules, clubs = settings.rulebooks(), settings.current_rules(), club_rulebook()
    offered = sorted(books, key=lambda book_id: book_id != clubs)
    marks = {clubs: " (your club’s rules)"}
    words.keep(book.name for book in books.values())
    book_key, players_key = f"rulebooks-{key}", f"players-{key}"
    st.session_state[book_key], st.session_state[players_key] = rules.book.id, rules.players
    st.radio(
        "Rulebook",
        offered,
        format_func=lambda book_id: text.label(books[book_id].name + marks.get(book_id, "")),
        captions=[text.label(books[book_id].summary) for book_id in offered],
        key=book_key,
        on_change=lambda: settings.choose_rules(st.session_state[book_key]),
        label_visibility="collapsed",
        width="stretch",
    )
    st.radio(
        "How many play at your table?",
        rules.book.players,
        horizontal=True,
        key=players_key,
        on_change=lambda: settings.choose_players(st.session_state[players_key]),
    )
