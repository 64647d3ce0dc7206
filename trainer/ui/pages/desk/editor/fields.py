"""Widgets that each show one key of the manuscript, and write to it when they are changed."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from trainer.content.authoring.manuscript import KeyPath, is_yes
from trainer.files import limits
from trainer.files.lines import key_of
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.runtime.widget_state import distinct_labels
from trainer.ui.widgets import inputs

LONGEST_TITLE = 120


def bound(
    draft: Editable, name: str, value: object, write: Callable[[Any], None]
) -> dict[str, Any]:
    return inputs.bound(f"editor-{name}-{draft.id}", value, write)


def _of_key(draft: Editable, path: KeyPath, value: object) -> dict[str, Any]:
    return bound(draft, "-".join(path), value, lambda new: draft.set(path, new.strip() or None))


def line(
    draft: Editable, path: KeyPath, label: str, hint: str = "", most: int = limits.TEXT
) -> None:
    words = as_words(draft.manuscript.get(*path))
    st.text_input(
        label,
        placeholder=hint,
        max_chars=max(most, len(words)) if most < limits.TEXT else None,
        autocomplete="off",
        **_of_key(draft, path, words),
    )


def passage(draft: Editable, path: KeyPath, label: str, hint: str = "") -> None:
    st.text_area(label, placeholder=hint, **_of_key(draft, path, draft.manuscript.words(*path)))


def menu(draft: Editable, path: KeyPath, label: str, choices: Mapping[str, str]) -> None:
    """The choice "" leaves the key out. Anything else that is written there is offered too."""
    written = draft.manuscript.words(*path)
    chosen = next((choice for choice in choices if key_of(choice) == key_of(written)), written)
    named = distinct_labels({**choices, chosen: choices.get(chosen, chosen)})
    # Labels are part of the options, so that a new suggestion shows as soon as there is one.
    by_label = {name: choice for choice, name in named.items()}

    def write(name: str) -> None:
        draft.set(path, by_label.get(name) or None)

    box = bound(draft, "-".join(path), named[chosen], write)
    st.selectbox(label, list(by_label), filter_mode=None, **box)


def tick(draft: Editable, path: KeyPath, label: str, *, usual: bool = False) -> None:
    def write(ticked: bool) -> None:
        draft.set(path, None if ticked == usual else "yes" if ticked else "no")

    ticked = is_yes(draft.manuscript.get(*path), usual=usual)
    st.checkbox(label, **bound(draft, "-".join(path), ticked, write))


def as_list(written: Any) -> list[Any]:
    return list(written) if isinstance(written, list) else [] if written is None else [written]


def as_parts(written: Any, key: str) -> list[dict[str, Any]]:
    """A list of passages, groups or answers, where one that has only its `key` is written bare."""
    return [dict(one) if isinstance(one, Mapping) else {key: one} for one in as_list(written)]


def as_words(written: Any, between: str = ", ") -> str:
    """Text as it stands, and a list of cards or of melds as it would be typed."""
    if isinstance(written, list):
        return between.join(as_words(part, " ") for part in written)
    return written.strip() if isinstance(written, str) else ""
