"""Wrong answers, each with its cards and its reason."""

from collections.abc import Sequence
from html import escape
from itertools import islice

import streamlit as st

from trainer.content.kinds import LegalTask, ScoreTask
from trainer.content.kinds.grades import Outcome
from trainer.content.kinds.legal import ALLOWED, NOT_ALLOWED
from trainer.content.kinds.without_buttons import question_without_buttons
from trainer.engine.cards import in_order
from trainer.engine.play import Play
from trainer.engine.suits import add_suits
from trainer.progress.classes.standings import Standing, mistakes_of
from trainer.progress.classes.term import WeekResults
from trainer.progress.classes.wrong_answers import WrongAnswer, most_tried, why_wrong
from trainer.ui.exercise.answers import show_side
from trainer.ui.table import CardRow, play_groups, show_cards
from trainer.ui.widgets import links, text
from trainer.ui.widgets.wrong_answer import show_answer
from trainer.wording.cards import listed_briefly

_AT_A_TIME = 6
_NAMES_SHOWN = 8


def most_tried_by(results: WeekResults, pupils: Sequence[Standing]) -> None:
    week = results.week
    name = f"classes:wrong:{week.id}"
    found = list(islice(most_tried(results.work, mistakes_of(pupils)), shown(name) + 1))
    if not found:
        text.paragraph("None so far.")
    with st.container(key=f"rs-cards-{week.id}"):
        for wrong in found[: shown(name)]:
            with st.container(border=True):
                st.html(f'<div class="tx-text"><p><b>{escape(wrong.title)}</b></p></div>')
                show_example(wrong)
                times = {1: "once", 2: "twice"}.get(wrong.times, f"{wrong.times} times")
                names = [one.name for one in pupils if one.learner_id in wrong.learner_ids]
                who = listed_briefly(names, _NAMES_SHOWN)
                text.paragraph(f"Tried {times}, by {who}.", small=True)
                links.link("projector", "Show it on the projector", set=week.id, at=wrong.item)
    more_button(name, len(found))


def shown(name: str) -> int:
    most: int = st.session_state.get(name, _AT_A_TIME)
    return most


def more_button(name: str, count: int) -> None:
    if count > shown(name):
        more = {name: shown(name) + _AT_A_TIME}
        st.button("Show more", key=f"more-{name}", on_click=st.session_state.update, args=(more,))


def show_example(wrong: WrongAnswer) -> None:
    task, played = wrong.task, isinstance(wrong.answer, Play)
    illegal = wrong.grade.outcome is Outcome.ILLEGAL
    text.paragraph(question_without_buttons(task, "pick"), small=True)
    if isinstance(task, LegalTask):
        show_cards([CardRow(play_groups(task.verdict.play), "The play")], small=True)
    elif isinstance(task, ScoreTask):
        show_side(task.side)
    elif task.exercise.cards:
        show_cards([CardRow([task.exercise.cards])], small=True)
    elif task.scene and not illegal:
        show_cards([CardRow([in_order(add_suits(task.scene).hand)], "The hand")], small=True)
    a_reason = isinstance(task, LegalTask) and wrong.answer not in (ALLOWED, NOT_ALLOWED)
    said = "They gave the wrong reason" if a_reason else "They answered"
    show_answer(wrong, "They tried" if played else said, small=True)
    title = "Not allowed" if illegal else ""
    text.notice(why_wrong(wrong), "problem" if illegal else "warning", title=title)
