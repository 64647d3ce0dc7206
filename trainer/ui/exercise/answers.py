"""Exercises that are answered with a button or a number, beside cards that are only looked at."""

from collections.abc import Callable

from trainer.content.kinds import ChoiceTask, ScoreTask
from trainer.content.kinds.grades import Grade, Outcome
from trainer.engine.scoring import Side
from trainer.files.problems import InputError
from trainer.files.scalars import read_number
from trainer.ui.exercise.scene import counts_buried, known_seats
from trainer.ui.exercise.sitting import Sitting
from trainer.ui.exercise.verdict import buttons_for, responder, verdict_on
from trainer.ui.table import Allow, CardGroup, CardRow, Resumed, show_cards
from trainer.ui.table.display import TableDisplay
from trainer.ui.table.quiz import Quiz, QuizAnswer, quiz_table
from trainer.ui.widgets import text
from trainer.wording.scores import how_it_ended


def choose(task: ChoiceTask, sitting: Sitting) -> None:
    def answer(given: QuizAnswer) -> None:
        sitting.respond(task.buttons[given.choice or 0], given.attempt)

    scene, cards = task.scene, task.exercise.cards
    buried, met = counts_buried(task), sitting.origin.met
    quiz = Quiz(
        TableDisplay(scene, Allow.NOTHING, show_buried=buried, met=met) if scene else None,
        known_seats(task) if scene else (),
        [CardRow([cards])] if cards else (),
        [choice.text for choice in task.choices],
    )
    _ask(quiz, sitting, answer)


def count_score(task: ScoreTask, sitting: Sitting) -> None:
    def answer(given: QuizAnswer) -> None:
        try:
            total = read_number(given.typed)
        except InputError:
            how = "Type the score in figures, such as 340, or -85 for a minus score."
            sitting.grade = Grade.saying(Outcome.NOTE, how)
        else:
            sitting.respond(total, given.attempt)

    rows = [*_rows(task.side), CardRow([], how_it_ended(task.side))]
    _ask(Quiz(rows=rows, number="Your side's score"), sitting, answer)


def _ask(quiz: Quiz, sitting: Sitting, answer: Callable[[QuizAnswer], None]) -> None:
    quiz_table(
        quiz,
        key=sitting.key,
        buttons=buttons_for(sitting),
        respond=responder(sitting, answer),
        feedback=Resumed(sitting.version, verdict_on(sitting)),
    )


def show_side(side: Side) -> None:
    show_cards(_rows(side))
    text.paragraph(how_it_ended(side))


def _rows(side: Side) -> list[CardRow]:
    owners = ("Left in your hand", "Left in partner's hand", "Left in your other partner's hand")
    held = [CardGroup(hand, owner) for hand, owner in zip(side.hands, owners, strict=False) if hand]
    held += [CardGroup(foot, "A foot never taken up") for foot in side.feet if foot]
    threes = [CardGroup(side.threes, "Threes laid out")] if side.threes else []
    rows = [
        CardRow([meld.cards for meld in side.ours], "Your side's melds"),
        CardRow(threes + held),
    ]
    return [row for row in rows if row.groups]
