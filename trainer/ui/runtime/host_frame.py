"""Streamlit Community Cloud shows an app in a frame, and Streamlit then gives the outer address."""

from trainer.ui.runtime.cookies import recall

FRAME_PATH = "/~/+"


def own_address() -> str:
    """Where this browser reaches the app, inside any frame. carried_cookies.js brings it."""
    return recall("address")


def is_framed() -> bool:
    return own_address().endswith(FRAME_PATH)
