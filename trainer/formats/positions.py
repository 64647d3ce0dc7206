"""Positions and plays, from documents and back."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from trainer.engine.impossibilities import impossibilities
from trainer.engine.melds import Melds
from trainer.engine.play import Play
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.engine.rules.melds import has_several_sets
from trainer.engine.suits import add_suits
from trainer.files.lines import key_of, lookup
from trainer.files.problems import InputError, one_of, quoted, suggest
from trainer.files.validation import validate
from trainer.formats.documents import Document
from trainer.formats.fields import (
    CardField,
    CardsField,
    FileModel,
    GroupsField,
    MeldsField,
    Number,
    Slug,
    YesNo,
    as_validator,
)
from trainer.notation.cards import (
    joined_by_rank,
    read_cards,
    write_cards,
    write_groups,
    write_melds,
)
from trainer.wording.positions import explain_impossible

DEFAULT_RULEBOOK = "classic"
# Ids that a club was free to use at the first release, and what ours begin with where one does.
LATER_RULEBOOKS = ("league", "hand-and-foot", "whitnack")
BUILT_IN = "built-in-"
# A file may name its rulebook as release 0.1.0 showed it.
_FORMER_NAMES = {key_of("British club guide"): "club"}

Count = Annotated[Number, Field(ge=0)]


class PlayModel(FileModel):
    """What a player puts down in a turn."""

    claim: GroupsField = Field((), description="Groups that take the pile, with its top card.")
    lay: GroupsField = Field((), description="Groups laid after the draw or the pick-up.")
    discard: CardField | None = Field(None, description="The card thrown, if the turn is ended.")

    @field_validator("discard", mode="before")
    @classmethod
    def _may_be_none(cls, written: object) -> object:
        return written if as_validator(read_cards)(written) else None

    def to_play(self) -> Play:
        return Play(self.claim, self.lay, self.discard)


class TableModel(FileModel):
    """The keys that choose the rules."""

    rules: Slug | None = Field(None, description="A rulebook's id.")
    players: Number | None = Field(None, description="Default: the rulebook's usual number.")

    def rules_from(self, rulebooks: Rulebooks) -> Rules:
        wanted = self.rules or DEFAULT_RULEBOOK
        # As "hand-and-foot" is. "Hand and Foot" may as well be the name of a club's rulebook.
        is_an_id = lookup(self.written, "rules") in (None, self.rules)
        book = rulebooks.get(wanted) if is_an_id else None
        book = book or _called(wanted, rulebooks)
        if book is None:
            message = f"There is no rulebook called {quoted(wanted)}.{suggest(wanted, rulebooks)}"
            raise InputError(self.problem(message, "rules"))
        return self.rules_of(book)

    def for_its_players(self, rules: Rules) -> Rules:
        """These rules, unless it names another number of players."""
        return rules if self.players in (None, rules.players) else self.rules_of(rules.book)

    def rules_of(self, book: Rulebook) -> Rules:
        """The book's rules for this number of players."""
        if self.players is not None and self.players not in book.players:
            message = f"{book.name} is for {one_of(sorted(book.players))} players"
            raise InputError(self.problem(f"{message}, not {self.players}.", "players"))
        return book.rules(self.players)


def _called(wanted: str, rulebooks: Rulebooks) -> Rulebook | None:
    """By its id or its name. The club's come last, and keep a name that we ship only now."""
    key = key_of(wanted)
    if wanted in rulebooks and wanted not in LATER_RULEBOOKS:
        return rulebooks[wanted]
    books = reversed(list(rulebooks.values()))
    named = (book for book in books if key in (key_of(book.id), key_of(book.name)))
    return next(named, None) or rulebooks.get(_FORMER_NAMES.get(key, wanted.removeprefix(BUILT_IN)))


class PositionModel(TableModel):
    """One seat's situation in the middle of a turn."""

    stage: Stage = Field(Stage.MELD, description="meld: has drawn; draw: has yet to draw.")
    score: Number = Field(0, description="Our side's total before this deal.")
    hand: CardsField = Field(description="The player's cards.")
    ours: MeldsField = Field((), description="Our side's melds.")
    theirs: MeldsField = Field((), description="The melds of the next player's side.")
    others: MeldsField = Field((), description="The melds of a third side.")
    pile: CardsField = Field((), description="The discard pile: bottom first, top card last.")
    melded: YesNo | None = Field(None, description="Has this player melded in this deal?")
    partner_says: YesNo | None = Field(None, description='The answer to "May I go out?"')
    their_score: Number = Field(0, description="The other side's total before this deal.")
    next_cards: Count | None = Field(None, description="How many cards the next player holds.")
    next_holds: CardsField = Field((), description="Those of them that we have seen.")
    stock: Count | None = Field(None, description="How many cards are left to draw.")
    our_threes: CardsField = Field((), description="The threes that our side has laid out.")
    their_threes: CardsField = Field((), description="The threes that they have laid out.")
    opened_this_turn: YesNo = Field(False, description="Did we open just now, by taking the pile?")
    may_discard: YesNo = Field(True, description="No, after a red three as the stock's last card.")
    deal: Annotated[Number, Field(ge=1, le=99)] = Field(1, description="Which deal of the game.")
    foot: Count | None = Field(None, description="Cards waiting in the foot: 0 once taken up.")
    next_foot: Count | None = Field(None, description="The same for the next player.")
    partner_in_foot: YesNo = Field(True, description="Has every partner played from the foot?")
    their_partner_in_foot: YesNo = Field(True, description="The same for the next player.")
    talon_due: YesNo = Field(False, description="Did we open just now, with a talon to follow?")

    def to_position(self, rules: Rules, *, pick_suits: bool = False) -> Position:
        """Refuses a position that could not arise. `players`, if given, picks the book's table.

        `pick_suits` lets a hand written without suits be posed under a rulebook with sequences.
        """
        rules = self.for_its_players(rules)
        given = {key: getattr(self, key) for key in _KEYS}
        given |= {key: melds_under(rules, given[key]) for key in MELD_KEYS}
        position = Position(rules, **given)
        if pick_suits and rules.sequences:
            position = add_suits(position)
        # Clubs' files may hold a second wild meld from before it was checked. That only warns.
        if found := [one for one in impossibilities(position) if one.how != "two-wild-melds"]:
            raise InputError(self.problem(explain_impossible(i, position), i.key) for i in found)
        return position


def melds_under(rules: Rules, written: Melds) -> Melds:
    """Two sets of a rank are read as one, unless these rules let a side have several."""
    return written if has_several_sets(rules) else joined_by_rank(written)


MELD_KEYS = ("ours", "theirs", "others")
_KEYS = tuple(key for key in PositionModel.model_fields if key not in TableModel.model_fields)


class _PositionIgnoringPlay(PositionModel):
    play: Any = None


class _PositionAndPlay(PositionModel):
    play: PlayModel


def position_from(mapping: object, rulebooks: Rulebooks) -> Position:
    model = validate(_PositionIgnoringPlay, mapping)
    return model.to_position(model.rules_from(rulebooks))


def play_from(mapping: object) -> Play:
    return validate(PlayModel, mapping).to_play()


def read_position(document: Document, rulebooks: Rulebooks) -> Position:
    """A `play` key is passed over, so that one file serves every command."""
    model = document.validate(_PositionIgnoringPlay)
    return model.to_position(model.rules_from(rulebooks))


def read_position_and_play(document: Document, rulebooks: Rulebooks) -> tuple[Position, Play]:
    model = document.validate(_PositionAndPlay)
    return model.to_position(model.rules_from(rulebooks)), model.play.to_play()


def write_position(position: Position) -> dict[str, Any]:
    """`rules`, `hand` and every other key that is not at its default."""
    rules = position.rules
    written: dict[str, Any] = {"rules": rules.book.id}
    if rules.players != rules.book.usual_players:
        written["players"] = rules.players
    for key in _KEYS:
        value = getattr(position, key)
        if value == PositionModel.model_fields[key].default:
            continue
        if key in MELD_KEYS:
            written[key] = write_melds(value)
        elif isinstance(value, tuple):
            written[key] = write_cards(value)
        else:
            written[key] = value.value if isinstance(value, Stage) else value
    return written


def write_play(play: Play) -> dict[str, Any]:
    written = {
        "claim": write_groups(play.claim),
        "lay": write_groups(play.lay),
        "discard": play.discard and str(play.discard),
    }
    return {key: value for key, value in written.items() if value}
