"""Finds lessons and puzzles by their words. Nothing is solved or checked, so it is quick."""

import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from trainer import paths
from trainer.catalogue.snapshot import Catalogue
from trainer.content.puzzles import Puzzle
from trainer.content.themes import LEVELS, Theme


class Where(StrEnum):
    EVERYTHING = "Everything"
    LESSONS = "Lessons"
    PUZZLES = "Puzzles"
    CLUB = "Our own puzzles"


def search(
    catalogue: Catalogue, words: str, where: Where = Where.EVERYTHING, theme: Theme | None = None
) -> Iterator[str]:
    """Items as "lesson:<id>" and "puzzle:<id>". Those with the words in their title come first."""
    wanted = _plain(words).split()
    others = []
    for item, title, about in _candidates(catalogue, where, theme):
        if all(word in _plain(title) for word in wanted):
            yield item
        elif all(word in _plain(f"{title} {about}") for word in wanted):
            others.append(item)
    yield from others


def _candidates(
    catalogue: Catalogue, where: Where, theme: Theme | None
) -> Iterator[tuple[str, str, str]]:
    if where in (Where.EVERYTHING, Where.LESSONS):
        for lesson in sorted(catalogue.lessons.values(), key=lambda lesson: lesson.order):
            if theme is None or theme in lesson.themes:
                about = f"lesson {lesson.summary} {lesson.chapter}"
                yield f"lesson:{lesson.id}", lesson.title, about
    if where is not Where.LESSONS:
        for puzzle in catalogue.puzzles():
            if theme in (None, puzzle.theme) and (where is not Where.CLUB or _is_clubs(puzzle)):
                about = f"puzzle {puzzle.theme.label} {LEVELS[puzzle.level]} {puzzle.question}"
                yield f"puzzle:{puzzle.id}", puzzle.title, about


def _is_clubs(puzzle: Puzzle) -> bool:
    return not puzzle.problem("").file.startswith(str(paths.PUZZLES))


@lru_cache(maxsize=10_000)
def _plain(text: str) -> str:
    """Without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("-", " "))
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())
