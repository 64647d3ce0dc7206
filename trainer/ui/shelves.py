"""The rulebooks, puzzles and lessons that every visitor shares, reread when a file changes."""

from functools import lru_cache
from pathlib import Path

import streamlit as st

from trainer import paths, rulebooks
from trainer.content.lessons import Lesson
from trainer.content.library import Library, read_all
from trainer.content.puzzles import Puzzle
from trainer.notation.folders import Stamp, stamps
from trainer.notation.problems import Problem
from trainer.rulebooks import Shelf
from trainer.ui import text

Files = tuple[Stamp, ...]


@st.cache_resource(ttl=1, show_spinner=False)
def _files(data: Path) -> tuple[Files, Files, Files]:
    return (
        stamps([data / "rulebooks"]),
        stamps([paths.PUZZLES, data / "puzzles"]),
        stamps([paths.LESSONS, data / "lessons"]),
    )


def shelf() -> Shelf:
    return _shelf(_files(paths.data_folder())[0])


def library() -> Library:
    return _library(*_files(paths.data_folder()))


@lru_cache(maxsize=1)
def _shelf(files: Files) -> Shelf:
    return rulebooks.load(file.path for file in files)


@lru_cache(maxsize=1)
def _library(rulebook_files: Files, puzzle_files: Files, lesson_files: Files) -> Library:
    puzzles, puzzle_problems = read_all(Puzzle, puzzle_files)
    lessons, lesson_problems = read_all(Lesson, lesson_files)
    problems = puzzle_problems + lesson_problems
    return Library(puzzles, lessons, _shelf(rulebook_files).books, problems)


def report_broken_files(*more: Problem) -> None:
    """Folded away, since it is for whoever keeps the files and not for the learner."""
    problems = [*shelf().problems, *library().problems(), *more]
    if problems:
        files = len({problem.file for problem in problems})
        with st.expander(f"For the organiser: {files} of the files could not be used"):
            text.bullets(
                str(Problem(problem.message, Path(problem.file).name, problem.line))
                for problem in problems[:50]
            )
