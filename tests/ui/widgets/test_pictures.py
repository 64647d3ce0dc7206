import pytest

from tests.support import shipped_catalogue
from trainer.content.kinds import task_for
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.files.validation import validate
from trainer.rulebooks import shipped
from trainer.ui.widgets.pictures import cards_of, theme_picture


def picture(hand):
    keys = {"id": "x", "title": "X", "kind": "play", "goal": "open", "position": {"hand": hand}}
    return cards_of(task_for(validate(Puzzle, keys), shipped()["classic"].rules()))


def test_a_picture_does_not_follow_the_order_that_its_author_wrote():
    assert [card.rank for card in picture("2 A A 5 K 9 K")] == list("AAKK952")


def test_each_theme_has_a_picture_of_its_own():
    assert len({theme_picture(theme) for theme in Theme}) == len(Theme)


@pytest.mark.slow
def test_only_a_question_may_have_no_cards_to_show():
    bare = {one.puzzle.kind for one in shipped_catalogue().all_posed() if not cards_of(one.home)}
    assert bare == {"question"}
