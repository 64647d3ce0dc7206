"""The author's own words, and where the puzzle is filed. Nearly all may be left as suggested."""

from functools import partial

import streamlit as st

from trainer.content.authoring.puzzles.diagnostics import PuzzleAssessment
from trainer.content.authoring.puzzles.suggestions import suggest_themes
from trainer.content.exercise import MOST_HINTS, Kind
from trainer.content.kinds import Task
from trainer.content.themes import LEVELS, Theme
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.pages.desk.puzzles.choices import choices
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.wording.options import WORDING, state


def words(draft: Editable, kind: Kind | None, checked: PuzzleAssessment) -> None:
    task = checked.posed.home if checked.posed else None
    fields.line(
        draft, ("title",), "Title", checked.suggestions.get("title", ""), fields.LONGEST_TITLE
    )
    exercise_words(draft, kind, task)
    with st.container(horizontal=True, key="editor-filing"):
        _theme_and_level(draft, checked)
    with st.expander("Lesson, credit and rules", key="editor-more", on_change="rerun") as more:
        if more.open:
            _more(draft, checked)


def exercise_words(draft: Editable, kind: Kind | None, task: Task | None) -> None:
    fields.passage(draft, ("question",), "Question", task.usual_question() if task else "")
    with slot():
        if kind is Kind.FIND_ALL:
            fields.tick(draft, ("tell_count",), "Tell them how many there are to find", usual=True)
        if kind in (Kind.JUDGEMENT, Kind.QUESTION, Kind.DECISION):
            choices(draft, with_plays=kind is Kind.DECISION)
        if kind in (Kind.JUDGEMENT, Kind.DECISION) and not draft.manuscript.get("estimate"):
            fields.line(draft, ("advice_from",), "Whose advice is it?", "the author of this puzzle")
    _hints(draft)
    fields.passage(draft, ("explanation",), "Explanation, shown at the end")


def _hints(draft: Editable) -> None:
    hints = [fields.as_words(hint) for hint in fields.as_list(draft.manuscript.get("hint"))]

    def write(place: int, new: str) -> None:
        kept = [hint for hint in (*hints[:place], new.strip(), *hints[place + 1 :]) if hint]
        draft.set(("hint",), kept[0] if len(kept) == 1 else kept or None)

    with slot():
        for place, hint in enumerate([*hints, ""][: max(MOST_HINTS, len(hints))]):
            st.text_input(
                f"Hint {place + 1}" if place else "Hint",
                placeholder="" if place else "The engine adds its own after yours",
                autocomplete="off",
                **fields.bound(draft, f"hint-{place}", hint, partial(write, place)),
            )


def _theme_and_level(draft: Editable, checked: PuzzleAssessment) -> None:
    likely = suggest_themes(checked.posed.home) if checked.posed else []
    themes = {theme.value: theme.label for theme in (*likely, *Theme)}
    levels = {str(level): name for level, name in LEVELS.items()}
    for key, named in (("theme", themes), ("level", levels)):
        suggested = named.get(checked.suggestions.get(key, ""))
        first = f"{suggested} (suggested)" if suggested else "To be suggested"
        fields.menu(draft, (key,), key.capitalize(), {"": first, **named})


def _more(draft: Editable, checked: PuzzleAssessment) -> None:
    lessons = {lesson.id: lesson.title for lesson in catalogue().lessons.values()}
    fields.menu(draft, ("lesson",), "The lesson that it follows best", {"": "None", **lessons})
    fields.line(draft, ("credit",), "Where the hand comes from", "Such as: Tuesday’s club night")
    written = fields.as_words(draft.manuscript.get("leans_on"))
    named = list(dict.fromkeys(filter(None, map(str.strip, written.split(",")))))
    st.multiselect(
        "Rules that your words rely on. It is offered only where these are the same",
        list(dict.fromkeys([*WORDING, *named])),
        format_func=lambda name: WORDING[name].title if name in WORDING else name.replace("_", " "),
        placeholder="None",
        **fields.bound(draft, "leans-on", named, lambda new: draft.set(("leans_on",), new or None)),
    )
    if checked.posed and (options := checked.posed.puzzle.options) and options.given:
        text.paragraph("This puzzle has house rules of its own. Change them under “As text”.")
        text.bullets(state(checked.posed.home.rules, option) for option in options.given)
