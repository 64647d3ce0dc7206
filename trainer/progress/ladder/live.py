"""The installation's ladder, kept up with the log. Nothing is stored, so every process agrees."""

import threading
from collections.abc import Iterator
from contextlib import suppress

from trainer.catalogue.background import Worker
from trainer.progress.ladder.climbs import Ladder
from trainer.progress.ladder.priors import Priors
from trainer.store import Store, StoreError
from trainer.store.learners.attempt_feed import Bookmark, read_on

# So many attempts are rated while a page waits. A longer log is left to another thread.
AT_A_TIME = 2000


class LiveLadder:
    """Threads may share one."""

    def __init__(self, store: Store) -> None:
        self._store, self._worker, self._lock = store, Worker(), threading.Lock()
        # What has been read so far, which may not be the whole log.
        self._ladder, self._bookmark = Ladder({}), Bookmark()
        self._last_whole: Ladder | None = None
        self._behind = False

    def ladder(self, priors: Priors) -> Ladder | None:
        """While a long log is being read, the last whole ladder, if any. Raises `StoreError`."""
        self._worker.give_way()
        with self._lock:
            if not self._behind and not self._read_some(priors):
                self._behind = True
                self._worker.add(self._catch_up(priors))
            return self._last_whole

    def wait(self) -> None:
        self._worker.wait()

    def _catch_up(self, priors: Priors) -> Iterator[object]:
        try:
            # The next page to ask will meet the same trouble, and report it.
            with suppress(StoreError):
                while not self._read_some(priors):
                    yield None
        finally:
            self._behind = False

    def _read_some(self, priors: Priors) -> bool:
        """Whether that was all."""
        if self._ladder.priors is not priors and self._ladder.priors != priors:
            self._start_again(priors)
        self._ladder.priors = priors
        page = read_on(self._store, self._bookmark, AT_A_TIME)
        if page is None:
            self._start_again(priors)
            return self._read_some(priors)
        self._ladder.add(page.entries)
        self._bookmark = page.bookmark
        if page.is_last:
            self._last_whole = self._ladder
        return page.is_last

    def _start_again(self, priors: Priors) -> None:
        self._ladder, self._bookmark = Ladder(priors), Bookmark()
