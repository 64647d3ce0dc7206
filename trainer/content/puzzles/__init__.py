"""A puzzle file, and the rulebooks under which it is offered."""

import threading
from collections.abc import Hashable
from contextlib import suppress
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from trainer.content.exercise import Exercise
from trainer.content.facts import fact_name
from trainer.content.hand_size import fitted
from trainer.content.kinds import Task, task_for
from trainer.content.puzzles.assumptions import assumptions
from trainer.content.themes import LEVELS, RATINGS, USUAL_RATING, Theme
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.files.problems import InputError, Problem
from trainer.files.scalars import choice_key, read_number, split_list
from trainer.formats.fields import Number, Slug, Text, as_validator, one_or_many
from trainer.formats.positions import TableModel
from trainer.formats.versions import FORMAT, Format
from trainer.rulebooks.typed_options import OptionsModel

# With more cards than these in play, or known to be next door, a puzzle may take a second to pose.
_MANY_CARDS, _MANY_KNOWN = 22, 4


def _level(written: Any) -> int:
    named = {name.lower(): level for level, name in LEVELS.items()}
    level = named.get(choice_key(str(written))) or read_number(written)
    if level not in LEVELS:
        raise InputError("The level is 1, 2 or 3.")
    return level


Title = Annotated[Text, Field(min_length=1, max_length=120)]
Facts = Annotated[
    tuple[Annotated[Text, AfterValidator(as_validator(fact_name))], ...],
    BeforeValidator(lambda written: one_or_many(split_list(written))),
]


class Puzzle(Exercise):
    """A position, a question, a hint and an explanation. The engine supplies the answers."""

    format: Format = FORMAT
    id: Slug
    title: Title
    theme: Theme = Theme.MELDS
    level: Annotated[int, BeforeValidator(as_validator(_level))] = 1
    rating: Number | None = Field(None, description="Its starting rating, within its level's.")
    rules: Slug | None = Field(None, description="The rulebook that it was written for.")
    players: Number | None = Field(None, description="Only for a puzzle about that many players.")
    options: OptionsModel | None = Field(None, description="House rules that it was written for.")
    leans_on: Facts = Field((), description="The options that its text relies on.")
    lesson: Slug | None = Field(None, description="The lesson that it follows best.")
    credit: Text = Field("", description="Where the hand comes from.")

    @property
    def starting_rating(self) -> int:
        """The level has the last word, since it alone can be changed at the desk."""
        if self.rating is not None and self.rating in RATINGS[self.level]:
            return self.rating
        return USUAL_RATING[self.level]

    def table(self) -> TableModel:
        """The rulebook may be named at the top, or within the position as everywhere else."""
        inner = self.position or self.side
        if inner and inner.rules and self.rules not in (None, inner.rules):
            raise InputError(self.problem("Two different rulebooks are named.", "rules"))
        if inner and not self.rules and not self.players:
            return inner
        return TableModel(
            rules=self.rules or (inner and inner.rules),
            players=self.players or (inner and inner.players),
        )


class PosedPuzzle:
    """A puzzle as it is posed under each table's rules. Tasks are worked out once and kept."""

    def __init__(self, puzzle: Puzzle, rulebooks: Rulebooks) -> None:
        """Raises `InputError` if it can't be posed under the rules that it was written for."""
        self.puzzle = puzzle
        self._players = puzzle.table().players
        self._changed = puzzle.options.given if puzzle.options else {}
        try:
            rules = puzzle.table().rules_from(rulebooks)
        except InputError as error:
            raise puzzle.placed(error, "rules") from None
        self.home = task_for(puzzle, rules.changed(**self._changed) if self._changed else rules)
        self._tasks: dict[Rules, Task | None] = {rules: None} if self._changed else {}
        self._tasks[self.home.rules] = self.home
        self._problems: list[Problem] | None = None
        # Threads that go through the catalogue side by side would each work out every task.
        self._working = threading.Lock()

    def problems(self) -> list[Problem]:
        if self._problems is None:
            with self._working:
                if self._problems is None:
                    self._problems = self.home.problems()
        return self._problems

    def under(self, rules: Rules) -> Task | None:
        """None unless these rules share what the text leans on, and give the same answer."""
        with suppress(KeyError):
            return self._tasks[rules]
        with self._working:
            if rules not in self._tasks:
                self._tasks[rules] = self.try_under(rules)
            return self._tasks[rules]

    @property
    def is_heavy(self) -> bool:
        if not (scene := self.home.scene) or self.puzzle.estimate:
            return False
        in_play = scene.hand + (scene.pile if scene.stage is Stage.DRAW else ())
        most_held = max(len(in_play), scene.next_cards or 0)
        return most_held > _MANY_CARDS or len(scene.next_holds) > _MANY_KNOWN

    @property
    def is_checked(self) -> bool:
        return self._problems is not None

    def is_worked_out(self, rules: Rules) -> bool:
        """Whether `under` has nothing left to work out."""
        return bool(self._problems) or (self.is_checked and rules in self._tasks)

    def forget(self, book: Rulebook) -> None:
        """Lets go of the tasks under a rulebook that has been changed or removed."""
        for players in book.players:
            self._tasks.pop(book.rules(players), None)

    def try_under(self, rules: Rules) -> Task | None:
        """Like `under`, but keeps nothing: for rules that are only being thought about."""
        if self._players not in (None, rules.players):
            return None
        if self._assumptions(rules) != self._assumptions(self.home.rules):
            return None
        try:
            task = task_for(fitted(self.puzzle, rules), rules)
        except InputError:
            return None
        return task if task.answer == self.home.answer and not task.problems() else None

    def _assumptions(self, rules: Rules) -> list[Hashable]:
        named = (*self.puzzle.leans_on, *self._changed)
        return assumptions(self.home, self.puzzle.theme, named, rules)
