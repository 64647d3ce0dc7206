"""A database that sleeps, against a clock that only these tests move."""

import psycopg
import pytest

from trainer.store.database import connection_retry


class Sleeper:
    """A database and the clock. It gives `answer` until the time `wakes`."""

    def __init__(self):
        self.now, self.wakes, self.answer = 0.0, 0.0, "the database system is starting up"

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def connect(self, _):
        if self.now < self.wakes:
            raise psycopg.OperationalError(self.answer)
        return "connected"


@pytest.fixture
def database(monkeypatch):
    monkeypatch.setattr(connection_retry, "time", sleeper := Sleeper())
    return sleeper


def test_a_visitor_waits_each_time_that_it_wakes(database):
    call = connection_retry.ConnectionRetry(20)
    for database.wakes in (15, 30):
        assert call.connect(database.connect) == "connected"
        assert database.now == database.wakes


def test_an_outage_is_waited_for_once_and_a_later_sleep_afresh(database):
    call, database.wakes = connection_retry.ConnectionRetry(20), 1000
    for _ in range(2):
        with pytest.raises(psycopg.OperationalError):
            call.connect(database.connect)
        assert database.now == 20
    database.now = 990
    assert call.connect(database.connect) == "connected"


def test_a_wrong_password_is_not_waited_for(database):
    database.wakes, database.answer = 5, 'password authentication failed for user "owner"'
    with pytest.raises(psycopg.OperationalError):
        connection_retry.ConnectionRetry(20).connect(database.connect)
    assert database.now == 0
