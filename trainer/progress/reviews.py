"""When to meet a mistake again, as scheduled by FSRS."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from trainer.progress.sittings import Go, goes
from trainer.store.attempts import Attempt

# However long a learner has been away, no more than this many wait in a day.
DAILY_CAP = 10
# A mistake that would next come up after this long is put right.
PUT_RIGHT = timedelta(days=90)
# A review that has just been finished, however badly, would test nothing.
REST = timedelta(minutes=10)

# Someone who asks to practise a mistake that they have just made should not be told to wait.
_AT_ONCE = (timedelta(0),)
_SCHEDULER = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Reviews:
    # The attempt at which each item first went wrong, the longest waiting first.
    due: tuple[Attempt, ...]
    # When the next one that is not in `due` comes up.
    next_at: datetime | None
    # Those that are due too, but were made under other rules than the learner plays by now.
    elsewhere: tuple[Attempt, ...] = ()


def reviews(
    attempts: Sequence[Attempt],
    now: datetime,
    can_be_set: Callable[[Attempt], bool],
    is_still_there: Callable[[Attempt], bool] = lambda _: False,
) -> Reviews:
    """`can_be_set` leaves out items that are gone, or are not for the learner's present rules."""
    every = goes(attempts)
    cards: dict[Hashable, tuple[Attempt, Card]] = {}
    for go in every:
        exercise = _exercise_of(go.attempts[0])
        if exercise in cards or go.went_wrong:
            first, card = cards.get(exercise) or (go.attempts[0], Card(card_id=0, due=go.ended))
            card, _ = _SCHEDULER.review_card(card, _rating(go), go.ended.astimezone(UTC))
            if go.attempts[0].review and go.finished:
                card.due = max(card.due, go.ended + REST)
            cards[exercise] = first, card

    day = timedelta(days=1)
    done_today = [go.ended for go in every if go.attempts[0].review and now - go.ended < day]
    room = max(0, DAILY_CAP - len(done_today))
    due: list[Attempt] = []
    elsewhere: list[Attempt] = []
    next_at = None
    for first, card in sorted(cards.values(), key=lambda entry: entry[1].due):
        if next_at and card.due > now:
            break
        if card.due - (card.last_review or card.due) >= PUT_RIGHT:
            continue
        if not can_be_set(first):
            if card.due <= now and is_still_there(first):
                elsewhere.append(first)
        elif card.due <= now and len(due) < room:
            due.append(first)
        elif not next_at:
            next_at = max(card.due, min(done_today, default=now) + day * (not room))
    return Reviews(tuple(due), next_at, tuple(elsewhere))


def _exercise_of(attempt: Attempt) -> Hashable:
    """A puzzle has one answer wherever it is offered. The rest differ from table to table."""
    if attempt.item.startswith(("puzzle:", "moment:")):
        return attempt.item
    return attempt.item, attempt.rulebook, attempt.players


def _rating(go: Go) -> Rating:
    if go.went_wrong:
        return Rating.Again
    return Rating.Hard if go.hinted else Rating.Good
