"""The answers to choose among, in a question or a judgement."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import streamlit as st

from trainer.files.lines import key_of, lookup
from trainer.ui.pages.desk.puzzles.fields import as_list, as_words, bound, is_yes
from trainer.ui.pages.desk.puzzles.work import Work
from trainer.ui.widgets import text

_FEWEST, _MOST = 2, 20


def choices(work: Work) -> None:
    """An empty row at the end is how another is added."""
    written = _written(work)
    for place in range(min(max(len(written) + 1, _FEWEST), _MOST)):
        choice = written[place] if place < len(written) else {}
        with st.container(border=True):
            _row(work, place, choice, exists=place < len(written))


def _written(work: Work) -> list[dict[str, Any]]:
    listed = as_list(work.manuscript.get("choices"))
    return [dict(one) if isinstance(one, Mapping) else {"text": one} for one in listed]


def _row(work: Work, place: int, choice: Mapping[str, Any], *, exists: bool) -> None:
    def field(key: str, value: object) -> dict[str, Any]:
        return bound(work, f"choice-{place}-{key}", value, partial(_write, work, place, key))

    number = place + 1
    label = f"Answer {number}" if exists or place < _FEWEST else "Another answer, if you want one"
    st.text_input(label, autocomplete="off", **field("text", as_words(lookup(choice, "text"))))
    if not exists and place >= _FEWEST:
        return
    why = as_words(lookup(choice, "why"))
    st.text_input(f"What to say if they choose answer {number}", **field("why", why))
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        st.checkbox(f"Answer {number} is right", **field("right", is_yes(lookup(choice, "right"))))
        key = f"editor-choice-{place}-out"
        st.button("Take it out", key=key, on_click=_remove, args=(work, place), disabled=not exists)
    if lookup(choice, "when") or lookup(choice, "unless"):
        text.paragraph("It is offered only under some rules. See “As text”.", small=True)


def _write(work: Work, place: int, key: str, value: str | bool) -> None:
    written = _written(work)
    written += [{} for _ in range(place + 1 - len(written))]
    choice = {name: old for name, old in written[place].items() if key_of(name) != key}
    if new := "yes" if value is True else as_words(value):
        choice[key] = new
    written[place] = dict(sorted(choice.items(), key=lambda item: key_of(item[0]) != "text"))
    while written and not written[-1]:
        written.pop()
    work.set(("choices",), written or None)


def _remove(work: Work, place: int) -> None:
    work.set(("choices",), [c for at, c in enumerate(_written(work)) if at != place] or None)
