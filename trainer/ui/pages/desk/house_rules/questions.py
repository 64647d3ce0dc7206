"""House rules being written: a name, a rulebook to start from, and each option as a question."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from trainer.engine.contradictions import Contradiction
from trainer.files.problems import InputError
from trainer.rulebooks.house import House
from trainer.store import club
from trainer.store.club import DocumentKind
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.house_rules import edit_state, review
from trainer.ui.pages.desk.house_rules.edit_state import Edit
from trainer.ui.pages.desk.house_rules.fields import field
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import rulebook_box
from trainer.wording.cards import listed
from trainer.wording.options import WORDING, Topic, is_relevant, options_of, state, topic_of
from trainer.wording.positions import explain_contradiction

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
        for option in _wanted(edit):
            with st.container(border=True, key=f"house-option-{option}"):
                _question(edit, option)
    with so_far, st.container(key="house-so-far"):
        _so_far(edit)
        if edit.version > 1:
            _earlier_versions(key, edit)


def _words(edit: Edit, part: str, label: str, longest: int, example: str = "") -> None:
    key = edit.widget(part, getattr(edit.house, part))

    def changed() -> None:
        printable = "".join(c if c.isprintable() else " " for c in st.session_state[key])
        words = " ".join(printable.split())[:longest]
        house = edit.house
        edit.change(replace(house, name=words) if part == "name" else replace(house, summary=words))

    hint = example and f"Such as {example}"
    st.text_input(label, key=key, max_chars=longest, placeholder=hint, on_change=changed, width=300)


def _base(edit: Edit) -> None:
    def choose() -> None:
        edit.change(edit.house.starting_from(books[st.session_state[key]]))

    house, key = edit.house, edit.widget("base", edit.house.base.id)
    circular = edit_state.built_on(house.id) if house.id else []
    books = {id: book for id, book in settings.rulebooks().items() if id not in circular}
    books.setdefault(house.base.id, house.base)
    rulebook_box("Start from", books, key=key, on_change=choose, width=300)


def _wanted(edit: Edit) -> list[str]:
    """The options of the chosen topic, or those that a search finds."""
    search = f"house-{edit.name}-search"

    def turn_to(topic: Topic) -> None:
        edit.topic, st.session_state[search] = topic, ""

    words = st.text_input("Find a rule", key=search, placeholder="Such as wild cards", width=300)
    with st.container(horizontal=True, gap="xsmall", key="house-parts"):
        for topic in Topic:
            here = topic is edit.topic and not words.strip()
            st.button(
                topic, type="primary" if here else "secondary", on_click=turn_to, args=(topic,)
            )
    if not words.strip():
        return [option for option in options_of(edit.topic) if _matters(edit, option)]
    stems = [word.removesuffix("s") for word in words.lower().split()]
    found = [option for option in WORDING if all(stem in _all_words(option) for stem in stems)]
    if not found:
        text.paragraph("No rule has those words. Try fewer, or choose a topic.")
    return found


def _all_words(option: str) -> str:
    wording = WORDING[option]
    labels = (choice.label for choice in wording.choices.values())
    return " ".join([topic_of(option), wording.title, wording.question, *labels]).lower()


def _matters(edit: Edit, option: str) -> bool:
    """One that other rules leave idle is hidden, unless it has to be put back."""
    house = edit.house
    touched = any(clause.option == option for clause in (*house.changes, *edit.slips))
    return touched or any(is_relevant(house.book.rules(n), option) for n in house.book.players)


def _question(edit: Edit, option: str) -> None:
    house = edit.house
    clauses = house.clauses(option)
    text.heading(WORDING[option].question, 3)
    with st.container(horizontal=len(clauses) > 1):
        for clause in clauses:
            with st.container(width="content" if len(clauses) > 1 else "stretch"):
                field(edit, clause)
    clashes = [clash for clash in house.clashes() if option in clash.options]
    changed = [clause for clause in house.differences() if clause.option == option]
    for clash in clashes if changed else ():
        _clash(clash)
    tables = (house.book.rules(n) for n in (None, *house.book.players))
    if not clashes and len(clauses) == 1:
        rules = next((rules for rules in tables if is_relevant(rules, option)), None)
        idle = "With your other rules, this makes no difference."
        text.paragraph(state(rules, option) if rules else idle, small=True)
    if changed:
        label = text.label(f"Changed. Put it back as in {house.base.name}")
        st.button(label, key=f"house-usual-{option}", on_click=_put_back, args=(edit, option))


def _put_back(edit: Edit, option: str) -> None:
    changes = {c: value for c, value in edit.house.changes.items() if c.option != option}
    edit.slips = {c: slip for c, slip in edit.slips.items() if c.option != option}
    edit.change(replace(edit.house, changes=changes))


def _place(option: str) -> str:
    return f"“{WORDING[option].title}” under {topic_of(option)}"


def _clash(clash: Contradiction) -> None:
    places = listed([_place(option) for option in clash.options], "or")
    why = f"{explain_contradiction(clash)} Change {places}."
    text.notice(why, "problem", title="These rules contradict each other")


def _so_far(edit: Edit) -> None:
    text.heading("Your changes", 3)
    review.list_changes(edit.house)
    clashes = edit.house.clashes()
    for clash in clashes:
        _clash(clash)
    for option in dict.fromkeys(clause.option for clause in edit.slips):
        text.notice(f"What is typed for {_place(option)} can’t be used.", "problem")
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
