"""Text with a button that copies it. Streamlit's own button does nothing on a room's plain http."""

from trainer.ui.runtime.components import run_script


def copy_box(text: str, *, key: str, what: str = "the link", reveal: bool = False) -> None:
    """The button says "Copy `what`". With `reveal`, the page scrolls to it when it appears."""
    run_script("clipboard", {"text": text, "what": what, "reveal": reveal}, key=key)
