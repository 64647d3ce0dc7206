"""What a lesson's step says and shows before its exercise."""

from trainer.content.lessons import Screen
from trainer.ui.table import CardGroup, CardRow, show_cards
from trainer.ui.widgets import text


def show_step(screen: Screen) -> None:
    if screen.say:
        text.paragraph(screen.say)
    if screen.show:
        show_cards([CardRow([CardGroup(cards, caption) for cards, caption in screen.show])])
