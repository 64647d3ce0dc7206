"""An answer as the log holds it: a play, the cards picked, a score, or a button."""

import json
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import lru_cache

from trainer.content.kinds import (
    Button,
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
from trainer.content.kinds.choice import is_rewording
from trainer.content.kinds.grades import Grade
from trainer.engine.cards import Card, Cards
from trainer.engine.play import Groups, Play
from trainer.files.problems import InputError
from trainer.formats.positions import play_from, write_play
from trainer.notation.cards import read_cards, write_cards
from trainer.progress.log.released_labels import RELEASED_LABELS

GivenAnswer = Play | Cards | int | Button

_KEPT = 20_000


def write_answer(answer: GivenAnswer) -> dict[str, object]:
    match answer:
        case Play():
            return {"play": write_play(answer)}
        case tuple():
            return {"cards": write_cards(answer)}
        case int():
            return {"total": answer}
    # The label is for whoever reads their own record.
    slot = {"slot": answer.slot} if answer.slot else {}
    return {"said": answer.label, "button": answer.id, **slot}


@lru_cache(maxsize=_KEPT)
def read_answer(written: str) -> GivenAnswer | None:
    """From its JSON. A button is as it was when tapped, and older rows give it no id."""
    with suppress(InputError):
        match json.loads(written):
            case {"play": fields}:
                return play_from(fields)
            case {"cards": picked}:
                return read_cards(picked)
            case {"total": int(total)}:
                return total
            case {"said": str(label), "button": str(button_id), **more}:
                return Button(button_id, label, str(more.get("slot", "")))
            case {"said": str(label)}:
                return Button("", label)
    return None


@lru_cache(maxsize=_KEPT)
def likeness(answer: GivenAnswer, suits_matter: bool = True) -> Hashable:
    """Equal for the same answer given in another order, or in suits that make no difference."""

    def alike(cards: Iterable[Card]) -> tuple[str, ...]:
        cards = tuple(cards)
        sequence = suits_matter and len({card.rank for card in cards if card.is_natural}) > 1
        return tuple(sorted(str(card) if sequence else card.rank for card in cards))

    def melds(groups: Groups) -> Hashable:
        return tuple(sorted((alike(group.cards), alike(group.on)) for group in groups))

    if isinstance(answer, Play):
        return melds(answer.claim), melds(answer.lay), answer.discard and answer.discard.rank
    if isinstance(answer, Button):
        name = answer.id or answer.label
        return RELEASED_LABELS.get(name, name)
    return alike(answer) if isinstance(answer, tuple) else answer


def button_now(task: Task, tapped: Button) -> Button | None:
    """That button as it reads today. None if it is gone, or if it might be either of two."""
    # An author's choice has its first words for an id, so an older row's label serves as one.
    ids = (tapped.id,) if tapped.id else (RELEASED_LABELS.get(tapped.label), tapped.label)
    by_id = {button for button in task.buttons if button.id in ids}
    choices = task.buttons if isinstance(task, ChoiceTask) else []
    by_label = {button for button in choices if button.label == tapped.label}
    found = by_id & by_label or by_id | by_label
    if not found and tapped.slot:
        # Reworded in a file, with no id written down and every other choice as it was.
        same_slot = (button for button in choices if button.slot == tapped.slot)
        found = {button for button in same_slot if is_rewording(tapped.label, button.label)}
    return found.pop() if len(found) == 1 else None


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
        case ChoiceTask(), Button() if button := button_now(task, answer):
            return task.grade(task.choices[task.buttons.index(button)])
        case LegalTask(), Button() if button := button_now(task, answer):
            return task.grade(button)
    return None
