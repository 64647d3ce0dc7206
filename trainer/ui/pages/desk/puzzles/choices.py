"""The answers to choose among, in a question, a judgement or a decision.

Learners' records know an answer by its id, which is its words unless the file gives one. So the
form writes an id down when an answer is reworded, and only then.
"""

from collections.abc import Mapping
from functools import partial
from secrets import token_hex
from typing import Any

import streamlit as st

from trainer.content.authoring.lessons.conditions import is_conditional
from trainer.content.authoring.manuscript import Manuscript, is_yes
from trainer.content.checks.soundness import every_table
from trainer.content.exercise import MOST_ANSWERS
from trainer.content.kinds.choice import keeps_figures
from trainer.content.kinds.decision import MOST_CHOICES
from trainer.files.lines import key_of, lookup
from trainer.ui.pages.desk.editor.conditions import change_who_sees, who_sees
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.pages.desk.editor.fields import as_parts, as_words, bound
from trainer.ui.pages.desk.puzzles.decision import play_of_choice
from trainer.ui.widgets import text

_FEWEST = 2


def choices(draft: Editable, *, with_plays: bool = False) -> None:
    """An empty row at the end is how another is added."""
    written = _written(draft.manuscript)
    most = min(max(MOST_CHOICES, len(written)), MOST_ANSWERS) if with_plays else MOST_ANSWERS
    for place in range(min(max(len(written) + 1, _FEWEST), most)):
        choice = written[place] if place < len(written) else {}
        with st.container(border=True):
            _row(draft, place, choice, exists=place < len(written))
            if with_plays and place < len(written):
                write = partial(_write_play, draft, place)
                play_of_choice(draft, place, lookup(choice, "play"), write)


def _written(manuscript: Manuscript) -> list[dict[str, Any]]:
    return as_parts(manuscript.get("choices"), "text")


def _row(draft: Editable, place: int, choice: Mapping[str, Any], *, exists: bool) -> None:
    def field(key: str, value: object) -> dict[str, Any]:
        return bound(draft, f"choice-{place}-{key}", value, partial(_write, draft, place, key))

    number = place + 1
    label = f"Answer {number}" if exists or place < _FEWEST else "Another answer, if you want one"
    words = _words(choice)
    st.text_input(label, autocomplete="off", **field("text", words))
    if not exists and place >= _FEWEST:
        return
    if lookup(choice, "id") and (old := _before(draft).get(_id(choice))) not in (None, words):
        text.paragraph(f"Anybody who chose “{old}” counts as having chosen this.", small=True)
        key, fresh = f"editor-choice-{place}-new", token_hex(4)
        st.button(
            "It is a different answer", key=key, on_click=_write, args=(draft, place, "id", fresh)
        )
    why = as_words(lookup(choice, "why"))
    st.text_input(f"What to say if they choose answer {number}", **field("why", why))
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        st.checkbox(f"Answer {number} is right", **field("right", is_yes(lookup(choice, "right"))))
        take_out = partial(_replace, draft, place, None)
        st.button(
            "Take it out", f"editor-choice-{place}-out", on_click=take_out, disabled=not exists
        )
    if is_conditional(choice):
        with st.expander(f"Answer {number} is offered only under some rules"):
            text.paragraph(who_sees(choice, every_table(draft.books)), small=True)
            change_who_sees(f"editor-choice-{place}", choice, partial(_replace, draft, place))


def _write(draft: Editable, place: int, key: str, value: str | bool) -> None:
    written = _written(draft.manuscript)
    written += [{} for _ in range(place + 1 - len(written))]
    new = "yes" if value is True else as_words(value)
    if key == "text":
        _pass_on_id(written, place, new, _before(draft))
    written[place] = _with(written[place], key, new)
    while written and not written[-1]:
        written.pop()
    draft.set(("choices",), written or None)


def _write_play(draft: Editable, place: int, play: object) -> None:
    written = _written(draft.manuscript)
    if place < len(written):
        written[place] = _with(written[place], "play", play)
        draft.set(("choices",), written)


def _with(choice: Mapping[str, Any], key: str, value: object) -> dict[str, Any]:
    kept = {name: old for name, old in choice.items() if key_of(name) != key}
    kept |= {key: value} if value else {}
    return dict(sorted(kept.items(), key=lambda item: key_of(item[0]) != "text"))


def _words(choice: Mapping[str, Any]) -> str:
    return as_words(lookup(choice, "text"))


def _id(choice: Mapping[str, Any]) -> str:
    return as_words(lookup(choice, "id")) or _words(choice)


def _before(draft: Editable) -> dict[str, str]:
    """Each answer's words by its id: as published, or else as they were when this was opened."""
    return {_id(choice): _words(choice) for choice in _written(draft.as_answered())}


def _pass_on_id(
    written: list[dict[str, Any]], place: int, words: str, before: Mapping[str, str]
) -> None:
    """For an answer that is being typed over. That is how one is moved, as well as reworded."""
    ids = [_id(choice) for choice in written]
    own = ids[place]
    kept = next((one for one in before if before[one] == words), "")
    if kept:
        # It has moved here, so whatever was typed in its old place is no rewording of it.
        for at, other in enumerate(written):
            if ids[at] == kept and _words(other) != words:
                written[at] = _with(other, "id", "")
    elif words and own in before and ids.count(own) == 1:
        kept = own if keeps_figures(before[own], words) else ""
    written[place] = _with(written[place], "id", "" if kept == words else kept)


def _replace(draft: Editable, place: int, choice: dict[str, Any] | None) -> None:
    written = _written(draft.manuscript)
    written[place : place + 1] = [] if choice is None else [choice]
    draft.set(("choices",), written or None)
