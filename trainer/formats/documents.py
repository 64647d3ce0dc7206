"""Files of YAML or JSON documents. One that can't be read does not stop the others."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

from trainer.files import limits
from trainer.files.lines import KeyPath, line_in, lookup
from trainer.files.problems import InputError, Problem
from trainer.files.text import TOO_MANY_ENTRIES, decode
from trainer.files.validation import Model, validate
from trainer.formats.repair import parse
from trainer.formats.repair.dividers import split_documents


class DocumentKind(StrEnum):
    PUZZLE = "puzzle"
    LESSON = "lesson"
    RULEBOOK = "rulebook"


@dataclass(frozen=True, slots=True)
class Document:
    """`data` is dicts, lists, strings and None, with keys as typed; or None if there is `error`."""

    file: str
    line: int
    data: Any = None
    error: InputError | None = None
    # Its own part of the file, with the comments above it.
    text: str = field(default="", compare=False, repr=False)

    def get(self, key: str) -> Any:
        """The value of a top-level key however it was typed, or None."""
        return lookup(self.data, key)

    def line_of(self, path: KeyPath | str = ()) -> int:
        """The line of a key or of a path such as ("steps", 2, "say"), or the nearest above it."""
        return line_in(self.data, (path,) if isinstance(path, str) else path) or self.line

    def problem(self, message: str, *path: str | int) -> Problem:
        return Problem(message, self.file, self.line_of(path))

    def validate(self, model: type[Model], context: Any = None) -> Model:
        """The document as a model. Raises `InputError`, also when the document is broken."""
        if self.error:
            raise self.error
        try:
            return validate(model, self.data, context)
        except InputError as error:
            raise error.at(self.file, self.line) from None


def read_documents(
    data: bytes | str, file: str = "", most: int = limits.DOCUMENTS
) -> list[Document]:
    """Never empty, and never raises: a file that can't be read is one document with an error."""
    try:
        text = decode(data)
        if sum(map(text.count, "\n,[{")) + text.count("- ") > limits.ENTRIES:
            raise InputError(TOO_MANY_ENTRIES)
        texts = list(islice(split_documents(text), most + 1))
        if len(texts) > most:
            raise InputError(f"A file may hold at most {most:,} documents.")
        if not texts:
            raise InputError("There is nothing to read: it is empty, or has only comments.")
    except InputError as error:
        return [Document(file, 1, error=error.at(file))]
    return [_document(notes, text, file, line) for notes, text, line in texts]


def read_file(path: str | PathLike[str]) -> list[Document]:
    try:
        with Path(path).open("rb") as stream:
            return read_documents(stream.read(limits.FILE_BYTES + 1), str(path))
    except FileNotFoundError:
        message = "There is no such file."
    except IsADirectoryError:
        message = "This is a folder, and a file is needed."
    except (OSError, ValueError) as error:
        message = f"This file cannot be opened: {getattr(error, 'strerror', None) or error}."
    return [Document(str(path), 1, error=InputError(Problem(message, str(path))))]


def _document(notes: str, text: str, file: str, line: int) -> Document:
    whole = re.sub(r"\A(?>(?:[ \t]*+\n)+)", "", notes) + text
    try:
        return Document(file, line, parse(text, file, line), text=whole)
    except InputError as error:
        return Document(file, line, error=error.at(file, line), text=whole)
