"""A club's puzzles, lessons and rulebooks as one file, or as a zip with a file for each."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from trainer.content.lessons import Lesson
from trainer.content.loader import model_of
from trainer.content.puzzles import Puzzle
from trainer.files.archives import zipped
from trainer.files.names import file_stem
from trainer.files.problems import InputError
from trainer.files.scalars import read_slug
from trainer.formats.documents import Document, DocumentKind
from trainer.rulebooks.model import RulebookModel

# Each kind may lean on those before it.
KINDS: dict[DocumentKind, type[RulebookModel | Lesson | Puzzle]] = {
    DocumentKind.RULEBOOK: RulebookModel,
    DocumentKind.LESSON: Lesson,
    DocumentKind.PUZZLE: Puzzle,
}
DRAFTS = "drafts"
_KIND = f"({'|'.join(KINDS)})"
# A browser may add to a name, as in "kings.draft-puzzle (1).yaml".
_DRAFT_NAME = re.compile(rf"(?:/{DRAFTS}/{_KIND}s/|\.draft-{_KIND})[^/]*$")


@dataclass(frozen=True, slots=True)
class Piece:
    """The text of one puzzle, lesson or rulebook, as its author left it."""

    kind: DocumentKind
    id: str
    text: str
    draft: bool = False

    @classmethod
    def of(
        cls, document: Document, kind: DocumentKind | None = None, *, draft: bool = False
    ) -> "Piece":
        """Where it has no id that can be read, its file's name stands in."""
        kind = kind or next(name for name in KINDS if KINDS[name] is model_of(document))
        id = file_stem(document.file.replace("\\", "/").rpartition("/")[2].partition(".")[0])
        with suppress(InputError):
            id = read_slug(document.get("id"))
        return cls(kind, id, ended(document.text), draft)

    @property
    def file_name(self) -> str:
        return f"{file_stem(self.id)}{self.ending}"

    @property
    def ending(self) -> str:
        return f".draft-{self.kind}.yaml" if self.draft else ".yaml"


def draft_kind(file: str) -> DocumentKind | None:
    """The kind of draft that a file's name, or its folder in a zip, says it is."""
    found = _DRAFT_NAME.search(file.lower())
    return DocumentKind(found[1] or found[2]) if found else None


def ended(text: str) -> str:
    return f"{text.rstrip()}\n"


def one_file(pieces: Iterable[Piece]) -> str:
    """Drafts are left out: nothing in such a file would mark them."""
    return "---\n".join(ended(piece.text) for piece in _in_order(pieces) if not piece.draft)


def zip_file(pieces: Iterable[Piece]) -> bytes:
    """Laid out as a data folder is, with the drafts in a folder of their own."""
    texts: dict[str, str] = {}
    for piece in _in_order(pieces):
        stem = f"{f'{DRAFTS}/' * piece.draft}{piece.kind}s/{file_stem(piece.id)}"
        names = (f"{stem}{f'-{n}' * (n > 1)}{piece.ending}" for n in count(1))
        texts[next(name for name in names if name not in texts)] = piece.text
    return zipped(texts)


def _in_order(pieces: Iterable[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: (list(KINDS).index(piece.kind), piece.id))
