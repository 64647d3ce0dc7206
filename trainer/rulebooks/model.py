"""A rulebook file, and how it builds on the rulebook that it extends."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from trainer.engine.contradictions import contradictions
from trainer.engine.faults import Rule
from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS, Rulebook, Ruling, Words
from trainer.files.problems import InputError, Problem, did_you_mean, one_of, quoted
from trainer.files.scalars import matching_name, read_number, read_yes_no, split_list
from trainer.formats.fields import FileModel, Number, Slug, Text, as_validator
from trainer.formats.versions import FORMAT, Format
from trainer.wording.positions import explain_contradiction

Players = Annotated[Number, Field(ge=2, le=6)]
_NO_FIGURE = {"none", "no", "no limit", "any", "unlimited"}


class OptionsModel(FileModel, Options):
    """Options as they are typed. Only those that the file gives are ever used."""

    @field_validator("*", mode="before")
    @classmethod
    def _read(cls, written: Any, info: ValidationInfo) -> Any:
        return as_validator(lambda value: read_option(info.field_name or "", value))(written)

    @property
    def given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS if name in self.model_fields_set}


def read_option(name: str, written: Any) -> Any:
    """An option's value from the words for it, such as `1,500`, `yes` or `none`."""
    field = Options.model_fields[name]
    optional = type(None) in get_args(field.annotation)
    if isinstance(written, str) and written.lower().rstrip(".") in _NO_FIGURE:
        if name == "max_wilds" and written.lower().rstrip(".") == "no":
            return 0
        if optional:
            return None
        if isinstance(field.default, tuple | dict):
            return type(field.default)()
    if written is None or isinstance(field.default, str) or name == "special_hand_list":
        return written
    if isinstance(field.default, bool):
        return read_yes_no(written)
    if isinstance(field.default, dict):
        if not isinstance(written, Mapping):
            raise InputError("Give pairs of figures, such as {0: 50, 1500: 90}.")
        return {read_number(key): read_number(value) for key, value in written.items()}
    if isinstance(field.default, tuple):
        figures = _several(written)
        return tuple(map(read_number, figures if isinstance(figures, list | tuple) else [figures]))
    return read_number(written)


def _several(written: Any) -> Any:
    """Small figures written without brackets, as in `4, 3` or `2 or 4`."""
    if not isinstance(written, str):
        return written
    return [word for word in re.split(r"[\s,;]+", written) if word not in ("", "and", "or")]


_Topic = Annotated[Text, AfterValidator(lambda written: matching_name(written, (*OPTIONS, *Rule)))]


class RulingModel(FileModel):
    text: Text
    about: Annotated[tuple[_Topic, ...], BeforeValidator(split_list)] = ()


class RulebookModel(FileModel):
    format: Format = FORMAT
    id: Slug
    name: Annotated[Text, Field(max_length=80)] = ""
    extends: Slug | None = None
    summary: Text = ""
    source: Text = ""
    players: Annotated[tuple[Players, ...], BeforeValidator(_several)] = ()
    usual_players: Players | None = None
    options: OptionsModel | None = None
    for_players: dict[Players, OptionsModel] = Field(default_factory=dict)
    sources: dict[_Topic, Text] = Field(default_factory=dict)
    rulings: tuple[RulingModel, ...] = ()
    words: Words | None = Field(None, description="Whose names for things a learner reads.")

    @field_validator("rulings", mode="before")
    @classmethod
    def _bare_sentences(cls, written: Any) -> Any:
        written = [written] if isinstance(written, str) else written
        if isinstance(written, list) and any(isinstance(item, str) for item in written):
            return [{"text": item} if isinstance(item, str) else item for item in written]
        return written

    def to_rulebook(self, base: Rulebook | None) -> Rulebook:
        """`base` is the rulebook that this one extends. Raises `InputError`."""
        book, own = self.unchecked(base)
        if problems := list(dict.fromkeys(self._problems(book, own))):
            raise InputError(problems)
        return book

    def unchecked(self, base: Rulebook | None) -> tuple[Rulebook, set[str]]:
        """The rulebook, whose options may contradict each other, and those that its author set."""
        name = self.name or self.id
        source = self.source or f"House rules: {name}"
        base = base or Rulebook("", "", "", source, Options())
        given = self.options.given if self.options else {}
        options = base.options.model_copy(update=given)
        changed = {key for key in given if given[key] != getattr(base.options, key)}

        players = tuple(sorted(set(self.players))) or base.players
        usual = base.usual_players if base.usual_players in players else players[-1]
        # An option changed for everyone overrides what the base says for some number of players.
        for_players = {
            count: {k: v for k, v in base.for_players.get(count, {}).items() if k not in changed}
            | (self.for_players[count].given if count in self.for_players else {})
            for count in players
        }
        own = changed.union(*(model.given for model in self.for_players.values()))
        book = Rulebook(
            id=self.id,
            name=name,
            summary=self.summary or (f"{base.name}, with house rules." if base.id else ""),
            source=source,
            options=options,
            players=players,
            usual_players=self.usual_players or usual,
            for_players=for_players,
            sources={
                **dict.fromkeys(Rule, base.source),
                **base.sources,
                **dict.fromkeys(own if base.id else (), source),
                **self.sources,
            },
            rulings=(
                *(ruling for ruling in base.rulings if not changed.intersection(ruling.about)),
                *(Ruling(ruling.text, ruling.about) for ruling in self.rulings),
            ),
            extends=self.extends,
            words=self.words or base.words,
        )
        return book, own

    def _problems(self, book: Rulebook, own: set[str]) -> Iterator[Problem]:
        for key in self.sources:
            if key not in (*Rule, *OPTIONS):
                hint = did_you_mean(key, (*Rule, *OPTIONS))
                yield self.problem(f"{quoted(key)} is no fault or option.{hint}", "sources", key)
        for key, counts in (
            ("usual_players", [book.usual_players]),
            ("for_players", self.for_players),
        ):
            for count in counts:
                if count not in book.players:
                    message = f"This rulebook is for {one_of(book.players)} players, not {count}."
                    yield self.problem(f'{message} Add {count} to "players".', key)
        for count in book.players:
            for clash in contradictions(book.rules(count), own):
                names = " and ".join(clash.options)
                key = next((option for option in clash.options if option in own), "")
                table = self.for_players.get(count)
                message = f"{explain_contradiction(clash)} See {names}."
                if table and key in table.given:
                    yield table.problem(message, key)
                else:
                    yield self.problem(message, "options", key)
