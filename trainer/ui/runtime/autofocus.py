"""Streamlit's boxes can't ask for the focus."""

from trainer.ui.runtime.components import hidden, run_script


def focus_box(key: str) -> None:
    """Puts the cursor in the box with this key, when it first appears."""
    with hidden("autofocus"):
        run_script("autofocus", {"key": key})
