"""A moment from a learner's own game, as a puzzle."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from trainer.coach import outlook
from trainer.coach.facts import to_do
from trainer.coach.review.moments import Feat, Moment, MomentKind
from trainer.coach.slips import Slip
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds import Task, task_for
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.content.themes import Theme
from trainer.engine.game import Action, Draw, GameStage
from trainer.engine.melds import new_canastas
from trainer.engine.rulebook import Rulebooks
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.formats.positions import write_position
from trainer.wording.cards import figure, sentence

_Data = dict[str, Any]

# Where the engine can check the answer. Any other moment is a choice between its two plays.
_CHECKED: dict[MomentKind, tuple[Theme, Goal]] = {
    Slip.PILE_LEFT: (Theme.TAKING_THE_PILE, Goal.TAKE_PILE),
    Feat.PILE_TAKEN: (Theme.TAKING_THE_PILE, Goal.TAKE_PILE),
    Slip.CANASTA_MISSED: (Theme.CANASTAS, Goal.MAKE_CANASTA),
    Feat.CANASTA_MADE: (Theme.CANASTAS, Goal.MAKE_CANASTA),
    Feat.OPENED: (Theme.OPENING, Goal.OPEN),
    Slip.OUT_TOO_LATE: (Theme.GOING_OUT, Goal.GO_OUT),
    Feat.WENT_OUT: (Theme.GOING_OUT, Goal.GO_OUT),
    Slip.FOOT_DELAYED: (Theme.FOOT, Goal.INTO_FOOT),
    Feat.FOOT_REACHED: (Theme.FOOT, Goal.INTO_FOOT),
}
_ID_LENGTH = 16


def puzzle_of(moment: Moment) -> _Data | None:
    """A sound puzzle as plain JSON, with an id that depends only on the position and the point.

    None for the rare position that no puzzle can hold.
    """
    position = moment.decision.view.position
    written = write_position(position)
    digest = hashlib.sha256(json.dumps([moment.point, written], sort_keys=True).encode())
    for asked in _ways_to_ask(moment):
        data = {"id": digest.hexdigest()[:_ID_LENGTH], "title": moment.title, "position": written}
        data |= asked
        try:
            task = task_for(validate(Puzzle, data), position.rules)
        except InputError:
            continue
        if not task.problems():
            question = f"From your own game ({position.rules.book.name}). {task.question}"
            return data | {"question": question}
    return None


def task_from(data: object, rulebooks: Rulebooks) -> Task | None:
    """Under the rules of the game that it came from. None if they are gone, or have changed."""
    try:
        posed = PosedPuzzle(validate(Puzzle, data), rulebooks)
    except InputError:
        return None
    return None if posed.problems() else posed.home


def _is_the_point(moment: Moment) -> bool:
    """A mistake may only have left the foot further off, or made one canasta of two."""
    view = moment.decision.view

    def gets_there(action: Action | None) -> bool:
        after = outlook.verdict_on(view, action or Draw()).after
        if moment.point is Slip.FOOT_DELAYED:
            return outlook.reaches_foot(after)
        return bool(new_canastas(view.position.ours, after.ours))

    if moment.point not in (Slip.FOOT_DELAYED, Slip.CANASTA_MISSED):
        return True
    return gets_there(moment.better) and not gets_there(moment.decision.action)


def _ways_to_ask(moment: Moment) -> Iterator[_Data]:
    view, action = moment.decision.view, moment.decision.action
    if view.stage is GameStage.ANSWER:
        # A position can't say that partner has asked.
        return
    chose = f"In the game, you chose to {to_do(action, view.position)}."
    if moment.point in _CHECKED and _is_the_point(moment):
        theme, goal = _CHECKED[moment.point]
        explanation = f"{chose} {moment.advice}"
        yield {"kind": Kind.PLAY, "goal": goal, "theme": theme, "explanation": explanation}
    if not moment.plays:
        return
    better, worse = map(sentence, moment.plays)
    estimate = f"The computer estimates that this is about {figure(moment.weight)} points better."
    choices = [
        {"text": better, "right": True, "why": estimate},
        {"text": worse, "why": moment.advice},
    ]
    yield {
        # The moment's own title would give the answer away.
        "title": f"Your turn {moment.decision.turn}, once more",
        "kind": Kind.JUDGEMENT,
        "theme": Theme.TACTICS,
        "question": "Which is the better play?",
        "advice_from": "the trainer's coach",
        # In the order of the alphabet, so that the first is not always right.
        "choices": sorted(choices, key=lambda choice: str(choice["text"])),
        "explanation": " ".join((moment.advice, *moment.facts, chose)),
    }
