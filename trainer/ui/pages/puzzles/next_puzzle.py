"""Where Next leads this learner."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NoReturn

import streamlit as st

from trainer.content.puzzles import Puzzle
from trainer.progress.practice.next_puzzle import NextPuzzle, PuzzleChooser
from trainer.progress.practice.selections import Selection
from trainer.store.learners.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.runtime.address import step_to
from trainer.ui.visitor import settings
from trainer.ui.visitor.ladder import my_climb
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.visitor.progress import my_reviews

LABEL = "Next puzzle"


def chooser(attempts: Sequence[Attempt]) -> PuzzleChooser:
    rules = settings.current_rules()
    return PuzzleChooser(attempts, catalogue(), rules, datetime.now(UTC), my_climb())


def suggestion(selection: Selection | None = None, after: Puzzle | None = None) -> NextPuzzle:
    """From the selection, for as long as it has any."""
    attempts = my_attempts()
    choosing = chooser(attempts)
    within = choosing.within(selection, after) if selection else None
    return within or choosing.anything(my_reviews(attempts).due)


def go_on(selection: Selection | None = None, after: Puzzle | None = None) -> NoReturn:
    step_to(**suggestion(selection, after).query)


def is_mixed() -> bool:
    """Whether the review or drill on show was suggested, and not asked for."""
    return bool(st.query_params.get("mixed"))
