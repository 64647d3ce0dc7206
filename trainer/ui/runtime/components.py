"""Runs our own scripts in Streamlit's page."""

import json
from functools import cache
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.elements.lib.layout_utils import LayoutConfig
from streamlit.elements.lib.utils import compute_and_register_element_id
from streamlit.proto.BidiComponent_pb2 import BidiComponent

from trainer.ui import assets

Data = dict[str, Any]


def mount(name: str, script: str, data: Data, *, key: str, event: str = "") -> Any:
    """Calls the script's default export at every run. Returns what it last sent as `event`."""
    # Streamlit imports pandas to look for tables in a list or a dict, but passes over a tuple.
    # That import would cost the first visit half a second, and the server 90 MB.
    if any(isinstance(value, list | dict) for value in data.values()):
        data = {"whole": (data,)}
    if not event:
        return _mount_silent(name, _wrapped(script), data, key)
    component = st.components.v2.component(name, js=_wrapped(script), isolate_styles=False)
    listener: dict[str, Any] = {f"on_{event}_change": lambda: None}
    return component(key=key, data=data, **listener).get(event)


def _mount_silent(name: str, script: str, data: Data, key: str) -> None:
    """The same element, without the two widgets that Streamlit would keep up at every run."""
    element = BidiComponent(component_name=name, js_content=script, json=json.dumps(data))
    element.html_content = element.css_content = ""
    element.js_source_path = element.css_source_path = ""
    element.id = compute_and_register_element_id(
        "bidi_component", user_key=key, key_as_main_identity=True, dg=st._main
    )
    st._main._enqueue("bidi_component", element, LayoutConfig("stretch", "content"))


def run_script(name: str, data: Data | None = None, *, key: str = "", event: str = "") -> None:
    """Mounts `name`.js of this folder."""
    mount(name, own_script(name), data or {}, key=key or f"script-{name}", event=event)


def own_script(name: str) -> str:
    return assets.read(__file__, f"web/{name}.js")


def hidden(name: str) -> DeltaGenerator:
    """A place for scripts, each of which would otherwise take up a line."""
    return st.container(key=f"hidden-{name}")


@cache
def _wrapped(script: str) -> str:
    ours = script.replace("export default", "const update =")
    return f"{ours};\n{own_script('components')}"
