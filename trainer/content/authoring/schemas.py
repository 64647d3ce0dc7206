"""JSON Schemas of the files, for editors.

They describe the usual way to write a file, short forms included. The reader takes more.
"""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from trainer.content.conditions import Passage
from trainer.content.exercise import Choice
from trainer.content.lessons import Lesson, Picture
from trainer.content.puzzles import Puzzle
from trainer.formats.fields import one_or_many
from trainer.formats.positions import PlayModel, PositionModel
from trainer.formats.sides import SideModel
from trainer.rulebooks.model import RulebookModel, RulingModel
from trainer.rulebooks.typed_options import OptionsModel, SpecialHandModel


class _PositionFile(PositionModel):
    """One seat's situation in the middle of a turn, and perhaps a play to judge."""

    play: PlayModel | None = Field(None, description="What the player puts down.")


SCHEMAS: dict[str, type[BaseModel]] = {
    "puzzle": Puzzle,
    "lesson": Lesson,
    "rulebook": RulebookModel,
    "position": _PositionFile,
    "side": SideModel,
}

# An editor takes 50 for a number and Yes for a truth value, where the reader sees words.
_WORDS = {"type": ["string", "integer", "boolean"]}
# Those that may be written as their one needed value alone.
_SHORT: dict[type, str] = {Passage: "text", Choice: "text", RulingModel: "text", Picture: "cards"}
# Lists that may be written as one entry, or as one line, beside those that use `one_or_many`.
_IN_A_LINE: dict[type, tuple[str, ...]] = {
    Puzzle: ("leans_on",),
    SideModel: ("hands", "feet"),
    RulebookModel: ("players", "own_rules"),
    RulingModel: ("about",),
    OptionsModel: ("minimums_by_deal",),
}


def _either(schema: JsonSchemaValue, *others: JsonSchemaValue) -> JsonSchemaValue:
    about: JsonSchemaValue = {
        key: schema.pop(key) for key in ("description", "default") if key in schema
    }
    return {**about, "anyOf": [*schema.get("anyOf", [schema]), *others]}


class _AsWritten(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | _WORDS

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        written = super().function_before_schema(schema)
        if schema["function"]["function"] is one_or_many:
            return _either(written, written["items"])
        return written

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        written, model = super().model_schema(schema), schema["cls"]
        keys = written["properties"]
        if model in (OptionsModel, SpecialHandModel):
            keys.update({name: _option(option) for name, option in keys.items()})
        for part in keys.values():
            # Pydantic takes the limit on a list that may be one entry for a limit on its letters.
            if "anyOf" in part and "maxLength" in part:
                part["maxItems"] = part.pop("maxLength")
        for key in keys.keys() & _IN_A_LINE.get(model, ()):
            keys[key] = _either(keys[key], _WORDS)
        return _either(written, keys[_SHORT[model]]) if model in _SHORT else written


def _option(schema: JsonSchemaValue) -> JsonSchemaValue:
    """An option that is left out is as in the rulebook extended, so it has no default."""
    schema.pop("default", None)
    if schema.get("type") == "boolean":
        return _either(schema, {"enum": ["yes", "no"]})
    if schema.get("type") in ("array", "object") or "anyOf" in schema:
        return _either(schema, {"enum": ["none", "no limit"]})
    return schema


def schema_text(name: str) -> str:
    schema = SCHEMAS[name].model_json_schema(schema_generator=_AsWritten)
    whole = {"$schema": _AsWritten.schema_dialect, **schema, "title": f"Canasta Trainer {name}"}
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in SCHEMAS:
        (folder / f"{name}.schema.json").write_bytes(schema_text(name).encode())


# Release 0.1.0 had this in place of `canasta schemas`.
if __name__ == "__main__":
    write_schemas(Path(sys.argv[1]))
