"""Buttons that give a PDF, on the size of paper that this browser last chose."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from trainer import printing
from trainer.content.lessons.reading import Reading
from trainer.engine.rulebook import Rules
from trainer.files.names import file_stem
from trainer.printing import Paper
from trainer.ui.runtime.cookies import recall
from trainer.ui.runtime.downloads import download_button


def usual_paper() -> Paper:
    letter = (st.context.locale or "").endswith(("-US", "-CA", "-MX"))
    return next((p for p in Paper if p == recall("paper")), Paper.LETTER if letter else Paper.A4)


def pdf_button(
    label: str,
    about: str,
    make: Callable[[], bytes],
    *,
    primary: bool = True,
    key: str | None = None,
) -> None:
    name = f"{file_stem(about)}-{file_stem(label)}.pdf"
    download_button(label, make, name, "application/pdf", primary=primary, key=key)


def notes_button(reading: Reading, rules: Rules) -> None:
    make = partial(printing.lesson_notes, reading, rules, usual_paper())
    pdf_button("Lesson notes", reading.lesson.title, make)
