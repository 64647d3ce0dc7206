"""The house rules in hand. They are mirrored in the page's link, so a reload loses nothing.

The link also says whether the form is open, and at which step, so that Back leaves it.
"""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

import streamlit as st

from trainer.files.problems import InputError
from trainer.formats.documents import DocumentKind, read_documents
from trainer.rulebooks.house import Clause, House
from trainer.store import club
from trainer.store.club import ClubDocument
from trainer.store.organiser import DeskPass
from trainer.ui.runtime import address
from trainer.ui.runtime.widget_state import key_showing
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links
from trainer.wording.options import Topic

_EDITS = "house-edits"
_DRAFT, _VERSION, _FORM, _STEP = "draft", "version", "form", "step"
_REVIEW = "check"
_LONGEST_DRAFT = links.LONGEST - 500
# They are no option, but what is typed for them can be a slip like any other.
OWN_RULES = Clause("own_rules")


@dataclass
class Edit:
    house: House
    # The saved version that it began from, or 0.
    version: int
    topic: Topic = Topic.DEAL
    # What was typed that can't be used: the words, and why not.
    slips: dict[Clause, tuple[object, str]] = field(default_factory=dict)
    earlier: list[House] = field(default_factory=list)
    # Sets its widgets and its links apart from those of the last edit.
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    began_as: House | None = None
    # What the latest change was an answer to, if it was one.
    last_answer: Clause | None = None
    # The place of the special hand that is being changed.
    open_hands: dict[Clause, int | None] = field(default_factory=dict)

    def change(self, house: House) -> None:
        if house != self.house:
            self.earlier.append(self.house)
            self.house, self.last_answer = house, None

    def answer(self, clause: Clause, typed: object, apply: Callable[[House], House]) -> None:
        """If `apply` refuses it, what was typed is kept as a slip."""
        before = self.house
        try:
            self.change(apply(before))
        except InputError as error:
            # The reader names the option as a file does, which means nothing here.
            why = re.sub(r"^[a-z_\d][^:]*: ", "", error.problems[0].message)
            self.slips[clause] = (typed, why)
        else:
            self.slips.pop(clause, None)
            self.last_answer = None if self.house is before else clause

    def typed(self, clause: Clause, otherwise: Any) -> Any:
        return self.slips[clause][0] if clause in self.slips else otherwise

    def key_for(self, clause: Clause, part: object = "") -> str:
        return f"house-{self.name}-{clause.option}-{clause.players}-{part}"

    def widget(self, clause: Clause, value: object, part: object = "") -> str:
        """The key for a widget that is to show `value`."""
        return key_showing(self.key_for(clause, part), value)

    def undo(self) -> None:
        if self.slips:
            self.slips.clear()
        elif self.earlier:
            self.house, self.last_answer = self.earlier.pop(), None


def begin(house: House, version: int) -> None:
    edit = Edit(house, version, began_as=house)
    _edits()[edit.name] = edit
    go_to(edit)


def close(edit: Edit) -> None:
    _edits()[edit.name] = None
    st.query_params.from_dict({"show": "house_rules"})


def _edits() -> dict[str, Edit | None]:
    """Of this visit, by name. None for one that is saved or thrown away: Back may lead to it."""
    edits: dict[str, Edit | None] = st.session_state.setdefault(_EDITS, {})
    return edits


def current(key: DeskPass) -> Edit | None:
    """The one that the link has open."""
    name = st.query_params.get(_FORM, "")
    edit = _edits()[name] if name in _edits() else _from_link(key)
    if edit:
        _edits()[edit.name] = edit
        # Somebody may have changed the house rules that these start from.
        base = settings.rulebooks().get(edit.house.base.id, edit.house.base)
        if base is not edit.house.base:
            edit.house = edit.house.starting_from(base)
        keep_in_link(edit, reviewing=is_reviewing())
    return edit


def unfinished() -> list[Edit]:
    """Those that were left with changes, by Back or for another page."""
    return [edit for edit in _edits().values() if edit and edit.house != edit.began_as]


def is_reviewing() -> bool:
    return st.query_params.get(_STEP) == _REVIEW


def go_to(edit: Edit, *, reviewing: bool = False) -> None:
    st.query_params.from_dict(_link(edit, reviewing))


def keep_in_link(edit: Edit, *, reviewing: bool = False) -> None:
    address.amend_to(**_link(edit, reviewing))


def _link(edit: Edit, reviewing: bool) -> dict[str, str]:
    draft = replace(edit.house, rest={}).text()
    link = {"show": "house_rules", _FORM: edit.name, _VERSION: str(edit.version)}
    # A link that is too long would be refused, and the form with it.
    if len(quote(draft, safe="")) <= _LONGEST_DRAFT:
        link[_DRAFT] = draft
    return link | ({_STEP: _REVIEW} if reviewing else {})


def name_of(entry: ClubDocument) -> str:
    name = read_documents(entry.text)[0].get("name")
    return name if isinstance(name, str) and name else entry.id


def built_on(book_id: str) -> list[str]:
    """That rulebook, and every one that extends it at any remove."""
    found = [book_id]
    # Each rulebook comes after the one that it extends.
    for book in settings.rulebooks().values():
        if book.extends in found:
            found.append(book.id)
    return found


def _from_link(key: DeskPass) -> Edit | None:
    draft, version = st.query_params.get(_DRAFT, ""), st.query_params.get(_VERSION, "")
    if not 0 < len(draft) <= _LONGEST_DRAFT or not version.isdecimal() or len(version) > 9:
        return None
    with suppress(InputError):
        books = settings.rulebooks()
        house = replace(House.read(draft, books), rest={})
        saved = club.entry(store(), key, DocumentKind.RULEBOOK, house.id) if int(version) else None
        if saved is None:
            edit = Edit(replace(house, id=""), 0)
        else:
            edit = Edit(replace(house, rest=House.read(saved.text, books).rest), int(version))
        if re.fullmatch("[0-9a-f]{8}", name := st.query_params.get(_FORM, "")):
            edit.name = name
        return edit
    return None
