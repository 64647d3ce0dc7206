"""A moment from a learner's own game, as a puzzle."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from trainer.coach.facts import to_do
from trainer.coach.moments import CloseCall, Feat, Moment, MomentKind
from trainer.coach.remarks import Mistake
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds import Task, task_for
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.content.themes import Theme
from trainer.engine.game import Action, Discard, Draw, GameStage
from trainer.engine.rulebook import Rulebooks
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.formats.positions import write_position
from trainer.wording.cards import sentence

_Data = dict[str, Any]

# Where the engine can check the answer: the theme, and the goal or else the safest discard.
_CHECKED: dict[MomentKind, tuple[Theme, Goal | None]] = {
    Mistake.PILE_LEFT: (Theme.TAKING_THE_PILE, Goal.TAKE_PILE),
    Feat.PILE_TAKEN: (Theme.TAKING_THE_PILE, Goal.TAKE_PILE),
    Mistake.CANASTA_MISSED: (Theme.CANASTAS, Goal.MAKE_CANASTA),
    Feat.CANASTA_MADE: (Theme.CANASTAS, Goal.MAKE_CANASTA),
    Mistake.OPENING_MISSED: (Theme.OPENING, Goal.OPEN_FEWEST),
    Feat.OPENED: (Theme.OPENING, Goal.OPEN),
    Mistake.WIN_MISSED: (Theme.GOING_OUT, Goal.GO_OUT),
    Feat.WENT_OUT: (Theme.GOING_OUT, Goal.GO_OUT),
    Mistake.FOOT_MISSED: (Theme.FOOT, Goal.INTO_FOOT),
    Feat.FOOT_REACHED: (Theme.FOOT, Goal.INTO_FOOT),
    Mistake.PILE_GIVEN: (Theme.DISCARDS, None),
    Feat.SAFE_DISCARD: (Theme.DISCARDS, None),
    CloseCall.DISCARD: (Theme.DISCARDS, None),
}
_ID_LENGTH = 16


def puzzle_of(moment: Moment) -> _Data | None:
    """A sound puzzle as plain JSON, with an id that depends only on the position and the point.

    None for the rare position that no puzzle can hold.
    """
    position = moment.decision.view.position
    written = write_position(position)
    digest = hashlib.sha256(json.dumps([moment.kind, written], sort_keys=True).encode())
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


def _ways_to_ask(moment: Moment) -> Iterator[_Data]:
    view, action = moment.decision.view, moment.decision.action
    chose = f"In the game, you chose to {to_do(action, view.position)}."
    if moment.kind in _CHECKED:
        theme, goal = _CHECKED[moment.kind]
        asked = {"kind": Kind.PLAY, "goal": goal} if goal else {"kind": Kind.DISCARD}
        advice = f" The coach's advice: {moment.advice}" if goal and moment.advice else ""
        yield {**asked, "theme": theme, "explanation": chose + advice}
    if isinstance(action, Discard) and action == moment.better:
        return
    passing_up = Draw() if view.stage is GameStage.DRAW else None
    other = passing_up if moment.well_played else action
    choices = [
        {"text": _choice(moment, moment.better), "right": True, "why": moment.advice},
        {"text": _choice(moment, other), "why": moment.facts[0]},
    ]
    yield {
        "kind": Kind.JUDGEMENT,
        "theme": Theme.TACTICS,
        "question": "Which is the better play?",
        "advice_from": "the trainer's coach",
        # In the order of the alphabet, so that the first is not always right.
        "choices": sorted(choices, key=lambda choice: str(choice["text"])),
        "explanation": " ".join((*moment.facts, chose)),
    }


def _choice(moment: Moment, action: Action | None) -> str:
    passes_up_melding = isinstance(action, Discard) and not isinstance(moment.better, Discard)
    words = to_do(action, moment.decision.view.position)
    return sentence(f"lay nothing, and {words}" if passes_up_melding else words)
