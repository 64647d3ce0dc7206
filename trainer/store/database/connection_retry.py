"""Waits for a hosted database that went to sleep while nobody was using it."""

import math
import re
import time
from collections.abc import Callable
from typing import TypeVar

import psycopg

_Connection = TypeVar("_Connection")

# A wrong password or an unknown host is not worth waiting for.
_STIRRING = re.compile(
    "timeout expired|timed out|connection refused|connection reset|closed the connection"
    "|has been closed|EOF detected|the database system is|connect to compute node",
    re.IGNORECASE,
)
_BETWEEN_TRIES = 0.5
# Seconds with no failure, after which the next is no longer part of the same outage.
_OUTAGE_GAP = 60.0


class ConnectionRetry:
    """Threads may share one. They wait together, and only once in an outage."""

    def __init__(self, longest: float) -> None:
        self._longest = longest
        self._deadline = self._last_failure = -math.inf

    def connect(self, attempt: Callable[[float], _Connection]) -> _Connection:
        """`attempt` is given the seconds that are left of the wait."""
        while True:
            started = time.monotonic()
            if started > self._last_failure + _OUTAGE_GAP:
                self._deadline = started + self._longest
            try:
                connection = attempt(self._deadline - started)
            except psycopg.OperationalError as error:
                self._last_failure = time.monotonic()
                if self._last_failure >= self._deadline or not _STIRRING.search(str(error)):
                    raise
                time.sleep(_BETWEEN_TRIES)
            else:
                self._last_failure = -math.inf
                return connection
