"""The style sheets, scripts and pictures that lie beside the modules which use them."""

from functools import cache
from pathlib import Path


@cache
def read(beside: str, name: str) -> str:
    """`read(__file__, "focus.js")`."""
    return Path(beside).with_name(name).read_text(encoding="utf-8")


def style(beside: str, name: str) -> str:
    """For `st.html`."""
    return f"<style>{read(beside, name)}</style>"
