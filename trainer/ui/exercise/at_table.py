"""Exercises that are answered by tapping cards."""

from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.content.exercise import Goal
from trainer.content.kinds import (
    DiscardTask,
    DrawTask,
    FindAllTask,
    GoalTask,
    LegalTask,
    PickTask,
    Task,
    TryTask,
)
from trainer.engine.play import Play
from trainer.engine.position import Stage
from trainer.ui.exercise.scene import after_drawing, counts_buried, next_seat
from trainer.ui.exercise.sitting import Sitting
from trainer.ui.exercise.verdict import buttons_for, responder, verdict_on
from trainer.ui.table import (
    CHECK,
    DRAW,
    Allow,
    CardRow,
    Feedback,
    Picked,
    Resumed,
    TableMove,
    Tone,
    card_table,
    pick_cards,
    play_groups,
    show_cards,
)
from trainer.ui.widgets import text
from trainer.ui.widgets.discard_chart import discard_chart
from trainer.wording.cards import spoken


def play(task: Task, sitting: Sitting) -> None:
    def take(move: TableMove) -> None:
        if move.button in (CHECK, DRAW):
            sitting.respond(move.play if move.button == CHECK else Play(), move.attempt)
        else:
            _press(sitting, move)
        if _has_drawn(sitting):
            st.rerun()

    position, drawn = after_drawing(task.position) if _has_drawn(sitting) else (task.position, ())
    allow = Allow.NOTHING if _has_drawn(sitting) else _allowed(task)
    tried = sitting.answer if isinstance(sitting.answer, Play) else Play()
    card_table(
        position,
        key=sitting.key,
        allow=allow,
        buttons=buttons_for(sitting),
        respond=responder(sitting, take),
        feedback=Resumed(sitting.version, _with_cards(verdict_on(sitting), tried)),
        see_pile=bool(allow & (Allow.LAY | Allow.DISCARD)),
        show_buried=counts_buried(task),
        drawn=drawn,
        seats=next_seat(position),
        met=sitting.origin.met,
    )
    if isinstance(task, FindAllTask):
        _answers_so_far(task, sitting)
    elif isinstance(task, DiscardTask) and sitting.finished:
        thrown = sitting.answer.discard if isinstance(sitting.answer, Play) else None
        discard_chart(task.position, task.risks, thrown)


def _press(sitting: Sitting, move: TableMove) -> None:
    """A button that is an answer by itself."""
    for button in sitting.task.buttons:
        if button.label == move.button:
            sitting.respond(button, move.attempt)


def _has_drawn(sitting: Sitting) -> bool:
    return isinstance(sitting.task, DrawTask) and sitting.finished and not sitting.told


def _with_cards(said: Feedback | None, tried: Play) -> Feedback | None:
    """A verdict that is taken up again comes with the play that it is about."""
    if said is None or said.show or said.clear or tried == Play():
        return said
    return replace(said, show=tried)


def _allowed(task: Task) -> Allow:
    laying = Allow.CLAIM if task.position.stage is Stage.DRAW else Allow.LAY
    if isinstance(task, DrawTask):
        return Allow.DRAW
    if isinstance(task, DiscardTask) or task.exercise.goal is Goal.DISCARD:
        return Allow.DISCARD if laying is Allow.LAY else Allow.PLAY
    if isinstance(task, TryTask):
        meant = task.verdict.play
        return Allow.PLAY if meant.discard or (meant.claim and meant.lay) else laying
    return Allow.PLAY if isinstance(task, GoalTask) and task.ends_turn else laying


def _answers_so_far(task: FindAllTask, sitting: Sitting) -> None:
    missed = task.missed(sitting.found) if sitting.finished else []
    found = [task.plays[place] for place in sitting.found]
    for heading, plays in (("The ones you missed", missed), (task.tally(sitting.found), found)):
        if plays:
            text.heading(heading, 2)
            rows = (CardRow(play_groups(one.play), f"{one.points} points") for one in plays)
            show_cards(rows, small=True)


def legal_or_not(task: LegalTask, sitting: Sitting) -> None:
    """The play lies on the table, out of the learner's reach, with the answers beside it."""
    play = task.verdict.play

    def standing(sitting: Sitting) -> Feedback:
        asked = Feedback(
            Tone.NOTE, [task.described, *_top_card(task)], "Is this allowed?", asking=task
        )
        said, shown = verdict_on(sitting) or asked, play if task.can_be_laid else None
        return replace(said, show=shown, buttons=buttons_for(sitting), finished=True)

    card_table(
        task.position,
        key=sitting.key,
        respond=responder(sitting, partial(_press, sitting), standing),
        feedback=Resumed(sitting.version, standing(sitting)),
        see_pile=bool(play.lay or play.discard),
        show_buried=counts_buried(task),
        seats=next_seat(task.position),
        met=sitting.origin.met,
    )


def _top_card(task: LegalTask) -> list[str]:
    """Once a claim lies on the table, nothing else shows which card came from the pile."""
    lifted = task.verdict.play.claim and task.can_be_laid
    return [f"Its top card was {spoken(task.position.pile[-1:])}."] if lifted else []


def pick(task: PickTask, sitting: Sitting) -> None:
    def take(picked: Picked) -> None:
        sitting.respond(picked.cards, picked.attempt)

    said = verdict_on(sitting)
    if said and isinstance(sitting.answer, tuple):
        said = replace(said, chosen=sitting.answer)
    pick_cards(
        task.exercise.cards,
        key=sitting.key,
        buttons=buttons_for(sitting),
        respond=responder(sitting, take),
        feedback=Resumed(sitting.version, said),
    )
