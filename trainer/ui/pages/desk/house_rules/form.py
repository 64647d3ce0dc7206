"""House rules being written: a name, a rulebook to start from, and the questions."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from trainer.files.problems import InputError
from trainer.formats.documents import DocumentKind
from trainer.rulebooks.consistency import in_line_with
from trainer.rulebooks.house import Clause, House
from trainer.store import club
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.house_rules import drafts
from trainer.ui.pages.desk.house_rules.changes import list_changes
from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
from trainer.ui.pages.desk.house_rules.fields import own_rules
from trainer.ui.pages.desk.house_rules.question_panel import ask, matters, place_of, show_clash
from trainer.ui.pages.desk.house_rules.questions import QUESTIONS, HouseQuestion, asked_first
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor import settings
from trainer.ui.visitor.clock import date_of
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text, words
from trainer.ui.widgets.inputs import rulebook_box, tab_button
from trainer.wording.cards import listed
from trainer.wording.options import WORDING, Topic

_LONGEST_NAME, _LONGEST_SUMMARY = 80, 300


def show(key: DeskPass, draft: HouseDraft) -> None:
    drafts.keep_in_link(draft)
    text.heading("Change the house rules" if draft.version else "New house rules", 2)
    with st.container(horizontal=True):
        _words(draft, "name", "What are they called?", _LONGEST_NAME, "Tuesday Club")
        _base(draft)
        _words(draft, "summary", "A line for learners, if you like", _LONGEST_SUMMARY)
    asking, so_far = st.columns([2, 1], gap="medium")
    with asking:
        first = [one for one in asked_first(draft.house.base.options) if matters(draft, one)]
        text.heading("What clubs most often change", 3)
        for question in asked_first(draft.house.base.options):
            # A question that an answer brings up must not displace the box that is being typed in.
            with slot():
                if question in first:
                    ask(draft, question)
        with st.container(border=True, key="house-option-own"):
            own_rules(draft)
        if st.toggle("Show all the other rules", key=f"house-{draft.name}-rest"):
            _the_rest(draft, first)
    with so_far, st.container(key="house-so-far"):
        _so_far(draft)
        if draft.version > 1:
            _earlier_versions(key, draft)


def _words(draft: HouseDraft, part: str, label: str, longest: int, example: str = "") -> None:
    def change(written: str) -> None:
        printable = "".join(c if c.isprintable() else " " for c in written)
        tidied: dict[str, Any] = {part: " ".join(printable.split())[:longest]}
        draft.change(replace(draft.house, **tidied))

    box = draft.bound(Clause(part), getattr(draft.house, part), change)
    hint = example and f"Such as {example}"
    st.text_input(label, max_chars=longest, placeholder=hint, width=300, **box)


def _base(draft: HouseDraft) -> None:
    def choose(base_id: str) -> None:
        moved = draft.house.starting_from(books[base_id])
        draft.change(in_line_with(moved, {clause.option for clause in moved.changes}))

    house = draft.house
    circular = drafts.built_on(house.id) if house.id else []
    books = {id: book for id, book in settings.rulebooks().items() if id not in circular}
    books.setdefault(house.base.id, house.base)
    rulebook_box("Start from", books, **draft.bound(Clause("base"), house.base.id, choose))


def _the_rest(draft: HouseDraft, first: list[HouseQuestion]) -> None:
    """Those of the chosen topic, or those that a search finds."""
    search = f"house-{draft.name}-search"

    def turn_to(topic: Topic) -> None:
        draft.topic, st.session_state[search] = topic, ""

    sought = st.text_input("Find a rule", key=search, placeholder="Such as wild cards", width=300)
    stems = [word.removesuffix("s") for word in sought.lower().split()]
    with st.container(horizontal=True, gap="xsmall", key="house-parts"):
        for topic in Topic:
            tab_button(topic, partial(turn_to, topic), here=topic is draft.topic and not stems)
    if stems:
        found = [one for one in QUESTIONS if all(stem in _all_words(one) for stem in stems)]
    else:
        found = [one for one in QUESTIONS if one.topic is draft.topic and matters(draft, one)]
    with slot():
        if not found:
            text.paragraph("No rule has those words. Try fewer, or choose a topic.")
        if above := [f"“{one.title}”" for one in found if one in first]:
            text.paragraph(f"Asked further up: {listed(above)}.", small=True)
    for question in found:
        if question not in first:
            ask(draft, question)


def _all_words(question: HouseQuestion) -> str:
    parts = [question.topic, question.title, question.asks, *question.answers]
    for wording in map(WORDING.__getitem__, question.options):
        parts += [wording.title, wording.question, *(one.label for one in wording.choices.values())]
    return " ".join([*parts, *map(words.said, parts)]).lower()


def _so_far(draft: HouseDraft) -> None:
    text.heading("Your changes", 3)
    list_changes(draft.house)
    clashes = draft.house.clashes()
    for clash in clashes:
        show_clash(draft.house, clash)
    for option in dict.fromkeys(clause.option for clause in draft.rejected):
        text.notice(f"What is typed for {place_of(draft.house, option)} can’t be used.", "problem")
    with st.container(horizontal=True):
        # Never disabled: a tap on it may be what sends the last thing that was typed.
        wanted = st.button("Check and save", type="primary")
        st.button("Undo", disabled=not (draft.earlier or draft.rejected), on_click=draft.undo)
        st.button("Leave without saving", on_click=drafts.close, args=(draft,))
    if not wanted:
        return
    if why_not := obstacle(draft):
        text.notice(why_not, "warning")
    else:
        drafts.go_to(draft, reviewing=True)
        st.rerun()


def obstacle(draft: HouseDraft) -> str:
    """Why they are not ready to be checked and saved."""
    if draft.rejected or draft.house.clashes():
        return "Please put that right first."
    house = draft.house
    others = (book.name.casefold() for id, book in settings.rulebooks().items() if id != house.id)
    # A rulebook that ships may have taken the name since these were first saved.
    saved = settings.rulebooks().get(house.id)
    if house.name.casefold() in others and not (saved and saved.name == house.name):
        return f"There are rules called “{house.name}” already. Please choose another name."
    return "" if house.name else "Please give these rules a name, at the top of the page."


def _earlier_versions(key: DeskPass, draft: HouseDraft) -> None:
    with st.expander("Earlier versions"):
        for old in club.history(store(), key, DocumentKind.RULEBOOK, draft.house.id)[1:11]:
            with suppress(InputError):
                house = House.read(old.text, settings.rulebooks())
                label = f"Go back to version {old.version}, of {date_of(old.saved_at)}"
                st.button(label, on_click=draft.change, args=(house,))
