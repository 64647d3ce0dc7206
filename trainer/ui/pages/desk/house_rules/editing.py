"""The house rules in hand. They are mirrored in the page's link, so a reload loses nothing."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace

import streamlit as st

from trainer.notation import limits
from trainer.notation.documents import read_documents
from trainer.notation.problems import InputError
from trainer.rulebooks.house import Clause, House
from trainer.store import club
from trainer.store.club import Entry, Kind
from trainer.store.organiser import Pass
from trainer.ui import session
from trainer.ui.learner import store
from trainer.wording.options import Topic

_EDIT = "house-edit"
_DRAFT, _VERSION = "draft", "version"


@dataclass
class Edit:
    house: House
    # The saved version that it began from, or 0.
    version: int
    topic: Topic = Topic.DEAL
    reviewing: bool = False
    # What was typed that can't be used: the words, and why not.
    slips: dict[Clause, tuple[object, str]] = field(default_factory=dict)
    earlier: list[House] = field(default_factory=list)
    # Sets its widgets apart from those of the last edit.
    name: str = field(default_factory=lambda: secrets.token_hex(4))

    def change(self, house: House) -> None:
        if house != self.house:
            self.earlier.append(self.house)
            self.house = house

    def widget(self, name: str, value: object) -> str:
        """The key for a widget that is to show `value`."""
        key = f"house-{self.name}-{name}"
        # Setting it needlessly would wipe what is being typed there while the page runs.
        if st.session_state.get(key) != value:
            st.session_state[key] = value
        return key

    def undo(self) -> None:
        if self.slips:
            self.slips.clear()
        elif self.earlier:
            self.house = self.earlier.pop()


def begin(house: House, version: int) -> None:
    st.session_state[_EDIT] = edit = Edit(house, version)
    _write_link(edit)


def close() -> None:
    st.session_state.pop(_EDIT, None)
    st.query_params.from_dict({"show": "house_rules"})


def current(key: Pass) -> Edit | None:
    """It also outlasts a visit to another page."""
    edit: Edit | None = st.session_state.get(_EDIT) or _from_link(key)
    if edit:
        st.session_state[_EDIT] = edit
        # Somebody may have changed the house rules that these start from.
        base = session.rulebooks().get(edit.house.base.id, edit.house.base)
        if base is not edit.house.base:
            edit.house = edit.house.starting_from(base)
        _write_link(edit)
    return edit


def name_of(entry: Entry) -> str:
    name = read_documents(entry.text)[0].get("name")
    return name if isinstance(name, str) and name else entry.id


def built_on(book_id: str) -> list[str]:
    """That rulebook, and every one that extends it at any remove."""
    found = [book_id]
    # The shelf has each rulebook after the one that it extends.
    for book in session.rulebooks().values():
        if book.extends in found:
            found.append(book.id)
    return found


def _write_link(edit: Edit) -> None:
    draft = replace(edit.house, rest={}).text()
    link = {"show": "house_rules", _DRAFT: draft, _VERSION: str(edit.version)}
    if st.query_params.to_dict() != link:
        st.query_params.from_dict(link)


def _from_link(key: Pass) -> Edit | None:
    draft, version = st.query_params.get(_DRAFT, ""), st.query_params.get(_VERSION, "")
    if not 0 < len(draft) <= limits.TEXT or not version.isdecimal() or len(version) > 9:
        return None
    with suppress(InputError):
        books = session.rulebooks()
        house = replace(House.read(draft, books), rest={})
        saved = club.entry(store(), key, Kind.RULEBOOK, house.id) if int(version) else None
        if saved is None:
            return Edit(replace(house, id=""), 0)
        return Edit(replace(house, rest=House.read(saved.text, books).rest), int(version))
    return None
