from datetime import UTC, date, datetime, timedelta, timezone

from trainer.progress.recent_days import last_week

NOON = datetime(2026, 3, 9, 12, tzinfo=UTC)


def test_the_week_is_the_seven_days_that_end_today():
    week = last_week([NOON - timedelta(days=ago) for ago in (0, 0, 2, 6, 7)], NOON)
    first, *_, last = week
    assert (first, last) == (date(2026, 3, 3), date(2026, 3, 9))
    assert [*week.values()] == [True, False, False, False, True, False, True]


def test_an_evening_s_practice_counts_for_the_learner_s_own_day():
    in_california = NOON.astimezone(timezone(timedelta(hours=-8)))
    week = last_week([NOON.replace(hour=3)], in_california)
    assert [day for day in week if week[day]] == [date(2026, 3, 8)]
