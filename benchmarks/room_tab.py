"""A browser's tab without the browser: it speaks Streamlit's own messages over the websocket."""

import base64
import gzip
import json
import time
import uuid
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlencode

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.room_server import Server

_TROUBLE = ("something went wrong", "isn’t being saved")
NOTHING_STAGED = {"melds": [], "discard": None}


class Tab:
    """Each step returns the seconds from sending it until the page has finished."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._path = self._query = self._page_hash = ""
        self._cached: dict[str, Element] = {}
        self.elements: list[Element] = []
        self.runs = self.bytes = 0

    async def open(self, path: str = "", **query: str) -> float:
        self._path, self._query, self._page_hash = path, urlencode(query), ""
        return await self._run()

    async def press(self, label: str) -> float:
        button = next(one.button for one in self.elements if one.button.label == label)
        return await self._run(WidgetState(id=button.id, trigger_value=True))

    async def type(self, label: str, words: str) -> float:
        box = next(one.text_input for one in self.elements if one.text_input.label == label)
        return await self._run(WidgetState(id=box.id, string_value=words))

    async def move(self, button: str, staging: Mapping[str, Any], attempt: str = "") -> float:
        """Presses a button of the card table."""
        attempt = attempt or uuid.uuid4().hex
        move = {"attempt": attempt, "button": button, "staging": staging}
        event = {"event": "move", "value": move | {"deal": self.table["deal"]}}
        trigger = _make_trigger_id(self._tables()[0].id, "events")
        return await self._run(WidgetState(id=trigger, json_trigger_value=json.dumps([event])))

    @property
    def table(self) -> dict[str, Any]:
        """What the card table has been sent, or nothing if there is none."""
        return next((json.loads(one.json)["whole"][0] for one in self._tables()), {})

    @property
    def file(self) -> bytes:
        """What the last step gave the browser to save."""
        mounted = (one.bidi_component for one in self.elements)
        sent = next(json.loads(one.json) for one in mounted if one.component_name == "download")
        return gzip.decompress(base64.b64decode(sent["packed"]))

    def says(self, words: str) -> bool:
        return any(words in one.html.body or words in one.toast.body for one in self.elements)

    def _tables(self) -> list[Any]:
        mounted = (one.bidi_component for one in self.elements)
        return [one for one in mounted if one.component_name == "card_table"]

    async def _run(self, *widgets: WidgetState) -> float:
        asked = BackMsg()
        state = asked.rerun_script
        state.page_name, state.page_script_hash = self._path, self._page_hash
        state.query_string = self._query
        state.widget_states.widgets.extend(widgets)
        state.cached_message_hashes.extend(self._cached)
        started = time.perf_counter()
        await self._socket.send(asked.SerializeToString())
        while not self._hear(await self._socket.recv(decode=False)):
            pass
        taken = time.perf_counter() - started
        failed = any(one.HasField("exception") for one in self.elements)
        assert not failed and not any(map(self.says, _TROUBLE)), f"/{self._path}?{self._query}"
        return taken

    def _hear(self, sent: bytes) -> bool:
        """Whether the page has finished."""
        message = ForwardMsg.FromString(sent)
        self.bytes += len(sent)
        match message.WhichOneof("type"):
            case "new_session":
                self.elements = []
                self.runs += 1
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "ref_hash":
                self.elements.append(self._cached[message.ref_hash])
            case "delta" if message.delta.HasField("new_element"):
                self.elements.append(message.delta.new_element)
                # A browser, too, keeps a large element for the next few runs.
                if message.metadata.cacheable:
                    self._cached[message.hash] = message.delta.new_element
            case "script_finished" if (
                message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
            ):
                shown = self.elements
                self._cached = {name: one for name, one in self._cached.items() if one in shown}
                return True
        return False


@asynccontextmanager
async def new_tab(server: Server, **cookies: str) -> AsyncIterator[Tab]:
    jar = "; ".join(f"canasta_{name}={value}" for name, value in cookies.items())
    async with connect(
        f"{server.url.replace('http', 'ws')}/_stcore/stream",
        subprotocols=["streamlit"],
        additional_headers={"Cookie": jar, "Origin": server.url},
        proxy=None,
        max_size=None,
        open_timeout=None,
        ping_interval=None,
    ) as socket:
        yield Tab(socket)
