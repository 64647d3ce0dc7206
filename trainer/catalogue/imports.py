"""What the club holds, for an export or an import's plan, and the carrying out of a plan."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path

from trainer import paths
from trainer.catalogue.live import club_folders
from trainer.content.authoring.bundles import Piece
from trainer.content.authoring.import_plan import Arrival, Fate, Holdings, Kept, Name
from trainer.files.folders import Stamp, stamps
from trainer.formats.documents import DocumentKind, read_file
from trainer.rulebooks.loader import FOLDER
from trainer.store import club
from trainer.store.classes import single_weeks
from trainer.store.club import DocumentChange
from trainer.store.database import Store
from trainer.store.organiser import DeskPass

_SHIPPED = {
    DocumentKind.PUZZLE: paths.PUZZLES,
    DocumentKind.LESSON: paths.LESSONS,
    DocumentKind.RULEBOOK: FOLDER,
}


def holdings(store: Store, key: DeskPass, data: Path) -> Holdings:
    entries = [
        entry
        for kind, deleted in product(DocumentKind, (False, True))
        for entry in club.entries(store, key, kind, deleted=deleted)
    ]
    published = club.published(store)
    seen = published.texts
    kept: dict[Name, Kept] = {
        (e.kind, e.id): Kept(e.text, e.version, seen[e.kind].get(e.id), e.deleted) for e in entries
    }
    homework: dict[tuple[str, str], list[str]] = {}
    for one in single_weeks.every(store, key):
        for item in (f"rulebook:{one.rulebook}", *one.items):
            kind_name, _, id = item.partition(":")
            homework.setdefault((kind_name, id), []).append(one.title)
    in_folders, shipped = _in_files(club_folders(data)), _in_files(_SHIPPED)
    return Holdings(kept, in_folders, shipped, homework, published.default_rulebook)


def _in_files(folders: Mapping[DocumentKind, Path]) -> dict[Name, Piece]:
    found: dict[Name, Piece] = {}
    for kind, folder in folders.items():
        for file in stamps([folder]):
            for piece in _pieces(kind, file):
                found.setdefault((kind, piece.id), piece)
    return found


@lru_cache(maxsize=10_000)
def _pieces(kind: DocumentKind, file: Stamp) -> Sequence[Piece]:
    return [Piece.of(document, kind) for document in read_file(file.path) if document.text]


def carry_out(store: Store, key: DeskPass, plan: Iterable[Arrival]) -> None:
    """All or nothing. Raises `ConflictError` if one of them was saved after the plan was made."""
    changes: list[DocumentChange] = []
    latest: dict[Name, tuple[str, int]] = {}
    # A draft goes on top of the published version that comes with it.
    for arrival in sorted(plan, key=lambda arrival: arrival.piece.draft):
        piece, kept = arrival.piece, arrival.follows
        covered = piece.draft and arrival.fate is Fate.SAME and arrival.name in latest
        if not (arrival.changes or covered):
            continue
        text, version = latest.get(arrival.name, (kept.text, kept.version) if kept else ("", 0))
        changes.append(DocumentChange(piece.kind, piece.id, piece.text, version, not piece.draft))
        latest[arrival.name] = piece.text, version + (text != piece.text)
    club.save_all(store, key, changes)
