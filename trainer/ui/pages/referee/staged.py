"""The cards that lie on the referee's table, which the browser reports as they are moved."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress

import streamlit as st

from trainer.engine.position import Position
from trainer.formats.links import write_params
from trainer.ui import assets
from trainer.ui.pages.referee.case import Case
from trainer.ui.runtime.components import hidden, mount
from trainer.ui.table.display import TableDisplay
from trainer.ui.table.moves import play_of, read_staging

_KEY = "referee-staged"
_RECEIVED = "referee-staged-heard"


def receive_staged(case: Case) -> None:
    """Takes each report once, and only if it is about this position."""
    state = st.session_state.get(_KEY)
    report = state.get("staged") if isinstance(state, Mapping) else None
    if not isinstance(report, Mapping) or report == st.session_state.get(_RECEIVED):
        return
    st.session_state[_RECEIVED] = report
    if case.position and report.get("table") == _name_of(case.position):
        display = TableDisplay(case.position, see_pile=True)
        with suppress(ValueError):
            case.stage(play_of(read_staging(report.get("staging"), display), display))


def watch_staged(case: Case) -> None:
    with hidden(_KEY):
        data = {"table": case.position and _name_of(case.position)}
        mount("referee_staged", assets.read(__file__, "staged.js"), data, key=_KEY, event="staged")


def _name_of(position: Position) -> str:
    return hashlib.sha256(repr(write_params(position)).encode()).hexdigest()[:16]
