"""One side's cards at the end of a deal, and the tally that they come to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from trainer.engine.cards import ACES_AND_SEVENS, Cards, Rank, copies, points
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


def tally_of(side: Side) -> Tally:
    rules = side.rules
    counts = Counter(_counted(side))
    held = [card for hand in side.hands for card in hand]
    if Entry.HELD_BLACK_THREES in entries(rules):
        held = [card for card in held if card.rank is not Rank.BLACK_THREE]
    # Where every three is laid out, one in the hand is just a card left over, turn or no turn.
    if not rules.black_threes_laid_out:
        counts[Entry.HELD_RED_THREES] -= side.excused_threes
    counts[Entry.MELDED_POINTS] = sum(meld.points for meld in side.ours)
    counts[Entry.HELD_POINTS] = points(held)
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
            yield Entry.UNFINISHED_WILD_MELDS
        elif meld.rank in ACES_AND_SEVENS and not meld.wilds:
            yield Entry.UNFINISHED_ACES_OR_SEVENS
    for three in side.threes:
        yield Entry.RED_THREES if three.is_red else Entry.BLACK_THREES
    for hand in side.hands:
        ranks = Counter(card.rank for card in hand)
        yield from [Entry.HELD_RED_THREES] * ranks[Rank.RED_THREE]
        yield from [Entry.HELD_BLACK_THREES] * ranks[Rank.BLACK_THREE]
        yield from (Entry.HELD_ACES_OR_SEVENS for r in ACES_AND_SEVENS if ranks[r] >= CAUGHT_WITH)


def canasta_entry(rules: Rules, meld: Meld) -> Entry:
    """Which kind of canasta a finished meld scores as."""
    if meld.kind is MeldKind.SEQUENCE:
        return Entry.SAMBAS
    if meld.kind is MeldKind.WILD:
        jokers = sum(card.rank is Rank.JOKER for card in meld.cards)
        all_jokers = jokers == copies(Rank.JOKER, rules.packs)
        if all_jokers and rules.wild_canasta_all_jokers_bonus is not None:
            return Entry.ALL_JOKERS_CANASTAS
        if not jokers and rules.wild_canasta_no_joker_bonus is not None:
            return Entry.NO_JOKER_CANASTAS
        return Entry.WILD_CANASTAS
    if meld.wilds:
        return Entry.MIXED_CANASTAS
    if meld.rank in ACES_AND_SEVENS and rules.aces_or_sevens_bonus is not None:
        return Entry.ACES_OR_SEVENS_CANASTAS
    return Entry.NATURAL_CANASTAS


def canasta_bonus(rules: Rules, canasta: Meld) -> int:
    return score_side(Side(rules, (canasta,))).total - canasta.points
