"""Puzzles and lessons from files and stored texts. A broken one is reported, and stops no other."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from trainer.content.lessons import Lesson
from trainer.content.puzzles import Puzzle
from trainer.files.folders import Stamp
from trainer.files.problems import InputError, Problem, closest, quoted
from trainer.formats.documents import Document, read_documents, read_file
from trainer.rulebooks.model import RulebookModel

Item = TypeVar("Item", Puzzle, Lesson)


class StoredText(NamedTuple):
    """A file's text that is kept elsewhere than in a folder."""

    name: str
    text: str


Source = Stamp | StoredText


def documents_of(source: Source) -> list[Document]:
    if isinstance(source, Stamp):
        return read_file(source.path)
    return read_documents(source.text, source.name)


def read_all(model: type[Item], files: Iterable[Source | Item]) -> tuple[list[Item], list[Problem]]:
    """An unchanged source gives the same objects again, and one that is read already is kept."""
    items: list[Item] = []
    problems: list[Problem] = []
    for file in files:
        for found in _read(model, file) if isinstance(file, Source) else [file]:
            if isinstance(found, model):
                items.append(found)
            elif isinstance(found, Problem):
                problems.append(found)
    return items, problems


@lru_cache(maxsize=30_000)
def _read(model: type[Puzzle | Lesson], file: Source) -> tuple[Puzzle | Lesson | Problem, ...]:
    found: list[Puzzle | Lesson | Problem] = []
    for document in documents_of(file):
        try:
            found.append(document.validate(model))
        except InputError as error:
            found += error.problems
    return tuple(found)


def model_of(document: Document) -> type[Puzzle | Lesson | RulebookModel]:
    """What a document is meant to be, by the keys that it has."""
    keys = document.data if isinstance(document.data, Mapping) else ()
    if document.get("recap") or closest("steps", keys):
        return Lesson
    if any(document.get(key) for key in ("kind", "position", "question", "title")):
        return Puzzle
    marks = ("extends", "options", "for_players", "rulings", "own_rules", "name")
    return RulebookModel if any(document.get(key) for key in marks) else Puzzle


def id_taken(item: Puzzle | Lesson, first: Puzzle | Lesson) -> Problem:
    where = Path(first.problem("").file).name
    return item.problem(f"The id {quoted(item.id)} is taken by {where}. Choose another.", "id")
