"""A pupil's wrong answer as cards, for the desk and the projector. It names nobody."""

from trainer.engine.play import Play
from trainer.progress.classes.wrong_answers import WrongAnswer
from trainer.ui.table import CardRow, play_groups, show_cards
from trainer.ui.widgets import text
from trainer.wording.cards import figure


def show_answer(wrong: WrongAnswer, caption: str, *, small: bool = False) -> None:
    answer = wrong.answer
    if isinstance(answer, Play):
        show_cards([CardRow(play_groups(answer), caption)], small=small)
    elif isinstance(answer, tuple):
        show_cards([CardRow([answer], caption)], small=small)
    else:
        text.paragraph(f"{caption}: {answer_in_words(wrong)}")


def answer_in_words(wrong: WrongAnswer) -> str:
    """Empty for one that is cards."""
    answer = wrong.answer
    return figure(answer) if isinstance(answer, int) else answer if isinstance(answer, str) else ""
