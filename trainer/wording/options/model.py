"""The words for one option."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.rulebook import Rules

Says = str | Callable[[Rules], str]


class Topic(StrEnum):
    DEAL = "The deal"
    MELDS = "Melds"
    OPENING = "Opening"
    PILE = "The pile"
    GOING_OUT = "Going out"
    STOCK = "The end of the stock"
    SCORING = "Scoring"


class ValueWording(NamedTuple):
    # A short answer to the option's question, and the rule as a sentence.
    label: str
    says: Says


@dataclass(frozen=True)
class Wording:
    """`choices` has every value of a switch or a choice. For a figure or a table it has only the
    values that mean something apart, such as None for "No limit", and `says` words the rest.
    """

    title: str
    question: str
    says: Says = ""
    choices: Mapping[Hashable, ValueWording] = field(default_factory=dict)


def yes_or_no(title: str, question: str, yes: Says, no: Says) -> Wording:
    return Wording(
        title, question, choices={True: ValueWording("Yes", yes), False: ValueWording("No", no)}
    )


def threes(rules: Rules) -> str:
    """The kind of three that is laid out."""
    return "three" if rules.black_threes_laid_out else "red three"
