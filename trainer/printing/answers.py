"""A worksheet's answers, with the reasons that the app gives."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from trainer.content.kinds import (
    ChoiceTask,
    DecisionTask,
    DiscardTask,
    FindAllTask,
    GoalTask,
    ScoreTask,
    Task,
)
from trainer.content.kinds.grades import Remark
from trainer.content.kinds.play import GivenPlayTask
from trainer.content.puzzles import Puzzle
from trainer.printing.paper import Paper, PrintedPage
from trainer.printing.scenes import play_rows
from trainer.printing.sheet import Sheet, lettered, table_name
from trainer.printing.typeface import SMALL, bullet_point, paragraph, table_words
from trainer.wording.cards import card_name, counted, figure, sentence
from trainer.wording.discards import both_percents, what_is_estimated
from trainer.wording.plays import describe, why_none


def answer_sheet(sheet: Sheet, paper: Paper) -> bytes:
    with table_words(sheet.rules, sheet.title):
        title = f"Answers: {sheet.title}"
        page = PrintedPage(paper, title)

        def body(puzzle: Puzzle, task: Task) -> Iterator[Flowable]:
            yield from worked_answer(task, page.width)
            if puzzle.explanation:
                yield paragraph(puzzle.explanation, spaceBefore=6)
            if puzzle.hint:
                yield paragraph(f"For anyone who is stuck: {' '.join(puzzle.hint)}", SMALL)
            if puzzle.credit:
                yield paragraph(f"Source: {puzzle.credit}", SMALL)

        top = [
            paragraph(title, 22, bold=True),
            paragraph(f"Rules: {table_name(sheet.rules)}.", SMALL),
        ]
        return page.pdf(sheet.story(top, body), title)


def worked_answer(task: Task, width: float, *, brief: bool = False) -> Iterator[Flowable]:
    """A `brief` one gives no sources, nor the chances of every discard."""
    if isinstance(task, FindAllTask):
        yield from _every_play(task)
        return
    solution = task.solution()
    lines = [remark.text if brief else _sourced(remark) for remark in solution.remarks]
    match task:
        case ChoiceTask():
            right = (f"{letter}. {one.text}" for letter, one in lettered(task) if one.right)
            lines[0] = f"{solution.title}: {' or '.join(right)}"
            if isinstance(task, DecisionTask):
                lines += _worse_choices(task)
        case GivenPlayTask():
            lines.insert(0, f"{solution.title}.")
        case ScoreTask():
            lines.insert(0, f"{figure(task.score.total)} points.")
        case DiscardTask() if not brief:
            chances = (f"{card_name(r.card)} {both_percents(r)}" for r in task.risks if r.legal)
            taken = f"The chance that the pile can then be taken: {', '.join(chances)}."
            lines.append(f"{taken} {what_is_estimated(task.risks)}".strip())
        case GoalTask() if len(task.solutions) > 1:
            lines.append("This is one answer. Any legal play that does what is asked is right.")
    yield paragraph(lines[0], bold=True)
    if isinstance(task, GoalTask) and solution.show:
        yield from play_rows(solution.title or "", solution.show, task.position, width)
    yield from map(paragraph, lines[1:])


def _worse_choices(task: DecisionTask) -> Iterator[str]:
    for letter, choice in lettered(task):
        if not choice.right:
            why = " ".join(remark.text for remark in task.grade(choice).remarks)
            yield f"{letter}. {choice.text.removesuffix('.')}. {why}"


def _sourced(remark: Remark) -> str:
    return f"{remark.text} ({remark.source})" if remark.source else remark.text


def _every_play(task: FindAllTask) -> Iterator[Flowable]:
    if not task.plays:
        yield paragraph("There is none.", bold=True)
        yield paragraph(why_none(task.position))
        return
    yield paragraph(f"{sentence(counted(len(task.plays), 'way'))}.", bold=True)
    for one in task.plays:
        said = describe(one.play, task.position.ours, task.rules)
        line = f"{said.removesuffix('.')}: {one.points} points."
        yield bullet_point(line, spaceAfter=2)
