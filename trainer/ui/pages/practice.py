"""The puzzles by another address, at which a theme alone deals a drill: /practice?theme=…"""

from trainer.ui.pages import puzzles


def page() -> None:
    puzzles.page(themes_are_drilled=True)
