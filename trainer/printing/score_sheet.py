"""A blank score sheet, with a row for everything that scores under a table's rules."""

from collections.abc import Iterator
from typing import Any

from reportlab.lib.colors import black
from reportlab.lib.enums import TA_CENTER
from reportlab.platypus import KeepInFrame, Table

from trainer.engine.cards import Rank, copies
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Entry, entries
from trainer.engine.scoring.items import worth
from trainer.engine.scoring.tally import POINT_PENALTIES
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.sheet import table_name
from trainer.printing.typeface import PLAIN, SMALL, paragraph, table_words
from trainer.wording import figures
from trainer.wording.cards import figure, number
from trainer.wording.options import state
from trainer.wording.scores import label

_COLUMNS = 9
_LABELS = 275
_TALLEST_ROW = 32
_HEADS = 2
_TOTALS = ("This deal", "Score before this deal", "Score so far", "Minimum to open next deal")


def score_sheet(rules: Rules, paper: Paper) -> bytes:
    with table_words(rules):
        page, title = PrintedPage(paper, sideways=True), f"Score sheet: {table_name(rules)}"
        heading = paragraph(title, 16, bold=True)
        notes = paragraph(" ".join(_notes(rules)), SMALL - 1, spaceBefore=5, spaceAfter=0)
        room = page.height - sum(
            part.wrap(page.width, page.height)[1] + 6 for part in (heading, notes)
        )
        story = [heading, _grid(rules, page.width, room), notes]
        whole = KeepInFrame(page.width, page.height, story)
        return page.pdf([whole], title)


def _grid(rules: Rules, width: float, room: float) -> Table:
    sides = rules.sides
    columns = _COLUMNS // sides * sides
    deals = [
        paragraph(f"Deal {column // sides + 1}", SMALL, bold=True, alignment=TA_CENTER)
        for column in range(columns)
    ]
    labels = [
        paragraph("Names" if rules.has_partner else "Name", SMALL, bold=True),
        *(paragraph(words, SMALL, leading=SMALL + 1) for words in _rows(rules)),
        *(paragraph(words, SMALL, bold=True) for words in _TOTALS),
    ]
    rows: list[list[Any]] = [["", *deals], *([words] + [""] * columns for words in labels)]
    least = [SMALL + 7, *(words.wrap(_LABELS - 8, room)[1] + 3 for words in labels)]
    heights = [least[0], *_shared(least[1:], room - least[0])]
    style: list[Any] = [
        ("FONT", (0, 0), (-1, -1), PLAIN),
        ("GRID", (0, 0), (-1, -1), 0.5, black),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        *((f"{side}PADDING", (0, 0), (-1, -1), 4) for side in ("LEFT", "RIGHT")),
        *((f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("TOP", "BOTTOM")),
        *(("LINEABOVE", (0, row), (-1, row), 1.8, black) for row in (_HEADS, -len(_TOTALS))),
    ]
    for first in range(1, columns, sides):
        style.append(("SPAN", (first, 0), (first + sides - 1, 0)))
        style.append(("LINEBEFORE", (first, 0), (first, -1), 1.8, black))
    return Table(rows, [_LABELS] + [(width - _LABELS) / columns] * columns, heights, style)


def _shared(least: list[float], room: float) -> list[float]:
    """Rows as tall and as even as there is room for, and none too low for its words."""
    for height in range(_TALLEST_ROW, 0, -1):
        heights = [max(low, height) for low in least]
        if sum(heights) <= room:
            break
    return heights


def _rows(rules: Rules) -> Iterator[str]:
    for entry in entries(rules):
        if entry in POINT_PENALTIES:
            continue
        if entry is Entry.HELD_POINTS:
            yield f"{label(entry)} (minus)"
        elif entry is Entry.HELD_RED_THREES and rules.held_red_three_changes_sides:
            yield f"{label(entry)} (go to the opponents)"
        elif points := worth(rules, entry):
            extra = " more" if entry is Entry.CONCEALED else ""
            yield f"{label(entry)} ({figure(points)}{extra})"
        else:
            yield label(entry)
    if rules.point_penalties:
        yield "Penalties for irregularities (minus)"


def _notes(rules: Rules) -> Iterator[str]:
    values = (f"{name.lower()} {value}" for name, value in figures.card_values().rows)
    yield f"Cards: {', '.join(values)}."
    colour = " of one colour" if rules.black_threes_laid_out else ""
    together = (
        f"; {figure(points)} for {number(count)}{colour}"
        for count, points in sorted(rules.three_bonus_totals.items())
        if count <= copies(Rank.RED_THREE, rules.packs)
    )
    yield f"Threes laid out: {figure(rules.three_bonus)} each{''.join(together)}."
    yield state(rules, "threes_count")
    if rules.melds_minus_without_canasta:
        yield state(rules, "melds_minus_without_canasta")
    steps = (f"{least or 'none'} from {figure(n)}" for n, least in rules.minimum_steps)
    below = f"{rules.minimum(-1) or 'none'} with a score below 0"
    yield f"\nMinimum to open: {below}; {'; '.join(steps)}."
    yield state(rules, "target")
