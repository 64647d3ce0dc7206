"""A lesson as notes to take home: its words and pictures, with each exercise worked through."""

from collections.abc import Iterator
from itertools import count

from reportlab.platypus import Flowable, HRFlowable, KeepTogether

from trainer.content.kinds import ChoiceTask, Task
from trainer.content.kinds.play import DrawTask
from trainer.content.kinds.without_buttons import question_without_buttons, without_buttons
from trainer.content.lessons import Lesson
from trainer.content.lessons.course import short_steps
from trainer.content.lessons.reading import Reading, Screen
from trainer.engine.rulebook import Rules
from trainer.engine.suits import SuitChooser
from trainer.printing.answers import worked_answer
from trainer.printing.cards import SUITS_KEY, Fan, side_by_side
from trainer.printing.deal_notes import Passage, deal_passages
from trainer.printing.inks import GREEN, RULED
from trainer.printing.panels import GUTTER, PADDING, numbered, panel
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.pictures import picture_rows
from trainer.printing.scenes import task_rows
from trainer.printing.sheet import lettered, table_name
from trainer.printing.typeface import BODY, SMALL, bullet_point, paragraph, table_words

_APART = "\u00a0" * 7
_LETTERS_A_LINE = 70


def lesson_notes(reading: Reading, rules: Rules, paper: Paper) -> bytes:
    """`reading` is the lesson under these `rules`."""
    lesson = reading.lesson
    with table_words(rules):
        page = PrintedPage(paper, f"{lesson.title} · {table_name(rules)}")
        first, *rest = _parts(reading, rules, page.width)
        # The heading goes with the first part, so that a tall one leaves no page almost empty.
        story = [*_heading(lesson, rules), *first, *map(KeepTogether, rest)]
        return page.pdf(story, lesson.title)


def _heading(lesson: Lesson, rules: Rules) -> Iterator[Flowable]:
    yield paragraph(lesson.title, 26, bold=True, textColor=GREEN, spaceAfter=2)
    if lesson.summary:
        yield paragraph(lesson.summary, BODY + 2)
    yield paragraph(f"Rules: {table_name(rules)}. {SUITS_KEY}", SMALL - 1)
    yield HRFlowable("100%", 2, color=GREEN, spaceBefore=3, spaceAfter=10)


def _parts(reading: Reading, rules: Rules, width: float) -> Iterator[list[Flowable]]:
    """Each is kept on one page, if it fits."""
    if not (reading.screens and reading.lesson.applies(rules)):
        yield [paragraph("This lesson has nothing to teach under these rules.")]
        return
    main, numbers = short_steps(reading), count(1)
    more = tuple(screen for screen in reading.screens if screen not in main)

    def steps(screens: tuple[Screen, ...], lead: list[Flowable]) -> Iterator[list[Flowable]]:
        for body, outcome in (part for one in screens for part in _passages(one, rules, width)):
            worked = [panel(outcome, width, GUTTER)] if outcome else []
            yield [*lead, numbered(next(numbers), body, width), *worked]
            lead = [HRFlowable("100%", 0.6, color=RULED, spaceBefore=11, spaceAfter=9)]

    yield from steps(main, [])
    if lines := reading.recap or reading.can:
        title = "Remember" if reading.recap else "Now you can"
        points = [bullet_point(line, BODY + 1) for line in lines]
        yield [_subheading(title), panel(points, width)]
    yield from steps(more, [_subheading("More, when you are ready")])


def _subheading(title: str) -> Flowable:
    return paragraph(title, 18, bold=True, textColor=GREEN, spaceBefore=16)


def _passages(screen: Screen, rules: Rules, width: float) -> Iterator[Passage]:
    """A deal has one for each turn."""
    room = width - GUTTER
    if screen.deal:
        yield from deal_passages(screen.deal, rules, room)
        return
    body = _words(screen.say)
    shown = (
        Fan(SuitChooser(rules.packs, cards).cards(cards), words) for cards, words in screen.show
    )
    body += picture_rows(shown, room)
    outcome: list[Flowable] = []
    if task := screen.task:
        body += _question(task, room)
        # To be told to draw is the whole of that answer.
        if not isinstance(task, DrawTask):
            outcome += worked_answer(task, room - 2 * PADDING, brief=True)
        outcome += _words(task.exercise.explanation) + _words(screen.after)
    if screen.source:
        (outcome or body).append(paragraph(f"Source: {screen.source}", SMALL - 1))
    if body:
        yield body, outcome


def _words(text: str) -> list[Flowable]:
    return [paragraph(said)] if (said := without_buttons(text)) else []


def _question(task: Task, width: float) -> Iterator[Flowable]:
    yield paragraph(question_without_buttons(task, "find"), bold=True)
    yield from side_by_side(task_rows(task, width))
    if isinstance(task, ChoiceTask):
        in_a_line = _APART.join(f"{letter}. {choice.text}" for letter, choice in lettered(task))
        if len(in_a_line) <= _LETTERS_A_LINE:
            yield paragraph(in_a_line)
        else:
            for letter, choice in lettered(task):
                yield paragraph(choice.text, bullet=f"{letter}.", leftIndent=22)
