"""The cards of a puzzle, in the position editor: a position, a side to score, or a row."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st

from trainer.content.authoring.manuscript import KeyPath, is_yes
from trainer.content.authoring.puzzles.change_kind import table_of
from trainer.content.authoring.puzzles.diagnostics import scene_of
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.scoring.side import excuses_threes
from trainer.engine.scoring.tally import hands_a_side
from trainer.files.problems import InputError
from trainer.formats.fields import YesNo
from trainer.formats.positions import PositionModel
from trainer.formats.warnings import rules_named
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.pages.desk.editor.fields import as_list, as_words
from trainer.ui.pages.desk.puzzles import layout
from trainer.ui.pages.desk.puzzles.labels import PICKS
from trainer.ui.widgets.position_draft import Draft
from trainer.ui.widgets.position_editor import MELDS, PositionEditor
from trainer.wording.scores import special_hand_choices

_TABLE = ("rules", "players")
_FIELDS = PositionModel.model_fields
_POSITION = [key for key in _FIELDS if key not in _TABLE]
_YES_OR_NO = [key for key, field in _FIELDS.items() if field.annotation in (bool, YesNo | None)]
# These stay when they are empty, since they say that there are cards to come.
_KEPT_EMPTY = ("hand", "cards")
# By the key of a side, a place for each partner's cards.
_LEFT = {
    "hands": {
        "hand-1": "Left in your hand",
        "hand-2": "Left in partner’s hand",
        "hand-3": "Left in the other partner’s hand",
    },
    "feet": {
        "foot-1": "Your foot, if never picked up",
        "foot-2": "Partner’s foot, if never picked up",
        "foot-3": "The other partner’s foot",
    },
}


@dataclass(kw_only=True)
class _Cards(Draft):
    """A draft that reads its keys from one part of the manuscript, and writes them back."""

    draft: Editable
    within: KeyPath
    names: list[str]

    def __post_init__(self) -> None:
        manuscript = self.draft.manuscript
        self.written.update(table_of(manuscript))
        for key in self.names:
            if value := _as_drafted(key, manuscript.get(*self.within, key)):
                self.written[key] = value

    def set(self, key: str, value: str | list[str]) -> None:
        super().set(key, value)
        self.draft.edit(self._changes(key, self.written.get(key)))

    def _changes(self, key: str, value: Any) -> dict[KeyPath, Any]:
        if key in _TABLE:
            book = self.draft.books.get(self.text("rules"))
            if key == "players" and book and value == str(book.usual_players):
                value = None
            return {("position", key): None, ("side", key): None, (key,): value}
        for name, places in _LEFT.items():
            if key in places:
                each = [self.text(place) for place in places]
                while each and not each[-1]:
                    each.pop()
                return {("side", name): each or None}
        return {(*self.within, key): "" if value is None and key in _KEPT_EMPTY else value}


def _as_drafted(key: str, written: Any) -> str | list[str]:
    if key in MELDS and isinstance(written, list):
        return [as_words(meld, " ") for meld in written]
    if key in _YES_OR_NO and written is not None:
        return "yes" if is_yes(written) else "no"
    return as_words(written).lower() if key == "stage" else as_words(written)


def _editor(draft: Editable, within: KeyPath, names: list[str]) -> PositionEditor:
    key = "-".join(("editor", *(within or names[:1]), draft.id))
    return PositionEditor(_Cards(draft=draft, within=within, names=names), key)


def rulebook(draft: Editable) -> Rules:
    names = _POSITION if draft.manuscript.get("position") else []
    cards = _Cards(draft=draft, within=("position",), names=names)
    return PositionEditor(cards, "editor-table").table()


def has_foot(draft: Editable) -> bool:
    position = scene(draft)
    rules = position.rules if position else rules_named(table_of(draft.manuscript), draft.books)
    return bool(rules and rules.foot_size)


def scene(draft: Editable) -> Position | None:
    with suppress(InputError):
        return scene_of(draft.manuscript, draft.books)
    return None


def position(draft: Editable, rules: Rules) -> None:
    editor = _editor(draft, ("position",), _POSITION)
    editor.cards(rules)
    with st.container(key="editor-layout"):
        if (given := scene(draft)) and len(given.seen) > len(given.hand):
            layout.show_position(given)
    editor.details(rules)


def row(draft: Editable, rules: Rules, *, with_answer: bool = False) -> None:
    places = {"cards": "The row of cards"}
    if with_answer and not draft.manuscript.get("pick"):
        places["answer"] = "The ones to pick"
    _editor(draft, (), ["cards", "answer"]).cards(rules, places)


def what_to_pick(draft: Editable) -> None:
    choices = {"": "The ones that I name"} | {pick.value: name for pick, name in PICKS.items()}
    fields.menu(draft, ("pick",), "Which cards are to be picked?", choices)


def side(draft: Editable, rules: Rules) -> None:
    editor = _editor(draft, ("side",), ["ours", "threes"])
    places = {"ours": "Your side’s melds"}
    if rules.red_threes_laid_out or editor.draft.text("threes"):
        places["threes"] = "Threes laid out"
    for name, labels in _LEFT.items():
        held = [as_words(cards, " ") for cards in as_list(draft.manuscript.get("side", name))]
        editor.draft.written.update(zip(labels, held, strict=False))
        dealt = hands_a_side(rules) if name == "hands" or rules.foot_size else 0
        places.update(list(labels.items())[: max(dealt, len(held))])
    editor.cards(rules, places)
    with st.container(horizontal=True):
        fields.tick(draft, ("side", "went_out"), "This side went out")
        if rules.concealed_bonus or draft.manuscript.get("side", "concealed"):
            fields.tick(draft, ("side", "concealed"), "With a concealed hand")
    if rules.special_hands or draft.manuscript.get("side", "special_hand"):
        shown = {"": "None"} | special_hand_choices(rules)
        fields.menu(draft, ("side", "special_hand"), "Special hand shown", shown)
    if excuses_threes(rules) or draft.manuscript.get("side", "excused_threes"):
        with st.expander("More details"):
            label = "Red threes held by a player who had no turn"
            fields.line(draft, ("side", "excused_threes"), label, "0")
