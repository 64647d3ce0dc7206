"""A learner's personal link, as a card to cut out and keep."""

from io import BytesIO
from typing import Any

import segno
from reportlab.lib.colors import black
from reportlab.platypus import Flowable, Image, Spacer, Table

from trainer.printing.panels import EVERY_CELL, padding
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.typeface import SMALL, paragraph

_QR_SIDE = 160
_WORDS_WIDTH = 290
_PADDING = 14


def link_card(name: str, code: str, link: str, address: str) -> bytes:
    """It lies at the top of the sheet, and so fits either size of paper.

    `address` is the app's own, for whoever would rather type.
    """
    style: list[Any] = [
        ("BOX", *EVERY_CELL, 1, black, None, (4, 3)),
        ("VALIGN", *EVERY_CELL, "MIDDLE"),
        ("LEFTPADDING", (0, 0), (0, 0), _PADDING),
        *padding(_PADDING, "TOP", "BOTTOM"),
    ]
    cells = [_words(name, code, address), _qr_code(link)]
    outline = Table([cells], [_WORDS_WIDTH, _QR_SIDE + _PADDING], style=style)
    advice = paragraph("Cut along the dashes, and keep the card by your tablet.", alignment=1)
    return PrintedPage(Paper.A4).pdf([outline, Spacer(0, _PADDING), advice], "My Canasta link")


def _words(name: str, code: str, address: str) -> list[Flowable]:
    return [
        paragraph("♠ ♡ Canasta Trainer ♢ ♣"),
        paragraph(name or "My personal link", 22, bold=True, spaceAfter=10),
        paragraph("Point your tablet’s camera at the square, and tap the link that appears."),
        paragraph("Or go to", spaceAfter=0),
        paragraph(address, bold=True, spaceAfter=0),
        paragraph("and tap “I have a code”. Yours is"),
        paragraph(code, 22, bold=True, spaceAfter=10),
        paragraph("Keep this safe: it opens your record for anyone.", SMALL, spaceAfter=0),
    ]


def _qr_code(link: str) -> Flowable:
    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="png", scale=16)
    picture.seek(0)
    return Image(picture, _QR_SIDE, _QR_SIDE)
