"""Small settings that the browser keeps between visits."""

from urllib.parse import quote, unquote

import streamlit as st

_PREFIX = "canasta_"
_LONGEST = 200
# The newline tells Streamlit that this is a script and not a path.
_WRITER = """
export default function ({ data }) {
  for (const [name, value] of Object.entries(data)) {
    document.cookie = `${name}=${value}; path=/; max-age=${400 * 86400}; samesite=lax`;
  }
}"""


def recall(name: str) -> str:
    """What was last remembered under this name, or nothing. The browser may have changed it."""
    kept = _kept()
    if name in kept:
        return kept[name]
    sent = st.context.cookies.get(_PREFIX + name)
    return unquote(sent[:_LONGEST]) if isinstance(sent, str) else ""


def remember(name: str, value: str) -> None:
    _kept()[name] = value


def write_cookies() -> None:
    """The shell calls this at every run. Python sees a cookie only from the next connection."""
    if kept := _kept():
        cookies = {_PREFIX + name: quote(value, safe="") for name, value in kept.items()}
        st.components.v2.component("cookies", js=_WRITER)(key="cookie-writer", data=cookies)


def _kept() -> dict[str, str]:
    kept: dict[str, str] = st.session_state.setdefault("cookies", {})
    return kept
