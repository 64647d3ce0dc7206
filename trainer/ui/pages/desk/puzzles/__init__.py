"""The club's own puzzles: their list, and the editor."""

from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.editor import show_section
from trainer.ui.pages.desk.puzzles.editor import PuzzleEditor


def section(key: DeskPass) -> None:
    show_section(PuzzleEditor(), key)
