"""What the benchmarks' learners try: plays that are right, plays that are wrong, and moves."""

from random import Random
from typing import Any

from benchmarks.room_tab import NOTHING_STAGED, Tab
from trainer import paths
from trainer.catalogue.snapshot import Catalogue
from trainer.content.kinds import GoalTask
from trainer.content.loader import read_all
from trainer.content.puzzles import Puzzle
from trainer.engine.judge import judge
from trainer.engine.play import Group, Play
from trainer.engine.position import Stage
from trainer.files.folders import stamps
from trainer.rulebooks import shipped
from trainer.ui.game.verdicts import GO_ON
from trainer.ui.table import CHECK, DRAW, Allow
from trainer.ui.table.buttons import SUGGEST
from trainer.ui.table.display import TableDisplay
from trainer.ui.table.moves import staging_of


def goal_puzzles() -> list[tuple[str, GoalTask]]:
    """The shipped puzzles in which a play is made from the hand, under Classic."""
    catalogue = Catalogue(read_all(Puzzle, stamps([paths.PUZZLES]))[0], [], shipped())
    return [
        (puzzle.id, task)
        for puzzle, task in catalogue.offered(shipped()["classic"].rules())
        if isinstance(task, GoalTask) and task.position.stage is Stage.MELD
    ]


def wrong_play(task: GoalTask, chance: Random) -> Play:
    while True:
        play = Play(lay=(Group(tuple(chance.sample(task.position.hand, 2))),))
        # Only the judge, since grading would also look for a fix, on the cores being measured.
        if not judge(task.position, play).legal:
            return play


def staged(task: GoalTask, play: Play) -> dict[str, Any]:
    return staging_of(play, TableDisplay(task.position, Allow.PLAY, True)).model_dump()


async def own_move(tab: Tab, chance: Random) -> float:
    table = tab.table
    reply = table["reply"] or {}
    if reply.get("buttons"):
        return await tab.move(GO_ON, NOTHING_STAGED)
    if table["may"]["draw"] or table["choices"]:
        return await tab.move(DRAW if table["may"]["draw"] else table["choices"][0], NOTHING_STAGED)
    if not reply:
        return await tab.move(SUGGEST, NOTHING_STAGED)
    any_card = NOTHING_STAGED | {"discard": chance.choice(list(table["cards"]))}
    return await tab.move(CHECK, reply["show"] or any_card)
