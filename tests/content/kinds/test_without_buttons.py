import re

import pytest

from tests.support import shipped_catalogue
from trainer.content.kinds.without_buttons import question_without_buttons, without_buttons
from trainer.rulebooks import shipped


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Tap the three queens, then “New meld”, then “Check”.", "Meld the three queens."),
        ("Lay the nines, then tap “Check”. Use the joker.", "Lay the nines. Use the joker."),
        ('Lay the nines and tap "Check".', "Lay the nines."),
        ("Lay the nines, add the two, and tap “Check”.", "Lay the nines, and add the two."),
        ("Tap the two, then “Discard”, then “Check”.", "Discard the two."),
        ("Tap the two, then your aces, then “Check”.", "Add the two to your aces."),
        (
            "Tap “Take the pile”, then your eights, then “New meld”, then “Check”.",
            "Take the pile with your eights.",
        ),
        ("Find all three. Tap “Check” after each, and carry on.", "Find all three."),
    ],
)
def test_tapping_is_told_as_the_play_that_it_makes(written, said):
    assert without_buttons(written) == said


def test_other_words_stay_as_they_are():
    words = "Some tap the table... Count, and check.\n\nIs 1.5 “enough?” Use tape!"
    assert without_buttons(words) == words


@pytest.mark.parametrize("book", shipped().values(), ids=lambda book: book.id)
def test_no_shipped_lesson_asks_a_room_to_tap(book):
    course = shipped_catalogue().course(book.rules())
    for screen in (s for lesson in course.lessons for s in course.reading(lesson).screens):
        question = question_without_buttons(screen.task, "find") if screen.task else "None"
        said = " ".join([without_buttons(screen.say), question, without_buttons(screen.after)])
        assert question and not re.search(r"\b[Tt]ap\b|“(Check|New meld)”", said), said
