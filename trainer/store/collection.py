"""All that learners can be shown: what ships, the club's folders, and what it has published."""

import threading
import time
from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path

from trainer import paths
from trainer.content.ahead import Ahead, Errands
from trainer.content.lessons import Lesson
from trainer.content.library import Item, Library, Source, Written, documents_of, read_all
from trainer.content.puzzles import Puzzle
from trainer.engine.rulebook import Rules
from trainer.notation.folders import Stamp, stamps
from trainer.rulebooks import Shelf
from trainer.rulebooks.shelf import DEFAULT, Reshelver
from trainer.store import club
from trainer.store.club import Kind, Published
from trainer.store.database import Store
from trainer.store.errors import StoreError

# Seconds for which a change made by another process, or to a file, may go unnoticed.
FRESH_FOR = 1.0
_LONGER_AFTER_FAILING = 10
_PATIENCE = 1.0


class Collection:
    """Threads may share one. Only what has changed is read again, and while the database is
    failing, what was last read from it stands.
    """

    def __init__(
        self, store: Store, data: Path, *, fresh_for: float = FRESH_FOR, ahead: Ahead | None = None
    ) -> None:
        self._store, self._fresh_for, self._ahead = store, fresh_for, ahead
        self._errands = Errands() if ahead else None
        self._folders = {
            Kind.RULEBOOK: [data / "rulebooks"],
            Kind.PUZZLE: [paths.PUZZLES, data / "puzzles"],
            Kind.LESSON: [paths.LESSONS, data / "lessons"],
        }
        self._looking, self._building = threading.Lock(), threading.Lock()
        self._due, self._files_due, self._commits = 0.0, 0.0, -1
        self._published = Published()
        self._files: Mapping[Kind, tuple[Stamp, ...]] = {}
        self._found = self._files
        self._sources: Mapping[Kind, list[Source]] = {}
        self._reshelver = Reshelver()
        self._shelf = Shelf({})
        self._library = Library((), (), {})
        self._library_from: object = None
        self._expected: set[Rules] = set()

    def shelf(self) -> Shelf:
        self._look()
        return self._shelf

    def default_rulebook(self) -> str:
        """The id of the club's rulebook, or nothing if it has none that can be used."""
        books = self.shelf().books
        return chosen if (chosen := self._published.default_rulebook) in books else ""

    def library(self) -> Library:
        self._look()
        return self._built()

    def _built(self) -> Library:
        if self._library_from is self._sources:
            return self._library
        with self._building:
            sources = self._sources
            if self._library_from is not sources:
                puzzles, problems = read_all(Puzzle, sources[Kind.PUZZLE])
                lessons, more = read_all(Lesson, sources[Kind.LESSON])
                books = self._shelf.books
                self._library = Library(
                    puzzles, lessons, books, problems + more, self._library, self._errands
                )
                self._library_from = sources
            return self._library

    def expect_the_club(self) -> None:
        """For a server that nobody has visited yet. Its first visitor still looks afresh."""
        self.expect(self.shelf().books[self.default_rulebook() or DEFAULT].rules())
        self._due = self._files_due = 0.0

    def expect(self, rules: Rules) -> None:
        """Begins to set the lessons and puzzles under these rules, before a page has to."""
        if self._ahead and rules not in self._expected:
            self._expected.add(rules)
            self._ahead.add(self._setting(rules, self._sources))

    def ids_in_files(self, kind: Kind) -> set[str]:
        """Those that ship or are in the club's folders, which a published document can't take."""
        self._look()
        files = self._files[kind]
        if kind is Kind.RULEBOOK:
            documents = (document for file in files for document in documents_of(file))
            return set(Reshelver().shelve(documents).books)
        if kind is Kind.LESSON:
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

    def _take(self, published: Published, files: Mapping[Kind, tuple[Stamp, ...]]) -> None:
        sources: dict[Kind, list[Source]] = {kind: list(files[kind]) for kind in Kind}
        for kind, texts in published.texts.items():
            sources[kind] += (Written(f"the club’s {kind} {id}", texts[id]) for id in texts)
        if sources[Kind.RULEBOOK] != self._sources.get(Kind.RULEBOOK):
            books = (book for source in sources[Kind.RULEBOOK] for book in documents_of(source))
            self._shelf = self._reshelver.shelve(books)
        self._published, self._files, self._sources = published, files, sources
        self._expected = set()

    def _setting(self, rules: Rules, sources: Mapping[Kind, list[Source]]) -> Iterator[object]:
        """In small steps. What is read here is remembered, so the library is then soon made."""
        yield from (self._read(Lesson, source) for source in sources.get(Kind.LESSON, ()))
        yield from (self._read(Puzzle, source) for source in sources.get(Kind.PUZZLE, ()))
        library = self._built()
        course = library.course(rules)
        yield from map(course.reading, course.lessons)
        yield from takewhile(lambda _: self._sources is sources, library.work_out(rules))

    def _read(self, model: type[Item], source: Source) -> object:
        # A page that can't wait reads the rest by itself, and nothing is read twice.
        with self._building:
            return read_all(model, [source])
