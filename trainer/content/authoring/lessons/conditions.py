"""The `when` and `unless` of a part of a lesson, in words, and as a teacher changes them."""

from collections.abc import Mapping
from typing import Any

from trainer.content.authoring.lessons.fact_names import fact_in_words
from trainer.content.authoring.manuscript import with_value
from trainer.content.conditions import Conditional, split_test
from trainer.engine.options import Options
from trainer.files.lines import lookup
from trainer.files.problems import InputError
from trainer.files.scalars import choice_key
from trainer.files.validation import validate
from trainer.wording.cards import listed, sentence
from trainer.wording.options import WORDING

WHEN, UNLESS = "when", "unless"
_YES_OR_NO = {"yes": "Yes", "no": "No"}
_PLAYERS = {str(count): str(count) for count in range(2, 7)}


def condition_of(part: object) -> Conditional:
    """One that can't be read holds everywhere. The check reports it."""
    try:
        return validate(Conditional, {key: lookup(part, key) for key in (WHEN, UNLESS)})
    except InputError:
        return Conditional()


def is_conditional(part: object) -> bool:
    return bool(lookup(part, WHEN) or lookup(part, UNLESS))


def has_conditions(part: object) -> bool:
    """Anywhere within it."""
    inner = part.values() if isinstance(part, Mapping) else part if isinstance(part, list) else ()
    return is_conditional(part) or any(map(has_conditions, inner))


def in_words(tests: Mapping[str, tuple[str, ...]]) -> str:
    """As in "Sequences: yes. Opening minimum: more than 50."."""
    return " ".join(
        sentence(f"{fact_in_words(name)}: {listed([_test(name, one) for one in values], 'or')}.")
        for name, values in tests.items()
    )


def _test(name: str, test: str) -> str:
    how, value = split_test(test)
    choices = WORDING[name].choices if name in WORDING else {}
    labels = {choice_key(str(choice)): said.label for choice, said in choices.items()}
    if value.isdecimal() or not (label := labels.get(choice_key(value))):
        return f"{how} {value}".strip()
    return f"{how} “{label}”".strip()


def rules_to_ask() -> dict[str, dict[str, str]]:
    """The facts that have a few answers, and each answer's label."""
    facts = {"players": _PLAYERS, "has_partner": _YES_OR_NO, "has_foot": _YES_OR_NO}
    for name, wording in WORDING.items():
        usual = Options.model_fields[name].default
        if isinstance(usual, bool):
            facts[name] = _YES_OR_NO
        elif isinstance(usual, str):
            facts[name] = {str(value): said.label for value, said in wording.choices.items()}
    return facts


def shown_only_if(part: Mapping[str, Any], name: str, value: str) -> dict[str, Any]:
    return _with(part, WHEN, [one | {name: (value,)} for one in condition_of(part).when or [{}]])


def hidden_if(part: Mapping[str, Any], name: str, value: str) -> dict[str, Any]:
    return _with(part, UNLESS, [*condition_of(part).unless, {name: (value,)}])


def without(part: Mapping[str, Any], key: str, number: int) -> dict[str, Any]:
    alternatives = getattr(condition_of(part), key)
    return _with(part, key, [*alternatives[:number], *alternatives[number + 1 :]])


def _with(
    part: Mapping[str, Any], key: str, alternatives: list[dict[str, tuple[str, ...]]]
) -> dict[str, Any]:
    written = [
        {name: values[0] if len(values) == 1 else list(values) for name, values in one.items()}
        for number, one in enumerate(alternatives)
        if one not in alternatives[:number]
    ]
    return dict(with_value(part, (key,), written[0] if len(written) == 1 else written or None))
