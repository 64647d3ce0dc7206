"""Exercises that are answered by tapping cards."""

from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.content.exercise import Goal
from trainer.content.grades import Outcome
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
from trainer.content.kinds.legal import ALLOWED, NOT_ALLOWED
from trainer.engine.position import Position, Stage
from trainer.notation.cards import write_cards
from trainer.notation.positions import write_play
from trainer.ui import text
from trainer.ui.discard_chart import discard_chart
from trainer.ui.exercise.sitting import HINT, SHOW_ANSWER, Sitting
from trainer.ui.table import (
    CHECK,
    DRAW,
    Allow,
    CardRow,
    Feedback,
    Line,
    Picked,
    Seat,
    TableMove,
    Tone,
    card_table,
    pick_cards,
    play_groups,
    show_cards,
)
from trainer.wording.cards import spoken

THERE_IS_NONE = "There is none"
THATS_ALL = "That's all"

TONES = {
    Outcome.ILLEGAL: Tone.ILLEGAL,
    Outcome.SHORT: Tone.SHORT,
    Outcome.PROGRESS: Tone.SOLVED,
    Outcome.SOLVED: Tone.SOLVED,
    Outcome.SHOWN: Tone.NOTE,
    Outcome.NOTE: Tone.NOTE,
}


def play(task: Task, sitting: Sitting) -> None:
    def respond(move: TableMove) -> Feedback | None:
        if sitting.finished:
            sitting.pressed = move.button
            return None
        _grade(task, sitting, move)
        return _feedback(sitting)

    if sitting.key not in st.session_state:
        sitting.restored = sitting.said
    allow = _allowed(task)
    card_table(
        task.position,
        key=sitting.key,
        allow=allow,
        buttons=_buttons(sitting),
        respond=respond,
        feedback=sitting.restored,
        see_pile=bool(allow & (Allow.LAY | Allow.DISCARD)),
        seats=next_seat(task.position),
    )
    if isinstance(task, FindAllTask):
        _answers_so_far(task, sitting)
    elif isinstance(task, DiscardTask) and sitting.finished:
        discard_chart(task.position, task.risks, sitting.play.discard)


def next_seat(position: Position) -> list[Seat]:
    """The next player, where the position says something about their hand."""
    if position.next_cards is None and not position.next_holds:
        return []
    cards = position.rules.hand_size if position.next_cards is None else position.next_cards
    known = f"known to hold {spoken(position.next_holds)}" if position.next_holds else ""
    return [Seat("The next player", cards, note=known)]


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


def _grade(task: Task, sitting: Sitting, move: TableMove) -> None:
    answer = {"play": write_play(move.play)}
    if move.button in (HINT, SHOW_ANSWER):
        sitting.help(move.attempt)
    elif isinstance(task, FindAllTask) and move.button == CHECK:
        grade, sitting.found = task.grade(move.play, sitting.found)
        sitting.note(grade, move.attempt, **answer)
    elif isinstance(task, FindAllTask):
        sitting.note(task.grade_no_more(sitting.found), move.attempt, said=move.button)
    elif isinstance(task, DrawTask):
        sitting.note(task.grade(None if move.button == DRAW else move.play), move.attempt, **answer)
    elif isinstance(task, GoalTask | TryTask | DiscardTask):
        sitting.play = move.play
        sitting.note(task.grade(move.play), move.attempt, **answer)


def _buttons(sitting: Sitting) -> list[str]:
    if sitting.finished:
        return sitting.closing_buttons
    if isinstance(sitting.task, FindAllTask):
        return [THATS_ALL if sitting.found else THERE_IS_NONE, sitting.help_button]
    return [sitting.help_button]


def _feedback(sitting: Sitting) -> Feedback:
    grade = sitting.grade
    assert grade
    sitting.said = Feedback(
        TONES[grade.outcome],
        [Line(remark.text, remark.source) for remark in sitting.remarks],
        grade.title,
        faults=grade.faults,
        clear=grade.outcome is Outcome.PROGRESS,
        show=grade.show,
        buttons=_buttons(sitting),
        finished=sitting.finished,
        main=sitting.occasion.onward,
    )
    return sitting.said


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
    answers = {said: partial(task.grade_legal, said == ALLOWED) for said in (ALLOWED, NOT_ALLOWED)}
    reasons = {words: partial(task.grade_reason, rule) for rule, words in task.reasons.items()}

    def standing() -> Feedback:
        said = Feedback(Tone.NOTE, [task.described, *_top_card(task)], "Is this allowed?")
        said = _feedback(sitting) if sitting.grade else said
        offered = [*(reasons if sitting.half_answered else answers), sitting.help_button]
        buttons = sitting.closing_buttons if sitting.finished else offered
        return replace(
            said, show=play if task.can_be_laid else None, buttons=buttons, finished=True
        )

    def respond(move: TableMove) -> Feedback | None:
        if sitting.finished:
            sitting.pressed = move.button
            return None
        if grade := (answers | reasons).get(move.button):
            sitting.note(grade(), move.attempt, said=move.button)
        elif move.button in (HINT, SHOW_ANSWER):
            sitting.help(move.attempt)
        return standing()

    if sitting.key not in st.session_state:
        sitting.restored = standing()
    card_table(
        task.position,
        key=sitting.key,
        respond=respond,
        feedback=sitting.restored,
        see_pile=bool(play.lay or play.discard),
        seats=next_seat(task.position),
    )


def _top_card(task: LegalTask) -> list[str]:
    """Once a claim lies on the table, nothing else shows which card came from the pile."""
    lifted = task.verdict.play.claim and task.can_be_laid
    return [f"Its top card was {spoken(task.position.pile[-1:])}."] if lifted else []


def pick(task: PickTask, sitting: Sitting) -> None:
    def respond(picked: Picked) -> Feedback | None:
        if sitting.finished:
            sitting.pressed = picked.button
            return None
        if picked.button == CHECK:
            sitting.note(task.grade(picked.cards), picked.attempt, cards=write_cards(picked.cards))
        else:
            sitting.help(picked.attempt)
        assert sitting.grade
        if sitting.grade.outcome is Outcome.SHOWN:
            return replace(_feedback(sitting), chosen=sitting.grade.cards)
        return replace(_feedback(sitting), wrong=sitting.grade.cards)

    if sitting.finished and sitting.key not in st.session_state:
        sitting.begin_again()
    pick_cards(task.exercise.cards, key=sitting.key, buttons=_buttons(sitting), respond=respond)
