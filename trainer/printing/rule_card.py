"""A table's rules on one side of paper, in the largest type that fits."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from textwrap import shorten
from typing import Any

from reportlab.lib.colors import black
from reportlab.lib.enums import TA_RIGHT
from reportlab.platypus import Flowable, KeepInFrame, KeepTogether, Table

from trainer.engine.rulebook import Rules
from trainer.printing.panels import BARE, EVERY_CELL
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.typeface import paragraph, table_words
from trainer.wording import figures
from trainer.wording.summary import Line, Section, Summary, summary

_SIZES = [tenths / 10 for tenths in range(130, 69, -1)]
_LEGIBLE, _COMFORTABLE, _OVERLEAF, _LARGE = 7, 8.5, 10, 15
# A table with a longer name than this is never run together.
_LONG_NAME = 60
_GUTTER = 14
_RULING = "†"
_RULINGS_NOTE = f"{_RULING} Rests on a ruling of ours, where the rulebook is silent or unclear."

# Flowables that stay in one column.
Block = list[Flowable]
SectionLayout = Callable[[Section, float, float], Iterator[Block]]


def rule_card(rules: Rules, paper: Paper) -> bytes:
    """A club with more rules than one side will hold in legible type gets further sides."""
    card, page = summary(rules), PrintedPage(paper)
    with table_words(rules, *card.verbatim):
        title = paragraph(card.title, 18, bold=True, spaceAfter=2)
        room = page.height - _height([title], page.width)
        width = (page.width - _GUTTER) / 2
        for layout, smallest in ((_blocks, _COMFORTABLE), (_run_together, _LEGIBLE)):
            if columns := _fitted(card, layout, smallest, width, room):
                left, right = (KeepInFrame(width, room, column) for column in columns)
                body = Table([[left, "", right]], [width, _GUTTER, width], style=BARE)
                return page.pdf([title, body], card.title)
        return _flowing(card, paper, _OVERLEAF)


def large_rule_card(rules: Rules, paper: Paper) -> bytes:
    """The same in large print, on as many pages as that takes."""
    card = summary(rules)
    with table_words(rules, *card.verbatim):
        return _flowing(card, paper, _LARGE)


def _fitted(
    card: Summary, layout: SectionLayout, smallest: float, width: float, room: float
) -> tuple[Block, Block] | None:
    """Two columns in the largest type that fits, if any does."""

    def columns(size: float) -> tuple[float, Block, Block]:
        blocks = [block for part in card.sections for block in layout(part, size, width)]
        return _balanced([*blocks, [_note(card, size)]], width)

    if columns(smallest)[0] > room:
        return None
    sizes = [size for size in _SIZES if size >= smallest]
    fitting = bisect_left(sizes, True, hi=len(sizes) - 1, key=lambda s: columns(s)[0] <= room)
    return columns(sizes[fitting])[1:]


def _flowing(card: Summary, paper: Paper, size: float) -> bytes:
    page = PrintedPage(paper, card.title)
    blocks = [block for part in card.sections for block in _blocks(part, size, page.width)]
    title = paragraph(card.title, 22, bold=True)
    return page.pdf([title, *map(KeepTogether, blocks), _note(card, size)], card.title)


def _note(card: Summary, size: float) -> Flowable:
    marked = any(line.rulings for section in card.sections for line in section.lines)
    source = f"Source: {shorten(card.source, 200, placeholder='…')}."
    said = f"{_RULINGS_NOTE if marked else ''} {source} {card.caveat}"
    return paragraph(said, size, spaceBefore=size / 2)


def _height(block: Block, width: float) -> float:
    return sum(f.getSpaceBefore() + f.wrap(width, 10**6)[1] + f.getSpaceAfter() for f in block)


def _balanced(blocks: Sequence[Block], width: float) -> tuple[float, Block, Block]:
    """Two columns as even as can be, and the height of the taller."""
    ends = list(accumulate(_height(block, width) for block in blocks))
    tallest, cut = min((max(end, ends[-1] - end), place) for place, end in enumerate(ends, 1))
    left, right = ([f for block in part for f in block] for part in (blocks[:cut], blocks[cut:]))
    return tallest, left, right


def _blocks(section: Section, size: float, width: float) -> Iterator[Block]:
    for place, line in enumerate(section.lines):
        said = _tight(_marked(line), size, bullet="•", leftIndent=size * 1.15)
        yield [said] if place else [_heading(section, size), said]
    for table in section.tables:
        yield [_table(table, size, width)]


def _run_together(section: Section, size: float, width: float) -> Iterator[Block]:
    """With no short lines, the type can be larger."""
    said = " ".join(map(_marked, section.lines))
    yield [_heading(section, size), _tight(said, size)]
    for table in section.tables:
        if any(len(name) > _LONG_NAME for name, _ in table.rows):
            yield [_table(table, size, width)]
        else:
            rows = "; ".join(f"{name}:\u00a0{figure}" for name, figure in table.rows)
            yield [_tight(f"{table.headings[0]} ({table.headings[1].lower()}) — {rows}.", size)]


def _heading(section: Section, size: float) -> Flowable:
    return paragraph(section.title, size + 1.5, bold=True, spaceBefore=size / 2, spaceAfter=0)


def _tight(text: str, size: float, **style: Any) -> Flowable:
    return paragraph(text, size, leading=size * 1.15, spaceAfter=size * 0.12, **style)


def _marked(line: Line) -> str:
    return f"{line.text}\u00a0{_RULING}" if line.rulings else line.text


def _table(table: figures.FigureTable, size: float, width: float) -> Flowable:
    def cells(row: tuple[str, str], bold: bool) -> list[Flowable]:
        name = paragraph(row[0], size, bold=bold, leading=size * 1.2)
        return [name, paragraph(row[1], size, bold=bold, leading=size * 1.2, alignment=TA_RIGHT)]

    rows = [cells(table.headings, True), *(cells(row, False) for row in table.rows)]
    figure = size * (5 if len(table.headings[1]) > 6 else 3.6)
    lines = [("LINEBELOW", *EVERY_CELL, 0.3, black), ("VALIGN", *EVERY_CELL, "BOTTOM")]
    style: list[Any] = [*BARE, *lines, ("BOTTOMPADDING", *EVERY_CELL, 1)]
    return Table(rows, [width - figure, figure], style=style, spaceBefore=2, spaceAfter=2)
