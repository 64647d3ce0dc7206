"""Parts of a lesson that are shown only under some rules."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, model_validator

from trainer.content.facts import fact, fact_name
from trainer.engine.options import Options
from trainer.engine.rulebook import Rules, Words
from trainer.files.problems import InputError, quoted, suggest
from trainer.files.scalars import choice_key, matching_name, read_number, read_yes_no
from trainer.formats.fields import FileModel, Many, Text, as_validator, one_or_many

_NO_FIGURES = ("yes", "no", "y", "n", "true", "false", "none")
_TEST = re.compile(r"(not |more than |less than )?\s*(.*)", re.DOTALL)


def split_test(test: str) -> tuple[str, str]:
    """How it compares, and with what."""
    match = _TEST.fullmatch(test.strip().lower())
    assert match
    return (match[1] or "").strip(), match[2]


def _passes(test: str, actual: Any) -> bool:
    how, value = split_test(test)
    if how in ("more than", "less than"):
        limit = read_number(value)
        return type(actual) is int and (actual > limit if how == "more than" else actual < limit)
    return _equals(value, actual) != (how == "not")


def _equals(value: str, actual: Any) -> bool:
    if isinstance(actual, bool):
        return read_yes_no(value) is actual
    if isinstance(actual, int):
        return value != "none" and read_number(value) == actual
    return choice_key(value) == choice_key(str(actual))


def _as_alternatives(written: Any) -> Any:
    """One set of options or a list of them, each option with one value or a list."""

    def words(value: Any) -> str:
        return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)

    def alternative(options: Any) -> dict[str, list[str]]:
        if not isinstance(options, Mapping):
            raise InputError("Give an option and its value, such as {sequences: yes}.")
        return {
            fact_name(str(name)): [words(value) for value in one_or_many(values)]
            for name, values in options.items()
        }

    return [alternative(one) for one in one_or_many(written)]


def _sensible(alternatives: "Alternatives") -> "Alternatives":
    """A misspelt value would hide its step under every rulebook, unnoticed."""
    for options in alternatives:
        for name, values in options.items():
            field = Options.model_fields.get(name)
            choices = get_args(Words if name == "words" else field and field.annotation)
            for _, value in map(split_test, values):
                if name == "words" or (field and isinstance(field.default, str)):
                    if matching_name(value, choices) not in choices:
                        hint = suggest(value, choices)
                        raise InputError(f"{name} can't be {quoted(value)}.{hint}")
                elif field and isinstance(field.default, bool):
                    read_yes_no(value)
                elif name != "rulebook" and value not in _NO_FIGURES:
                    read_number(value)
    return alternatives


Alternatives = tuple[dict[str, tuple[str, ...]], ...]
Condition = Annotated[
    Alternatives,
    BeforeValidator(
        as_validator(_as_alternatives), json_schema_input_type=dict[str, Any] | list[Any]
    ),
    AfterValidator(as_validator(_sensible)),
]


def _holds(alternatives: Alternatives, rules: Rules) -> bool:
    return any(
        all(
            any(_passes(test, fact(rules, name)) for test in tests)
            for name, tests in options.items()
        )
        for options in alternatives
    )


class Conditional(FileModel):
    when: Condition = ()
    unless: Condition = ()

    def applies(self, rules: Rules) -> bool:
        return (not self.when or _holds(self.when, rules)) and not _holds(self.unless, rules)


class Passage(Conditional):
    text: Text

    @model_validator(mode="before")
    @classmethod
    def _plain(cls, written: Any) -> Any:
        return written if isinstance(written, Mapping) else {"text": written}


# One piece of text, or several, each perhaps with a condition.
Passages = Many[Passage]
