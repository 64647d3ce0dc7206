import pytest

from trainer.ui.table.quiz import Quiz

CHOOSING, COUNTING = Quiz(choices=["Hint", "No"]), Quiz(number="Your side's score")


def test_a_choice_that_reads_like_a_button_is_still_a_choice():
    assert CHOOSING.read({"attempt": "a", "button": "", "choice": 0}, ["Hint"]).choice == 0
    assert CHOOSING.read({"attempt": "a", "button": "Hint"}, ["Hint"]).choice is None


@pytest.mark.parametrize(
    ("quiz", "message"),
    [
        *((CHOOSING, {"choice": place}) for place in (2, -1, "0", True, None)),
        (CHOOSING, {"button": "Check", "typed": "5"}),
        (CHOOSING, {"button": "Next"}),
        (CHOOSING, {"button": "Next", "choice": 0}),
        (COUNTING, {"choice": 0}),
        (COUNTING, {"button": "Check", "typed": 5}),
        (COUNTING, {"button": "Check", "typed": "9" * 13}),
    ],
)
def test_what_the_quiz_could_not_have_sent_is_refused(quiz, message):
    with pytest.raises(ValueError, match=r"on offer|validation error"):
        quiz.read({"attempt": "a", **message}, ["Hint"])
