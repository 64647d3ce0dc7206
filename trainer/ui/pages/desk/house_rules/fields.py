"""The widgets for one option. What is typed is read as a rulebook file would be."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

import streamlit as st

from trainer.engine.cards import Rank, copies
from trainer.engine.options import MOST_MINIMUMS, Options
from trainer.files.problems import InputError
from trainer.files.scalars import read_number
from trainer.rulebooks.consistency import answered
from trainer.rulebooks.house import Clause
from trainer.ui.pages.desk.house_rules.drafts import OWN_RULES, HouseDraft
from trainer.ui.widgets import text, words
from trainer.ui.widgets.inputs import radio
from trainer.wording.cards import counted, figure
from trainer.wording.options import WORDING

Rows = list[tuple[str, str]]

_SUCH_AS = {"talons": "4, 3", "minimums_by_deal": "50, 90, 120, with one for each deal"}
_NEXT_STEP = (1500, 30)


def field(draft: HouseDraft, clause: Clause, label: str = "") -> None:
    """A `label` is for a figure that is one of several in its question."""
    value, wording = draft.house.value(clause), WORDING[clause.option]
    if clause.option == "minimums":
        _minimums(draft, clause)
    elif isinstance(value, dict):
        _threes(draft, clause)
    elif isinstance(value, bool | str):
        radio(
            _question(clause),
            {choice: text.label(said.label) for choice, said in wording.choices.items()},
            horizontal=isinstance(value, bool),
            label_visibility=_visibility(clause),
            **draft.bound(clause, value, partial(_change, draft, clause)),
        )
    else:
        _figure(draft, clause, label)
    show_rejection(draft, clause)


def show_rejection(draft: HouseDraft, clause: Clause) -> None:
    if clause in draft.rejected:
        text.notice(draft.rejected[clause][1], "problem")


def _question(clause: Clause) -> str:
    asks = WORDING[clause.option].question
    return f"With {clause.players} players" if clause.players else words.said(asks)


def _visibility(clause: Clause) -> Any:
    return "visible" if clause.players else "collapsed"


def _change(
    draft: HouseDraft, clause: Clause, typed: Any, read: Callable[[Any], Any] = lambda typed: typed
) -> None:
    draft.answer(clause, typed, lambda house: answered(house, {clause: read(typed)}))


def _figure(draft: HouseDraft, clause: Clause, label: str) -> None:
    value, choices = draft.house.value(clause), WORDING[clause.option].choices
    several = isinstance(value, tuple)
    optional = type(None) in get_args(Options.model_fields[clause.option].annotation)
    empty = choices[() if several else None].label if several or optional else ""
    shown = ", ".join(map(str, value)) if several else "" if value is None else figure(value)

    def read(typed: str) -> str:
        if not typed.strip() and not empty:
            raise InputError("Please type a figure.")
        return typed.strip() or "none"

    st.text_input(
        label or _question(clause),
        placeholder=words.said(empty),
        max_chars=60 if several else 20,
        label_visibility="visible" if label else _visibility(clause),
        width=260 if empty else 120,
        **draft.bound(
            clause, draft.typed(clause, shown), partial(_change, draft, clause, read=read)
        ),
    )
    if empty:
        example = f"Figures such as {_SUCH_AS[clause.option]}. " if several else ""
        text.paragraph(f"{example}Leave it empty for “{empty}”.", small=True)


def _table(rows: Rows) -> dict[int, int]:
    filled = [(start, points) for start, points in rows if start.strip() and points.strip()]
    table = {read_number(start): read_number(points) for start, points in filled}
    if len(table) < len(filled):
        raise InputError("Two of the steps begin at the same score.")
    return table


def _steps(rows: Rows) -> dict[int, int]:
    if not all(start.strip() and points.strip() for start, points in rows):
        raise InputError("Each step needs both its figures.")
    return _table(rows)


def _minimums(draft: HouseDraft, clause: Clause) -> None:
    steps = draft.house.book.rules(clause.players).minimum_steps
    rows: Rows = draft.typed(clause, [(figure(start), figure(n)) for start, n in steps])
    keys = [
        (draft.widget(clause, start, f"from{place}"), draft.widget(clause, points, f"needs{place}"))
        for place, (start, points) in enumerate(rows)
    ]

    def changed() -> None:
        typed = [(st.session_state[start], st.session_state[points]) for start, points in keys]
        _change(draft, clause, typed, _steps)

    if clause.players:
        text.paragraph(_question(clause))
    box: dict[str, Any] = {"on_change": changed, "max_chars": 9, "width": 150}
    for place, (start, points) in enumerate(keys):
        with st.container(horizontal=True):
            st.text_input("From a score of", key=start, disabled=not place and 0 in steps[0], **box)
            st.text_input("the minimum is", key=points, **box)
    following = (figure(steps[-1][0] + _NEXT_STEP[0]), figure(steps[-1][1] + _NEXT_STEP[1]))
    with st.container(horizontal=True):
        for label, new in (("Add a step", [*rows, following]), ("Remove the last", rows[:-1])):
            st.button(
                label,
                key=f"house-{label}-{clause.players}",
                disabled=not 0 < len(new) <= MOST_MINIMUMS,
                on_click=_change,
                args=(draft, clause, new, _steps),
            )


def _threes(draft: HouseDraft, clause: Clause) -> None:
    book, totals = draft.house.book, draft.house.value(clause)
    each = book.rules(clause.players).three_bonus
    packs = max(book.rules(n).packs for n in book.players)
    counts = range(1, max(copies(Rank.RED_THREE, packs), *totals, 0) + 1)
    saved = [(str(n), figure(totals[n]) if n in totals else "") for n in counts]
    keys = {n: draft.widget(clause, total, n) for n, total in draft.typed(clause, saved)}

    def changed() -> None:
        _change(draft, clause, [(n, st.session_state[key]) for n, key in keys.items()], _table)

    if clause.players:
        text.paragraph(_question(clause))
    with st.container(horizontal=True):
        for n, key in keys.items():
            label, usual = counted(int(n), "three").capitalize(), figure(int(n) * each)
            st.text_input(label, key=key, placeholder=usual, on_change=changed, width=130)
    text.paragraph("Leave a box empty where it is simply so much each.", small=True)


def own_rules(draft: HouseDraft) -> None:
    def change(typed: str) -> None:
        draft.answer(OWN_RULES, typed, lambda house: house.with_own_rules(typed))

    asks, base = "Have you a rule that no question covers?", draft.house.base
    box = draft.bound(OWN_RULES, draft.typed(OWN_RULES, "\n".join(draft.house.own_rules)), change)
    text.heading(asks, 3)
    if base.own_rules:
        words.keep(base.own_rules)
        text.paragraph(f"These come with {base.name}:")
        text.bullets(base.own_rules)
    such_as = "Such as: You may look back three discards."
    st.text_area(asks, placeholder=such_as, label_visibility="collapsed", **box)
    show_rejection(draft, OWN_RULES)
    text.paragraph(
        "Write one on each line. They are shown and printed as your club’s own, but the trainer "
        "does not check them.",
        small=True,
    )
