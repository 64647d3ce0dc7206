"""What the table says about a sitting, whatever kind of exercise it is."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from trainer.content.kinds import Button, DiscardTask, FindAllTask, LegalTask
from trainer.content.kinds.grades import Outcome
from trainer.ui.catalogue import catalogue
from trainer.ui.exercise.sitting import Sitting
from trainer.ui.table import Feedback, FeedbackLine, Picked, TableMove, Tone
from trainer.ui.table.buttons import HINT, SHOW_ANSWER, TRY_AGAIN
from trainer.ui.table.quiz import QuizAnswer
from trainer.ui.visitor import settings
from trainer.ui.widgets import links

_Move = TypeVar("_Move", TableMove, Picked, QuizAnswer)

_TONES = {
    Outcome.ILLEGAL: Tone.ILLEGAL,
    Outcome.SHORT: Tone.SHORT,
    Outcome.PROGRESS: Tone.SOLVED,
    Outcome.SOLVED: Tone.SOLVED,
    Outcome.SHOWN: Tone.NOTE,
    Outcome.NOTE: Tone.NOTE,
}


def buttons_for(sitting: Sitting) -> list[str]:
    task = sitting.task
    if sitting.finished:
        return [sitting.origin.next_label, TRY_AGAIN]
    if isinstance(task, FindAllTask):
        return [task.buttons[bool(sitting.found)].label, sitting.help_button]
    if isinstance(task, LegalTask):
        answers = task.reason_buttons if sitting.half_answered else task.verdict_buttons
        return [*(button.label for button in answers), sitting.help_button]
    return [sitting.help_button]


def verdict_on(sitting: Sitting) -> Feedback | None:
    if not (grade := sitting.grade):
        return None
    # A lesson would name the rulebook's general source in verdict after verdict.
    in_a_lesson = sitting.origin.item.startswith(("lesson:", "test:"))
    unsaid = sitting.task.rules.book.source if in_a_lesson else ""
    remarks = [
        FeedbackLine(remark.text, "" if remark.source == unsaid else remark.source)
        for remark in sitting.remarks
    ]
    shown = grade.outcome is Outcome.SHOWN
    return Feedback(
        _TONES[grade.outcome],
        [*remarks, *_chart_below(sitting), *_lessons_behind_faults(sitting)],
        grade.title,
        faults=grade.faults,
        clear=grade.outcome is Outcome.PROGRESS,
        show=grade.show,
        wrong=() if shown else grade.cards,
        chosen=grade.cards if shown else None,
        buttons=buttons_for(sitting),
        finished=sitting.finished,
        main=sitting.origin.next_label,
        answer=_answered(sitting),
        credit=sitting.origin.credit if sitting.finished else "",
        asking=None if sitting.finished else sitting.task,
    )


def responder(
    sitting: Sitting,
    take: Callable[[_Move], None],
    standing: Callable[[Sitting], Feedback | None] = verdict_on,
) -> Callable[[_Move], Feedback | None]:
    """For a table's `respond`. Once the sitting is finished, only its closing buttons count."""

    def respond(move: _Move) -> Feedback | None:
        if sitting.finished:
            sitting.pressed = move.button
            return None
        if move.button in (HINT, SHOW_ANSWER):
            sitting.help(move.attempt)
        else:
            take(move)
        return standing(sitting)

    return respond


def _answered(sitting: Sitting) -> int | None:
    """The number that was typed, or the place of the choice that was tapped."""
    answer, buttons = sitting.answer, sitting.task.buttons
    if isinstance(answer, Button) and answer in buttons:
        return buttons.index(answer)
    return answer if isinstance(answer, int) else None


def _chart_below(sitting: Sitting) -> list[str]:
    charted = sitting.finished and isinstance(sitting.task, DiscardTask)
    return ["Each card’s risk is below the table."] if charted else []


def _lessons_behind_faults(sitting: Sitting) -> Iterator[FeedbackLine]:
    """None for a fault that the learner has just named, or is being tested on."""
    rules, grade, item = sitting.task.rules, sitting.grade, sitting.origin.item
    if not grade or grade.outcome is Outcome.SOLVED or item.startswith("test:"):
        return
    course = catalogue().course(rules)
    for fault in grade.faults:
        lesson = course.teaching(fault.rule)
        if lesson and not item.startswith(f"lesson:{lesson.id}#") and links.has_page("learn"):
            query = course.link_to_teaching(fault.rule) | settings.link_to_rules(rules)
            yield FeedbackLine(
                f"The lesson on this: {lesson.title}", href=links.href("learn", **query)
            )
            return
