"""The form: a lesson's title, its steps, its ending, and who meets it where."""

import streamlit as st

from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.authoring.lessons.tables import in_words
from trainer.content.checks.soundness import every_table
from trainer.content.lessons.course import short_steps
from trainer.content.lessons.minutes import minutes
from trainer.content.themes import Theme
from trainer.files.scalars import split_list
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.notes import show_notes
from trainer.ui.pages.desk.lessons import audience, placing
from trainer.ui.pages.desk.lessons.checking import check
from trainer.ui.pages.desk.lessons.passages import passages
from trainer.ui.pages.desk.lessons.pictures import tap_cards
from trainer.ui.pages.desk.lessons.steps import steps
from trainer.ui.pages.desk.lessons.work import LessonWork
from trainer.ui.pages.desk.printouts import notes_button
from trainer.ui.widgets import text
from trainer.ui.widgets.header import rules_in_words
from trainer.wording.cards import counted


def form(work: LessonWork) -> tuple[LessonAssessment, None]:
    with st.container(key="editor-columns"):
        with st.container():
            fields.line(work, ("title",), "Title", "Such as: Opening", fields.LONGEST_TITLE)
            fields.line(work, ("summary",), "A line about it, for the list of lessons")
            with st.container():
                audience.look_at_a_table(work)
            steps(work)
            _ending(work)
        # Taps on the cards arrive as they are drawn, so the check comes after them.
        checked = check(work.manuscript)
        with st.container(key="editor-answers"):
            text.heading("The check", 2, tab_stop=True)
            with st.container():
                show_notes(checked.notes)
            audience.tell_if_narrowed(work)
            findings(work, checked)
        with st.container():
            placing.where_it_goes(work, checked)
            audience.who_it_is_for(work, checked)
    return checked, None


def findings(work: LessonWork, checked: LessonAssessment) -> None:
    if checked.sound and (reading := checked.reading(work.table)) and reading.screens:
        taking = counted(minutes(short_steps(reading)), "minute")
        text.paragraph(f"{how_many_steps(work, checked)}, about {taking}.")
        text.paragraph(f"It is for {tables(work, checked)}.")
        text.heading("To print", 3)
        notes_button(reading, work.table)


def tables(work: LessonWork, checked: LessonAssessment) -> str:
    if len(checked.context.tables) == 1:
        return rules_in_words(work.table)
    return in_words(checked.context.tables, every_table(work.books))


def how_many_steps(work: LessonWork, checked: LessonAssessment) -> str:
    reading = checked.reading(work.table)
    if not (reading and (screens := short_steps(reading))):
        return "No step is shown at this table"
    extras = len(reading.screens) - len(screens)
    steps = counted(len(screens), "step") + (f" and {counted(extras, 'extra')}" if extras else "")
    return steps.capitalize()


def _ending(work: LessonWork) -> None:
    seen_at = check(work.manuscript).context.tables
    text.heading("The ending", 2)
    passages(work, ("recap",), "A point to remember", seen_at, one_to_a_line=True)
    with st.expander("More about the lesson", key="lesson-more", on_change="rerun") as more:
        if more.open:
            passages(work, ("can",), "“You can now…”", seen_at, one_to_a_line=True)
            _themes(work)
            written = fields.as_words(work.manuscript.get("cards"), " ")
            cards = tap_cards("Its picture in the list", work.table, f"map-{work.id}", written)
            if cards != written:
                work.set(("cards",), cards or None)


def _themes(work: LessonWork) -> None:
    labels = {theme.value: theme.label for theme in Theme}
    written = fields.as_list(split_list(work.manuscript.get("themes")))
    chosen = list(dict.fromkeys(filter(None, map(fields.as_words, written))))
    st.multiselect(
        "Afterwards, offer puzzles on",
        list(dict.fromkeys([*labels, *chosen])),
        format_func=lambda theme: labels.get(theme, theme),
        placeholder="No theme",
        **fields.bound(work, "themes", chosen, lambda new: work.set(("themes",), new or None)),
    )
