"""All that learners can be shown: what ships, the club's folders, and what it has published."""

import threading
import time
from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path

from trainer import paths
from trainer.catalogue.background import Ahead, Errands
from trainer.catalogue.snapshot import Catalogue, Item, Source, StoredText, documents_of, read_all
from trainer.content.lessons import Lesson
from trainer.content.puzzles import Puzzle
from trainer.engine.rulebook import Rules
from trainer.files.folders import Stamp, stamps
from trainer.rulebooks import LoadedRulebooks
from trainer.rulebooks.loader import DEFAULT, Reshelver
from trainer.store import club
from trainer.store.club import DocumentKind, Published
from trainer.store.database import Store
from trainer.store.errors import StoreError

# Seconds for which a change made by another process, or to a file, may go unnoticed.
FRESH_FOR = 1.0
_LONGER_AFTER_FAILING = 10
_PATIENCE = 1.0


class LiveCatalogue:
    """Threads may share one. Only what has changed is read again, and while the database is
    failing, what was last read from it stands.
    """

    def __init__(
        self, store: Store, data: Path, *, fresh_for: float = FRESH_FOR, ahead: Ahead | None = None
    ) -> None:
        self._store, self._fresh_for, self._ahead = store, fresh_for, ahead
        self._errands = Errands() if ahead else None
        self._folders = {
            DocumentKind.RULEBOOK: [data / "rulebooks"],
            DocumentKind.PUZZLE: [paths.PUZZLES, data / "puzzles"],
            DocumentKind.LESSON: [paths.LESSONS, data / "lessons"],
        }
        self._looking, self._building = threading.Lock(), threading.Lock()
        self._due, self._files_due, self._commits = 0.0, 0.0, -1
        self._published = Published()
        self._files: Mapping[DocumentKind, tuple[Stamp, ...]] = {}
        self._found = self._files
        self._sources: Mapping[DocumentKind, list[Source]] = {}
        self._reshelver = Reshelver()
        self._shelf = LoadedRulebooks({})
        self._catalogue = Catalogue((), (), {})
        self._catalogue_from: object = None
        self._expected: set[Rules] = set()

    def shelf(self) -> LoadedRulebooks:
        self._look()
        return self._shelf

    def default_rulebook(self) -> str:
        """The id of the club's rulebook, or nothing if it has none that can be used."""
        books = self.shelf().books
        return chosen if (chosen := self._published.default_rulebook) in books else ""

    def catalogue(self) -> Catalogue:
        self._look()
        return self._built()

    def _built(self) -> Catalogue:
        if self._catalogue_from is self._sources:
            return self._catalogue
        with self._building:
            sources = self._sources
            if self._catalogue_from is not sources:
                puzzles, problems = read_all(Puzzle, sources[DocumentKind.PUZZLE])
                lessons, more = read_all(Lesson, sources[DocumentKind.LESSON])
                books = self._shelf.books
                self._catalogue = Catalogue(
                    puzzles, lessons, books, problems + more, self._catalogue, self._errands
                )
                self._catalogue_from = sources
            return self._catalogue

    def expect_the_club(self) -> None:
        """For a server that nobody has visited yet. Its first visitor still looks afresh."""
        self.expect(self.shelf().books[self.default_rulebook() or DEFAULT].rules())
        self._due = self._files_due = 0.0

    def expect(self, rules: Rules) -> None:
        """Begins to set the lessons and puzzles under these rules, before a page has to."""
        if self._ahead and rules not in self._expected:
            self._expected.add(rules)
            self._ahead.add(self._setting(rules, self._sources))

    def ids_in_files(self, kind: DocumentKind) -> set[str]:
        """Those that ship or are in the club's folders, which a published document can't take."""
        self._look()
        files = self._files[kind]
        if kind is DocumentKind.RULEBOOK:
            documents = (document for file in files for document in documents_of(file))
            return set(Reshelver().shelve(documents).books)
        if kind is DocumentKind.LESSON:
            return {lesson.id for lesson in read_all(Lesson, files)[0]}
        return {puzzle.id for puzzle in read_all(Puzzle, files)[0]}

    def _look(self) -> None:
        if self._ahead:
            self._ahead.give_way()
        self._look_at_files()
        # A database that doesn't answer should hold up the one who asked it, and not the room.
        if self._looking.acquire(timeout=_PATIENCE if self._sources else -1):
            try:
                self._look_again()
            finally:
                self._looking.release()

    def _look_at_files(self) -> None:
        """Outside the lock, since on a busy server this waits its turn at every file."""
        if time.monotonic() >= self._files_due or not self._found:
            self._files_due = time.monotonic() + self._fresh_for
            found = {kind: stamps(folders) for kind, folders in self._folders.items()}
            if found != self._found:
                self._found = found

    def _look_again(self) -> None:
        due, files = time.monotonic() >= self._due, self._found
        if not due and self._commits == self._store.commits and files is self._files:
            return
        self._commits, published = self._store.commits, self._published
        rest = self._fresh_for
        try:
            published = club.published(self._store, published)
        except StoreError:
            rest *= _LONGER_AFTER_FAILING
        if due:
            self._due = time.monotonic() + rest
        if published is not self._published or files is not self._files:
            self._take(published, files)

    def _take(self, published: Published, files: Mapping[DocumentKind, tuple[Stamp, ...]]) -> None:
        sources: dict[DocumentKind, list[Source]] = {
            kind: list(files[kind]) for kind in DocumentKind
        }
        for kind, texts in published.texts.items():
            sources[kind] += (StoredText(f"the club’s {kind} {id}", texts[id]) for id in texts)
        if sources[DocumentKind.RULEBOOK] != self._sources.get(DocumentKind.RULEBOOK):
            books = (
                book for source in sources[DocumentKind.RULEBOOK] for book in documents_of(source)
            )
            self._shelf = self._reshelver.shelve(books)
        self._published, self._files, self._sources = published, files, sources
        self._expected = set()

    def _setting(
        self, rules: Rules, sources: Mapping[DocumentKind, list[Source]]
    ) -> Iterator[object]:
        """In small steps. What is read here is remembered, so the catalogue is then soon made."""
        yield from (self._read(Lesson, source) for source in sources.get(DocumentKind.LESSON, ()))
        yield from (self._read(Puzzle, source) for source in sources.get(DocumentKind.PUZZLE, ()))
        catalogue = self._built()
        course = catalogue.course(rules)
        yield from map(course.reading, course.lessons)
        yield from takewhile(lambda _: self._sources is sources, catalogue.work_out(rules))

    def _read(self, model: type[Item], source: Source) -> object:
        # A page that can't wait reads the rest by itself, and nothing is read twice.
        with self._building:
            return read_all(model, [source])
