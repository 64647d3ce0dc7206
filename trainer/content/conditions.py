"""Parts of a lesson that are shown only under some rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, model_validator

from trainer.content.facts import fact, fact_name
from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS, Rules
from trainer.files.problems import InputError, quoted, suggest
from trainer.files.scalars import choice_key, matching_name
from trainer.formats.fields import FileModel, Text, as_validator, read_number, read_yes_no

_NO_FIGURES = ("yes", "no", "y", "n", "true", "false", "none")
_TEST = re.compile(r"(not |more than |less than )?\s*(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class _Test:
    how: str
    value: str

    def passes(self, actual: Any) -> bool:
        if self.how in ("more than", "less than"):
            limit = read_number(self.value)
            more = self.how == "more than"
            return type(actual) is int and (actual > limit if more else actual < limit)
        return self._equals(actual) != (self.how == "not")

    def _equals(self, actual: Any) -> bool:
        if isinstance(actual, bool):
            return read_yes_no(self.value) is actual
        if isinstance(actual, int):
            return self.value != "none" and read_number(self.value) == actual
        return choice_key(self.value) == choice_key(str(actual))


def _test(written: str) -> _Test:
    match = _TEST.fullmatch(written.strip().lower())
    assert match
    return _Test((match[1] or "").strip(), match[2])


def _as_alternatives(written: Any) -> Any:
    """One set of options or a list of them, each option with one value or a list."""

    def words(value: Any) -> str:
        return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)

    def alternative(options: Any) -> dict[str, list[str]]:
        if not isinstance(options, Mapping):
            raise InputError("Give an option and its value, such as {sequences: yes}.")
        return {
            fact_name(str(name)): [words(v) for v in (vs if isinstance(vs, list | tuple) else [vs])]
            for name, vs in options.items()
        }

    return [
        alternative(one) for one in (written if isinstance(written, list | tuple) else [written])
    ]


def _sensible(alternatives: "Alternatives") -> "Alternatives":
    """A misspelt value would hide its step under every rulebook, unnoticed."""
    for options in alternatives:
        for name, values in options.items():
            for test in map(_test, values):
                field = Options.model_fields[name] if name in OPTIONS else None
                choices = getattr(field and field.annotation, "__args__", ())
                if field and isinstance(field.default, str):
                    if matching_name(test.value, choices) not in choices:
                        hint = suggest(test.value, choices)
                        raise InputError(f"{name} can't be {quoted(test.value)}.{hint}")
                elif field and isinstance(field.default, bool):
                    read_yes_no(test.value)
                elif name != "rulebook" and test.value not in _NO_FIGURES:
                    read_number(test.value)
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
            any(_test(value).passes(fact(rules, name)) for value in values)
            for name, values in options.items()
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


def one_or_many(written: Any) -> Any:
    return written if isinstance(written, list | tuple) else [written]


# One piece of text, or several, each perhaps with a condition.
Passages = Annotated[tuple[Passage, ...], BeforeValidator(one_or_many)]
