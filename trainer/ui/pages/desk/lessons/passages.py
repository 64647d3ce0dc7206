"""Boxes for a lesson's words, which may come in pieces for different tables, and hold blanks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import streamlit as st

from trainer.content.authoring.lessons import blanks
from trainer.content.authoring.lessons.conditions import condition_of, is_conditional
from trainer.content.authoring.manuscript import KeyPath, with_value
from trainer.content.facts import BLANK
from trainer.engine.rulebook import Rules
from trainer.files.lines import lookup
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.conditions import change_who_sees, who_sees
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text


def passages(
    draft: LessonDraft,
    path: KeyPath,
    label: str,
    tables: Sequence[Rules],
    *,
    rules: Rules | None = None,
    one_to_a_line: bool = False,
) -> None:
    """`tables` are those that may see them, and `rules` the one that they are read for."""
    rules, written = rules or draft.table, _written(draft, path)
    listed = [
        at for at, one in enumerate(written) if draft.shows_all or condition_of(one).applies(rules)
    ]
    if one_to_a_line or not listed or (draft.shows_all and len(tables) > 1):
        listed.append(len(written))
    with slot():
        for number, at in enumerate(listed, 1):
            passage = written[at] if at < len(written) else {}
            words, name = fields.as_words(lookup(passage, "text")), "-".join((*path, str(at)))
            box = fields.bound(draft, name, blanks.shown(words), partial(_type, draft, path, at))
            numbered = f"{label} ({number})" if number > 1 else label
            with st.container(gap="xsmall"):
                st.text_area(numbered, height="content" if one_to_a_line else None, **box)
                said = f"It reads: “{blanks.read_at(words, rules)}”" if BLANK.search(words) else ""
                with slot():
                    if about := f"{said} {who_sees(passage, tables)}".strip():
                        text.paragraph(about, small=True)
                if words and (len(tables) > 1 or is_conditional(passage)):
                    _following_the_rules(name, passage, rules, partial(_write, draft, path, at))


def _following_the_rules(
    name: str, passage: Mapping[str, Any], rules: Rules, write: Callable[[dict[str, Any]], None]
) -> None:
    def add_blank() -> None:
        blank, st.session_state[f"blank-{name}"] = st.session_state[f"blank-{name}"], None
        if blank:
            write(with_value(passage, ("text",), f"{lookup(passage, 'text')} {blank}"))

    label = "Make these words follow the rules"
    with st.expander(label, key=f"follow-{name}", on_change="rerun") as panel:
        if not panel.open:
            return
        st.selectbox(
            "Add a figure from the learner’s own rules",
            blanks.OFFERED,
            index=None,
            format_func=lambda blank: f"{blanks.shown(blank)}: {blanks.read_at(blank, rules)}",
            placeholder="It goes at the end, and you can move it",
            filter_mode=None,
            key=f"blank-{name}",
            on_change=add_blank,
        )
        change_who_sees(f"passage-{name}", passage, write)


def _written(draft: LessonDraft, path: KeyPath) -> list[dict[str, Any]]:
    return fields.as_parts(draft.manuscript.get(*path) or None, "text")


def _type(draft: LessonDraft, path: KeyPath, at: int, typed: str) -> None:
    passage = next(iter(_written(draft, path)[at:]), {})
    _write(draft, path, at, with_value(passage, ("text",), draft.as_written(typed.strip())))


def _write(draft: LessonDraft, path: KeyPath, at: int, passage: dict[str, Any]) -> None:
    """One with no words left is taken out."""
    written = _written(draft, path)
    written[at : at + 1] = [passage] if lookup(passage, "text") else []
    tidy = [one if is_conditional(one) else lookup(one, "text") for one in written]
    draft.set(path, tidy[0] if len(tidy) == 1 else tidy or None)
