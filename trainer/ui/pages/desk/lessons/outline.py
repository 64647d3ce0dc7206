"""A step at a glance, as it reads at one table."""

from collections.abc import Iterator
from html import escape

import streamlit as st

from trainer.content.authoring.assessment import NoteKind
from trainer.content.authoring.lessons import blanks
from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.authoring.lessons.manuscript import STEPS
from trainer.content.authoring.lessons.step_names import step_names
from trainer.content.lessons import Step
from trainer.content.puzzles import Puzzle
from trainer.engine.rulebook import Rules
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.conditions import who_sees
from trainer.ui.pages.desk.lessons.deal import deal_in_words
from trainer.ui.table import CardGroup, CardRow
from trainer.ui.table.rows import cards_html
from trainer.wording.cards import sentence

_SIGNS = {NoteKind.FAULT: "✕", NoteKind.TO_DO: "Still to do:", NoteKind.CAUTION: "!"}


def name(checked: LessonAssessment, place: str) -> str:
    extra = checked.manuscript.says_yes(STEPS, place, "extra")
    numbered = step_names(checked.manuscript, checked.context.home)[place]
    return sentence(numbered) + (", an extra" if extra else "")


def show_step(checked: LessonAssessment, place: str, *, for_whom: bool = False) -> None:
    found, written = checked.steps[place], checked.manuscript.get(STEPS, place)
    rules = checked.table_for(place)
    lines = [f"<p><b>{name(checked, place)}</b></p>"]
    if step := found.step:
        lines += _body(checked, place, step, rules)
    else:
        said = fields.as_words(checked.manuscript.get(STEPS, place, "say"))
        lines.append(_line(blanks.shown(said)))
    if for_whom or checked.context.home not in found.tables:
        lines.append(_line(who_sees(written, checked.context.tables), "tx-small ls-elsewhere"))
    lines += (_line(f"{_SIGNS[note.kind]} {note.message}", "ls-note") for note in found.notes)
    st.html(f'<div class="tx-text ls-step">{"".join(lines)}</div>')


def _body(checked: LessonAssessment, place: str, step: Step, rules: Rules) -> Iterator[str]:
    said = [passage for passage in step.say if passage.applies(rules)] or step.say[:1]
    yield _line(" ".join(blanks.read_at(passage.text, rules) for passage in said))
    shown = (one for one in step.show if one.applies(rules))
    if groups := [CardGroup(one.cards, blanks.read_at(one.caption, rules)) for one in shown]:
        yield cards_html([CardRow(groups)], small=True)
    screen = checked.steps[place].screens.get(rules)
    if step.deal:
        yield _line(deal_in_words(step.deal))
    elif screen and screen.task:
        exercise = screen.task.exercise
        what = (
            f"The puzzle “{exercise.title}”" if isinstance(exercise, Puzzle) else "They are asked"
        )
        yield _line(f"{what}: {screen.task.question}", "tx-small")
    elif step.do:
        asked = blanks.read_at(step.do.question, rules) or "to do an exercise"
        yield _line(f"They are asked: {asked}", "tx-small")


def _line(words: str, look: str = "") -> str:
    return words and f'<p class="{look}">{escape(words)}</p>'
