"""How long a lesson takes a beginner: an estimate from its words and exercises, not a timing."""

from collections.abc import Iterable

from trainer.content.exercise import Kind
from trainer.content.kinds import ChoiceTask
from trainer.content.lessons import Screen

WORDS_A_MINUTE = 180
# To think and to tap, once the words have been read.
SECONDS = {
    Kind.QUESTION: 8,
    Kind.PICK: 10,
    Kind.LEGAL: 12,
    Kind.JUDGEMENT: 15,
    Kind.PLAY: 15,
    Kind.DISCARD: 20,
    Kind.TURN: 25,
    Kind.SCORE: 35,
    Kind.FIND_ALL: 50,
}


def seconds(screen: Screen) -> float:
    """To read all that a step shows to someone who gets it right, and to do its exercise."""
    task = screen.task
    read = [screen.say, screen.after, *(caption for _, caption in screen.show)]
    if task:
        read.append(task.question)
    if isinstance(task, ChoiceTask):
        read += [f"{choice.text} {choice.why if choice.right else ''}" for choice in task.choices]
    words = len(" ".join(read).split())
    return 60 * words / WORDS_A_MINUTE + (SECONDS[task.exercise.kind] if task else 0)


def minutes(screens: Iterable[Screen]) -> int:
    """For the steps given, to the nearest minute, and never less than one."""
    return max(1, round(sum(map(seconds, screens)) / 60))
