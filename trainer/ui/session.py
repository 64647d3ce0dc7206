"""What this visitor has chosen: a rulebook, a number of players and the size of the cards."""

from collections.abc import Mapping

import streamlit as st

from trainer.engine.rulebook import Rulebook, Rules
from trainer.rulebooks.shelf import DEFAULT
from trainer.ui import learner, text
from trainer.ui.cookies import recall, remember
from trainer.ui.shelves import club_rulebook, expect, shelf

# Kept in place of an id by whoever plays the club's rules, so that they follow when those change.
_THE_CLUBS = "(club)"


def rulebooks() -> Mapping[str, Rulebook]:
    """Every rulebook that can be chosen, by id."""
    return shelf().books


def current_rules() -> Rules:
    learner.follow_rules()
    books = rulebooks()
    book = books.get(recall("rulebook")) or books.get(club_rulebook()) or books[DEFAULT]
    rules = book.rules(next((n for n in book.players if str(n) == recall("players")), None))
    expect(rules)
    return rules


def has_chosen_rules() -> bool:
    """False for whoever follows the club's rules."""
    learner.follow_rules()
    return recall("rulebook") in rulebooks()


def choose_rules(book_id: str, players: int | None = None) -> None:
    """Without `players`, the rulebook's usual number."""
    _choose(_THE_CLUBS if book_id == club_rulebook() else book_id, players)


def _choose_players(players: int) -> None:
    _choose(recall("rulebook") if has_chosen_rules() else _THE_CLUBS, players)


def _choose(choice: str, players: int | None) -> None:
    remember("rulebook", choice)
    remember("players", str(players or ""))
    learner.keep_rules(choice, players)


def known_rulebook() -> Rulebook | None:
    """The one that they know already, if they are taking just its differences from their rules."""
    learning, _, known = recall("knowing").partition(" ")
    return rulebooks().get(known) if learning == current_rules().book.id else None


def choose_known(book_id: str) -> None:
    remember("knowing", f"{current_rules().book.id} {book_id}" if book_id else "")


def large_cards() -> bool:
    return recall("cards") == "large"


def rulebook_chooser(key: str = "chooser") -> Rules:
    """Every rulebook with its summary, and then the number of players."""
    books, rules, clubs = rulebooks(), current_rules(), club_rulebook()
    offered = sorted(books, key=lambda book_id: book_id != clubs)
    marks = {clubs: " (your club’s rules)"}
    book_key, players_key = f"rulebooks-{key}", f"players-{key}"
    st.session_state[book_key], st.session_state[players_key] = rules.book.id, rules.players
    st.radio(
        "Rulebook",
        offered,
        format_func=lambda book_id: text.label(books[book_id].name + marks.get(book_id, "")),
        captions=[text.label(books[book_id].summary) for book_id in offered],
        key=book_key,
        on_change=lambda: choose_rules(st.session_state[book_key]),
        label_visibility="collapsed",
        width="stretch",
    )
    st.radio(
        "How many play at your table?",
        rules.book.players,
        horizontal=True,
        key=players_key,
        on_change=lambda: _choose_players(st.session_state[players_key]),
    )
    return rules


def card_size_switch(key: str = "large-cards") -> None:
    st.session_state[key] = large_cards()
    st.toggle(
        "Larger cards",
        key=key,
        on_change=lambda: remember("cards", "large" if st.session_state[key] else "usual"),
    )
