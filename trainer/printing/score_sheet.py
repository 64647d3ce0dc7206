"""A blank score sheet, with a row for everything that scores under a table's rules."""

from collections.abc import Iterator
from typing import Any

from reportlab.lib.colors import black
from reportlab.lib.enums import TA_CENTER
from reportlab.platypus import Flowable, KeepInFrame, PageBreak, Table

from trainer.engine.cards import Rank, copies
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import special_hands_of
from trainer.engine.scoring import Entry, entries
from trainer.engine.scoring.items import worth
from trainer.engine.scoring.tally import POINT_PENALTIES
from trainer.printing.panels import EVERY_CELL, padding
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.sheet import table_name
from trainer.printing.typeface import PLAIN, SMALL, paragraph, table_words
from trainer.wording import figures
from trainer.wording.cards import figure, number
from trainer.wording.options import state
from trainer.wording.phrases import game_length
from trainer.wording.scores import label

_COLUMNS = 9
# A game of so many deals is squeezed on to one page, if it takes no more than this.
_MOST_COLUMNS = 12
_LABELS = 275
_TALLEST_ROW = 32
_HEADS = 2
_TOTALS = ("This deal", "Score before this deal", "Score so far")


def score_sheet(rules: Rules, paper: Paper) -> bytes:
    with table_words(rules, *(hand.name for hand in special_hands_of(rules))):
        page, title = PrintedPage(paper, sideways=True), f"Score sheet: {table_name(rules)}"
        heading = paragraph(title, 16, bold=True)
        notes = paragraph(" ".join(_notes(rules)), SMALL - 1, spaceBefore=5, spaceAfter=0)
        room = page.height - sum(
            part.wrap(page.width, page.height)[1] + 6 for part in (heading, notes)
        )
        story: list[Flowable] = []
        for deals in _pages(rules):
            parts = [heading, _grid(rules, deals, page.width, room), notes]
            story += [KeepInFrame(page.width, page.height, parts), PageBreak()]
        return page.pdf(story[:-1], title)


def _pages(rules: Rules) -> list[range]:
    """The numbers of the deals on each."""
    last = rules.deals or _COLUMNS // rules.sides
    each = _MOST_COLUMNS // rules.sides
    return [range(first, min(first + each, last + 1)) for first in range(1, last + 1, each)]


def _heading(rules: Rules, deal: int) -> str:
    if not rules.deals:
        return f"Deal {deal}"
    least = rules.minimum(0, deal)
    return f"Deal {deal}\n{f'Open with {least}' if least else 'No minimum'}"


def _grid(rules: Rules, numbers: range, width: float, room: float) -> Table:
    sides = rules.sides
    columns = len(numbers) * sides
    deals = [
        paragraph(_heading(rules, deal), SMALL, bold=True, alignment=TA_CENTER)
        for deal in numbers
        for _ in range(sides)
    ]
    totals = _TOTALS if rules.deals else (*_TOTALS, "Minimum to open next deal")
    labels = [
        paragraph("Names" if rules.has_partner else "Name", SMALL, bold=True),
        *(paragraph(words, SMALL, leading=SMALL + 1) for words in _rows(rules)),
        *(paragraph(words, SMALL, bold=True) for words in totals),
    ]
    rows: list[list[Any]] = [["", *deals], *([words] + [""] * columns for words in labels)]
    top = 2 * SMALL + 12 if rules.deals else SMALL + 7
    least = [top, *(words.wrap(_LABELS - 8, room)[1] + 3 for words in labels)]
    heights = [least[0], *_shared(least[1:], room - least[0])]
    style: list[Any] = [
        ("FONT", *EVERY_CELL, PLAIN),
        ("GRID", *EVERY_CELL, 0.5, black),
        ("VALIGN", *EVERY_CELL, "MIDDLE"),
        *padding(4, "LEFT", "RIGHT"),
        *padding(0, "TOP", "BOTTOM"),
        *(("LINEABOVE", (0, row), (-1, row), 1.8, black) for row in (_HEADS, -len(totals))),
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
        name = label(entry, rules)
        if entry is Entry.HELD_POINTS:
            yield f"{name} (minus)"
        elif entry is Entry.HELD_RED_THREES and rules.held_red_three_changes_sides:
            yield f"{name} (go to the opponents)"
        elif points := worth(rules, entry):
            extra = " more" if entry is Entry.CONCEALED else ""
            yield f"{name} ({figure(points)}{extra})"
        else:
            yield name
    if rules.point_penalties:
        yield "Penalties for irregularities (minus)"


def _notes(rules: Rules) -> Iterator[str]:
    values = (f"{name.lower()} {value}" for name, value in figures.card_values(rules).rows)
    yield f"Cards: {', '.join(values)}."
    if Entry.RED_THREES in entries(rules):
        yield from _threes(rules)
    if rules.melds_minus_without_canasta:
        yield state(rules, "melds_minus_without_canasta")
    if rules.special_hand_list and rules.special_hands:
        yield f"\nSpecial hands: {'; '.join(_special_hands(rules))}."
    if not rules.deals:
        steps = (f"{least or 'none'} from {figure(n)}" for n, least in rules.minimum_steps)
        below = f"{rules.minimum(-1) or 'none'} with a score below 0"
        yield f"\nMinimum to open: {below}; {'; '.join(steps)}."
    yield game_length(rules)


def _special_hands(rules: Rules) -> Iterator[str]:
    for hand in special_hands_of(rules):
        yield f"{hand.name} {figure(hand.award)}{' and the game' if hand.wins_game else ''}"


def _threes(rules: Rules) -> Iterator[str]:
    colour = " of one colour" if rules.black_threes_laid_out else ""
    together = (
        f"; {figure(points)} for {number(count)}{colour}"
        for count, points in sorted(rules.three_bonus_totals.items())
        if count <= copies(Rank.RED_THREE, rules.packs)
    )
    yield f"Threes laid out: {figure(rules.three_bonus)} each{''.join(together)}."
    yield state(rules, "threes_count")
