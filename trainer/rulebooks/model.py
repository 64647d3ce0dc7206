"""A rulebook file, and how it builds on the rulebook that it extends."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from trainer.engine.contradictions import Contradiction, contradictions
from trainer.engine.faults import Rule
from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS, Rulebook, Ruling, Words
from trainer.files.problems import InputError, Problem, did_you_mean, one_of, quoted
from trainer.files.scalars import matching_name, split_list
from trainer.formats.fields import FileModel, Number, Slug, Text
from trainer.formats.versions import FORMAT, Format
from trainer.rulebooks.typed_options import OptionsModel, several
from trainer.wording.positions import explain_contradiction

MOST_OWN_RULES, LONGEST_OWN_RULE = 20, 300

Players = Annotated[Number, Field(ge=2, le=6)]
_OwnRule = Annotated[
    Text,
    AfterValidator(lambda written: " ".join(written.split())),
    Field(min_length=1, max_length=LONGEST_OWN_RULE),
]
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
    players: Annotated[tuple[Players, ...], BeforeValidator(several)] = ()
    usual_players: Players | None = None
    options: OptionsModel | None = None
    for_players: dict[Players, OptionsModel] = Field(default_factory=dict)
    sources: dict[_Topic, Text] = Field(default_factory=dict)
    rulings: tuple[RulingModel, ...] = ()
    words: Words | None = Field(None, description="Whose names for things a learner reads.")
    own_rules: tuple[_OwnRule, ...] = Field(
        (),
        max_length=MOST_OWN_RULES,
        description="Rules that no option covers. They are shown and printed, but not checked.",
    )

    @field_validator("own_rules", mode="before")
    @classmethod
    def _one_sentence(cls, written: Any) -> Any:
        return [written] if isinstance(written, str) else written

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
            extends=base.id or self.extends,
            words=self.words or base.words,
            own_rules=tuple(dict.fromkeys((*base.own_rules, *self.own_rules))),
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
                yield self._placed(clash, own, self.for_players.get(count))

    def _placed(self, clash: Contradiction, own: set[str], table: OptionsModel | None) -> Problem:
        key = next((option for option in clash.options if option in own), "")
        message = f"{explain_contradiction(clash)} See {' and '.join(clash.options)}."
        options = table if table and key in table.given else self.options
        if key == "special_hand_list" and options and (hand := options.repeated_hand):
            return hand.problem(f"{quoted(hand.name)} is listed twice. {message}", "name")
        if table and options is table:
            return table.problem(message, key)
        return self.problem(message, "options", key)
