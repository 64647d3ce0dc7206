"""Sizes of paper, and pages filled with a story."""

from collections.abc import Sequence
from enum import StrEnum
from io import BytesIO
from threading import Lock

from reportlab.lib import pagesizes
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from trainer.printing.typeface import PLAIN, shortened

# Half an inch, which every home printer can reach.
MARGIN = 36
_FOOT = 16
_FOOT_TYPE = 9

# reportlab keeps its fonts' state for all documents together, and visitors have a thread each.
_ONE_AT_A_TIME = Lock()


class Paper(StrEnum):
    A4 = "A4"
    LETTER = "Letter"


class PrintedPage:
    """`width` and `height` are of the part that a story may fill."""

    def __init__(self, paper: Paper, foot: str = "", *, sideways: bool = False) -> None:
        """With a `foot`, every page carries it and its number."""
        self.foot = foot
        size = pagesizes.A4 if paper is Paper.A4 else pagesizes.LETTER
        self.size = pagesizes.landscape(size) if sideways else size
        self.width = self.size[0] - 2 * MARGIN
        self.height = self.size[1] - 2 * MARGIN - (_FOOT if foot else 0)

    def pdf(self, story: Sequence[Flowable], title: str) -> bytes:
        def footer(canvas: Canvas, _: object) -> None:
            if self.foot:
                page = f"Page {canvas.getPageNumber()}"
                canvas.setFont(PLAIN, _FOOT_TYPE)
                canvas.drawString(MARGIN, MARGIN, shortened(self.foot, self.width - 50, _FOOT_TYPE))
                canvas.drawRightString(MARGIN + self.width, MARGIN, page)

        file = BytesIO()
        frame = Frame(
            MARGIN, self.size[1] - MARGIN - self.height, self.width, self.height, 0, 0, 0, 0
        )
        document = BaseDocTemplate(
            file,
            pagesize=self.size,
            pageTemplates=[PageTemplate(frames=[frame], onPage=footer)],
            title=title,
            author="",
            subject="",
            creator="Canasta Trainer",
            lang="en-GB",
            initialFontName=PLAIN,
            invariant=True,
        )
        with _ONE_AT_A_TIME:
            document.build(list(story))
        return file.getvalue()
