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
from trainer.ui.pages.desk.lessons import audience, placement
from trainer.ui.pages.desk.lessons.checks import check
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.pages.desk.lessons.passages import passages
from trainer.ui.pages.desk.lessons.pictures import tap_cards
from trainer.ui.pages.desk.lessons.step_list import steps
from trainer.ui.pages.desk.printouts import notes_button
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.ui.widgets.header import rules_in_words
from trainer.wording.cards import counted


def form(draft: LessonDraft) -> tuple[LessonAssessment, None]:
    with st.container(key="editor-columns"):
        with st.container():
            fields.line(draft, ("title",), "Title", "Such as: Opening", fields.LONGEST_TITLE)
            fields.line(draft, ("summary",), "A line about it, for the list of lessons")
            with slot():
                audience.table_menu(draft)
            steps(draft)
            _ending(draft)
        # Taps on the cards arrive as they are drawn, so the check comes after them.
        checked = check(draft.manuscript)
        with st.container(key="editor-answers"):
            text.heading("The check", 2, tab_stop=True)
            with slot():
                show_notes(checked.notes)
            audience.tell_if_narrowed(draft)
            findings(checked)
        with st.container():
            placement.placement_form(draft)
            audience.audience_form(draft, checked)
    return checked, None


def findings(checked: LessonAssessment) -> None:
    home = checked.context.home
    if checked.sound and (reading := checked.reading(home)) and reading.screens:
        taking = counted(minutes(short_steps(reading)), "minute")
        text.paragraph(f"{how_many_steps(checked)}, about {taking}.")
        text.paragraph(f"It is for {tables(checked)}.")
        text.heading("To print", 3)
        notes_button(reading, home)


def tables(checked: LessonAssessment) -> str:
    if len(checked.context.tables) == 1:
        return rules_in_words(checked.context.home)
    return in_words(checked.context.tables, every_table(checked.context.books))


def how_many_steps(checked: LessonAssessment) -> str:
    reading = checked.reading(checked.context.home)
    if not (reading and (screens := short_steps(reading))):
        return "No step is shown at this table"
    extras = len(reading.screens) - len(screens)
    steps = counted(len(screens), "step") + (f" and {counted(extras, 'extra')}" if extras else "")
    return steps.capitalize()


def _ending(draft: LessonDraft) -> None:
    seen_at = check(draft.manuscript).context.tables
    text.heading("The ending", 2)
    passages(draft, ("recap",), "A point to remember", seen_at, one_to_a_line=True)
    with st.expander("More about the lesson", key="lesson-more", on_change="rerun") as more:
        if more.open:
            passages(draft, ("can",), "“You can now…”", seen_at, one_to_a_line=True)
            _themes(draft)
            written = fields.as_words(draft.manuscript.get("cards"), " ")
            cards = tap_cards("Its picture in the list", draft.table, f"map-{draft.id}", written)
            if cards != written:
                draft.set(("cards",), cards or None)


def _themes(draft: LessonDraft) -> None:
    labels = {theme.value: theme.label for theme in Theme}
    written = fields.as_list(split_list(draft.manuscript.get("themes")))
    chosen = list(dict.fromkeys(filter(None, map(fields.as_words, written))))
    st.multiselect(
        "Afterwards, offer puzzles on",
        list(dict.fromkeys([*labels, *chosen])),
        format_func=lambda theme: labels.get(theme, theme),
        placeholder="No theme",
        **fields.bound(draft, "themes", chosen, lambda new: draft.set(("themes",), new or None)),
    )
