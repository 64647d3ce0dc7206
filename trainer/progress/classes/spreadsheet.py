"""A class's results as CSV, for Excel and its like."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, tzinfo

from trainer.progress.classes.homework import ItemState, Mark
from trainer.progress.classes.standings import Standing
from trainer.progress.classes.term import ClassTerm, WeekResults

Row = tuple[object, ...]

_HEADINGS = (
    "Learner",
    "Number",
    "Kind",
    "Title",
    "Result",
    "Wrong tries",
    "Hints",
    "Saw the answer",
    "Stuck on",
    "Last tried",
)
_OF_A_TERM = ("Week", "Week’s title", "Due", "Late", "Deal’s score", "Deal’s accuracy")
# A spreadsheet that expects the other separator starts a cell at each of these, quoted or not.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")
# Such as 007, 3-4 and TRUE, which would turn into a number, a date and a truth value.
_NOT_KEPT_AS_TEXT = re.compile(r"\d[\d\s.,:/%eE-]*|true|false", re.IGNORECASE)


def results_csv(standings: Iterable[Standing], separator: str = ",", zone: tzinfo = UTC) -> bytes:
    """One week: a row for each learner and item."""
    rows = (row for standing in standings for row in _rows(standing, zone))
    return _file([_HEADINGS, *rows], separator)


def term_csv(term: ClassTerm, separator: str = ",", zone: tzinfo = UTC) -> bytes:
    """Every open week. Its own columns come last, so a sheet built on the others still works."""
    rows = (
        (*row, *_in_its_week(week, standing, mark))
        for week in term.weeks
        for standing in week.standings.values()
        for row, mark in zip(_rows(standing, zone), standing.marks, strict=True)
    )
    return _file([(*_HEADINGS, *_OF_A_TERM), *rows], separator)


def _rows(standing: Standing, zone: tzinfo) -> Iterator[Row]:
    for number, mark in enumerate(standing.marks, 1):
        yield (
            as_text(standing.name),
            number,
            mark.entry.kind.capitalize(),
            as_text(mark.entry.title),
            mark.state,
            mark.wrong,
            mark.hints,
            "Yes" if mark.shown else "No",
            as_text(mark.stuck_on),
            f"{mark.last.astimezone(zone):%Y-%m-%d %H:%M}" if mark.last else "",
        )


def _in_its_week(results: WeekResults, standing: Standing, mark: Mark) -> Row:
    late = results.is_late(standing) and mark.state is not ItemState.DONE
    played = (mark.go.score, mark.go.accuracy) if mark.go else (None, None)
    week = results.week
    return results.number, as_text(week.title), week.due, "Yes" if late else "No", *played


def _file(rows: Iterable[Row], separator: str) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark."""
    written = io.StringIO()
    csv.writer(written, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return written.getvalue().encode("utf-8-sig", errors="replace")


def as_text(typed: str) -> str:
    """With an apostrophe before whatever a spreadsheet would work out or convert."""
    return f"'{typed}" if _NOT_KEPT_AS_TEXT.fullmatch(typed) else _FORMULA.sub(r"\1'", typed)
