"""Which of the legal plays to find, and the choices at a meld that this leaves."""

from dataclasses import dataclass
from functools import lru_cache

from trainer.engine.cards import Rank
from trainer.engine.melds import CANASTA, Melds
from trainer.engine.plays import choices as mark
from trainer.engine.plays.choices import MeldChoice, MeldChoices
from trainer.engine.rulebook import Rules
from trainer.engine.rules import concealed
from trainer.engine.rules.melds import (
    Shape,
    canasta_kills_rank,
    has_several_sets,
    wilds_may_be_owed,
)


@dataclass(frozen=True, slots=True)
class Wanted:
    goes_out: bool | None = None
    makes_canasta: bool = False
    no_wilds: bool = False
    # Lets in illegal plays, to learn what stands in their way: the opening, or also the cards kept.
    overlook_opening: bool = False
    overlook_ending: bool = False
    # Lets a claim lay black threes, as only the lay-down after it may.
    overlook_claiming: bool = False
    makes_natural: bool = False
    makes_samba: bool = False
    makes_wild_canasta: bool = False
    # Our melds as the turn began. What is laid beyond them must be a concealed hand's melds.
    concealed_beside: Melds | None = None
    # Leaves out claims with melds that could as well be laid once the pile is in hand.
    bare: bool = False
    # The hand holds already what the claim would pick up.
    picked_up: bool = False
    makes_mixed: bool = False
    # The fewest canastas that it must finish.
    canastas: int = 0
    # The most cards that it may leave in hand: none, or one.
    most_kept: int | None = None

    @property
    def marks(self) -> int:
        """Those that a lay-down must have."""
        return (
            mark.LAID
            | mark.MAKES_CANASTA * self.makes_canasta
            | mark.MAKES_NATURAL * self.makes_natural
            | mark.MAKES_MIXED * self.makes_mixed
            | mark.MAKES_SAMBA * self.makes_samba
            | mark.MAKES_WILD_CANASTA * self.makes_wild_canasta
            | mark.OWN_CANASTA * (self.concealed_beside is not None)
        )


@lru_cache(maxsize=2_000)
def standing_alone(
    choices: MeldChoices, rules: Rules, rank: Rank | None, laid: Shape
) -> MeldChoices:
    """Those that make a whole meld with what this turn has `laid`. No rank means the wild meld.

    Cards shared between several melds are all let in, for the judge to decide.
    """
    whole = []
    for choice in choices.all:
        own = Shape(laid.naturals + choice.naturals, laid.wilds + choice.size - choice.naturals)
        if not own.size or has_several_sets(rules) or concealed.is_whole(rules, rank, own):
            canasta = mark.OWN_CANASTA if own.size >= CANASTA else 0
            whole.append(choice._replace(marks=choice.marks | canasta))
    return MeldChoices(whole)


@lru_cache(maxsize=4_000)
def leaving_a_discard(
    choices: MeldChoices, rules: Rules, picked_up: bool, even_dead: bool
) -> MeldChoices:
    """Marks those that leave a card of their rank to throw, which as things stand it may be."""

    def marked(choice: MeldChoice) -> MeldChoice:
        dies = choice.made.total and canasta_kills_rank(rules)
        left = (choice.kept or picked_up) and (even_dead or not dies)
        return choice._replace(marks=choice.marks | mark.DISCARD_LEFT) if left else choice

    return MeldChoices(map(marked, choices.all))


@lru_cache(maxsize=2_000)
def now_or_never(choices: MeldChoices, later: MeldChoices, rules: Rules) -> MeldChoices:
    """Laying nothing, and those that may not be among the choices `later` in the turn."""

    def outcome(choice: MeldChoice) -> object:
        return choice.sharings.after if choice.sharings else (choice.naturals, choice.wilds)

    can_wait = set(map(outcome, later.all))

    def waits(choice: MeldChoice) -> bool:
        # Where a wild meld has first call, the order in which wild cards are laid matters.
        in_any_order = not (choice.wilds and wilds_may_be_owed(rules))
        return in_any_order and outcome(choice) in can_wait

    return MeldChoices(choice for choice in choices.all if not choice.size or not waits(choice))
