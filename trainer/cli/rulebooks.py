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
from trainer.formats.documents import Document, read_documents
from trainer.formats.warnings import warnings_in
from trainer.paths import data_folder
from trainer.rulebooks import LoadedRulebooks
from trainer.rulebooks.loader import documents_at, load_documents


class KnownRulebooks(Rulebooks):
    """The database is slow to open, so it is asked only for what the files don't have."""

    def __init__(self, args: Namespace) -> None:
        self._data = data_folder(args.data)
        own = self._data / "rulebooks"
        self._paths = [*([own] if own.is_dir() else []), *args.rulebooks]
        self._in_files = rulebooks.load(self._paths)

    def __getitem__(self, id: str) -> Rulebook:
        return self._in_files.books.get(id) or self._all.books[id]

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
        if id is None or id in rulebooks.shipped():
            return []
        loaded = self._in_files if id in self._in_files.books else self._all
        return warnings_in(loaded.documents[id]) + self.warnings(loaded.books[id].extends)

    @cached_property
    def _all(self) -> LoadedRulebooks:
        if not (published := _published(self._data)):
            return self._in_files
        return load_documents(documents_at(self._paths) + published, rulebooks.shipped())


def _published(data: Path) -> list[Document]:
    from trainer.store import Store, StoreError, club
    from trainer.store.database import configured_place

    place = configured_place(data)
    if isinstance(place, Path) and not place.is_file():
        return []
    try:
        with closing(Store(place)) as store:
            texts = club.published(store).texts[club.DocumentKind.RULEBOOK]
    except StoreError as error:
        print(f"The house rules from the desk can’t be read. {error}", file=sys.stderr)
        return []
    named = ((text, f"the club’s rulebook {id}") for id, text in texts.items())
    return [document for text, name in named for document in read_documents(text, name)]
