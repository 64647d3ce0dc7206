"""All that is settled before the first card is dealt, as it is saved and shared."""

from functools import lru_cache
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from trainer.bots import Level
from trainer.engine.options import Options
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules, Words


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    # A copy of the rules, so that a rulebook which is later changed or removed alters no game.
    rulebook: str
    name: str
    source: str
    options: Options
    players: int = Field(ge=2, le=6)
    level: Level
    one_deal: bool = True
    # Which of the players the learner is. It is their seat in the first deal.
    player: int = Field(default=0, ge=0, le=5)

    @classmethod
    def of(cls, rules: Rules, level: Level, *, one_deal: bool = True) -> Self:
        return cls(
            rulebook=rules.book.id,
            name=rules.book.name,
            source=rules.book.source,
            options=rules.options,
            players=rules.players,
            level=level,
            one_deal=one_deal,
        )

    def rules(self, books: Rulebooks) -> Rules:
        """The rulebook's own, with its sources and rulings, for as long as it is unchanged."""
        book = books.get(self.rulebook)
        offered = book.rules(self.players) if book and self.players in book.players else None
        if offered and offered.options == self.options:
            return offered
        return _copied_rules(self.model_dump_json(), book.words if book else "british")


# The engine's caches are quickest when handed the very same rules each time.
@lru_cache(maxsize=32)
def _copied_rules(written: str, words: Words) -> Rules:
    setup = Setup.model_validate_json(written)
    table = (setup.players,), setup.players
    book = Rulebook(
        setup.rulebook, setup.name, "", setup.source, setup.options, *table, words=words
    )
    return book.rules()
