"""What a database holds, in the things that a teacher would count."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from sqlalchemy import Connection, Select, select

from trainer.formats.documents import DocumentKind
from trainer.store.classes import classes
from trainer.store.club import documents
from trainer.store.games import games
from trainer.store.games.pads import score_pads
from trainer.store.learners import learners
from trainer.store.learners.attempts import attempts


class Stored(Enum):
    CLASSES = "classes"
    LEARNERS = "learners"
    ANSWERS = "answers"
    GAMES = "games"
    SCORE_PADS = "score pads"
    LESSONS = "lessons"
    PUZZLES = "puzzles"
    HOUSE_RULES = "house rules"


@dataclass(frozen=True, slots=True)
class Count:
    here: int
    in_backup: int
    # Of those here, how many the backup lacks.
    lost: int


def _written(kind: DocumentKind) -> Select[Any]:
    return select(documents.c.id).where(documents.c.kind == kind, ~documents.c.deleted)


_IDS: Mapping[Stored, Select[Any]] = {
    Stored.CLASSES: select(classes.c.id).where(~classes.c.deleted),
    Stored.LEARNERS: select(learners.c.id),
    Stored.ANSWERS: select(attempts.c.learner_id + attempts.c.id),
    Stored.GAMES: select(games.c.id),
    Stored.SCORE_PADS: select(score_pads.c.id),
    Stored.LESSONS: _written(DocumentKind.LESSON),
    Stored.PUZZLES: _written(DocumentKind.PUZZLE),
    Stored.HOUSE_RULES: _written(DocumentKind.RULEBOOK),
}


def compare(here: Connection, backup: Connection) -> dict[Stored, Count]:
    counts = {}
    for stored, query in _IDS.items():
        ours: set[Hashable] = set(here.scalars(query))
        theirs: set[Hashable] = set(backup.scalars(query))
        counts[stored] = Count(len(ours), len(theirs), len(ours - theirs))
    return counts


def class_titles(connection: Connection) -> dict[str, str]:
    """By id, the newest first."""
    query = _IDS[Stored.CLASSES].add_columns(classes.c.title).order_by(classes.c.created_at.desc())
    return {row.id: row.title for row in connection.execute(query)}


def holds_anything(connection: Connection) -> bool:
    return any(connection.execute(query.limit(1)).first() for query in _IDS.values())
