"""One side's cards at the end of a deal, and the tally that they come to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from trainer.engine.cards import ACES_AND_SEVENS, Cards, Rank, copies
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.rulebook import Rules
from trainer.engine.scoring.items import Score, score
from trainer.engine.scoring.tally import CAUGHT_WITH, Entry, Tally, entries


@dataclass(frozen=True, slots=True)
class Side:
    rules: Rules
    ours: Melds = ()
    # Laid out.
    threes: Cards = ()
    # What each partner is left with.
    hands: tuple[Cards, ...] = ()
    went_out: bool = False
    concealed: bool = False
    special_hand: str | None = None
    # Red threes in `hands` whose holders have had no turn in which to lay them out.
    excused_threes: int = 0
    # Any foot that was never taken up.
    feet: tuple[Cards, ...] = ()

    @property
    def left_over(self) -> Cards:
        """The cards in its hands and its feet, which count alike."""
        return tuple(card for cards in self.hands + self.feet for card in cards)


def excuses_threes(rules: Rules) -> bool:
    """Whether a red three is free of its penalty until its holder has a turn to lay it out."""
    return rules.red_threes_laid_out and not rules.foot_size


def tally_of(side: Side) -> Tally:
    rules = side.rules
    counts = Counter(_counted(side))
    held = list(side.left_over)
    if Entry.HELD_BLACK_THREES in entries(rules):
        held = [card for card in held if card.rank is not Rank.BLACK_THREE]
    # Where every three is laid out, one in the hand is just a card left over, turn or no turn.
    if excuses_threes(rules) and not rules.black_threes_laid_out:
        counts[Entry.HELD_RED_THREES] -= side.excused_threes
    counts[Entry.MELDED_POINTS] = sum(rules.points(meld.cards) for meld in side.ours)
    counts[Entry.HELD_POINTS] = rules.points(held)
    fields: dict[str, Any] = {entry: counts[entry] for entry in entries(rules) if counts[entry]}
    return Tally(
        special_hand=side.special_hand,
        went_out=side.went_out,
        concealed=side.concealed and rules.concealed_bonus > 0,
        **fields,
    )


def score_side(side: Side) -> Score:
    return score(side.rules, tally_of(side))


def score_deal(rules: Rules, tallies: Sequence[Tally]) -> tuple[Score, ...]:
    """Every side's score. Where a held red three changes sides, the next side in turn gets it."""
    if rules.held_red_three_changes_sides:
        tallies = [
            replace(tally, red_threes=tally.red_threes + tallies[side - 1].held_red_threes)
            for side, tally in enumerate(tallies)
        ]
    return tuple(score(rules, tally) for tally in tallies)


def _counted(side: Side) -> Iterator[Entry]:
    for meld in side.ours:
        if meld.is_canasta:
            yield canasta_entry(side.rules, meld)
        elif meld.kind is MeldKind.WILD:
            dearer = side.rules.unfinished_all_jokers_penalty is not None
            all_jokers = dearer and _has_every_joker(side.rules, meld)
            yield Entry.UNFINISHED_ALL_JOKERS if all_jokers else Entry.UNFINISHED_WILD_MELDS
        elif meld.rank in ACES_AND_SEVENS and not meld.wilds:
            yield Entry.UNFINISHED_ACES_OR_SEVENS
    for three in side.threes:
        yield Entry.RED_THREES if three.is_red else Entry.BLACK_THREES
    for three in (card for card in side.left_over if card.is_three):
        yield Entry.HELD_RED_THREES if three.is_red else Entry.HELD_BLACK_THREES
    for hand in side.hands:
        ranks = Counter(card.rank for card in hand)
        yield from (Entry.HELD_ACES_OR_SEVENS for r in ACES_AND_SEVENS if _is_caught(r, ranks[r]))


def _is_caught(rank: Rank, held: int) -> bool:
    return held >= CAUGHT_WITH and rank in ACES_AND_SEVENS


def holding_penalty(rules: Rules, rank: Rank, held: int) -> int:
    """What so many of a rank cost in one hand at the end, besides their card values."""
    return rules.held_aces_or_sevens_penalty if _is_caught(rank, held) else 0


def _has_every_joker(rules: Rules, meld: Meld) -> bool:
    return sum(card.rank is Rank.JOKER for card in meld.cards) == copies(Rank.JOKER, rules.packs)


def canasta_entry(rules: Rules, meld: Meld) -> Entry:
    """Which kind of canasta a finished meld scores as."""
    if meld.kind is MeldKind.SEQUENCE:
        return Entry.SAMBAS
    if meld.kind is MeldKind.WILD:
        jokers = any(card.rank is Rank.JOKER for card in meld.cards)
        if _has_every_joker(rules, meld) and rules.wild_canasta_all_jokers_bonus is not None:
            return Entry.ALL_JOKERS_CANASTAS
        if not jokers and rules.wild_canasta_no_joker_bonus is not None:
            return Entry.NO_JOKER_CANASTAS
        return Entry.WILD_CANASTAS
    if meld.wilds:
        return Entry.MIXED_CANASTAS
    if meld.rank is Rank.SEVEN and rules.sevens_bonus is not None:
        return Entry.SEVENS_CANASTAS
    if meld.rank in ACES_AND_SEVENS and rules.aces_or_sevens_bonus is not None:
        return Entry.ACES_OR_SEVENS_CANASTAS
    return Entry.NATURAL_CANASTAS


def canasta_bonus(rules: Rules, canasta: Meld) -> int:
    return score_side(Side(rules, (canasta,))).total - rules.points(canasta.cards)
