"""An answer as the log holds it: a play, the cards picked, a score, or the words of a button."""

import json
from collections.abc import Hashable, Iterable
from functools import lru_cache

from trainer.content.kinds import (
    ChoiceTask,
    DiscardTask,
    DrawTask,
    GoalTask,
    LegalTask,
    PickTask,
    ScoreTask,
    Task,
    TryTask,
)
from trainer.content.kinds.grades import Grade
from trainer.content.kinds.legal import ALLOWED, NOT_ALLOWED
from trainer.engine.cards import Card, Cards
from trainer.engine.play import Groups, Play
from trainer.files.problems import InputError
from trainer.formats.positions import play_from, write_play
from trainer.notation.cards import read_cards, write_cards

GivenAnswer = Play | Cards | int | str

_KEPT = 20_000


def write_answer(task: Task, answer: GivenAnswer) -> dict[str, object]:
    match answer:
        case Play():
            return {"play": write_play(answer)}
        case tuple():
            return {"cards": write_cards(answer)}
        case int():
            return {"total": answer}
    # A choice's place still tells which it was after its words have been changed.
    places = [n for n, choice in enumerate(task.exercise.choices) if choice.text == answer]
    return {"said": answer, "choice": places[0]} if places else {"said": answer}


@lru_cache(maxsize=_KEPT)
def read_answer(written: str) -> GivenAnswer | None:
    """From its JSON."""
    try:
        match json.loads(written):
            case {"play": fields}:
                return play_from(fields)
            case {"cards": picked}:
                return read_cards(picked)
            case {"total": int(given)} | {"said": str(given)}:
                return given
    except InputError:
        pass
    return None


@lru_cache(maxsize=_KEPT)
def likeness(answer: GivenAnswer, suits_matter: bool = True) -> Hashable:
    """Equal for the same answer given in another order, or in suits that make no difference."""

    def alike(cards: Iterable[Card]) -> tuple[str, ...]:
        cards = tuple(cards)
        run = suits_matter and len({card.rank for card in cards if card.is_natural}) > 1
        return tuple(sorted(str(card) if run else card.rank for card in cards))

    def melds(groups: Groups) -> Hashable:
        return tuple(sorted((alike(group.cards), alike(group.on)) for group in groups))

    if isinstance(answer, Play):
        return melds(answer.claim), melds(answer.lay), answer.discard and answer.discard.rank
    return alike(answer) if isinstance(answer, tuple) else answer


def grade_answer(task: Task, answer: GivenAnswer) -> Grade | None:
    """None if the task takes no such answer. A find-all's grade depends on the finds so far."""
    match task, answer:
        case DrawTask(), Play():
            return task.grade(None if answer == Play() else answer)
        case GoalTask() | TryTask() | DiscardTask(), Play():
            return task.grade(answer)
        case PickTask(), tuple():
            return task.grade(answer)
        case ScoreTask(), int():
            return task.grade(answer)
        case ChoiceTask(), str():
            return next((task.grade(one) for one in task.choices if one.text == answer), None)
        case LegalTask(), str() if answer in (ALLOWED, NOT_ALLOWED):
            return task.grade_legal(answer == ALLOWED)
        case LegalTask(), str():
            rules = (rule for rule, words in task.reasons.items() if words == answer)
            return next(map(task.grade_reason, rules), None)
    return None
