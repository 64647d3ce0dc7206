"""A rulebook, and the rules that it gives for one number of players."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from pydantic import InstanceOf

from trainer.engine.cards import LOW_EIGHTS_AND_NINES, VALUES, Card, Rank
from trainer.engine.options import Options
from trainer.engine.rules.special_hands import has_a_straight

# Whose names for things a table uses. They change no rule, so they are no option.
Words = Literal["british", "american", "hand-and-foot"]


@dataclass(frozen=True, slots=True)
class Ruling:
    """Our reading where the source is silent, unclear or at odds with itself."""

    text: str
    # The options that it bears on, and the faults (as `rule/how`) that rest on it. It lapses when
    # one of those options is changed.
    about: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rulebook:
    id: str
    name: str
    summary: str
    source: str
    options: Options
    players: tuple[int, ...] = (4,)
    usual_players: int = 4
    # For a number of players, the options that differ.
    for_players: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    # For a fault id, or an option that this rulebook's author changed: where it says so.
    sources: Mapping[str, str] = field(default_factory=dict)
    rulings: tuple[Ruling, ...] = ()
    extends: str | None = None
    words: Words = "british"
    # The club's rules that no option covers. They are shown, and nothing checks them.
    own_rules: tuple[str, ...] = ()
    _rules: dict[int, "Rules"] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __hash__(self) -> int:
        return hash(self.id)

    def rules(self, players: int | None = None) -> "Rules":
        """The rules for a number of players, which must be one of `self.players`."""
        players = self.usual_players if players is None else players
        if players not in self.players:
            raise ValueError(f"{self.name} has no game for {players} players")
        if players not in self._rules:
            values = {**dict(self.options), **self.for_players.get(players, {})}
            self._rules[players] = Rules.model_construct(book=self, players=players, **values)
        return self._rules[players]

    def rules_or_usual(self, players: int | None) -> "Rules":
        """The rules for that many players, or for the usual number if it has no such game."""
        return self.rules(players if players in self.players else None)

    def cite(self, rule: str, option: str | None = None) -> str:
        """Where the rulebook gives the rule behind a fault."""
        return self.sources.get(option or "") or self.sources.get(rule) or self.source


class Rules(Options):
    """The options in force at one table. Get them from `Rulebook.rules`."""

    book: InstanceOf[Rulebook]
    players: int

    # Rules key the search's caches, so what tells them apart is worked out once.
    __slots__ = ("_key",)

    def __hash__(self) -> int:
        try:
            return hash(self._key)
        except AttributeError:
            values = (getattr(self, name) for name in ("players", *OPTIONS))
            key = repr([sorted(one.items()) if isinstance(one, dict) else one for one in values])
            object.__setattr__(self, "_key", key)
            return hash(key)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules) or hash(self) != hash(other):
            return False
        return self._key == other._key and (self.book is other.book or self.book == other.book)

    if TYPE_CHECKING:
        _key: str = ""

    def __repr__(self) -> str:
        return f"Rules({self.book.id!r}, players={self.players})"

    __str__ = __repr__

    def changed(self, **options: Any) -> "Rules":
        """These rules with some options changed, to try what an option does."""
        checked = Options(**{**{name: getattr(self, name) for name in OPTIONS}, **options})
        return Rules.model_construct(book=self.book, players=self.players, **dict(checked))

    @property
    def options(self) -> Options:
        """Without the rulebook and the players, as a saved game keeps them."""
        return Options(**{name: getattr(self, name) for name in OPTIONS})

    @property
    def sides(self) -> int:
        if self.players <= 3:
            return self.players
        return 3 if self.players == 6 and self.six_players == "three-pairs" else 2

    @property
    def seats(self) -> int:
        """How many are dealt in: the others sit out."""
        sitting_out = self.players == 6 and self.six_players == "two-teams-sitting-out"
        return 4 if self.players == 5 or sitting_out else self.players

    @property
    def has_partner(self) -> bool:
        return self.players > 3

    @property
    def sets_take_wilds(self) -> bool:
        return self.max_wilds != 0 or self.wilds_on_canasta == "any-number"

    @property
    def must_ask_partner(self) -> bool:
        """Whether nobody goes out without asking."""
        return self.has_partner and self.asking_partner == "required"

    @property
    def no_is_binding(self) -> bool:
        return self.has_partner and (self.asking_partner != "courtesy" or self.first_answer_is_no)

    @property
    def yes_is_binding(self) -> bool:
        return self.has_partner and self.asking_partner == "binding"

    @property
    def values(self) -> Mapping[Rank, int]:
        """What a card of each rank counts."""
        return LOW_EIGHTS_AND_NINES if self.eights_and_nines_count_five else VALUES

    def points(self, cards: Iterable[Card]) -> int:
        values = self.values
        return sum(values[card.rank] for card in cards)

    @property
    def deals(self) -> int | None:
        """How many make a game. None where it is played to the target."""
        return len(self.minimums_by_deal) or None

    def minimum(self, score: int, deal: int = 1) -> int:
        """What an opening must be worth, for a side with this score before the deal of this number.
        A deal that settles a tie is opened like the last.
        """
        if self.minimums_by_deal:
            return self.minimums_by_deal[:deal][-1]
        if score < 0:
            return self.minimum_below_zero
        return self.minimums[max([start for start in self.minimums if start <= score])]

    @property
    def minimum_steps(self) -> list[tuple[int, int]]:
        """Each score from 0 up at which a minimum starts, with that minimum."""
        return sorted(self.minimums.items())

    def minimum_option(self, score: int) -> str:
        if self.minimums_by_deal:
            return "minimums_by_deal"
        return "minimums" if score >= 0 else "minimum_below_zero"

    def may_hold_three(self, *, opened: bool) -> bool:
        """Whether one three may be kept back, for a straight."""
        return self.special_hands and not opened and has_a_straight(self)

    def is_laid_out(self, card: Card) -> bool:
        """Whether this is a three that goes on the table rather than stay in the hand."""
        if card.rank is Rank.RED_THREE:
            return self.red_threes_laid_out
        return card.rank is Rank.BLACK_THREE and self.black_threes_laid_out


OPTIONS = tuple(Options.model_fields)
# By id.
Rulebooks = Mapping[str, Rulebook]
