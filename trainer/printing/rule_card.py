"""A table's rules on one side of paper, in the largest type that fits."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from textwrap import shorten
from typing import Any

from reportlab.lib.colors import black
from reportlab.lib.enums import TA_RIGHT
from reportlab.platypus import Flowable, KeepInFrame, KeepTogether, Table

from trainer.engine.rulebook import Rules
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.typeface import PLAIN, paragraph, table_words
from trainer.wording import figures
from trainer.wording.summary import Section, Summary, summary

_SIZES = [tenths / 10 for tenths in range(130, 69, -1)]
_LARGE = 15
_GUTTER = 14
_RULING = "†"
_RULINGS_NOTE = f"{_RULING} Rests on a ruling of ours, where the rulebook is silent or unclear."
_BARE = [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]

# Flowables that stay in one column.
Block = list[Flowable]


def rule_card(rules: Rules, paper: Paper) -> bytes:
    with table_words(rules):
        card, page = summary(rules), PrintedPage(paper)
        title = paragraph(card.title, 18, bold=True, spaceAfter=2)
        room = page.height - _height([title], page.width)
        width = (page.width - _GUTTER) / 2

        def columns(size: float) -> tuple[float, Block, Block]:
            blocks = [block for part in card.sections for block in _blocks(part, size, width)]
            return _balanced([*blocks, [_note(card, size)]], width)

        fitting = bisect_left(_SIZES, True, hi=len(_SIZES) - 1, key=lambda s: columns(s)[0] <= room)
        _, left, right = columns(_SIZES[fitting])
        # Only house rules that add nearly every rule there is need shrinking further.
        cells = [KeepInFrame(width, room, left), "", KeepInFrame(width, room, right)]
        style = [*_BARE, ("VALIGN", (0, 0), (-1, -1), "TOP"), ("FONT", (0, 0), (-1, -1), PLAIN)]
        body = Table([cells], [width, _GUTTER, width], style=style)
        return page.pdf([title, body], card.title)


def large_rule_card(rules: Rules, paper: Paper) -> bytes:
    """The same in large print, on as many pages as that takes."""
    with table_words(rules):
        card = summary(rules)
        page = PrintedPage(paper, card.title)
        blocks = [block for part in card.sections for block in _blocks(part, _LARGE, page.width)]
        title = paragraph(card.title, 22, bold=True)
        return page.pdf([title, *map(KeepTogether, blocks), _note(card, _LARGE)], card.title)


def _note(card: Summary, size: float) -> Flowable:
    marked = any(line.rulings for section in card.sections for line in section.lines)
    source = f"Source: {shorten(card.source, 200, placeholder='…')}."
    return paragraph(f"{_RULINGS_NOTE if marked else ''} {source}", size, spaceBefore=size / 2)


def _height(block: Block, width: float) -> float:
    return sum(f.getSpaceBefore() + f.wrap(width, 10**6)[1] + f.getSpaceAfter() for f in block)


def _balanced(blocks: Sequence[Block], width: float) -> tuple[float, Block, Block]:
    """Two columns as even as can be, and the height of the taller."""
    ends = list(accumulate(_height(block, width) for block in blocks))
    tallest, cut = min((max(end, ends[-1] - end), place) for place, end in enumerate(ends, 1))
    left, right = ([f for block in part for f in block] for part in (blocks[:cut], blocks[cut:]))
    return tallest, left, right


def _blocks(section: Section, size: float, width: float) -> Iterator[Block]:
    tight: dict[str, Any] = {"leading": size * 1.15, "spaceAfter": size * 0.12}
    heading = [paragraph(section.title, size + 1.5, bold=True, spaceBefore=size / 2, spaceAfter=0)]
    for place, line in enumerate(section.lines):
        text = f"{line.text}\u00a0{_RULING}" if line.rulings else line.text
        said = paragraph(text, size, bullet="•", leftIndent=size * 1.15, **tight)
        yield [said] if place else [*heading, said]
    for table in section.tables:
        yield [_table(table, size, width)]


def _table(table: figures.FigureTable, size: float, width: float) -> Flowable:
    def cells(row: tuple[str, str], bold: bool) -> list[Flowable]:
        name = paragraph(row[0], size, bold=bold, leading=size * 1.2)
        return [name, paragraph(row[1], size, bold=bold, leading=size * 1.2, alignment=TA_RIGHT)]

    rows = [cells(table.headings, True), *(cells(row, False) for row in table.rows)]
    figure = size * (5 if len(table.headings[1]) > 6 else 3.6)
    lines = [("LINEBELOW", (0, 0), (-1, -1), 0.3, black), ("FONT", (0, 0), (-1, -1), PLAIN)]
    style: list[Any] = [*_BARE, *lines, ("BOTTOMPADDING", (0, 0), (-1, -1), 1)]
    return Table(rows, [width - figure, figure], style=style, spaceBefore=2, spaceAfter=2)
