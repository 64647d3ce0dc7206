"""How long a lesson takes a beginner: an estimate from its words and exercises, not a timing."""

from collections.abc import Iterable

from trainer.content.exercise import Kind
from trainer.content.kinds import ChoiceTask
from trainer.content.lessons.reading import Screen

# Slower than a newspaper is read, as the words are new.
WORDS_A_MINUTE = 150
# To read the verdict on an answer, and move on.
MOVING_ON = 6
# To think and to tap, once the words have been read.
SECONDS = {
    Kind.QUESTION: 8,
    Kind.PICK: 10,
    Kind.LEGAL: 12,
    Kind.JUDGEMENT: 15,
    Kind.PLAY: 15,
    Kind.DISCARD: 20,
    Kind.TURN: 25,
    Kind.DECISION: 30,
    Kind.SCORE: 35,
    Kind.FIND_ALL: 50,
}
# A guided deal is mostly draws, discards and the other players' turns, with more for each aim.
GUIDED_DEAL, EACH_AIM = 120, 30
WHOLE_DEAL = 900


def seconds(screen: Screen) -> float:
    """To read all that a step shows to someone who gets it right, and to do its exercise."""
    if script := screen.deal:
        return WHOLE_DEAL if script.whole else GUIDED_DEAL + EACH_AIM * len(script.deal.aims)
    task = screen.task
    read = [screen.say, screen.after, *(caption for _, caption in screen.show)]
    if task:
        read.append(task.question)
    if isinstance(task, ChoiceTask):
        read += [f"{choice.text} {choice.why if choice.right else ''}" for choice in task.choices]
    words = len(" ".join(read).split())
    doing = SECONDS[task.exercise.kind] + MOVING_ON if task else 0
    return 60 * words / WORDS_A_MINUTE + doing


def minutes(screens: Iterable[Screen]) -> int:
    """For the steps given, to the nearest minute, and never less than one."""
    return max(1, round(sum(map(seconds, screens)) / 60))
