"""A club's rulebook keeps an id that ships only since the first release, and ours moves aside."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache

from trainer.engine.rulebook import Rulebook, Rulebooks
from trainer.files.problems import InputError
from trainer.files.scalars import read_slug
from trainer.formats.documents import Document
from trainer.formats.positions import BUILT_IN, LATER_RULEBOOKS

# Each id that a club was free to use, and the one that ours goes by wherever a club does.
SPARE_IDS = {id: BUILT_IN + id for id in LATER_RULEBOOKS}
_USUAL_IDS = {spare: id for id, spare in SPARE_IDS.items()}
_ID_LINE = re.compile(r"^id *: *([^#\n]*)", re.IGNORECASE | re.MULTILINE)


def id_claimed(document: Document) -> str:
    """Even by a broken file: what is built on that must wait for it, and not turn to ours."""
    line = _ID_LINE.search(document.text)
    try:
        return read_slug(document.get("id") or (line and line[1].strip("\"' \r")))
    except InputError:
        return ""


def with_spare_ids(
    books: Rulebooks, ours: Rulebooks, claimed: Collection[str]
) -> dict[str, Rulebook]:
    """`books`, with those of `ours` whose ids are `claimed` under their spare ids instead."""
    moved = frozenset(id for id in SPARE_IDS if id in claimed or SPARE_IDS[id] in books)
    made: dict[str, Rulebook] = {}
    for id, book in books.items():
        is_ours = id in ours and book in (ours[id], _repointed(ours[id], moved - {id}))
        placed = _repointed(ours[id], moved) if is_ours else book
        made[placed.id] = placed
    return made


def _repointed(book: Rulebook, moved: frozenset[str]) -> Rulebook:
    return _moved(book, book.id in moved, book.extends in moved)


@cache
def _moved(book: Rulebook, itself: bool, its_base: bool) -> Rulebook:
    """Cached, since what is worked out under a rulebook is kept while it is the same object."""
    if its_base:
        book = replace(book, extends=SPARE_IDS[book.extends or ""])
    if itself:
        book = replace(book, id=SPARE_IDS[book.id], name=f"{book.name} (built in)")
    return book


def built_in(books: Rulebooks, id: str) -> Rulebook:
    """The rulebook that ships under this id, whether or not the club has a namesake."""
    return books.get(SPARE_IDS.get(id, id)) or books[id]


def id_among(books: Rulebooks, id: str) -> str:
    """A spare id means the same at a club that has no namesake, so that files can be swapped."""
    return _USUAL_IDS[id] if id in _USUAL_IDS and id not in books else id
