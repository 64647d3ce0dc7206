"""Mounts the component, and delivers each message from the browser exactly once."""

import hashlib
import json
import uuid
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from trainer.ui.table.faces import face_css
from trainer.ui.table.feedback import Feedback, Resumed

_WEB = Path(__file__).parent / "web"
_SCRIPTS = ("dom", "staging", "dock", "felt", "table", "game", "choosing", "main")
_LONGEST_ATTEMPT_ID = 64

Data = dict[str, Any]


@cache
def _script() -> str:
    return "\n".join((_WEB / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)


@cache
def card_css() -> str:
    """For the page's style sheet, so that still cards and the table share it."""
    sheets = (path.read_text(encoding="utf-8") for path in sorted(_WEB.glob("*.css")))
    return "\n".join((*sheets, face_css()))


def packed(data: Data) -> Data:
    """Streamlit imports pandas to look for tables in a list or a dict, but passes over a tuple.
    That import would cost the first visit half a second, and the server 90 MB.
    """
    return {"deal": data["deal"], "whole": (data,)}


@dataclass
class Exchange:
    """What one table remembers between runs of the page."""

    key: str
    # Tells one position from the next. The browser keeps its staging while this is the same.
    deal: str = ""
    reply: Data | None = None
    # Whatever the caller last passed in, to notice when it changes.
    given: object = None
    answered: deque[str] = field(default_factory=lambda: deque(maxlen=20))
    late: object = None

    @classmethod
    def at(cls, key: str, showing: object) -> "Exchange":
        # Streamlit keeps a double underscore for its own use in a component's key.
        key = key.replace("__", "_-")
        exchange: Exchange = st.session_state.setdefault(f"{key}:exchange", cls(key))
        deal = hashlib.sha256(json.dumps(showing).encode()).hexdigest()[:16]
        if deal != exchange.deal or key not in st.session_state:
            exchange.deal, exchange.reply, exchange.given = deal, None, None
        return exchange

    def receive(self) -> Mapping[str, Any] | None:
        """The browser's new message about this deal. Call it before `mount`."""
        state = st.session_state.get(self.key)
        message = self.late or (state.get("move") if isinstance(state, Mapping) else None)
        self.late = None
        if not self._is_new(message):
            return None
        assert isinstance(message, Mapping)
        self.answered.append(message["attempt"])
        return message if message.get("deal") == self.deal else None

    def say(self, reply: Data | None) -> None:
        self.reply = reply and {**reply, "id": uuid.uuid4().hex}

    def say_unasked(
        self, given: Feedback | Resumed | None, reply: Callable[[Feedback], Data]
    ) -> None:
        """Says it only if it is not what was given last time."""
        if given == self.given:
            return
        self.given = given
        said = given.feedback if isinstance(given, Resumed) else given
        self.say(reply(said) | {"resumed": isinstance(given, Resumed)} if said else None)

    def mount(self, mode: str, data: Data) -> None:
        component: Callable[..., Any] = st.components.v2.component(
            "card_table", js=_script(), isolate_styles=False
        )
        envelope = {
            "mode": mode,
            "deal": self.deal,
            "reply": self.reply,
            "answered": self.answered[-1] if self.answered else None,
        }
        result = component(key=self.key, data=packed(data | envelope), on_move_change=lambda: None)
        # After a server restart, the first message shows only in the return value.
        if self._is_new(result.get("move")):
            self.late = result["move"]
            st.rerun()

    def _is_new(self, message: object) -> bool:
        attempt = message.get("attempt") if isinstance(message, Mapping) else None
        return (
            isinstance(attempt, str)
            and 0 < len(attempt) <= _LONGEST_ATTEMPT_ID
            and attempt not in self.answered
        )

    def offered(self, buttons: list[str]) -> list[str]:
        """The extra buttons on show, which the last reply may have replaced."""
        replaced = self.reply and self.reply["buttons"]
        return replaced if isinstance(replaced, list) else buttons
