"""The wrong answers that a class tries most, each graded afresh for its reason."""

import json
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from trainer.content.grades import Grade, Outcome
from trainer.content.kinds import (
    ChoiceTask,
    DiscardTask,
    DrawTask,
    FindAllTask,
    GoalTask,
    LegalTask,
    PickTask,
    ScoreTask,
    Task,
)
from trainer.content.kinds.legal import ALLOWED, NOT_ALLOWED
from trainer.engine.cards import Card, Cards
from trainer.engine.faults import Rule
from trainer.engine.play import Groups, Play
from trainer.notation.cards import read_cards
from trainer.notation.positions import play_from
from trainer.notation.problems import InputError
from trainer.progress.homework import Entry
from trainer.store.results import WrongTry
from trainer.wording.cards import counted

# A play, the cards picked, a score, or the words of the button pressed.
Answer = Play | Cards | int | str


@dataclass(frozen=True, slots=True)
class WrongAnswer:
    # The puzzle or the lesson's step, as the log names it and in words.
    item: str
    title: str
    task: Task
    answer: Answer
    grade: Grade
    learner_ids: frozenset[str]
    times: int


def most_tried(work: Iterable[Entry], tries: Iterable[WrongTry]) -> Iterator[WrongAnswer]:
    """Those that the most learners tried come first, and each is graded only when asked for.

    One that no longer fits its exercise, which has been edited since, is left out.
    """
    exercises = {item: one for entry in work for item, one in entry.exercises.items()}
    examples: dict[tuple[str, Hashable], Answer] = {}
    who: dict[tuple[str, Hashable], list[str]] = {}
    for tried in tries:
        if tried.item not in exercises:
            continue
        if read := _read(tried.answer, exercises[tried.item][1].rules.sequences):
            same = (tried.item, read[1])
            examples.setdefault(same, read[0])
            who.setdefault(same, []).extend(tried.learner_ids)
    for same in sorted(who, key=lambda same: (-len(set(who[same])), -len(who[same]), same[0])):
        title, task = exercises[same[0]]
        grade = _graded(task, examples[same])
        if grade and _still_wrong(task, grade):
            learners, times = frozenset(who[same]), len(who[same])
            yield WrongAnswer(same[0], title, task, examples[same], grade, learners, times)


@lru_cache(maxsize=20_000)
def _read(written: str, suits_matter: bool) -> tuple[Answer, Hashable] | None:
    """An answer, and what it shares with the same answer given in another order or suit."""

    def alike(cards: Iterable[Card]) -> tuple[str, ...]:
        cards = tuple(cards)
        run = suits_matter and len({card.rank for card in cards if card.is_natural}) > 1
        return tuple(sorted(str(card) if run else card.rank for card in cards))

    def melds(groups: Groups) -> Hashable:
        return tuple(sorted((alike(group.cards), alike(group.on)) for group in groups))

    try:
        match json.loads(written):
            case {"play": fields}:
                play = play_from(fields)
                thrown = play.discard and play.discard.rank
                return play, (melds(play.claim), melds(play.lay), thrown)
            case {"cards": picked}:
                cards = read_cards(picked)
                return cards, alike(cards)
            case {"total": int(given)} | {"said": str(given)}:
                return given, given
    except InputError:
        pass
    return None


def _graded(task: Task, answer: Answer) -> Grade | None:
    match task, answer:
        case FindAllTask(), Play():
            return task.grade(answer, ())[0]
        case FindAllTask(), str() if task.plays:
            missed = f"There {'is' if len(task.plays) == 1 else 'are'}"
            missed += f" {counted(len(task.plays), 'answer')} to find in all."
            return Grade.saying(Outcome.SHORT, missed)
        case GoalTask() | DiscardTask() | DrawTask(), Play():
            return task.grade(answer)
        case PickTask(), tuple():
            return task.grade(answer)
        case ScoreTask(), int():
            return task.grade(answer)
        case ChoiceTask(), str():
            return next((task.grade(one) for one in task.choices if one.text == answer), None)
        case LegalTask(), str():
            return _ruling(task, answer)
    return None


def _ruling(task: LegalTask, said: str) -> Grade | None:
    if said in (ALLOWED, NOT_ALLOWED):
        return task.grade_legal(said == ALLOWED)
    rule = next((rule for rule, words in task.reasons.items() if words == said), None)
    return task.ruling(task.grade_reason(rule).outcome, "") if rule else None


def _still_wrong(task: Task, grade: Grade) -> bool:
    # The table lets nobody play a card that they don't hold, so the hand has changed since.
    changed = not isinstance(task, LegalTask) and any(
        fault.rule in (Rule.NOT_IN_HAND, Rule.NOT_OUR_MELD) for fault in grade.faults
    )
    return grade.outcome in (Outcome.ILLEGAL, Outcome.SHORT) and not changed
