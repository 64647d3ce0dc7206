"""A lesson's check, against the catalogue as it now stands."""

from collections.abc import Sequence
from functools import lru_cache

import streamlit as st

from trainer.catalogue.snapshot import Catalogue
from trainer.content.authoring.lessons.diagnostics import LessonAssessment, assess_lesson
from trainer.content.authoring.lessons.manuscript import LessonManuscript
from trainer.content.authoring.lessons.step_diagnostics import LessonContext
from trainer.content.authoring.lessons.tables import Original, nearest, tables_of
from trainer.content.authoring.manuscript import Manuscript
from trainer.engine.rulebook import Rules
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.editor.routes import TABLE
from trainer.ui.visitor import settings


def check(manuscript: Manuscript) -> LessonAssessment:
    """Its home is the table that the link names, or else the one most like the organiser's."""
    return _check(
        manuscript.text, catalogue(), st.query_params.get(TABLE), settings.current_rules()
    )


def table_looked_at(manuscript: Manuscript) -> Rules:
    """The home that `check` would give it, without the wait."""
    tables = tables_of(manuscript, catalogue().rulebooks)
    return _home(tables, st.query_params.get(TABLE), settings.current_rules())


def table_id(rules: Rules) -> str:
    return f"{rules.book.id}-{rules.players}"


# A long lesson takes a noticeable time to read at every table, and each tap runs the page.
@lru_cache(maxsize=32)
def _check(text: str, known: Catalogue, table: str | None, own: Rules) -> LessonAssessment:
    manuscript = LessonManuscript(text)
    tables = tables_of(manuscript, known.rulebooks)
    original = Original(known.lessons.get(manuscript.words("copy_of").lower()))
    context = LessonContext(
        known.rulebooks, known.posed, original, tables, _home(tables, table, own)
    )
    return assess_lesson(manuscript, context)


def _home(tables: Sequence[Rules], table: str | None, own: Rules) -> Rules:
    return next((one for one in tables if table_id(one) == table), nearest(tables, own))
