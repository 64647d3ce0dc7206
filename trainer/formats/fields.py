"""Building blocks for the models of files: positions, puzzles, lessons and rulebooks."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar, Union, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetPydanticSchema,
    ModelWrapValidatorHandler,
    model_validator,
)
from pydantic_core import core_schema

from trainer.engine.cards import Card, Cards
from trainer.engine.melds import Melds
from trainer.engine.play import Groups
from trainer.files.lines import Keys, key_of, line_in
from trainer.files.problems import InputError, Problem, quoted
from trainer.files.scalars import (
    choice_key,
    read_number,
    read_slug,
    read_text,
    read_yes_no,
    split_list,
)
from trainer.files.validation import UnknownKey
from trainer.notation.cards import (
    read_card,
    read_cards,
    read_groups,
    read_melds_apart,
    write_cards,
    write_groups,
    write_melds,
)


def as_validator(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """A reader as a pydantic validator, so that its refusal gets the line of its key."""

    def validator(written: Any) -> Any:
        try:
            return read(written)
        except InputError as error:
            raise ValueError(" ".join(problem.message for problem in error.problems)) from None

    return validator


def one_or_many(written: Any) -> Any:
    return written if isinstance(written, list | tuple) else [written]


def _notation(
    read: Callable[[Any], Any], write: Callable[[Any], Any], schema: dict[str, Any]
) -> GetPydanticSchema:
    written = core_schema.plain_serializer_function_ser_schema(write)
    core = core_schema.no_info_plain_validator_function
    return GetPydanticSchema(
        lambda _type, _handler: core(as_validator(read), serialization=written),
        lambda _core, _handler: dict(schema),
    )


# An editor takes 555 for a number, so the schema must allow one.
_WORDS = {"type": ["string", "integer"]}
_CARDS = {"anyOf": [_WORDS, {"type": "array", "items": _WORDS}, {"type": "null"}]}
_GROUPS = {"anyOf": [_WORDS, {"type": "array", "items": _CARDS}, {"type": "null"}]}

CardField = Annotated[Card, _notation(read_card, str, {**_WORDS, "examples": ["K", "10h", "Jk"]})]
CardsField = Annotated[
    Cards, _notation(read_cards, write_cards, {**_CARDS, "examples": ["K K 10 2 Jk"]})
]
GroupsField = Annotated[
    Groups, _notation(read_groups, write_groups, {**_GROUPS, "examples": [["A A A", "2 on Q"]]})
]
MeldsField = Annotated[
    Melds,
    _notation(read_melds_apart, write_melds, {**_GROUPS, "examples": [["Q Q Jk", "9 9 9"]]}),
]
Number = Annotated[int, BeforeValidator(as_validator(read_number))]
YesNo = Annotated[
    bool,
    BeforeValidator(as_validator(read_yes_no), json_schema_input_type=bool | Literal["yes", "no"]),
]
Slug = Annotated[str, BeforeValidator(as_validator(read_slug))]
Text = Annotated[str, BeforeValidator(as_validator(read_text))]
_Entry = TypeVar("_Entry")
Many = Annotated[tuple[_Entry, ...], BeforeValidator(one_or_many)]


_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}


def _name_bounds(schema: Any) -> None:
    """Pydantic gives the bounds of a `Number` its own names, which JSON Schema does not know."""
    if isinstance(schema, dict):
        if schema.get("type") == "integer":
            schema.update({name: schema.pop(key) for key, name in _BOUNDS.items() if key in schema})
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        _name_bounds(part)


class _Field(NamedTuple):
    name: str
    takes_none: bool
    choices: dict[str, object]
    is_list: bool


class FileModel(BaseModel):
    """Keys and choices match in any case, with spaces, hyphens or underscores. A key with no value
    counts as left out, unless its type allows None. Read one with `Document.validate`.
    """

    # A slot rather than a private attribute, so that where it was read has no part in equality.
    __slots__ = ("_source",)
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, json_schema_extra=_name_bounds
    )

    @property
    def written(self) -> Mapping[str, Any]:
        """Its keys as its file has them, if it came from one."""
        return getattr(self, "_source", None) or {}

    def problem(self, message: str, *path: str | int) -> Problem:
        """A problem at the line of one of this model's keys, if it came from a file."""
        source = getattr(self, "_source", None)
        if source is None:
            return Problem(message)
        return Problem(message, source.file, line_in(source, path) or source.line)

    def placed(self, error: InputError, *path: str) -> InputError:
        """The error, at the line of one of this model's keys unless it has its own."""
        here = self.problem("", *path)
        return error.at(here.file, here.line)

    @model_validator(mode="wrap")
    @classmethod
    def _as_typed(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, Mapping):
            return handler(data)
        model = handler(_tidied(data, cls))
        if isinstance(data, Keys):
            object.__setattr__(model, "_source", data)
        return model


def _tidied(data: Mapping[Any, Any], model: type[BaseModel]) -> dict[str, Any]:
    fields = _fields(model)
    tidy: dict[str, Any] = {}
    for key, value in data.items():
        field = fields.get(key_of(str(key)))
        if field is None:
            known = tuple(dict.fromkeys(field.name for field in fields.values()))
            forbidden = model.model_config.get("extra") == "forbid"
            tidy[str(key)] = UnknownKey(known, _home_of(str(key), model)) if forbidden else value
        elif field.name in tidy:
            raise ValueError(f"{quoted(key)} is given twice. Keep one of them.")
        elif value is not None or field.takes_none:
            tidy[field.name] = _chosen(value, field) if field.choices else value
    return tidy


def _chosen(value: object, field: _Field) -> object:
    def one(written: object) -> object:
        if not isinstance(written, str):
            return written
        return field.choices.get(choice_key(written), written)

    value = split_list(value) if field.is_list else value
    return list(map(one, value)) if isinstance(value, list) else one(value)


def _home_of(key: str, model: type[BaseModel]) -> str:
    """The key under which a stray one belongs, as "hand" does under "position"."""
    inner = (
        name
        for name, info in model.model_fields.items()
        for kind in _kinds(info.annotation)
        if isinstance(kind, type(FileModel)) and key_of(key) in _fields(kind)
    )
    return next(inner, "")


@cache
def _fields(model: type[BaseModel]) -> dict[str, _Field]:
    fields = {}
    for name, info in model.model_fields.items():
        alias = info.validation_alias if isinstance(info.validation_alias, str) else name
        kinds = list(_kinds(info.annotation))
        takes_none = NoneType in kinds or Any in kinds
        choices = {key_of(str(choice)): choice for choice in _choices(info.annotation)}
        is_list = all(get_origin(kind) is tuple for kind in kinds)
        fields[key_of(name)] = fields[key_of(alias)] = _Field(alias, takes_none, choices, is_list)
    return fields


def _kinds(annotation: Any) -> Iterator[Any]:
    """The branches of a union, without their annotations."""
    if get_origin(annotation) is Annotated:
        yield from _kinds(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for branch in get_args(annotation):
            yield from _kinds(branch)
    else:
        yield annotation


def _choices(annotation: Any) -> Iterator[object]:
    for kind in _kinds(annotation):
        if get_origin(kind) is Literal:
            yield from get_args(kind)
        elif get_origin(kind) in (tuple, list, set, frozenset):
            yield from _choices(get_args(kind)[0])
        elif isinstance(kind, type(Enum)):
            yield from (member.value for member in kind.__members__.values())
