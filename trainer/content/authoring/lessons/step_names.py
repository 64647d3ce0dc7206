"""What a lesson's steps are called, for an author who is looking at one table."""

from trainer.content.authoring.lessons.conditions import condition_of
from trainer.content.authoring.lessons.manuscript import steps_of
from trainer.content.authoring.manuscript import Manuscript
from trainer.engine.rulebook import Rules


def step_names(manuscript: Manuscript, rules: Rules) -> dict[str, str]:
    """By place. That table's count 1, 2, 3, and the other tables' go between, as 2.1 and 2.2."""
    names, number, between = {}, 0, 0
    for place, step in steps_of(manuscript).items():
        if condition_of(step).applies(rules):
            number, between = number + 1, 0
            names[place] = f"step {number}"
        else:
            between += 1
            names[place] = f"step {number}.{between}"
    return names
