"""Trims what Streamlit itself spends on every run of a page."""

from collections import deque
from functools import cache, partial
from typing import Any

from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunner, ScriptRunnerEvent

# Seconds for which a slow page keeps back what it has drawn so far.
_LONGEST_HOLD = 0.1


def speed_up() -> None:
    _make_the_theme_once()
    AppSession._on_scriptrunner_event = _pass_on_in_batches  # type: ignore[method-assign, assignment]


def _make_the_theme_once() -> None:
    """Streamlit reads through all of its settings six times at the start of each run."""
    populate = app_session._populate_theme_msg

    @cache
    def theme(section: str) -> CustomThemeConfig:
        made = CustomThemeConfig()
        populate(made, section)
        return made

    def copy(msg: CustomThemeConfig, section: str = "theme") -> None:
        # Even an empty copy would count as a theme.
        if theme(section).ListFields():
            msg.MergeFrom(theme(section))

    app_session._populate_theme_msg = copy


def _pass_on_in_batches(
    session: AppSession, sender: ScriptRunner | None, event: ScriptRunnerEvent, **details: Any
) -> None:
    """Streamlit wakes the server's thread for each element, which then looks at every session."""
    held = vars(session).setdefault("held_events", deque())
    held.append(partial(session._handle_scriptrunner_event_on_event_loop, sender, event, **details))

    def pass_on() -> None:
        while held:
            held.popleft()()

    def pass_on_later() -> None:
        session._event_loop.call_later(_LONGEST_HOLD, pass_on)

    if event is not ScriptRunnerEvent.ENQUEUE_FORWARD_MSG:
        session._call_soon_on_event_loop(pass_on)
    elif len(held) == 1:
        session._call_soon_on_event_loop(pass_on_later)
