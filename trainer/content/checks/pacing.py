"""Whether a lesson gives the learner something to do, and soon enough."""

from collections.abc import Iterable, Iterator

from trainer.content.lessons.reading import Reading, Screen
from trainer.files.problems import Problem

# The words that may pass before the learner does something: about 80.
MOST_WORDS = 85


def pacing_problems(reading: Reading) -> Iterator[Problem]:
    for place, words in long_stretches(reading.screens):
        message = f"{words} words pass before the learner does something. Aim for 80 at most."
        yield reading.lesson.at_step(place, message)
    if not has_something_to_do(reading.screens):
        yield reading.lesson.problem("This lesson has nothing to do in it.", "steps")


def long_stretches(screens: Iterable[Screen]) -> Iterator[tuple[int, int]]:
    """The place of each step by which too many words have passed, and how many."""
    words = 0
    for screen in screens:
        words += screen.words
        if words > MOST_WORDS:
            yield screen.place, words
        if words > MOST_WORDS or screen.task:
            words = 0


def has_something_to_do(screens: Iterable[Screen]) -> bool:
    return any(screen.task or screen.deal for screen in screens)
