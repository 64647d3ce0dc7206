"""A class's results as CSV, for Excel and its like."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, tzinfo

from trainer.progress.class_results import Standing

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
# A spreadsheet that expects the other separator starts a cell at each of these, quoted or not.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")
# Such as 007, 3-4 and TRUE, which would turn into a number, a date and a truth value.
_NOT_KEPT_AS_TEXT = re.compile(r"\d[\d\s.,:/%eE-]*|true|false", re.IGNORECASE)


def results_csv(standings: Iterable[Standing], separator: str = ",", zone: tzinfo = UTC) -> bytes:
    """A row for each learner and item. Excel reads UTF-8 only after a byte-order mark."""
    written = io.StringIO()
    rows = csv.writer(written, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(_HEADINGS)
    for standing in standings:
        rows.writerows(
            (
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
            for number, mark in enumerate(standing.marks, 1)
        )
    return written.getvalue().encode("utf-8-sig", errors="replace")


def as_text(typed: str) -> str:
    """With an apostrophe before whatever a spreadsheet would work out or convert."""
    return f"'{typed}" if _NOT_KEPT_AS_TEXT.fullmatch(typed) else _FORMULA.sub(r"\1'", typed)
