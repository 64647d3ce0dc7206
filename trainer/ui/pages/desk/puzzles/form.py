"""The form: what the learner does, the cards, the engine's answers, and the words."""

import uuid
from collections.abc import Callable
from functools import partial

import streamlit as st

from trainer.content.authoring.puzzles import starters
from trainer.content.authoring.puzzles.change_kind import as_kind, with_goal
from trainer.content.authoring.puzzles.diagnostics import (
    PuzzleAssessment,
    assess_puzzle,
    goal_of,
    kind_of,
)
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds.goals import PLANS, TO_THE_FOOT
from trainer.engine.rulebook import Rules
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.pages.desk.editor.notes import show_notes
from trainer.ui.pages.desk.puzzles import answers, cards, decision, play
from trainer.ui.pages.desk.puzzles.labels import GOALS, KINDS
from trainer.ui.pages.desk.puzzles.text_fields import words
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import radio


def form(draft: Editable) -> tuple[PuzzleAssessment, Callable[[], None]]:
    kind = kind_of(draft.manuscript)
    text.heading("What does the learner do?", 2)
    choose_kind(draft, kind)
    with st.container(key="editor-columns"):
        with st.container(key="editor-cards"):
            set_cards(draft, kind, cards.rulebook(draft))
        # Taps on the cards arrive as they are drawn, so the check comes after them.
        checked = assess_puzzle(draft.manuscript, draft.books)
        with st.container(key="editor-answers"):
            text.heading("The engine’s check", 2, tab_stop=True)
            with slot():
                show_notes(checked.notes)
                answers.remedies(draft, checked)
            with slot():
                answers.findings(checked)
            below = st.container()
        with st.container(key="editor-words"):
            text.heading("Your words", 2)
            text.paragraph(
                "A pale title or question is used unless you write your own.", small=True
            )
            words(draft, kind, checked)

    # A big hand is slow to solve under every rulebook, and nothing else should wait for that.
    def offered() -> None:
        with below:
            answers.offered(checked)

    return checked, offered


def choose_kind(draft: Editable, kind: Kind | None) -> None:
    def choose(chosen: Kind) -> None:
        draft.edit(as_kind(draft.manuscript, chosen, draft.aside, cards.scene(draft)))

    with st.container(key="editor-kinds"):
        radio(
            "What does the learner do?",
            {one: name for one, (name, _) in KINDS.items()},
            horizontal=True,
            label_visibility="collapsed",
            width="stretch",
            **fields.bound(draft, "kind", kind, choose),
        )
    text.paragraph(KINDS[kind][1] if kind else "Choose one.", small=True)
    with slot():
        if kind in (Kind.PLAY, Kind.TURN):
            _goal(draft)
        elif kind is Kind.PICK:
            cards.what_to_pick(draft)


def _goal(draft: Editable) -> None:
    def choose(goal: Goal) -> None:
        draft.edit(with_goal(draft.manuscript, goal, has_foot=cards.has_foot(draft)))

    chosen, with_foot = goal_of(draft.manuscript), cards.has_foot(draft)
    of_the_foot = [goal for goal in GOALS if PLANS.get(goal, goal) in TO_THE_FOOT]
    st.selectbox(
        "Goal",
        [goal for goal in GOALS if with_foot or goal is chosen or goal not in of_the_foot],
        format_func=GOALS.__getitem__,
        filter_mode=None,
        width=420,
        **fields.bound(draft, "goal", chosen, choose),
    )


def set_cards(draft: Editable, kind: Kind | None, rules: Rules) -> None:
    with slot():
        if kind is Kind.SCORE:
            cards.side(draft, rules)
        elif kind is Kind.PICK:
            cards.row(draft, rules, with_answer=True)
        elif kind in (Kind.JUDGEMENT, Kind.QUESTION):
            _cards_if_wanted(draft, rules)
        elif kind is Kind.DECISION:
            cards.position(draft, rules)
            decision.other_seats(draft, rules)
        else:
            cards.position(draft, rules)
            st.button("Deal a new hand", on_click=_deal, args=(draft, rules))
    with slot():
        has_goal = kind in (Kind.PLAY, Kind.TURN)
        if kind is Kind.LEGAL or (has_goal and goal_of(draft.manuscript) is Goal.TRY):
            play.play_in_question(draft, cards.scene(draft))
        elif has_goal:
            play.own_answer(draft, cards.scene(draft))


def _cards_if_wanted(draft: Editable, rules: Rules) -> None:
    def switch(key: str, empty: object, wanted: bool) -> None:
        if not wanted:
            draft.aside[key] = draft.manuscript.get(key)
        draft.set((key,), (draft.aside.pop(key, None) or empty) if wanted else None)

    for key, label, empty, show in (
        ("position", "Show a hand and the table", {"hand": ""}, cards.position),
        ("cards", "Show a row of cards", "", cards.row),
    ):
        shown = draft.manuscript.get(key) is not None
        st.checkbox(label, **fields.bound(draft, f"show-{key}", shown, partial(switch, key, empty)))
        with slot():
            if shown:
                show(draft, rules)


def _deal(draft: Editable, rules: Rules) -> None:
    dealt = starters.from_position(draft.id, starters.dealt(rules, uuid.uuid4().hex))
    draft.edit({("position",): dealt.get("position"), ("play",): None})
