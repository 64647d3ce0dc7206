"""Data to a pydantic model, with pydantic's errors put in plain words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from trainer.files import limits
from trainer.files.lines import key_of, line_in
from trainer.files.problems import InputError, Problem, closest, quoted, suggest

Model = TypeVar("Model", bound=BaseModel)

_NEEDS_KEYS = 'Keys with values are needed here, one to a line, written as "key: value".'
_NEEDS_LIST = "A list is needed here: put [ ] round it, or start each line with a dash."
NEEDS_NUMBER = "A whole number is needed here"
NEEDS_YES_OR_NO = "Yes or no is needed here"
_SENTENCES = {
    **dict.fromkeys(("model_type", "dict_type", "model_attributes_type"), _NEEDS_KEYS),
    **dict.fromkeys(("list_type", "tuple_type", "set_type", "frozen_set_type"), _NEEDS_LIST),
    **dict.fromkeys(("int_parsing", "int_type", "int_from_float"), NEEDS_NUMBER + "{found}."),
    **dict.fromkeys(("bool_parsing", "bool_type"), NEEDS_YES_OR_NO + "{found}."),
    **dict.fromkeys(("float_parsing", "float_type"), "A number is needed here{found}."),
    "greater_than_equal": "This must be at least {ge:,}{found}.",
    "greater_than": "This must be more than {gt:,}{found}.",
    "less_than_equal": "This must be at most {le:,}{found}.",
    "less_than": "This must be less than {lt:,}{found}.",
    "too_long": "This has too many entries: the limit is {max_length:,}.",
    "too_short": "This has too few entries: it needs at least {min_length}.",
    "string_too_long": "This is too long: the limit is {max_length:,} characters.",
    "string_too_short": "This is empty, or too short.",
}


@dataclass(frozen=True, slots=True)
class UnknownKey:
    """Put in place of an unknown key's value, to carry the known keys through pydantic's error."""

    known: tuple[str, ...]
    # The key that it belongs under, if it is only in the wrong place.
    home: str = ""


def validate(model: type[Model], data: object, context: Any = None) -> Model:
    """`model.model_validate`, raising `InputError`, with lines where the data knows them."""
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        problems = list(dict.fromkeys(_problems(error, model, data)))
    problems.sort(key=lambda problem: problem.line or 0)
    raise InputError(problems)


def needs_text(value: object) -> str:
    if isinstance(value, Mapping):
        return 'Text is needed here. If it has a colon or starts with {, put "quotes" round it.'
    if isinstance(value, list):
        return 'One piece of text is needed here. If it starts with [, put "quotes" round it.'
    return "Text is needed here."


def _problems(error: ValidationError, model: type[BaseModel], data: object) -> Iterator[Problem]:
    file = getattr(data, "file", "")
    errors = error.errors(include_url=False)
    shown = errors[: limits.PROBLEMS]
    # A key that is missing only because it was misspelt is one problem, not two.
    misspelt = {
        (*found["loc"][:-1], closest(str(found["loc"][-1]), _known_keys(found, model)))
        for found in shown
        if found["type"] == "extra_forbidden"
    }
    for found in shown:
        path = found["loc"]
        if found["type"] == "missing" and path in misspelt:
            continue
        # A list whose entries were refused is not short of entries as well.
        if found["type"] == "too_short" and found["input"] and len(errors) > 1:
            continue
        yield Problem(_message(found, model, data), file, line_in(data, path))
    if more := len(errors) - len(shown):
        last = max((line_in(data, found["loc"]) or 0 for found in shown), default=0)
        yield Problem(f"There are more problems ({more:,}) besides these.", file, last or None)


def _message(found: Any, model: type[BaseModel], data: object) -> str:
    kind, value, path = found["type"], found["input"], found["loc"]
    if kind == "extra_forbidden":
        if isinstance(value, UnknownKey) and value.home:
            return (
                f'{quoted(path[-1])} belongs under "{value.home}:", with two more spaces before it.'
            )
        hint = suggest(str(path[-1]), _known_keys(found, model))
        return f"{quoted(path[-1])} is not a key that is known here.{hint}"
    if kind == "missing" and isinstance(path[-1], str):
        return f"{quoted(path[-1])} is missing or empty, and it is needed."
    key = _key_typed(data, path)
    return (f"{quoted(key)[1:-1]}: " if key else "") + _cause(found, kind, value)


def _cause(found: Any, kind: str, value: object) -> str:
    context = found.get("ctx", {})
    if kind in ("value_error", "assertion_error"):
        return str(context["error"])
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        listed = context.get("expected") or context["expected_tags"]
        choices = [word or number for word, number in re.findall(r"'([^']*)'|(\d+)", listed)]
        word = context.get("tag", value)
        word = word if isinstance(word, str) else ""
        return f"{quoted(word) if word else 'That'} is not a choice here.{suggest(word, choices)}"
    if kind == "union_tag_not_found":
        return f"{context['discriminator']} is missing, and it is needed.".replace("'", '"')
    if kind == "string_type":
        return needs_text(value)
    # Text that has been through a reader of ours is measured as if it were a list.
    if kind in ("too_long", "too_short") and isinstance(value, str):
        kind = f"string_{kind}"
    if kind in _SENTENCES:
        seen = f", not {quoted(value)}" if isinstance(value, str | int) else ""
        return _SENTENCES[kind].format(found=seen, **context)
    return str(found["msg"]).replace("Input", "This", 1).rstrip(".") + "."


def _key_typed(data: object, path: tuple[str | int, ...]) -> str:
    """The last step that is a real key, rather than pydantic's name for a branch of a union."""
    name = ""
    for step in path:
        if isinstance(data, Mapping):
            for key, value in data.items():
                if key_of(str(key)) == key_of(str(step)):
                    name, data = str(key), value
                    break
        elif isinstance(data, list | tuple) and isinstance(step, int) and step < len(data):
            data = data[step]
    return name


def _known_keys(found: Any, model: type[BaseModel]) -> tuple[str, ...]:
    if isinstance(found["input"], UnknownKey):
        return found["input"].known
    for step in found["loc"][:-1]:
        if field := model.model_fields.get(step):
            model = next(_models_in(field.annotation), model)
    return tuple(model.model_fields)


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    for argument in get_args(annotation):
        yield from _models_in(argument)
    if isinstance(annotation, type(BaseModel)) and issubclass(annotation, BaseModel):
        yield annotation
