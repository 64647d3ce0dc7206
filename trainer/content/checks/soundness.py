"""Prove files sound: each exercise possible, unsolved and solvable wherever it is shown."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from trainer import rulebooks
from trainer.content.checks.pacing import pacing_problems
from trainer.content.checks.warnings import oddities
from trainer.content.lessons import Lesson
from trainer.content.lessons.reading import PuzzleFinder, Reading, no_puzzles, read_under
from trainer.content.loader import documents_of, id_taken, model_of
from trainer.content.ownership import as_shipped, has_later_id
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.files.folders import stamps, yaml_files
from trainer.files.problems import InputError, Problem, quoted
from trainer.files.scalars import read_slug
from trainer.formats.documents import Document, read_file
from trainer.formats.warnings import warnings_in
from trainer.paths import LESSONS, PUZZLES
from trainer.rulebooks.id_clashes import SPARE_IDS, id_claimed
from trainer.rulebooks.loader import FOLDER, load_documents
from trainer.rulebooks.model import RulebookModel
from trainer.wording.cards import listed


class Findings(NamedTuple):
    """A warning is about something that works, but that a player would find odd."""

    problems: list[Problem]
    warnings: list[Problem]


def examine_files(paths: Iterable[Path], known: Rulebooks) -> Iterator[tuple[Path, Findings]]:
    """Rulebooks among the files count for the others too."""
    files = {file: read_file(file) for file in yaml_files(paths)}
    books, problems = _rulebooks_among(files, known)
    puzzles = puzzles_among(
        lambda: chain(*files.values(), *map(documents_of, stamps([PUZZLES]))), books
    )
    first: dict[tuple[type, str, bool], Puzzle | Lesson] = {}
    for file, documents in files.items():
        ships = any(map(file.resolve().is_relative_to, (PUZZLES, LESSONS)))
        found = [problem for problem in problems if problem.file == str(file)]
        warnings = [warning for document in documents for warning in warnings_in(document, books)]
        for document in documents:
            model = model_of(document)
            if model is RulebookModel:
                continue
            try:
                item = document.validate(Lesson) if model is Lesson else document.validate(Puzzle)
            except InputError as error:
                found += error.problems
                continue
            gives_way = ships and has_later_id(item)
            if (earlier := first.setdefault((model, item.id, gives_way), item)) is not item:
                found.append(id_taken(item, earlier))
            if isinstance(item, Lesson):
                findings = examine(item, books) if ships else _examine_clubs(item, books, puzzles)
            else:
                findings = examine(item, as_shipped(books) if ships else books)
            found += findings.problems
            warnings += findings.warnings
        yield file, Findings(found, warnings)


def puzzles_among(documents: Callable[[], Iterable[Document]], books: Rulebooks) -> PuzzleFinder:
    """The first with an id stands. Nothing is read until a lesson asks for a puzzle."""
    read = cache(lambda: [one for one in documents() if model_of(one) is Puzzle])

    @cache
    def find(puzzle_id: str) -> PosedPuzzle | None:
        for document in read():
            with suppress(InputError):
                if read_slug(document.get("id")) == puzzle_id:
                    posed = PosedPuzzle(document.validate(Puzzle), books)
                    return None if posed.problems() else posed
        return None

    return find


def _rulebooks_among(
    files: dict[Path, list[Document]], known: Rulebooks
) -> tuple[Rulebooks, tuple[Problem, ...]]:
    """A rulebook under check stands in for its namesake, unless that is one that ships."""
    ships: list[Document] = []
    own: list[Document] = []
    for file, documents in files.items():
        books = [document for document in documents if model_of(document) is RulebookModel]
        (ships if file.resolve().parent == FOLDER.resolve() else own).extend(books)

    def others(books: Rulebooks, documents: list[Document]) -> dict[str, Rulebook]:
        named = set(map(id_claimed, documents))
        return {name: book for name, book in books.items() if name not in named}

    shipped = load_documents(ships, others(rulebooks.shipped(), ships))
    ours = {id: book for id, book in rulebooks.shipped().items() if SPARE_IDS.get(id) not in known}
    loaded = load_documents(own, {**ours, **others(known, own)})
    return loaded.books, shipped.problems + loaded.problems


def examine(item: Puzzle | Lesson, books: Rulebooks) -> Findings:
    if isinstance(item, Lesson):
        return examine_lesson(item, every_table(books))
    try:
        # Under any other rulebook it is offered only if it is sound there, with the same answer.
        posed = PosedPuzzle(item, books)
    except InputError as error:
        return Findings(list(error.problems), [])
    problems = posed.problems()
    return Findings(problems, [] if problems else list(oddities(posed.home)))


def _examine_clubs(lesson: Lesson, books: Rulebooks, puzzles: PuzzleFinder) -> Findings:
    """One that was sound stays so when rulebooks ship that its author may never have seen."""
    if problem := unknown_table(lesson, books):
        return Findings([problem], [])
    later = [books.get(spare) or books.get(id) for id, spare in SPARE_IDS.items()]
    tables = [rules for rules in every_table(books) if lesson.applies(rules)]
    earlier = [rules for rules in tables if rules.book not in later]
    everywhere = examine_lesson(lesson, tables, puzzles)
    if everywhere.problems and earlier and not examine_lesson(lesson, earlier, puzzles).problems:
        return Findings([], everywhere.problems + everywhere.warnings)
    return everywhere


def every_table(books: Rulebooks) -> list[Rules]:
    return [book.rules(players) for book in books.values() for players in book.players]


def unknown_table(lesson: Lesson, books: Rulebooks) -> Problem | None:
    """A lesson that is kept to a table which does not exist would be hidden, unnoticed."""
    if lesson.rules and lesson.rules not in books:
        return lesson.problem(f"There is no rulebook called {quoted(lesson.rules)}.", "rules")
    meant = [books[lesson.rules]] if lesson.rules else books.values()
    if lesson.players is not None and not any(lesson.players in book.players for book in meant):
        return lesson.problem(f"There is no such game for {lesson.players} players.", "players")
    return None


def examine_lesson(
    lesson: Lesson, tables: Iterable[Rules], puzzles: PuzzleFinder = no_puzzles
) -> Findings:
    readings = {one: read_under(lesson, one, puzzles) for one in tables if lesson.applies(one)}
    return Findings(
        _gathered(readings, lambda reading: reading.problems or pacing_problems(reading)),
        _gathered(readings, _oddities_in),
    )


def _oddities_in(reading: Reading) -> Iterator[Problem]:
    for screen in reading.screens:
        for oddity in oddities(screen.task) if screen.task else ():
            yield reading.lesson.at_step(screen.place, oddity.message)


def _gathered(
    readings: Mapping[Rules, Reading], find: Callable[[Reading], Iterable[Problem]]
) -> list[Problem]:
    """Each finding once, with the tables that it arises at unless that is all of them."""
    under: dict[Problem, list[Rules]] = {}
    for rules, reading in readings.items():
        for problem in find(reading):
            under.setdefault(problem, []).append(rules)
    return [
        problem
        if len(where) == len(readings)
        else replace(problem, message=f"Under {table_names(where)}: {problem.message}")
        for problem, where in under.items()
    ]


def table_names(tables: Iterable[Rules], name: Callable[[Rulebook], str] = attrgetter("id")) -> str:
    players: dict[Rulebook, list[int]] = {}
    for rules in tables:
        players.setdefault(rules.book, []).append(rules.players)
    return listed(
        [
            name(book)
            if len(counts) == len(book.players)
            else f"{name(book)} for {listed(list(map(str, counts)), 'or')}"
            for book, counts in players.items()
        ]
    )
