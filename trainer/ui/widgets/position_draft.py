"""A position as it is being written, which may for now be unreadable or impossible."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trainer.engine.cards import Cards
from trainer.engine.position import Position
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.engine.suits import add_suits
from trainer.files.lines import key_of
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.formats.positions import PositionModel, TableModel, position_from, write_position
from trainer.formats.warnings import rules_named, warnings_about
from trainer.notation.cards import read_cards, read_melds_apart, write_cards

_KEYS = {key_of(name): name for name in PositionModel.model_fields}


@dataclass
class Draft:
    """`written` has a position's keys. Melds are text if they were typed, and a list if tapped."""

    written: dict[str, str | list[str]] = field(default_factory=dict)
    # What `clear` took away, until something new is written.
    cleared: dict[str, str | list[str]] | None = None

    @classmethod
    def of(cls, position: Position) -> "Draft":
        draft = cls()
        for key, value in write_position(position).items():
            if isinstance(value, bool):
                draft.set(key, "yes" if value else "no")
            else:
                draft.set(key, value if isinstance(value, list) else str(value))
        return draft

    @classmethod
    def of_text(cls, params: Mapping[str, str]) -> "Draft":
        """From a link that has something wrong with it, so that it can be put right."""
        return cls({_KEYS[key_of(k)]: text for k, text in params.items() if key_of(k) in _KEYS})

    def text(self, key: str) -> str:
        value = self.written.get(key, "")
        return value if isinstance(value, str) else ", ".join(value)

    def cards(self, key: str) -> Cards:
        return read_cards(self.text(key))

    def melds(self, key: str) -> list[Cards]:
        value = self.written.get(key, [])
        if isinstance(value, str):
            return [meld.cards for meld in read_melds_apart(value)]
        return [read_cards(meld) for meld in value]

    def set(self, key: str, value: str | list[str]) -> None:
        self.cleared = None
        if value.strip() if isinstance(value, str) else value:
            self.written[key] = value
        else:
            self.written.pop(key, None)

    def set_melds(self, key: str, melds: list[Cards]) -> None:
        self.set(key, [write_cards(meld) for meld in melds if meld])

    def rules(self, books: Rulebooks) -> Rules:
        return validate(TableModel, self._table()).rules_from(books)

    def _table(self) -> dict[str, str | list[str]]:
        return {key: text for key, text in self.written.items() if key in TableModel.model_fields}

    def position(self, books: Rulebooks) -> Position:
        return position_from({"hand": "", **self.written}, books)

    def warnings(self, *keys: str, books: Rulebooks) -> list[str]:
        """What was typed under these keys, or under any, and could have been meant otherwise."""
        found, rules = [], rules_named(self.written, books)
        for key in keys or self.written:
            value = self.written.get(key, "")
            # An editor has a box for each partner's hand and foot: hand-1, foot-2.
            if key.startswith(("hand-", "foot-")):
                found += warnings_about("hands", [value], rules)
            else:
                found += warnings_about(key, value, rules)
        return found

    def change_rulebook(self, book: Rulebook, books: Rulebooks) -> None:
        """Keeps the cards, and gives them suits if the new rulebook needs them."""
        try:
            before = self.position(books)
        except InputError:
            before = None
        if before and book.options.sequences:
            plain, dressed = Draft.of(before).written, Draft.of(add_suits(before)).written
            for key, value in dressed.items():
                if value != plain.get(key):
                    self.set(key, value)
        self.set("rules", book.id)
        if self.text("players") not in map(str, book.players):
            self.set("players", "")

    def clear(self) -> None:
        self.written, self.cleared = self._table(), self.written

    def bring_back(self) -> None:
        self.written, self.cleared = self.cleared or self.written, None
