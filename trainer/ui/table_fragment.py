"""Lets a tap at a table run just the table, for as long as the page around it still holds."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from trainer.catalogue.snapshot import Catalogue
from trainer.engine.rulebook import Rules
from trainer.store.classes.weeks import Week
from trainer.store.learners import Learner
from trainer.ui.account import sign_in
from trainer.ui.catalogue import catalogue
from trainer.ui.runtime.cookies import remembered
from trainer.ui.runtime.fragments import fragment, pass_tap_to_page, running_alone
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import current_learner
from trainer.ui.visitor.read_cache import caching_reads


class _Circumstances(NamedTuple):
    """All that a page rests on besides its address. Another tab, or the desk, may change it."""

    learner: Learner | None
    catalogue: Catalogue
    rules: Rules
    homework: Week | None
    cookies: dict[str, str]


def table_fragment(show: Callable[[], None]) -> None:
    """`show` draws the table, and all else that a tap there can change, but no download button."""
    drawn_for, address = _circumstances(), {}

    def draw() -> None:
        nonlocal address
        show()
        address = st.query_params.to_dict()

    @caching_reads()
    def alone() -> None:
        nonlocal drawn_for
        if st.query_params.to_dict() != address or _circumstances() != drawn_for:
            pass_tap_to_page()
        draw()
        if drawn_for.learner is None and (newcomer := current_learner()):
            sign_in.serve(newcomer)
            drawn_for = drawn_for._replace(learner=newcomer)
        # Only the shell writes them.
        if remembered() != drawn_for.cookies:
            st.rerun()

    fragment(lambda: alone() if running_alone() else draw())


def _circumstances() -> _Circumstances:
    return _Circumstances(
        current_learner(),
        catalogue(),
        settings.current_rules(),
        settings.linked_week(),
        remembered(),
    )
