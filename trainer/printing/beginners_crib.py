"""A beginner's crib on one side of paper, in the largest type that fits."""

from typing import Any

from reportlab.platypus import Flowable, KeepInFrame, Table

from trainer.engine.rulebook import Rules
from trainer.engine.suits import SuitChooser
from trainer.printing.cards import Fan
from trainer.printing.inks import GREEN, RULED, TINT
from trainer.printing.panels import BARE, EVERY_CELL, padding
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.pictures import Illustration, PictureRow, width_of
from trainer.printing.typeface import paragraph, table_words
from trainer.wording.cards import number
from trainer.wording.crib import CribPart, crib_parts, what_is_left_out
from trainer.wording.crib.examples import CribExample

_SIZES = [halves / 2 for halves in range(32, 17, -1)]
# The size of type beside which cards are as large as on a worksheet.
_FULL_CARDS = 14.5
_BESIDE = 14
_PADDING = 4
# The narrowest that words beside pictures may be, as a share of the page.
_WORDS_SHARE = 0.3
_LONG_NAME = 30


def crib(rules: Rules, paper: Paper) -> bytes:
    page, parts = PrintedPage(paper), crib_parts(rules)
    with table_words(rules):
        for size in _SIZES:
            sheet = _sheet(rules, parts, size, page.width, _PADDING)
            spare = page.height - sheet.wrap(page.width, page.height)[1]
            if spare >= 0:
                sheet = _sheet(rules, parts, size, page.width, _PADDING + spare / len(parts) / 2.1)
                break
        title = f"{rules.book.name}: a beginner’s crib"
        return page.pdf([KeepInFrame(page.width, page.height, [sheet])], title)


def _sheet(rules: Rules, parts: list[CribPart], size: float, width: float, gap: float) -> Flowable:
    name = rules.book.name
    about = f"A beginner’s crib, for {number(rules.players)} players. {what_is_left_out(rules)}"
    title = paragraph(
        name, 16 if name[_LONG_NAME:] else 24, bold=True, textColor=GREEN, spaceAfter=0
    )
    rows: list[list[Any]] = [
        [[title, paragraph(about, 10.5)]],
        *([_band(part, size, width - 4 * _PADDING)] for part in parts),
    ]
    bands = ((0, 1), (-1, -1))
    style: list[Any] = [
        *BARE,
        *padding(2 * _PADDING, "LEFT", "RIGHT"),
        *padding(gap, "TOP", "BOTTOM", cells=bands),
        ("BOTTOMPADDING", (0, 0), (-1, 0), 5),
        ("ROWBACKGROUNDS", *bands, [TINT, None]),
        ("LINEBELOW", *bands, 0.5, RULED),
        ("LINEBELOW", (0, 0), (-1, 0), 2, GREEN),
    ]
    return Table(rows, [width], style=style)


def _band(part: CribPart, size: float, width: float) -> list[Flowable]:
    """Its pictures beside its words, or else beneath them."""
    words = paragraph(part.words, size, lead=part.title, leading=size * 1.22)
    pictures = [_illustration(example) for example in part.examples]
    if not pictures:
        return [words]
    scale, small = size / _FULL_CARDS, size - 1
    needed = width_of(pictures, scale, small)
    left = width - needed - _BESIDE
    if left < width * _WORDS_SHARE:
        return [words, PictureRow(pictures, width, scale=scale, size=small, spread=True)]
    cells = [words, "", PictureRow(pictures, needed, scale=scale, size=small)]
    style = [*BARE, ("VALIGN", *EVERY_CELL, "MIDDLE")]
    return [Table([cells], [left, _BESIDE, needed], style=style)]


def _illustration(example: CribExample) -> Illustration:
    groups = [SuitChooser(2, cards).cards(cards) for cards in example.groups]
    fans = [Fan(cards, face_down=example.face_down) for cards in groups]
    if example.takes_pile:
        pile, held = groups
        fans = [*([Fan(pile[:-1], crosswise=True)] if pile[:-1] else []), Fan(pile[-1:]), Fan(held)]
    return Illustration(tuple(fans), example.caption, example.allowed, plus=example.takes_pile)
