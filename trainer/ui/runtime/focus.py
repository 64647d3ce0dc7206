"""Keeps the keyboard's focus on the page, and in view."""

from trainer.ui.runtime.components import run_script


def keep_focus() -> None:
    """The shell calls this at every run."""
    run_script("focus")
