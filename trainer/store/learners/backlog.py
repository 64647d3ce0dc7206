"""Attempts that could not be saved yet. They are tried again until they are, with nobody asking."""

import threading
import time
from typing import NamedTuple

from trainer.store import learners
from trainer.store.database import Store
from trainer.store.errors import StoreError, Trouble
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt

RETRY_SECONDS = 1.0


class Author(NamedTuple):
    """A browser and, if that could be read, its learner. The rules are for starting a new one."""

    token: str
    learner_id: str = ""
    rulebook: str = ""
    players: int | None = None


class Backlog:
    """Threads may share one. It has a thread of its own for as long as anything is left waiting."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[tuple[Author, str], Attempt] = {}
        self._lock = threading.Lock()
        self._retrying = False
        self._waited_out = False

    def add(self, author: Author, attempt: Attempt) -> None:
        """Saves it, with all that waits from its browser. After a `StoreError` it is kept."""
        with self._lock:
            self._waiting.setdefault((author, attempt.id), attempt)
        try:
            # A page need not sit out a lock that is being waited for already.
            if self._waited_out:
                raise StoreError(Trouble.LOCKED)
            for one in self._authors():
                if one.token == author.token:
                    self._save(one)
        except StoreError as error:
            self._keep_trying(error.trouble)
            raise

    def waiting(self, token: str, learner_id: str = "") -> list[Attempt]:
        """Oldest first. Without a learner, those of whoever was at the browser."""
        with self._lock:
            return [
                attempt
                for (author, _), attempt in self._waiting.items()
                if author.token == token
                and (not learner_id or author.learner_id in ("", learner_id))
            ]

    def _authors(self) -> list[Author]:
        with self._lock:
            return list(dict.fromkeys(author for author, _ in self._waiting))

    def _save(self, author: Author) -> None:
        with self._lock:
            theirs = {key: one for key, one in self._waiting.items() if key[0] == author}
        store, (token, learner_id, rulebook, players) = self._store, author
        learner_id = learner_id or learners.find_or_start(store, token, rulebook, players).id
        try:
            attempts.add(store, learner_id, *theirs.values())
        except StoreError as error:
            # What waited for somebody who has since deleted their record goes with it.
            if error.trouble is not Trouble.OTHER or learners.exists(store, learner_id):
                raise
        with self._lock:
            for key in theirs:
                self._waiting.pop(key, None)

    def _keep_trying(self, trouble: Trouble) -> None:
        with self._lock:
            self._waited_out = trouble is Trouble.LOCKED
            if not self._retrying:
                self._retrying = True
                threading.Thread(target=self._retry, name="backlog", daemon=True).start()

    def _retry(self) -> None:
        while True:
            time.sleep(RETRY_SECONDS)
            for author in self._authors():
                try:
                    self._save(author)
                except StoreError as error:
                    self._waited_out = error.trouble is Trouble.LOCKED
                else:
                    self._waited_out = False
            with self._lock:
                if not self._waiting:
                    self._retrying = self._waited_out = False
                    return
