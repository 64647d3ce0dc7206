"""Text with a button that copies it. Streamlit's own button does nothing on a room's plain http."""

import streamlit as st

from trainer.ui import assets


def copy_box(text: str, *, key: str, what: str = "the link", reveal: bool = False) -> None:
    """The button says "Copy `what`". With `reveal`, the page scrolls to it when it appears."""
    box = st.components.v2.component(
        "copy_box", js=assets.read(__file__, "clipboard.js"), isolate_styles=False
    )
    box(key=key, data={"text": text, "what": what, "reveal": reveal})
