from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from tests.support import shipped_catalogue
from trainer.progress.log.items import can_be_posed, task_of
from trainer.progress.log.sittings import logged_sittings, without_repeats
from trainer.progress.practice.mastery import commonest_faults, mastery
from trainer.progress.practice.reviews import DAILY_CAP, REST, Reviews, reviews
from trainer.rulebooks import shipped
from trainer.store.learners.attempts import Attempt

START = datetime(2030, 1, 1, tzinfo=UTC)
CLASSIC = shipped()["classic"].rules()
numbers = count()


def sitting(item, *outcomes, at=START, **keys):
    keys = {"theme": "opening", "sitting": str(next(numbers)), "at": at, **keys}
    return [Attempt(str(next(numbers)), item, one, "classic", 4, **keys) for one in outcomes]


def waiting(log, now):
    return reviews(log, now, lambda _: True)


@pytest.fixture(scope="module")
def catalogue():
    return shipped_catalogue()


def test_only_first_tries_count_and_hinted_ones_less():
    log = (
        sitting("a", "solved") + sitting("b", "solved", hints=1) + sitting("c", "illegal", "solved")
    )
    (known,) = mastery(
        log + sitting("c", "solved") + sitting("a", "short") + sitting("d", "progress")
    )
    assert (known.unaided, known.hinted, known.tries) == (1, 1, 3)
    assert known.share == 1.5 / 5


def test_early_stumbles_are_lived_down():
    log = [
        attempt for n in range(15) for attempt in sitting(str(n), "short" if n < 5 else "solved")
    ]
    assert mastery(log)[0].share == 1


def test_the_commonest_faults_come_first():
    log = sitting("a", "illegal", faults=("mixed-ranks", "from-a-later-release"))
    log += sitting("b", "illegal", "illegal", faults=("below-minimum",))
    found = [(fault.rule, fault.times) for fault in commonest_faults(log)]
    assert found == [("below-minimum", 2), ("mixed-ranks", 1)]


def test_a_mistake_comes_back_at_growing_gaps_until_it_is_put_right():
    log, now, gaps = sitting("a", "illegal", "solved") + sitting("b", "solved"), START, []
    while True:
        assert [first.item for first in waiting(log, now).due] == ["a"]
        log += sitting("a", "solved", at=now, review=True)
        after = waiting(log, now)
        assert not after.due
        if after.next_at is None:
            break
        gaps.append(after.next_at - now)
        now = after.next_at
    assert len(gaps) > 2 and gaps == sorted(gaps) and gaps[0] >= timedelta(days=1)


@pytest.mark.parametrize(
    ("outcomes", "keys", "rests"),
    [
        (["solved"], {"hints": 1}, True),
        (["short", "solved"], {}, True),
        (["shown"], {}, True),
        (["short"], {"answer": {"said": "Allowed", "told": True}}, True),
        (["short"], {}, False),
    ],
)
def test_a_finished_review_is_not_shown_again_at_once(outcomes, keys, rests):
    log = sitting("a", "short") + sitting("a", *outcomes, review=True, **keys)
    assert bool(waiting(log, START).due) is not rests
    assert waiting(log, START + REST).due == (log[0],)


def test_a_hint_is_no_try():
    log = sitting("a", "hint", hints=1) + sitting("b", "hint", "solved", "hint", hints=1)
    assert [(one.item, one.solved, one.hinted) for one in logged_sittings(log)] == [
        ("b", True, True)
    ]
    assert [one.outcome for one in without_repeats(log)] == ["solved"]


def test_a_wrong_answer_counts_once_in_a_sitting_and_again_in_the_next():
    kings = {"answer": {"play": {"lay": ["K K K"]}}}
    log = sitting("a", "illegal", "illegal", "illegal", **kings) + sitting("a", "illegal", **kings)
    assert list(without_repeats(log)) == [log[0], log[3]]
    log = sitting("a", "short", "short", "progress", "short", answer={"said": "That's all"})
    assert list(without_repeats(log)) == [log[0], *log[2:]]


def test_a_mistake_waits_under_its_own_rules_until_it_is_put_right_there(catalogue):
    american, (mistake,) = shipped()["american"].rules(), sitting("lesson:opening#1", "short")
    log = [mistake, replace(sitting(mistake.item, "solved")[0], rulebook="american")]

    def under(rules):
        return reviews(log, START, lambda a: can_be_posed(a, catalogue, rules), lambda _: True)

    assert (under(CLASSIC).due, under(CLASSIC).elsewhere) == ((mistake,), ())
    assert (under(american).due, under(american).elsewhere) == ((), (mistake,))
    assert task_of(mistake, catalogue, american).rules is CLASSIC


def test_a_step_that_seats_other_players_is_reviewed_with_its_lesson(catalogue):
    screens = catalogue.course(CLASSIC).reading("other-player-counts").screens
    screen = next(one for one in screens if one.task and one.task.rules.players == 2)
    mistake = replace(sitting(f"lesson:other-player-counts#{screen.place}", "short")[0], players=2)
    assert can_be_posed(mistake, catalogue, CLASSIC)
    assert task_of(mistake, catalogue, CLASSIC) is screen.task


def test_the_backlog_is_capped_for_the_day():
    log = [attempt for n in range(40) for attempt in sitting(str(n), "shown")]
    now = START + timedelta(days=200)
    due = waiting(log, now).due
    assert len(due) == DAILY_CAP
    log += [
        attempt for first in due for attempt in sitting(first.item, "solved", at=now, review=True)
    ]
    tomorrow = now + timedelta(days=1)
    assert waiting(log, now) == Reviews((), tomorrow)
    assert len(waiting(log, tomorrow).due) == DAILY_CAP


@pytest.mark.parametrize(
    ("item", "found"),
    [
        ("puzzle:queens-and-fives", True),
        ("lesson:opening#1", True),
        ("drill:opening:7", True),
        ("day:2030-01-01", True),
        ("puzzle:gone", False),
        ("lesson:opening#99", False),
        ("drill:opening:x", False),
        ("day:never", False),
    ],
)
def test_an_item_leads_back_to_its_exercise(catalogue, item, found):
    (attempt,) = sitting(item, "short")
    assert can_be_posed(attempt, catalogue, CLASSIC) is found
    assert bool(task_of(attempt, catalogue, CLASSIC)) is found
