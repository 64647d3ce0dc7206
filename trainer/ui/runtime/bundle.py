"""The styles and scripts that are the same on every page, at the least cost to each run.

A browser keeps a large element that doesn't change, and Streamlit then sends only its hash.
"""

import json
from collections.abc import Mapping
from functools import cache

import streamlit as st
from streamlit.proto.Html_pb2 import Html

from trainer.ui.runtime.components import mount, own_script


def send_style(sheet: str) -> None:
    """As `st.html` would send it, without the 4 ms that it takes to search a sheet this long."""
    st._event._enqueue("html", Html(body=f"<style>{sheet}</style>"))


def send_scripts(scripts: Mapping[str, str], *, on_call: Mapping[str, str]) -> None:
    """Calls the default export of each of `scripts`. Those `on_call` wait for a `caller`."""
    joined = _joined(tuple(scripts.items()), tuple(on_call.items()))
    mount("bundle", joined, {}, key="script-bundle")


def caller(name: str) -> str:
    """To mount in place of a long script, which would be sent again whenever its data changed."""
    return f"export default (given) => callBundled({json.dumps(name)}, given);\n"


@cache
def _joined(scripts: tuple[tuple[str, str], ...], on_call: tuple[tuple[str, str], ...]) -> str:
    lists = f"const SCRIPTS = {_exports(scripts)};\nconst ON_CALL = {_exports(on_call)};\n"
    return lists + own_script("bundle")


def _exports(scripts: tuple[tuple[str, str], ...]) -> str:
    """Each in a function of its own, so that their names can't clash."""
    entries = (
        f"{json.dumps(name)}: (() => {{\n"
        f"{script.replace('export default', 'const exported =')};\nreturn exported;\n}})()"
        for name, script in scripts
    )
    return f"{{{', '.join(entries)}}}"
