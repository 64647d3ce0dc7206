"""House rules being written: a name, a rulebook to start from, and the questions."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from trainer.files.problems import InputError
from trainer.formats.documents import DocumentKind
from trainer.rulebooks.consistency import in_line_with
from trainer.rulebooks.house import Clause, House
from trainer.store import club
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.house_rules import edit_state
from trainer.ui.pages.desk.house_rules.asking import QUESTIONS, HouseQuestion, asked_first
from trainer.ui.pages.desk.house_rules.changes import list_changes
from trainer.ui.pages.desk.house_rules.edit_state import Edit
from trainer.ui.pages.desk.house_rules.fields import own_rules
from trainer.ui.pages.desk.house_rules.question_panel import ask, matters, place_of, show_clash
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text, words
from trainer.ui.widgets.inputs import rulebook_box
from trainer.wording.cards import listed
from trainer.wording.options import WORDING, Topic

_LONGEST_NAME, _LONGEST_SUMMARY = 80, 300


def show(key: DeskPass, edit: Edit) -> None:
    edit_state.keep_in_link(edit)
    text.heading("Change the house rules" if edit.version else "New house rules", 2)
    with st.container(horizontal=True):
        _words(edit, "name", "What are they called?", _LONGEST_NAME, "Tuesday Club")
        _base(edit)
        _words(edit, "summary", "A line for learners, if you like", _LONGEST_SUMMARY)
    asking, so_far = st.columns([2, 1], gap="medium")
    with asking:
        first = [one for one in asked_first(edit.house.base.options) if matters(edit, one)]
        text.heading("What clubs most often change", 3)
        for question in asked_first(edit.house.base.options):
            # A question that an answer brings up must not displace the box that is being typed in.
            with st.container():
                if question in first:
                    ask(edit, question)
        with st.container(border=True, key="house-option-own"):
            own_rules(edit)
        if st.toggle("Show all the other rules", key=f"house-{edit.name}-rest"):
            _the_rest(edit, first)
    with so_far, st.container(key="house-so-far"):
        _so_far(edit)
        if edit.version > 1:
            _earlier_versions(key, edit)


def _words(edit: Edit, part: str, label: str, longest: int, example: str = "") -> None:
    key = edit.widget(Clause(part), getattr(edit.house, part))

    def changed() -> None:
        printable = "".join(c if c.isprintable() else " " for c in st.session_state[key])
        typed = " ".join(printable.split())[:longest]
        house = edit.house
        edit.change(replace(house, name=typed) if part == "name" else replace(house, summary=typed))

    hint = example and f"Such as {example}"
    st.text_input(label, key=key, max_chars=longest, placeholder=hint, on_change=changed, width=300)


def _base(edit: Edit) -> None:
    def choose() -> None:
        moved = edit.house.starting_from(books[st.session_state[key]])
        edit.change(in_line_with(moved, {clause.option for clause in moved.changes}))

    house, key = edit.house, edit.widget(Clause("base"), edit.house.base.id)
    circular = edit_state.built_on(house.id) if house.id else []
    books = {id: book for id, book in settings.rulebooks().items() if id not in circular}
    books.setdefault(house.base.id, house.base)
    rulebook_box("Start from", books, key=key, on_change=choose, width=300)


def _the_rest(edit: Edit, first: list[HouseQuestion]) -> None:
    """Those of the chosen topic, or those that a search finds."""
    search = f"house-{edit.name}-search"

    def turn_to(topic: Topic) -> None:
        edit.topic, st.session_state[search] = topic, ""

    sought = st.text_input("Find a rule", key=search, placeholder="Such as wild cards", width=300)
    stems = [word.removesuffix("s") for word in sought.lower().split()]
    with st.container(horizontal=True, gap="xsmall", key="house-parts"):
        for topic in Topic:
            here = topic is edit.topic and not stems
            st.button(
                topic, type="primary" if here else "secondary", on_click=turn_to, args=(topic,)
            )
    if stems:
        found = [one for one in QUESTIONS if all(stem in _all_words(one) for stem in stems)]
    else:
        found = [one for one in QUESTIONS if one.topic is edit.topic and matters(edit, one)]
    with st.container():
        if not found:
            text.paragraph("No rule has those words. Try fewer, or choose a topic.")
        if above := [f"“{one.title}”" for one in found if one in first]:
            text.paragraph(f"Asked further up: {listed(above)}.", small=True)
    for question in found:
        if question not in first:
            ask(edit, question)


def _all_words(question: HouseQuestion) -> str:
    parts = [question.topic, question.title, question.asks, *question.answers]
    for wording in map(WORDING.__getitem__, question.options):
        parts += [wording.title, wording.question, *(one.label for one in wording.choices.values())]
    return " ".join([*parts, *map(words.said, parts)]).lower()


def _so_far(edit: Edit) -> None:
    text.heading("Your changes", 3)
    list_changes(edit.house)
    clashes = edit.house.clashes()
    for clash in clashes:
        show_clash(edit.house, clash)
    for option in dict.fromkeys(clause.option for clause in edit.slips):
        text.notice(f"What is typed for {place_of(edit.house, option)} can’t be used.", "problem")
    with st.container(horizontal=True):
        # Never disabled: a tap on it may be what sends the last thing that was typed.
        wanted = st.button("Check and save", type="primary")
        st.button("Undo", disabled=not (edit.earlier or edit.slips), on_click=edit.undo)
        st.button("Leave without saving", on_click=edit_state.close, args=(edit,))
    if not wanted:
        return
    if why_not := hindrance(edit):
        text.notice(why_not, "warning")
    else:
        edit_state.go_to(edit, reviewing=True)
        st.rerun()


def hindrance(edit: Edit) -> str:
    """Why they are not ready to be checked and saved."""
    if edit.slips or edit.house.clashes():
        return "Please put that right first."
    house = edit.house
    others = (book.name.casefold() for id, book in settings.rulebooks().items() if id != house.id)
    # A rulebook that ships may have taken the name since these were first saved.
    saved = settings.rulebooks().get(house.id)
    if house.name.casefold() in others and not (saved and saved.name == house.name):
        return f"There are rules called “{house.name}” already. Please choose another name."
    return "" if house.name else "Please give these rules a name, at the top of the page."


def _earlier_versions(key: DeskPass, edit: Edit) -> None:
    with st.expander("Earlier versions"):
        for old in club.history(store(), key, DocumentKind.RULEBOOK, edit.house.id)[1:11]:
            with suppress(InputError):
                house = House.read(old.text, settings.rulebooks())
                day = old.saved_at.astimezone()
                label = f"Go back to version {old.version}, of {day.day} {day:%B %Y}"
                st.button(label, on_click=edit.change, args=(house,))
