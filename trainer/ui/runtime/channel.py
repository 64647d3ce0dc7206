"""Delivers each message from a component exactly once, even across a restart of the server."""

import hashlib
import json
import uuid
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self, TypeGuard

import streamlit as st

from trainer.ui.runtime.components import Data, mount
from trainer.ui.runtime.widget_state import was_on_page

_LONGEST_ATTEMPT_ID = 64


@dataclass
class Channel:
    """What one component remembers between runs of the page."""

    key: str
    # Tells one position from the next. The browser keeps its staging while this is the same.
    deal: str = ""
    reply: Data | None = None
    # Whatever the caller last passed in, to notice when it changes.
    given: object = None
    answered: deque[str] = field(default_factory=lambda: deque(maxlen=20))
    late: object = None

    @classmethod
    def at(cls, key: str, showing: object) -> Self:
        # Streamlit keeps a double underscore for its own use in a component's key.
        key = key.replace("__", "_-")
        channel: Self = st.session_state.setdefault(f"{key}:channel", cls(key))
        deal = hashlib.sha256(json.dumps(showing).encode()).hexdigest()[:16]
        if deal != channel.deal or not was_on_page(key):
            channel.deal, channel.reply, channel.given = deal, None, None
        return channel

    def receive(self) -> Mapping[str, Any] | None:
        """The browser's new message about this deal. Call it before `mount`."""
        state = st.session_state.get(self.key)
        message = self.late or (state.get("move") if isinstance(state, Mapping) else None)
        self.late = None
        if not self._is_new(message):
            return None
        self.answered.append(message["attempt"])
        return message if message.get("deal") == self.deal else None

    def say(self, reply: Data | None) -> None:
        self.reply = reply and {**reply, "id": uuid.uuid4().hex}

    def mount(self, name: str, script: str, data: Data) -> bool:
        """Whether the page must run again, for a message that `receive` could not see."""
        data = data | {"deal": self.deal}
        message = mount(name, script, data, key=self.key, event="move")
        # After a server restart, the first message shows only in the return value.
        if unseen := self._is_new(message):
            self.late = message
        return unseen

    def _is_new(self, message: object) -> TypeGuard[Mapping[str, Any]]:
        attempt = message.get("attempt") if isinstance(message, Mapping) else None
        return (
            isinstance(attempt, str)
            and 0 < len(attempt) <= _LONGEST_ATTEMPT_ID
            and attempt not in self.answered
        )
