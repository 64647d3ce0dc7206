"""House rules as an organiser edits them: a rulebook to start from, and what differs."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple, Self

from trainer.engine.cached import cached_property
from trainer.engine.contradictions import Contradiction, contradictions
from trainer.engine.rulebook import OPTIONS, Rulebook, Rulebooks
from trainer.files.problems import InputError, quoted
from trainer.files.scalars import read_text
from trainer.files.validation import validate
from trainer.files.yaml_writer import write_document
from trainer.formats.documents import read_documents
from trainer.formats.versions import FORMAT
from trainer.rulebooks.id_clashes import SPARE_IDS, id_among
from trainer.rulebooks.model import LONGEST_OWN_RULE, MOST_OWN_RULES, RulebookModel
from trainer.rulebooks.typed_options import OptionsModel, write_option

_LONGEST_ID = 40
_BULLET = re.compile(r"^(?:[-•*]|\d{1,2}[.)]) ")
_EDITED = {"format", "id", "name", "extends", "summary", "options", "for_players", "own_rules"}


class Clause(NamedTuple):
    """An option for one number of players, or with None for any number."""

    option: str
    players: int | None = None


@dataclass(frozen=True)
class House:
    # The rulebook that it extends: one with no id stands for Classic's options, for four.
    base: Rulebook
    id: str = ""
    name: str = ""
    summary: str = ""
    changes: Mapping[Clause, Any] = field(default_factory=dict)
    # What a file had that is not edited here, such as its sources and rulings.
    rest: Mapping[str, Any] = field(default_factory=dict)
    # Rules that no option covers, besides those of the base.
    own_rules: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str, books: Rulebooks) -> Self:
        """Raises `InputError`, but not for options that contradict each other."""
        model = read_documents(text)[0].validate(RulebookModel)
        base = books.get(id_among(books, model.extends)) if model.extends else _plain()
        if base is None:
            raise InputError(f"They start from {quoted(model.extends)}, which is no longer here.")
        changes = {
            Clause(option, players): value
            for players, options in ((None, model.options), *model.for_players.items())
            for option, value in (options.given if options else {}).items()
        }
        rest = model.model_dump(exclude_defaults=True, exclude=_EDITED)
        return cls(base, model.id, model.name, model.summary, changes, rest, model.own_rules)

    def text(self) -> str:
        return write_document(self._data())

    @property
    def book(self) -> Rulebook:
        """Fit to play by only if there are no `clashes`."""
        return self._built[0]

    def clashes(self) -> list[Contradiction]:
        return list(dict.fromkeys(c for n in self.book.players for c in self.clashes_at(n)))

    def clashes_at(self, players: int) -> list[Contradiction]:
        return self._clashes[players]

    def tables(self, options: Collection[str]) -> Sequence[int | None]:
        """Each number of players, or just None where they all play these options alike."""
        alike = all(self.clauses(option) == [Clause(option)] for option in options)
        return [None] if alike else self.book.players

    def clauses(self, option: str) -> list[Clause]:
        """One for each number of players, where they don't all play this option alike."""
        tables = self.book.players
        inherited = any(option in self.base.for_players.get(n, ()) for n in tables)
        own = any(Clause(option, n) in self.changes for n in tables)
        return [Clause(option, n) for n in tables] if inherited or own else [Clause(option)]

    def value(self, clause: Clause) -> Any:
        return getattr(self.book.rules(clause.players), clause.option)

    def usual(self, clause: Clause) -> Any:
        """In the rulebook that it starts from."""
        known = clause.players in self.base.players
        rules = self.base.rules(clause.players) if known else self.base.options
        return getattr(rules, clause.option)

    def differences(self) -> list[Clause]:
        touched = {clause.option for clause in self.changes}
        every = (c for option in OPTIONS if option in touched for c in self.clauses(option))
        return [clause for clause in every if self.value(clause) != self.usual(clause)]

    def with_value(self, clause: Clause, value: Any) -> Self:
        """`value` may be as it was typed. Raises `InputError` if the option can't have it."""
        option = clause.option
        each_table = [Clause(option, n) for n in self.book.players]
        values = {
            c: self.value(c) for c in (each_table if clause.players else self.clauses(option))
        }
        values[clause] = validate(OptionsModel, {option: value}).given[option]
        own = {c: chosen for c, chosen in values.items() if chosen != self.usual(c)}
        return replace(self, changes={**self.without([option]).changes, **own})

    def without(self, options: Collection[str]) -> Self:
        """With these as in the rulebook that it starts from."""
        kept = {c: value for c, value in self.changes.items() if c.option not in options}
        return replace(self, changes=kept)

    def with_own_rules(self, typed: str) -> Self:
        """One to a line. Raises `InputError`."""
        printable = ("".join(c if c.isprintable() else " " for c in s) for s in typed.splitlines())
        lines = (" ".join(line.split()) for line in printable)
        rules = tuple(dict.fromkeys(filter(None, (_BULLET.sub("", line) for line in lines))))
        if len(rules) > MOST_OWN_RULES:
            raise InputError(
                f"There is room for {MOST_OWN_RULES} rules, and these are {len(rules)}."
            )
        if long := next((rule for rule in rules if len(rule) > LONGEST_OWN_RULE), ""):
            most = f"A rule may have {LONGEST_OWN_RULE} characters at most."
            raise InputError(f"{most} Shorten or divide the one that begins “{long[:30]}…”")
        return replace(self, own_rules=tuple(map(read_text, rules)))

    def starting_from(self, base: Rulebook) -> Self:
        """Keeps the changes, as far as the other rulebook has tables for them."""
        tables = (None, *self.rest.get("players", base.players))
        changes = {c: value for c, value in self.changes.items() if c.players in tables}
        rest = {k: v for k, v in self.rest.items() if k != "usual_players" or v in tables}
        return replace(self, base=base, changes=changes, rest=rest)

    def with_id(self, taken: Collection[str]) -> Self:
        """An id is made from the first name that it is saved under, and never changes."""
        plain = unicodedata.normalize("NFKD", self.name).encode("ascii", "ignore").decode()
        words = re.findall("[a-z0-9]+", plain.lower().replace("'", ""))
        stem = "-".join(words)[:_LONGEST_ID].strip("-") or "house-rules"
        ids = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        free = (id for id in ids if id not in taken and id not in SPARE_IDS.values())
        return replace(self, id=self.id or next(free))

    @cached_property
    def _built(self) -> tuple[Rulebook, set[str]]:
        model = read_documents(self.text())[0].validate(RulebookModel)
        return model.unchecked(self.base if self.base.id else None)

    @cached_property
    def _clashes(self) -> dict[int, list[Contradiction]]:
        book, own = self._built
        return {n: list(contradictions(book.rules(n), own)) for n in book.players}

    def _data(self) -> dict[str, Any]:
        tables: dict[int | None, dict[str, Any]] = {}
        for clause in sorted(self.changes, key=lambda c: (c.players or 0, OPTIONS.index(c.option))):
            written = write_option(self.changes[clause])
            tables.setdefault(clause.players, {})[clause.option] = written
        data = {
            "format": FORMAT,
            "id": self.id or "house-rules",
            "name": self.name,
            "extends": self.base.id,
            "summary": self.summary,
            "options": tables.pop(None, None),
            "for_players": tables,
            "own_rules": self.own_rules,
            **self.rest,
        }
        return {key: value for key, value in data.items() if value}


def _plain() -> Rulebook:
    return replace(RulebookModel(id="plain", name="the plain rules").to_rulebook(None), id="")
