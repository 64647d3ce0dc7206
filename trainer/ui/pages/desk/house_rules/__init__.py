"""The club's rules: which rulebook is the club's, and house rules to write, change or delete."""

from dataclasses import dataclass

import streamlit as st

from trainer.notation.problems import InputError
from trainer.rulebooks.house import House
from trainer.rulebooks.shelf import DEFAULT
from trainer.store import club
from trainer.store.club import Entry, Kind
from trainer.store.organiser import Pass
from trainer.ui import assets, links, session, text
from trainer.ui.learner import store
from trainer.ui.pages.desk.house_rules import editing, questions, review
from trainer.ui.shelves import club_rulebook, library
from trainer.wording.cards import counted, listed

_NEWS = "house-news"


@dataclass(frozen=True)
class News:
    words: str
    deleted: str = ""


def section(key: Pass) -> None:
    st.html(assets.style(__file__, "house.css"))
    edit = editing.current(key)
    if edit is None:
        _overview(key)
    elif not edit.reviewing:
        questions.show(key, edit)
    elif saved := review.show(key, edit):
        editing.close()
        _tell(saved)


def _tell(words: str, deleted: str = "") -> None:
    st.session_state[_NEWS] = News(words, deleted)
    st.rerun()


def _overview(key: Pass) -> None:
    with st.container():
        if news := st.session_state.get(_NEWS):
            text.notice(news.words, "good")
            if news.deleted and st.button("Undo"):
                club.undelete(store(), key, Kind.RULEBOOK, news.deleted)
                _tell("They are back as they were.")
    _clubs_rules(key)
    text.heading("Our house rules", 2)
    text.paragraph("Start from the rulebook that is nearest to yours, and change what differs.")
    if st.button("Write new house rules", type="primary"):
        books = session.rulebooks()
        _open(House(books[club_rulebook() or DEFAULT]), 0)
    for entry in club.entries(store(), key, Kind.RULEBOOK):
        with st.container(border=True, key=f"house-book-{entry.id}"):
            _one(key, entry)
    if deleted := club.entries(store(), key, Kind.RULEBOOK, deleted=True):
        with st.expander("Deleted house rules"):
            for entry in deleted:
                name = editing.name_of(entry)
                if st.button(text.label(f"Bring back {name}"), key=f"house-back-{entry.id}"):
                    club.undelete(store(), key, Kind.RULEBOOK, entry.id)
                    _tell(f"“{name}” is back.")


def _open(house: House, version: int) -> None:
    st.session_state.pop(_NEWS, None)
    editing.begin(house, version)
    st.rerun()


def _clubs_rules(key: Pass) -> None:
    books = session.rulebooks()
    current = books[club_rulebook() or DEFAULT]
    text.heading(f"The club plays: {current.name}", 2)
    text.paragraph(
        "Lessons, drills, the referee and the score pad follow these rules for every learner "
        "who has not chosen others."
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.selectbox(
            "The club’s rules",
            list(books),
            list(books).index(current.id),
            format_func=lambda book_id: books[book_id].name,
            key=f"house-default-{current.id}",
            width=320,
        )
        if st.button("Make these the club’s rules", disabled=chosen == club_rulebook()):
            club.choose_default(store(), key, chosen)
            _tell(f"The club now plays “{books[chosen].name}”.")
    if (mine := session.current_rules().book) is not current:
        text.paragraph(f"You yourself have chosen “{mine.name}”, so that is what you see.")
        st.button("Follow the club’s rules", on_click=session.choose_rules, args=(current.id,))


def _one(key: Pass, entry: Entry) -> None:
    name, house = editing.name_of(entry), None
    text.heading(name + (" (the club’s rules)" if entry.id == club_rulebook() else ""), 3)
    try:
        house = House.read(entry.text, session.rulebooks())
    except InputError as error:
        text.notice(str(error), "warning", title="These rules can’t be used just now.")
    else:
        changes = counted(len(house.differences()), "change")
        text.paragraph(f"{house.base.name}, with {changes}.")
        if entry.id not in session.rulebooks():
            text.notice("Learners can’t choose these yet. Change them, and save.", "warning")
    with st.container(horizontal=True):
        if house and st.button("Change", key=f"house-change-{entry.id}"):
            _open(house, entry.version)
        if house and house.base.id and entry.id in session.rulebooks():
            links.link(
                "rules", "See examples", show="compare", first=house.base.id, second=entry.id
            )
        if st.button("Delete", key=f"house-delete-{entry.id}"):
            words = " ".join([f"“{name}” is deleted.", *_goes_with(entry.id)])
            club.delete(store(), key, Kind.RULEBOOK, entry.id)
            _tell(words, entry.id)


def _goes_with(book_id: str) -> list[str]:
    books, gone = session.rulebooks(), editing.built_on(book_id)
    puzzles = sum(setting.home.rules.book.id in gone for setting in library().settings())
    lost = [f"“{books[other].name}”" for other in gone if other != book_id]
    lost += [counted(puzzles, "puzzle")] if puzzles else []
    said = [f"Until it is back, learners also lose {listed(lost)}, written for it."] if lost else []
    return said + (
        [f"The club now plays {books[DEFAULT].name}."] if club_rulebook() in gone else []
    )
