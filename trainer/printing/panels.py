"""Numbered passages and tinted panels, either of which may run over a page."""

from collections.abc import Sequence
from typing import Any

from reportlab.lib.colors import white
from reportlab.platypus import Flowable, Table

from trainer.printing.inks import GREEN, TINT
from trainer.printing.typeface import BOLD, PLAIN

# Beside a numbered passage, and within a panel.
GUTTER = 32
PADDING = 9
_DISC = 22

# For a table's style.
EVERY_CELL = ((0, 0), (-1, -1))


def padding(size: float, *sides: str, cells: tuple[object, object] = EVERY_CELL) -> list[Any]:
    return [(f"{side}PADDING", *cells, size) for side in sides]


BARE: list[Any] = [
    *padding(0, "LEFT", "RIGHT", "TOP", "BOTTOM"),
    ("VALIGN", *EVERY_CELL, "TOP"),
    ("FONT", *EVERY_CELL, PLAIN),
]


class Disc(Flowable):
    """A number in a circle."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number, self.width, self.height = number, _DISC, _DISC

    def draw(self) -> None:
        canvas, radius = self.canv, self.width / 2
        size = radius * (1.2 if self.number < 100 else 0.9)
        canvas.setFillColor(GREEN)
        canvas.circle(radius, radius, radius, stroke=0, fill=1)
        canvas.setFillColor(white)
        canvas.setFont(BOLD, size)
        canvas.drawCentredString(radius, radius - size * 0.36, str(self.number))


def numbered(number: int, body: Sequence[Flowable], width: float) -> Flowable:
    """`body` is set in by `GUTTER`."""
    rows: list[list[Any]] = [["", part] for part in body]
    rows[0][0] = Disc(number)
    style = [*BARE, ("TOPPADDING", (1, 0), (1, -1), 3), ("BOTTOMPADDING", *EVERY_CELL, 2)]
    return Table(rows, [GUTTER, width - GUTTER], style=style, splitInRow=1)


def panel(body: Sequence[Flowable], width: float, indent: float = 0) -> Flowable:
    """`body` has `PADDING` on either side."""
    style = [
        *BARE,
        ("BACKGROUND", (1, 0), (1, -1), TINT),
        ("LINEBEFORE", (1, 0), (1, -1), 2.5, GREEN),
        *padding(PADDING, "LEFT", "RIGHT", cells=((1, 0), (1, -1))),
        ("TOPPADDING", *EVERY_CELL, 3),
        ("TOPPADDING", (0, 0), (-1, 0), 6),
        ("BOTTOMPADDING", (0, -1), (-1, -1), 7),
    ]
    rows = [["", part] for part in body]
    return Table(rows, [indent, width - indent], style=style, splitInRow=1, spaceBefore=4)
