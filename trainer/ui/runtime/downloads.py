"""Files that are made when they are asked for.

Streamlit's own button makes its file outside the page's run, so it misses text that was typed just
before the tap and every check that the page makes, and other visitors' runs can sweep it away.
"""

import base64
import gzip
import uuid
from collections.abc import Callable

import streamlit as st

from trainer.ui import assets
from trainer.ui.runtime.components import mount
from trainer.ui.runtime.markdown import literal

_MADE = "downloads:made"
# Letters to a message. Streamlit sends none that is over `server.maxMessageSize`.
_PART = 4_000_000


def download_button(
    label: str,
    make: Callable[[], bytes | str],
    file_name: str,
    mime: str,
    *,
    primary: bool = False,
    key: str | None = None,
) -> None:
    """`make` is called in the run of the page that follows the tap.

    Buttons with the same label each need a `key`.
    """
    if st.button(literal(label), key, type="primary" if primary else "secondary"):
        made = make()
        packed = gzip.compress(made.encode() if isinstance(made, str) else made, compresslevel=1)
        st.session_state[_MADE] = {
            "id": uuid.uuid4().hex,
            "name": file_name,
            "mime": mime,
            "packed": base64.b64encode(packed).decode(),
        }


def send_download() -> None:
    """The shell calls this at every run, so that the script is ready before there is a file."""
    made = st.session_state.pop(_MADE, {"id": ""})
    script = assets.read(__file__, "web/share_sheet.js", "web/downloads.js")
    packed = made.get("packed", "")
    parts = [packed[start : start + _PART] for start in range(0, len(packed) or 1, _PART)]
    for place, part in enumerate(parts):
        data = made | {"packed": part, "place": place, "parts": len(parts)}
        mount("download", script, data, key=f"script-download-{place}")
