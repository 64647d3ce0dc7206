"""The latest catalogue: what ships, the club's folders, and what it has published."""

import threading
import time
from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path

from trainer import paths
from trainer.catalogue.background import Errands, Worker
from trainer.catalogue.snapshot import Catalogue
from trainer.content.lessons import Lesson
from trainer.content.loader import Source, StoredText, documents_of, read_all
from trainer.content.ownership import gives_way
from trainer.content.puzzles import Puzzle
from trainer.engine.rulebook import Rules
from trainer.files.folders import Stamp, stamps
from trainer.formats.documents import DocumentKind
from trainer.rulebooks.id_clashes import SPARE_IDS
from trainer.rulebooks.loader import DEFAULT, LoadedRulebooks, RulebookCache, load
from trainer.store import club
from trainer.store.club import Published
from trainer.store.database import Store
from trainer.store.errors import StoreError

# Seconds for which a change made by another process, or to a file, may go unnoticed.
FRESH_FOR = 1.0
# Seconds for which one visitor waits while another asks the database.
_PATIENCE = 1.0
_LONGER_AFTER_A_TIMEOUT = 10

_Files = Mapping[DocumentKind, tuple[Stamp, ...]]


class LiveCatalogue:
    """Threads may share one. It looks for changes when this process has written to the database,
    and when its deadline has passed. While the database is failing, what was last read stands.
    """

    def __init__(
        self,
        store: Store,
        data: Path,
        *,
        fresh_for: float = FRESH_FOR,
        worker: Worker | None = None,
    ) -> None:
        self._store, self._fresh_for, self._worker = store, fresh_for, worker
        self._errands = Errands() if worker else None
        self._folders = club_folders(data)
        self._shipped: _Files = {}
        self._lock = threading.Lock()
        self._deadline, self._commits = 0.0, -1
        self._files: _Files = {}
        self._published = Published()
        self._rulebook_sources: list[Source] | None = None
        self._cache, self._rulebooks = RulebookCache(), LoadedRulebooks({})
        self._catalogue = Catalogue((), (), {})
        self._expected: set[Rules] = set()

    def catalogue(self) -> Catalogue:
        if self._worker:
            self._worker.give_way()
        if not self._files or time.monotonic() >= self._deadline:
            after_a_lull = time.monotonic() >= self._deadline + self._fresh_for
            self._deadline = time.monotonic() + self._fresh_for
            # Outside the lock, since on a busy server this waits its turn at every file.
            self._refresh(self._look_at_files(shipped_too=after_a_lull))
        elif self._commits != self._store.commits:
            self._refresh()
        return self._catalogue

    def rulebooks(self) -> LoadedRulebooks:
        self.catalogue()
        return self._rulebooks

    def default_rulebook(self) -> str:
        """The id of the club's rulebook, or nothing if it has none that can be used."""
        books = self.catalogue().rulebooks
        return chosen if (chosen := self._published.default_rulebook) in books else ""

    def ids_in_files(self, kind: DocumentKind) -> set[str]:
        """Those that ship or are in the club's folders, which a published document can't take."""
        self.catalogue()
        files = self._files[kind]
        if kind is DocumentKind.RULEBOOK:
            loaded = load(file.path for file in files)
            return {id for id in loaded.books if id in loaded.documents or id not in SPARE_IDS}
        if kind is DocumentKind.LESSON:
            return {lesson.id for lesson in read_all(Lesson, files)[0] if not gives_way(lesson)}
        return {puzzle.id for puzzle in read_all(Puzzle, files)[0] if not gives_way(puzzle)}

    def expect(self, rules: Rules) -> None:
        """Begins to work out the lessons and puzzles under these rules, before a page has to."""
        if self._worker and rules not in self._expected:
            self._expected.add(rules)
            latest = self._catalogue
            self._worker.add(takewhile(lambda _: self._catalogue is latest, latest.work_out(rules)))

    def expect_the_club(self) -> None:
        """For a server that nobody has visited yet. Its first visitor still looks afresh."""
        self.expect(self.catalogue().rulebooks[self.default_rulebook() or DEFAULT].rules())
        self._deadline = 0.0

    def _look_at_files(self, *, shipped_too: bool) -> _Files:
        """The hundreds that ship change only under a contributor's hands, and not in a crowd."""
        if shipped_too or not self._shipped:
            folders = {DocumentKind.PUZZLE: paths.PUZZLES, DocumentKind.LESSON: paths.LESSONS}
            self._shipped = {kind: stamps([folder]) for kind, folder in folders.items()}
        found = {}
        for kind, folder in self._folders.items():
            by_path = {one.path: one for one in (*self._shipped.get(kind, ()), *stamps([folder]))}
            found[kind] = tuple(by_path.values())
        return found

    def _refresh(self, files: _Files | None = None) -> None:
        # A database that doesn't answer should hold up the one who asked it, and not the room.
        if not self._lock.acquire(timeout=_PATIENCE if self._files else -1):
            return
        try:
            commits = self._store.commits
            if files or commits != self._commits:
                self._take(files or self._files, self._ask_the_database())
                # Only now, so that whoever has just published waits here to see it.
                self._commits = commits
        finally:
            self._lock.release()

    def _ask_the_database(self) -> Published:
        asked, published, rest = time.monotonic(), self._published, self._fresh_for
        try:
            published = club.published(self._store, published)
        except StoreError:
            rest *= _LONGER_AFTER_A_TIMEOUT
        # Or a page that has waited for it once would wait again at its next question.
        if time.monotonic() > asked + _PATIENCE:
            self._deadline = time.monotonic() + rest
        return published

    def _take(self, files: _Files, published: Published) -> None:
        if files == self._files and published is self._published:
            return
        books = _sources(DocumentKind.RULEBOOK, files, published)
        deleted = published.deleted_rulebooks
        if (books, deleted) != (self._rulebook_sources, self._published.deleted_rulebooks):
            documents = (document for book in books for document in documents_of(book))
            self._rulebooks = self._cache.load(documents, deleted)
            self._rulebook_sources = books
        self._catalogue = Catalogue(
            _sources(DocumentKind.PUZZLE, files, published),
            _sources(DocumentKind.LESSON, files, published),
            self._rulebooks.books,
            self._rulebooks.problems,
            earlier=self._catalogue,
            errands=self._errands,
        )
        self._files, self._published, self._expected = files, published, set()


def club_folders(data: Path) -> dict[DocumentKind, Path]:
    return {kind: data / f"{kind}s" for kind in DocumentKind}


def stored_name(kind: DocumentKind, id: str) -> str:
    """What a problem gives as the file of a document that is kept at the desk."""
    return f"the club’s {kind} {id}"


def _sources(kind: DocumentKind, files: _Files, published: Published) -> list[Source]:
    texts = published.texts[kind]
    return [*files[kind], *(StoredText(stored_name(kind, id), texts[id]) for id in texts)]
