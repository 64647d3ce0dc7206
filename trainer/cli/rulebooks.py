"""The rulebooks that a command knows: those in files, and those published at the desk."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from trainer import rulebooks
from trainer.engine.cached import cached_property
from trainer.engine.rulebook import Rulebook, Rulebooks
from trainer.files.problems import Problem
from trainer.formats.documents import Document, DocumentKind, read_documents
from trainer.formats.warnings import warnings_in
from trainer.paths import data_folder, database_place
from trainer.rulebooks import LoadedRulebooks
from trainer.rulebooks.id_clashes import SPARE_IDS
from trainer.rulebooks.loader import documents_at, load_documents


class KnownRulebooks(Rulebooks):
    """The database is slow to open, so it is asked only for what the files don't have."""

    def __init__(self, args: Namespace) -> None:
        self._data = data_folder(args.data)
        own = self._data / "rulebooks"
        self._paths = [*([own] if own.is_dir() else []), *args.rulebooks]
        self._in_files = rulebooks.load(self._paths)

    def __getitem__(self, id: str) -> Rulebook:
        return self._home_of(id).books[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all.books)

    def __len__(self) -> int:
        return len(self._all.books)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """A file's trouble may be only that it extends one of the desk's."""
        return self._in_files.problems and self._all.problems

    def warnings(self, id: str | None) -> list[Problem]:
        """About a house rulebook, and those that it builds on."""
        if id is None or id not in (loaded := self._home_of(id)).documents:
            return []
        return warnings_in(loaded.documents[id]) + self.warnings(loaded.books[id].extends)

    def _home_of(self, id: str) -> LoadedRulebooks:
        """The desk may have a namesake of this one, or of one that it builds on."""
        books, link = self._in_files.books, id
        while link in books and link not in SPARE_IDS:
            if not (link := books[link].extends or ""):
                return self._in_files
        return self._all

    @cached_property
    def _all(self) -> LoadedRulebooks:
        published, deleted = _at_the_desk(self._data)
        if not (published or deleted):
            return self._in_files
        documents = documents_at(self._paths) + published
        return load_documents(documents, rulebooks.shipped(), withdrawn=deleted)


def _at_the_desk(data: Path) -> tuple[list[Document], frozenset[str]]:
    """The rulebooks published, and the ids of those deleted."""
    place = database_place(data)
    if isinstance(place, Path) and not place.is_file():
        return [], frozenset()

    from trainer.store import Store, StoreError, club

    try:
        with closing(Store(place)) as store:
            published = club.published(store)
    except StoreError as error:
        print(f"The house rules from the desk can’t be read. {error}", file=sys.stderr)
        return [], frozenset()
    texts = published.texts[DocumentKind.RULEBOOK]
    read = (read_documents(text, f"the club’s rulebook {id}") for id, text in texts.items())
    return [document for documents in read for document in documents], published.deleted_rulebooks
