"""Whether a figure could be one side's score for a deal, when nothing else is known of it."""

from dataclasses import dataclass
from math import gcd

from trainer.engine.cards import NATURAL_RANKS, SUITS, VALUES, WILDS, full_pack
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import has_several_sets
from trainer.engine.rules.special_hands import special_hands_of
from trainer.engine.scoring.items import score, worth
from trainer.engine.scoring.tally import (
    NATURAL_SETS,
    WILD_CANASTAS,
    Entry,
    Tally,
    entries,
    most_canastas,
)

# Card values add up in steps of this.
STEP = gcd(*VALUES.values())

_SETS = (*NATURAL_SETS, Entry.MIXED_CANASTAS)
_THREES = (Entry.RED_THREES, Entry.BLACK_THREES)


@dataclass(frozen=True, slots=True)
class PossibleTotals:
    """No deal's score lies outside these, though not every figure within them can be reached."""

    lowest: int
    highest: int
    # What a score may leave over when divided by `STEP`: only 0, unless a house figure is odd.
    remainders: frozenset[int]

    def __contains__(self, total: int) -> bool:
        return self.lowest <= total <= self.highest and total % STEP in self.remainders


def possible_totals(rules: Rules) -> PossibleTotals:
    amounts = {entry: _amounts(rules, entry, most) for entry, most in entries(rules).items()}
    remainders = {0}
    for each in amounts.values():
        remainders = {(so_far + amount) % STEP for so_far in remainders for amount in each}
    cards = rules.points(full_pack(rules.packs))
    canastas = (*_SETS, Entry.SAMBAS, *WILD_CANASTAS)
    bonuses = sum(max(each) for entry, each in amounts.items() if entry not in canastas)
    awards = [hand.award for hand in special_hands_of(rules)]
    return PossibleTotals(
        lowest=sum(map(min, amounts.values())) - cards,
        highest=max([cards + bonuses + sum(_best_canastas(rules)), *awards]),
        remainders=frozenset(remainders | {amount % STEP for amount in awards}),
    )


def _amounts(rules: Rules, entry: Entry, most: int) -> set[int]:
    """All that a bonus or a penalty can come to. Card values and special hands are apart."""
    if entry not in _THREES:
        each = worth(rules, entry)
        return {count * each for count in range(most + 1)} if each else {0}
    # A side with nothing but threes has them count against it, if the rules ever do.
    # Black ones, where they are laid out, count as red ones do.
    alone = {score(rules, Tally(red_threes=count)).total for count in range(most + 1)}
    return alone | set(map(abs, alone))


def _best_canastas(rules: Rules) -> list[int]:
    """The bonuses of as many of the dearest canastas as the packs have cards for."""
    # Every samba in a suit needs a copy of that suit's middle card.
    sambas = [rules.samba_bonus] * (len(SUITS) * rules.packs if rules.sequences else 0)
    sets = _dearest(rules, _SETS)[: None if has_several_sets(rules) else len(NATURAL_RANKS)]
    wild = _dearest(rules, WILD_CANASTAS)[: most_canastas(rules, *WILDS)]
    most = sum(not rules.is_laid_out(card) for card in full_pack(rules.packs)) // CANASTA
    return sorted([*sambas, *sets, *wild], reverse=True)[:most]


def _dearest(rules: Rules, kinds: tuple[Entry, ...]) -> list[int]:
    most = entries(rules)
    bonuses = (worth(rules, entry) or 0 for entry in kinds for _ in range(most.get(entry, 0)))
    return sorted(bonuses, reverse=True)
