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
from trainer.ui.widgets import inputs, links
from trainer.wording.options import Topic

_DRAFTS = "house-drafts"
_DRAFT, _VERSION, _FORM, _STEP = "draft", "version", "form", "step"
_REVIEW = "check"
_LONGEST_DRAFT = links.LONGEST - 500
# They are no option, but what is typed for them can be rejected like any other.
OWN_RULES = Clause("own_rules")


@dataclass
class HouseDraft:
    house: House
    # The saved version that it began from, or 0.
    version: int
    topic: Topic = Topic.DEAL
    # What was typed that can't be used: the words, and why not.
    rejected: dict[Clause, tuple[object, str]] = field(default_factory=dict)
    earlier: list[House] = field(default_factory=list)
    # Sets its widgets and its links apart from those of the last draft.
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
        """If `apply` refuses it, what was typed is kept in `rejected`."""
        before = self.house
        try:
            self.change(apply(before))
        except InputError as error:
            # The reader names the option as a file does, which means nothing here.
            why = re.sub(r"^[a-z_\d][^:]*: ", "", error.problems[0].message)
            self.rejected[clause] = (typed, why)
        else:
            self.rejected.pop(clause, None)
            self.last_answer = None if self.house is before else clause

    def typed(self, clause: Clause, otherwise: Any) -> Any:
        return self.rejected[clause][0] if clause in self.rejected else otherwise

    def key_for(self, clause: Clause, part: object = "") -> str:
        return f"house-{self.name}-{clause.option}-{clause.players}-{part}"

    def widget(self, clause: Clause, value: object, part: object) -> str:
        """The key for one of several boxes that are read together, which is to show `value`."""
        return key_showing(self.key_for(clause, part), value)

    def bound(self, clause: Clause, value: object, write: Callable[[Any], None]) -> dict[str, Any]:
        return inputs.bound(self.key_for(clause), value, write)

    def undo(self) -> None:
        if self.rejected:
            self.rejected.clear()
        elif self.earlier:
            self.house, self.last_answer = self.earlier.pop(), None


def begin(house: House, version: int) -> None:
    draft = HouseDraft(house, version, began_as=house)
    _drafts()[draft.name] = draft
    go_to(draft)


def close(draft: HouseDraft) -> None:
    _drafts()[draft.name] = None
    st.query_params.from_dict({"show": "house_rules"})


def _drafts() -> dict[str, HouseDraft | None]:
    """Of this visit, by name. None for one that is saved or thrown away: Back may lead to it."""
    drafts: dict[str, HouseDraft | None] = st.session_state.setdefault(_DRAFTS, {})
    return drafts


def current(key: DeskPass) -> HouseDraft | None:
    """The one that the link has open."""
    name = st.query_params.get(_FORM, "")
    draft = _drafts()[name] if name in _drafts() else _from_link(key)
    if draft:
        _drafts()[draft.name] = draft
        # Somebody may have changed the house rules that these start from.
        base = settings.rulebooks().get(draft.house.base.id, draft.house.base)
        if base is not draft.house.base:
            draft.house = draft.house.starting_from(base)
        keep_in_link(draft, reviewing=is_reviewing())
    return draft


def unfinished() -> list[HouseDraft]:
    """Those that were left with changes, by Back or for another page."""
    return [draft for draft in _drafts().values() if draft and draft.house != draft.began_as]


def is_reviewing() -> bool:
    return st.query_params.get(_STEP) == _REVIEW


def go_to(draft: HouseDraft, *, reviewing: bool = False) -> None:
    st.query_params.from_dict(_link(draft, reviewing))


def keep_in_link(draft: HouseDraft, *, reviewing: bool = False) -> None:
    address.amend_to(**_link(draft, reviewing))


def _link(draft: HouseDraft, reviewing: bool) -> dict[str, str]:
    written = replace(draft.house, rest={}).text()
    link = {"show": "house_rules", _FORM: draft.name, _VERSION: str(draft.version)}
    # A link that is too long would be refused, and the form with it.
    if len(quote(written, safe="")) <= _LONGEST_DRAFT:
        link[_DRAFT] = written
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


def _from_link(key: DeskPass) -> HouseDraft | None:
    written, version = st.query_params.get(_DRAFT, ""), st.query_params.get(_VERSION, "")
    if not 0 < len(written) <= _LONGEST_DRAFT or not version.isdecimal() or len(version) > 9:
        return None
    with suppress(InputError):
        books = settings.rulebooks()
        house = replace(House.read(written, books), rest={})
        saved = club.entry(store(), key, DocumentKind.RULEBOOK, house.id) if int(version) else None
        if saved is None:
            draft = HouseDraft(replace(house, id=""), 0)
        else:
            rest = House.read(saved.text, books).rest
            draft = HouseDraft(replace(house, rest=rest), int(version))
        if re.fullmatch("[0-9a-f]{8}", name := st.query_params.get(_FORM, "")):
            draft.name = name
        return draft
    return None
