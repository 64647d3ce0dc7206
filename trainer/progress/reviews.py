"""When to meet a mistake again, as scheduled by FSRS."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from trainer.progress.sittings import Go, goes
from trainer.store.attempts import Attempt

# However long a learner has been away, no more than this many wait in a day.
DAILY_CAP = 10
# A mistake that would next come up after this long is put right.
PUT_RIGHT = timedelta(days=90)

# Someone who asks to practise a mistake that they have just made should not be told to wait.
_AT_ONCE = (timedelta(0),)
_SCHEDULER = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Reviews:
    # The attempt at which each item first went wrong, the longest waiting first.
    due: tuple[Attempt, ...]
    # When the next one that is not in `due` comes up.
    next_at: datetime | None


def reviews(
    attempts: Sequence[Attempt], now: datetime, can_be_set: Callable[[Attempt], bool]
) -> Reviews:
    """`can_be_set` leaves out items that are gone, or are not for the learner's present rules."""
    every = goes(attempts)
    cards: dict[str, tuple[Attempt, Card]] = {}
    for go in every:
        if go.item in cards or go.went_wrong:
            first, card = cards.get(go.item) or (go.attempts[0], Card(card_id=0, due=go.ended))
            card, _ = _SCHEDULER.review_card(card, _rating(go), go.ended.astimezone(UTC))
            cards[go.item] = first, card

    day = timedelta(days=1)
    done_today = [go.ended for go in every if go.attempts[0].review and now - go.ended < day]
    room = max(0, DAILY_CAP - len(done_today))
    due: list[Attempt] = []
    for first, card in sorted(cards.values(), key=lambda entry: entry[1].due):
        if card.due - (card.last_review or card.due) >= PUT_RIGHT or not can_be_set(first):
            continue
        if card.due > now or len(due) == room:
            return Reviews(
                tuple(due), max(card.due, min(done_today, default=now) + day * (not room))
            )
        due.append(first)
    return Reviews(tuple(due), None)


def _rating(go: Go) -> Rating:
    if go.went_wrong:
        return Rating.Again
    return Rating.Hard if go.hinted else Rating.Good
