"""Puzzles with their cards, and room to answer in pencil."""

from math import ceil

from reportlab.platypus import Flowable

from trainer.content.kinds import (
    ChoiceTask,
    DiscardTask,
    FindAllTask,
    GoalTask,
    PickTask,
    ScoreTask,
    Task,
)
from trainer.content.kinds.play import GivenPlayTask
from trainer.printing.cards import SUITS_KEY, side_by_side
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.scenes import task_rows
from trainer.printing.sheet import Sheet, lettered, table_name
from trainer.printing.typeface import BODY, PLAIN, SMALL, paragraph, table_words

_LINE_HEIGHT = 25
_FEWEST_LINES = 3
_CARDS_A_LINE = 16


def worksheet(sheet: Sheet, paper: Paper) -> bytes:
    with table_words(sheet.rules, sheet.title):
        page = PrintedPage(paper, sheet.title)
        top = [
            paragraph(sheet.title, 22, bold=True),
            paragraph(f"Rules: {table_name(sheet.rules)}. {SUITS_KEY}", SMALL, spaceAfter=0),
            _Line("Name"),
        ]
        story = sheet.story(
            top, lambda _, task: [*side_by_side(task_rows(task, page.width)), *_room(task)]
        )
        return page.pdf(story, sheet.title)


def _room(task: Task) -> list[Flowable]:
    match task:
        case ChoiceTask():
            return [
                paragraph(choice.text, bullet=f"☐ {letter}.", leftIndent=38, spaceBefore=4)
                for letter, choice in lettered(task)
            ]
        case FindAllTask():
            return _room_for_all(task)
        case GivenPlayTask():
            return [_Line("☐ Allowed     ☐ Not allowed, because"), _Line()]
        case DiscardTask():
            return [_Line("Your discard, and why")]
        case ScoreTask():
            return [_Line("Working"), _Line(), _Line("Total")]
        case PickTask():
            return []
        case GoalTask():
            return [_Line("Your play"), *(_Line() for _ in task.position.hand[::_CARDS_A_LINE])]
    return [_Line("Your answer")]


def _room_for_all(task: FindAllTask) -> list[Flowable]:
    """The lines give nothing away: a puzzle with no answer has as many as one with six."""
    lines = max(_FEWEST_LINES, ceil(len(task.plays) / 2))
    if not task.exercise.tell_count:
        lines = ceil(lines / 5) * 5
    how = paragraph('Write one way on each line, or "none".', SMALL, spaceAfter=0)
    return [how, *(_Line(parts=2) for _ in range(lines))]


class _Line(Flowable):
    """A line to write on."""

    def __init__(self, label: str = "", parts: int = 1) -> None:
        super().__init__()
        self.label, self.parts = label, parts

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, _LINE_HEIGHT
        return self.width, self.height

    def draw(self) -> None:
        canvas, gap = self.canv, 16
        canvas.setFont(PLAIN, BODY)
        canvas.drawString(0, 5, self.label)
        start = canvas.stringWidth(f"{self.label} ", PLAIN, BODY) if self.label else 0
        each = (self.width - start + gap) / self.parts
        canvas.setLineWidth(0.6)
        canvas.setDash(1, 2)
        for part in range(self.parts):
            canvas.line(start + part * each, 3, start + (part + 1) * each - gap, 3)
