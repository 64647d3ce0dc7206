"""Exercises that are answered with a button or a number, beside cards that are only looked at.

A new session runs no callback for the tap that starts it, so each button is asked as it is drawn.
"""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.content.kinds import ChoiceTask, ScoreTask
from trainer.content.kinds.grades import Grade, Outcome
from trainer.engine.scoring import Side
from trainer.files.problems import InputError
from trainer.files.scalars import read_number
from trainer.ui import assets
from trainer.ui.exercise.scene import counts_buried, show_scene
from trainer.ui.exercise.sitting import Sitting
from trainer.ui.table import CardGroup, CardRow, show_cards
from trainer.ui.widgets import text
from trainer.wording.scores import SPECIAL_HANDS

_KINDS: dict[Outcome, text.NoticeKind] = {
    Outcome.SOLVED: "good",
    Outcome.PROGRESS: "good",
    Outcome.SHORT: "warning",
    Outcome.ILLEGAL: "problem",
}


def choose(task: ChoiceTask, sitting: Sitting) -> None:
    show_scene(task, sitting.key, show_buried=counts_buried(task))
    with _answers():
        with st.container(key="choices", horizontal=True):
            offered = zip(task.buttons, task.choices, strict=True)
            tapped = [button for button, one in offered if _choice(sitting, one.text, one.right)]
        if tapped:
            sitting.respond(tapped[0])
            st.rerun()
        _verdict(sitting)


def _answers() -> DeltaGenerator:
    """Holds the way to answer and the verdict, which stay in view together."""
    st.html(assets.style(__file__, "answers.css"))
    return st.container(key="answers")


def count_score(task: ScoreTask, sitting: Sitting) -> None:
    show_side(task.side)
    # Each sitting has a box of its own, so that it starts empty.
    key = f"{sitting.key}-total-{sitting.number}"
    with _answers():
        with (
            st.form(f"{key}-form", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            last = str(sitting.answer) if isinstance(sitting.answer, int) else ""
            typed = st.text_input(
                "Your side's score", last, key=key, max_chars=12, width=180, autocomplete="off"
            )
            asked = st.form_submit_button(
                "Check", key=f"{key}-check", type="primary", disabled=sitting.finished
            )
        if asked and not sitting.finished:
            _check_score(sitting, typed)
            st.rerun()
        _verdict(sitting)


def _check_score(sitting: Sitting, typed: str) -> None:
    try:
        total = read_number(typed)
    except InputError:
        how = "Type the score in figures, such as 340, or -85 for a minus score."
        sitting.grade = Grade.saying(Outcome.NOTE, how)
    else:
        sitting.respond(total)


def show_side(side: Side) -> None:
    owners = ("Left in your hand", "Left in partner's hand", "Left in your other partner's hand")
    held = [CardGroup(hand, owner) for hand, owner in zip(side.hands, owners, strict=False) if hand]
    threes = [CardGroup(side.threes, "Threes laid out")] if side.threes else []
    rows = [
        CardRow([meld.cards for meld in side.ours], "Your side's melds"),
        CardRow(threes + held),
    ]
    show_cards(row for row in rows if row.groups)
    ending = "Your side went out" if side.went_out else "Your side did not go out"
    if side.special_hand:
        ending = f"Your side showed {SPECIAL_HANDS[side.special_hand]}"
    concealed = " with a concealed hand" if side.concealed else ""
    text.paragraph(f"{ending}{concealed}.{'' if side.ours else ' It made no meld.'}")


def _choice(sitting: Sitting, words: str, right: bool) -> bool:
    key, ticked = f"{sitting.key}-{words}", right and sitting.finished
    label = text.label(f"✓ {words}" if ticked else words)
    return st.button(label, key=key, disabled=sitting.finished and not ticked)


def _verdict(sitting: Sitting) -> None:
    with st.container(key="verdict"):
        if grade := sitting.grade:
            lines = (f"{r.text} ({r.source})" if r.source else r.text for r in sitting.remarks)
            kind = _KINDS.get(grade.outcome, "note")
            text.notice("\n\n".join(lines), kind, title=grade.title or "", tab_stop=True)
        with st.container(horizontal=True):
            helping = sitting.help_button
            if not sitting.finished and st.button(helping, key=f"{sitting.key}-help-{helping}"):
                sitting.help()
                st.rerun()
            for button in sitting.closing_buttons if sitting.finished else []:
                onward = button == sitting.origin.onward
                key = f"{sitting.key}-then-{button}"
                if st.button(button, key=key, type="primary" if onward else "secondary"):
                    sitting.pressed = button
