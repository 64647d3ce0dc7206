"""A lesson's file. The modules here read it under a table's rules, and put it in a course."""

from collections.abc import Mapping
from itertools import count
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from trainer.content.conditions import Conditional, Passages
from trainer.content.deals.script import GuidedDeal
from trainer.content.exercise import Exercise
from trainer.content.puzzles import Title
from trainer.content.themes import Theme
from trainer.engine.faults import Rule
from trainer.engine.rulebook import Rules
from trainer.files.lines import lookup
from trainer.files.problems import Problem
from trainer.files.scalars import read_slug
from trainer.formats.fields import CardsField, Many, Number, Slug, Text, YesNo
from trainer.formats.versions import FORMAT, Format

MOST_STEPS = 200


class Picture(Conditional):
    cards: CardsField
    caption: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _plain(cls, written: Any) -> Any:
        return written if isinstance(written, Mapping) else {"cards": written}


class Step(Conditional):
    say: Passages = ()
    show: Many[Picture] = ()
    do: Exercise | None = None
    puzzle: Slug | None = Field(None, description="The id of a puzzle to solve, in place of `do`.")
    deal: GuidedDeal | None = None
    after: Passages = Field((), description="Said once the exercise is done.")
    teaches: Many[Rule] = ()
    rests_on: Many[Text] = Field(
        (), description="Topics on which the learner is shown their rulebook's ruling, if any."
    )
    place: Annotated[Number, Field(ge=0)] | None = Field(
        None, description="For a step added later: its number in learners' records."
    )
    extra: YesNo = Field(False, description="Left out of the lesson, and offered after it.")
    test: YesNo = Field(False, description="Asked of whoever wants to skip the chapter.")
    introduces: Many[Text] = Field((), description="The glossary's words that it explains.")
    source: Text = Field("", description="Whose advice or example it is, shown in small type.")

    @model_validator(mode="after")
    def _one_thing_to_do(self) -> Self:
        if self.deal and (self.do or self.puzzle or self.say or self.show):
            raise ValueError("A deal takes a whole step. Put the rest in a step before it.")
        if self.do and self.puzzle:
            raise ValueError("A step has one thing to do. Put the puzzle in a step of its own.")
        return self


class Lesson(Conditional):
    format: Format = FORMAT
    id: Slug
    title: Title
    summary: Text = ""
    chapter: Title = "From your club"
    order: Number = Field(10_000, description="Its place in the course.")
    follows: Slug | None = Field(None, description="The id of the lesson that it comes just after.")
    core: YesNo = Field(False, description="On the core path, and not on a side path.")
    coming_from: Slug | None = Field(
        None, description="It is only on the short path for those who play this rulebook."
    )
    class_only: YesNo = Field(False, description="Off the map, for the classes that are set it.")
    copy_of: Slug | None = Field(None, description="The id of the lesson that it was copied from.")
    stands_in: YesNo = Field(False, description="It takes the place of that lesson, if it applies.")
    rules: Slug | None = Field(None, description="It is only for learners who play this rulebook.")
    players: Number | None = Field(None, description="It is only for tables of so many players.")
    cards: CardsField = Field((), description="Its picture on the map of the course.")
    themes: Many[Theme] = ()
    steps: Annotated[tuple[Step, ...], Field(min_length=1, max_length=MOST_STEPS)]
    recap: Passages = ()
    can: Passages = Field((), description="What the learner can do once they have finished it.")

    @property
    def places(self) -> list[int]:
        """The steps' numbers in learners' records. Those that give none are counted from 0."""
        counted = count()
        return [next(counted) if step.place is None else step.place for step in self.steps]

    @property
    def is_deal(self) -> bool:
        return any(step.deal for step in self.steps)

    @property
    def puzzle_ids(self) -> list[str]:
        return [step.puzzle for step in self.steps if step.puzzle]

    @property
    def link_id(self) -> str:
        """Its name in links and records: a stand-in goes by its original's."""
        return self.copy_of if self.stands_in and self.copy_of else self.id

    @property
    def own_id(self) -> str:
        """As it was written, even while it goes by its original's."""
        return read_slug(lookup(self.written, "id") or self.id)

    def applies(self, rules: Rules) -> bool:
        its_table = self.rules in (None, rules.book.id) and self.players in (None, rules.players)
        return its_table and super().applies(rules)

    def in_place_of(self, original: "Lesson") -> "Lesson":
        return self._taking(original, "id", "follows", "chapter", "order", "core", "coming_from")

    def beside(self, other: "Lesson") -> "Lesson":
        return self if other is self else self._taking(other, "chapter", "order", "coming_from")

    def _taking(self, other: "Lesson", *keys: str) -> "Lesson":
        changed = self.model_copy(update={key: getattr(other, key) for key in keys})
        object.__setattr__(changed, "_source", getattr(self, "_source", None))
        return changed

    @model_validator(mode="after")
    def _one_home(self) -> Self:
        if self.stands_in and not self.copy_of:
            raise ValueError('Name the lesson that it stands in for, after "copy_of".')
        if self.stands_in and self.class_only:
            raise ValueError("A lesson that is only for a class can't stand in for another.")
        return self

    @model_validator(mode="after")
    def _each_place_once(self) -> Self:
        places = self.places
        if taken := [place for place in places if places.count(place) > 1]:
            raise ValueError(
                f"Two steps have the place {taken[0]}. Give the new one {max(places) + 1}."
            )
        return self

    def at_step(self, place: int, message: str) -> Problem:
        return self.problem(message, "steps", self.places.index(place))
