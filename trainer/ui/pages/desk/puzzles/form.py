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
from trainer.ui.pages.desk.editor.notes import show_notes
from trainer.ui.pages.desk.editor.work import Editable
from trainer.ui.pages.desk.puzzles import answers, cards, decision, play
from trainer.ui.pages.desk.puzzles.labels import GOALS, KINDS
from trainer.ui.pages.desk.puzzles.words import words
from trainer.ui.widgets import text


def form(work: Editable) -> tuple[PuzzleAssessment, Callable[[], None]]:
    kind = kind_of(work.manuscript)
    text.heading("What does the learner do?", 2)
    choose_kind(work, kind)
    with st.container(key="editor-columns"):
        with st.container(key="editor-cards"):
            set_cards(work, kind, cards.rulebook(work))
        # Taps on the cards arrive as they are drawn, so the proof comes after them.
        checked = assess_puzzle(work.manuscript, work.books)
        with st.container(key="editor-answers"):
            text.heading("The engine’s check", 2, tab_stop=True)
            with st.container():
                show_notes(checked.notes)
                answers.remedies(work, checked)
            with st.container():
                answers.answers(checked)
            below = st.container()
        with st.container(key="editor-words"):
            text.heading("Your words", 2)
            text.paragraph(
                "A pale title or question is used unless you write your own.", small=True
            )
            words(work, kind, checked)

    # A big hand is slow to solve under every rulebook, and nothing else should wait for that.
    def offered() -> None:
        with below:
            answers.offered(checked)

    return checked, offered


def choose_kind(work: Editable, kind: Kind | None) -> None:
    def choose(chosen: Kind) -> None:
        work.edit(as_kind(work.manuscript, chosen, work.aside, cards.scene(work)))

    with st.container(key="editor-kinds"):
        st.radio(
            "What does the learner do?",
            list(KINDS),
            format_func=lambda kind: KINDS[kind][0],
            horizontal=True,
            label_visibility="collapsed",
            width="stretch",
            **fields.bound(work, "kind", kind, choose),
        )
    text.paragraph(KINDS[kind][1] if kind else "Choose one.", small=True)
    with st.container():
        if kind in (Kind.PLAY, Kind.TURN):
            _goal(work)
        elif kind is Kind.PICK:
            cards.what_to_pick(work)


def _goal(work: Editable) -> None:
    def choose(goal: Goal) -> None:
        work.edit(with_goal(work.manuscript, goal, has_foot=cards.has_foot(work)))

    chosen, with_foot = goal_of(work.manuscript), cards.has_foot(work)
    of_the_foot = [goal for goal in GOALS if PLANS.get(goal, goal) in TO_THE_FOOT]
    st.selectbox(
        "Goal",
        [goal for goal in GOALS if with_foot or goal is chosen or goal not in of_the_foot],
        format_func=GOALS.__getitem__,
        filter_mode=None,
        width=420,
        **fields.bound(work, "goal", chosen, choose),
    )


def set_cards(work: Editable, kind: Kind | None, rules: Rules) -> None:
    with st.container():
        if kind is Kind.SCORE:
            cards.side(work, rules)
        elif kind is Kind.PICK:
            cards.row(work, rules, with_answer=True)
        elif kind in (Kind.JUDGEMENT, Kind.QUESTION):
            _cards_if_wanted(work, rules)
        elif kind is Kind.DECISION:
            cards.position(work, rules)
            decision.other_seats(work, rules)
        else:
            cards.position(work, rules)
            st.button("Deal a new hand", on_click=_deal, args=(work, rules))
    with st.container():
        has_goal = kind in (Kind.PLAY, Kind.TURN)
        if kind is Kind.LEGAL or (has_goal and goal_of(work.manuscript) is Goal.TRY):
            play.play_in_question(work, cards.scene(work))
        elif has_goal:
            play.own_answer(work, cards.scene(work))


def _cards_if_wanted(work: Editable, rules: Rules) -> None:
    def switch(key: str, empty: object, wanted: bool) -> None:
        if not wanted:
            work.aside[key] = work.manuscript.get(key)
        work.set((key,), (work.aside.pop(key, None) or empty) if wanted else None)

    for key, label, empty, show in (
        ("position", "Show a hand and the table", {"hand": ""}, cards.position),
        ("cards", "Show a row of cards", "", cards.row),
    ):
        shown = work.manuscript.get(key) is not None
        st.checkbox(label, **fields.bound(work, f"show-{key}", shown, partial(switch, key, empty)))
        with st.container():
            if shown:
                show(work, rules)


def _deal(work: Editable, rules: Rules) -> None:
    dealt = starters.from_position(work.id, starters.dealt(rules, uuid.uuid4().hex))
    work.edit({("position",): dealt.get("position"), ("play",): None})
