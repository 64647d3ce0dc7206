"""Streamlit keeps its scroll position when a page shows something new in place of the old."""

from trainer.ui.runtime.components import run_script


def start_at_top(shown: str) -> None:
    """Scrolls to the top whenever `shown` changes. Call it last, as it takes up a line."""
    run_script("scroll", {"shown": shown})


def bring_into_view(name: str) -> None:
    """Scrolls to the container in which this is called."""
    run_script("scroll", {"reveal": True}, key=f"scroll-to-{name}")
