"""The style sheets, scripts and pictures that lie beside the modules which use them."""

from functools import cache
from pathlib import Path


@cache
def read(beside: str, *names: str) -> str:
    """`read(__file__, "focus.js")`. Several are joined, in order."""
    return "\n".join((Path(beside).parent / name).read_text(encoding="utf-8") for name in names)


def style(beside: str, name: str) -> str:
    """For `st.html`."""
    return f"<style>{read(beside, name)}</style>"
