"""What one slide holds, and how it is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import streamlit as st

from trainer.content.kinds import (
    ChoiceTask,
    DecisionTask,
    DiscardTask,
    FindAllTask,
    GoalTask,
    LegalTask,
    PickTask,
    ScoreTask,
    Task,
)
from trainer.content.kinds.grades import Outcome
from trainer.content.kinds.without_buttons import question_without_buttons, without_buttons
from trainer.content.lessons.reading import Screen
from trainer.engine.position import Stage
from trainer.progress.classes.homework import HomeworkItem
from trainer.progress.classes.wrong_answers import WrongAnswer, why_wrong
from trainer.ui.exercise.answers import show_side
from trainer.ui.exercise.scene import counts_buried, show_scene
from trainer.ui.table import CardGroup, CardRow, play_groups, show_cards
from trainer.ui.widgets import links, text
from trainer.ui.widgets.wrong_answer import show_answer
from trainer.wording.cards import counted
from trainer.wording.discards import both_percents, what_is_estimated

_REVEALED = "projector:revealed"
_DEAL = "This is a deal to play. Open it from the homework, each on your own phone or tablet."
_DEAL_OF_THE_WEEK = (
    "We all play the same cards, each on our own phone or tablet. Only the first go counts, so "
    "take your time."
)


@dataclass(frozen=True)
class Slide:
    """An exercise, the words and pictures of a lesson's step, or word of a deal of the week."""

    title: str
    task: Task | None = None
    teaching: Screen | None = None
    after: str = ""
    # An exercise's name in the log, by which `at` may ask for it.
    item: str = ""
    # The room is asked what is wrong with this answer, in place of the task's own question.
    tried: WrongAnswer | None = None
    # The code of a deal of the week.
    deal: str = ""


def slides_of(entry: HomeworkItem) -> Iterator[Slide]:
    if entry.is_deal:
        yield Slide(entry.title, deal=entry.id)
    if entry.task:
        yield Slide(entry.title, entry.task, item=entry.item)
    for screen in entry.screens:
        if screen.deal:
            yield Slide(entry.title, teaching=replace(screen, say=_DEAL))
        if screen.say or screen.show:
            yield Slide(entry.title, teaching=screen)
        if screen.task:
            item = f"{entry.item}#{screen.place}"
            yield Slide(entry.title, screen.task, after=without_buttons(screen.after), item=item)


def show_slide(slide: Slide, name: str) -> None:
    """`name` tells it from every other slide, whose answer is then still hidden."""
    if slide.deal:
        with st.container(key="projector-teaching"):
            text.paragraph(_DEAL_OF_THE_WEEK)
            links.link("deal", "Step through the class’s play", code=slide.deal, show="projector")
    elif screen := slide.teaching:
        with st.container(key="projector-teaching"):
            text.paragraph(without_buttons(screen.say))
            if screen.show:
                show_cards([CardRow([CardGroup(*picture) for picture in screen.show])])
            if screen.source:
                text.paragraph(f"Source: {screen.source}", small=True)
    elif task := slide.task:
        revealed = st.session_state.get(_REVEALED) == name
        with st.container(key="projector-stage"):
            with st.container(key="projector-cards"):
                _scene(task, name)
                if tried := slide.tried:
                    show_answer(tried, "What was tried")
                if revealed and not tried and (rows := _answer_cards(task)):
                    crowded = len(rows) > 1 or bool(task.scene and task.scene.ours)
                    with st.container(key="projector-answer"):
                        show_cards(rows, small=crowded)
            with st.container(key="projector-words"):
                if tried:
                    _words_on_a_try(task, tried, name, revealed)
                else:
                    _words(task, slide.after, name, revealed)


def _scene(task: Task, name: str) -> None:
    # A learner would pick up the pile and look, but a room can't.
    picks_up = isinstance(task, GoalTask) and task.ends_turn and task.position.stage is Stage.DRAW
    show_scene(task, f"table-{name}", show_buried=counts_buried(task) or picks_up)
    if isinstance(task, ScoreTask):
        show_side(task.side)
    elif isinstance(task, LegalTask):
        show_cards([CardRow(play_groups(task.verdict.play))], small=True)


def _words(task: Task, after: str, name: str, revealed: bool) -> None:
    text.heading(question_without_buttons(task, "find"), 2)
    if isinstance(task, LegalTask):
        text.paragraph(f"The play: {task.described}")
    _reveal_button(name, revealed)
    if revealed:
        solution = task.solution()
        lines = [remark.text for remark in solution.remarks]
        if isinstance(task, DecisionTask):
            lines += [f"{remark.source}." for remark in solution.remarks if remark.source]
        if isinstance(task, FindAllTask) and task.plays:
            lines = [f"In all: {counted(len(task.plays), 'way')}."]
        said = filter(None, (*lines, task.exercise.explanation, after))
        text.notice("\n\n".join(said), "good", title=solution.title or "The answer")
    elif isinstance(task, ChoiceTask):
        text.bullets(choice.text for choice in task.choices)


def _words_on_a_try(task: Task, tried: WrongAnswer, name: str, revealed: bool) -> None:
    text.paragraph(question_without_buttons(task, "find"))
    illegal = tried.grade.outcome is Outcome.ILLEGAL
    text.heading("Why is this not allowed?" if illegal else "Why is this not the answer?", 2)
    _reveal_button(name, revealed)
    if revealed:
        text.notice(without_buttons(why_wrong(tried)), "good")


def _reveal_button(name: str, revealed: bool) -> None:
    st.button(
        "Hide the answer" if revealed else "Show the answer",
        key="projector-reveal",
        type="secondary" if revealed else "primary",
        width="stretch",
        on_click=lambda: st.session_state.update({_REVEALED: None if revealed else name}),
    )


def hide_the_answer() -> None:
    st.session_state.pop(_REVEALED, None)


def _answer_cards(task: Task) -> Sequence[CardRow]:
    if isinstance(task, FindAllTask):
        return [CardRow(play_groups(one.play)) for one in task.plays]
    if isinstance(task, DiscardTask):
        allowed = sorted((risk for risk in task.risks if risk.legal), key=lambda risk: risk.risk)
        chances = [CardGroup((risk.card,), both_percents(risk)) for risk in allowed]
        caption = f"The chance that the next player can take the pile. {what_is_estimated(allowed)}"
        return [CardRow(chances, caption.strip())]
    if isinstance(task, PickTask):
        return [CardRow([task.wanted], "The answer")]
    play = task.solution().show
    return [CardRow(play_groups(play))] if play and not isinstance(task, LegalTask) else []
