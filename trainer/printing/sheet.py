"""The puzzles of a worksheet and of its answer sheet, which number and head them alike."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from reportlab.lib.colors import black
from reportlab.platypus import Flowable, HRFlowable, KeepTogether

from trainer.content.exercise import Choice
from trainer.content.kinds import ChoiceTask, Task
from trainer.content.kinds.without_buttons import question_without_buttons
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.engine.rulebook import Rules
from trainer.printing.typeface import BODY, SMALL, paragraph
from trainer.wording.cards import number
from trainer.wording.options import state


@dataclass(frozen=True)
class Sheet:
    """A puzzle that would have another answer under `rules` keeps its own, and says so."""

    title: str
    puzzles: Sequence[PosedPuzzle]
    rules: Rules

    def story(
        self, top: Iterable[Flowable], body: Callable[[Puzzle, Task], Iterable[Flowable]]
    ) -> list[Flowable]:
        """`top` goes with the first puzzle, so that a tall one leaves no page almost empty."""
        parts = [list(top)]
        for place, posed in enumerate(self.puzzles, 1):
            own = posed.under(self.rules)
            task = own or posed.home
            parts[-1] += [
                HRFlowable("100%", 1.2, color=black, spaceBefore=8, spaceAfter=7),
                paragraph(f"{place}. {posed.puzzle.title}", BODY + 2, bold=True),
                *([] if own else [paragraph(_other_rules(posed), SMALL, bold=True)]),
                paragraph(question_without_buttons(task, "circle")),
                *body(posed.puzzle, task),
            ]
            parts.append([])
        return [*parts[0], *map(KeepTogether, filter(None, parts[1:]))]


def lettered(task: ChoiceTask) -> list[tuple[str, Choice]]:
    return list(zip(ascii_uppercase, task.choices, strict=False))


def table_name(rules: Rules) -> str:
    return f"{rules.book.name}, for {number(rules.players)} players"


def _other_rules(posed: PosedPuzzle) -> str:
    rules, options = posed.home.rules, posed.puzzle.options
    changed = [state(rules, option) for option in (options.given if options else ())]
    house = ["House rule:", *changed] if changed else []
    return " ".join([f"This puzzle uses other rules: {table_name(rules)}.", *house])
