"""The tables that a lesson is for, and the one that it is being looked at for."""

import streamlit as st

from trainer.content.authoring.lessons.conditions import UNLESS, WHEN, is_conditional
from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.authoring.lessons.tables import kept_to
from trainer.content.checks.soundness import every_table
from trainer.engine.rulebook import Rules
from trainer.files.lines import lookup
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.conditions import change_who_sees, who_sees
from trainer.ui.pages.desk.editor.routes import TABLE
from trainer.ui.pages.desk.lessons.checks import check, table_id
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.runtime.address import amend
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.ui.widgets.header import rules_in_words
from trainer.ui.widgets.inputs import menu

_ANY = ""


def table_menu(draft: LessonDraft) -> None:
    def look_at(table: str) -> None:
        # Its exercises are tied to their answers at the table that they were written for.
        draft.restore(check(draft.manuscript).finished())
        amend(**{TABLE: table})

    tables = check(draft.manuscript).context.tables
    if len(tables) > 1:
        menu(
            "It reads differently under other rules. You are looking at it for",
            {table_id(rules): rules_in_words(rules) for rules in tables},
            width=480,
            **fields.bound(draft, "table", table_id(draft.table), look_at),
        )


def audience_form(draft: LessonDraft, checked: LessonAssessment) -> None:
    manuscript = draft.manuscript
    book = draft.books.get(manuscript.words("rules").lower())
    books = {id: f"Only {one.name}" for id, one in draft.books.items()} | {_ANY: "Every rulebook"}
    counts = book.players if book else sorted({one.players for one in every_table(draft.books)})
    players = {str(count): f"Only {count} players" for count in counts} | {_ANY: "Any number"}
    text.heading("Who is it for?", 2)
    with st.container(horizontal=True, key="editor-filing"):
        _menu(draft, "rules", "Rulebook", books)
        _menu(draft, "players", "Players", players)
    text.paragraph(_advice(checked), small=True)
    condition = {key: lookup(manuscript.document.data, key) for key in (WHEN, UNLESS)}
    if is_conditional(condition):
        with st.expander("It is taught only under some rules"):
            text.paragraph(who_sees(condition, every_table(draft.books)))
            change_who_sees(
                "lesson",
                condition,
                lambda new: draft.edit({(key,): new.get(key) for key in condition}),
            )


def _menu(draft: LessonDraft, key: str, label: str, choices: dict[str, str]) -> None:
    def choose(chosen: str) -> None:
        changed = check(draft.manuscript).finished().changed((key,), chosen or None)
        book = draft.books.get(chosen) if key == "rules" else None
        if book and changed.words("players") not in ("", *map(str, book.players)):
            changed = kept_to(changed, book.rules())
        elif key == "rules" and not chosen:
            changed = changed.changed(("players",), None)
        draft.restore(changed)

    written = draft.manuscript.words(key).lower()
    labels = choices | {written: choices.get(written, "One that has gone")}
    menu(label, labels, filter_mode=None, **fields.bound(draft, key, written, choose))


def _advice(checked: LessonAssessment) -> str:
    if len(checked.context.tables) < 2:
        return "Learners with other rules don’t meet it, so your words can’t mislead them."
    if checked.context.original.says_all_of(checked.manuscript):
        return (
            "Its words follow each table’s rules. Once you change any, it will be kept to the "
            "table that you are looking at, until you say here that they hold elsewhere."
        )
    return (
        "The app checks the cards at each of these tables, but it can’t check your own words. "
        "Please read them for each, with the menu above the steps."
    )


def tell_if_narrowed(draft: LessonDraft) -> None:
    with slot():
        if draft.narrowed and draft.manuscript.get("rules"):
            text.notice(
                f"Now that it has words of yours, it is only for {rules_in_words(draft.table)}. "
                "Other tables keep the original. You can change that under “Who is it for?”"
            )


def make_for(draft: LessonDraft, rules: Rules) -> None:
    draft.restore(kept_to(check(draft.manuscript).finished(), rules))
