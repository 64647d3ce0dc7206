"""When to meet a mistake again, as scheduled by FSRS."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from trainer.progress.log.sittings import LoggedSitting, logged_sittings
from trainer.store.learners.attempts import Attempt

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
    can_be_posed: Callable[[Attempt], bool],
    is_still_there: Callable[[Attempt], bool] = lambda _: False,
) -> Reviews:
    """`can_be_posed` leaves out items that are gone, or are not for the learner's rules now."""
    every = logged_sittings(attempts)
    cards: dict[Hashable, tuple[Attempt, Card]] = {}
    for sitting in every:
        first_try, ended = sitting.attempts[0], sitting.ended
        exercise = _exercise_of(first_try)
        if exercise in cards or sitting.went_wrong:
            first, card = cards.get(exercise) or (first_try, Card(card_id=0, due=ended))
            card, _ = _SCHEDULER.review_card(card, _rating(sitting), ended.astimezone(UTC))
            if first_try.review and sitting.finished:
                card.due = max(card.due, ended + REST)
            cards[exercise] = first, card

    day = timedelta(days=1)
    done_today = [one.ended for one in every if one.attempts[0].review and now - one.ended < day]
    room = max(0, DAILY_CAP - len(done_today))
    due: list[Attempt] = []
    elsewhere: list[Attempt] = []
    next_at = None
    for first, card in sorted(cards.values(), key=lambda entry: entry[1].due):
        if next_at and card.due > now:
            break
        if card.due - (card.last_review or card.due) >= PUT_RIGHT:
            continue
        if not can_be_posed(first):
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


def _rating(sitting: LoggedSitting) -> Rating:
    if sitting.went_wrong:
        return Rating.Again
    return Rating.Hard if sitting.hinted else Rating.Good
