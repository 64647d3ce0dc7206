"""For each option that scoring reads, ends of a deal that it might decide, simplest first."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from trainer.analysis.compare.examples.melds import MeldTexts, canasta_tables, meld, samba, wilds
from trainer.engine.cards import Rank, copies
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import best_special_hand, nearest_special_hands
from trainer.engine.scoring import Side
from trainer.notation.cards import read_cards, read_melds_apart

_KINGS = meld("K", CANASTA)


@dataclass(frozen=True)
class SideTrial:
    ours: MeldTexts = (_KINGS,)
    red_threes: int = 0
    hand: str = ""
    went_out: bool = False
    concealed: bool = False

    def at(self, rules: Rules) -> Side:
        hand = read_cards(self.hand)
        in_time = not self.ours or rules.special_hands_after_partner_opens
        special = best_special_hand(rules, hand) if in_time else None
        return Side(
            rules,
            read_melds_apart(list(self.ours)),
            read_cards(" ".join(["R3"] * self.red_threes)),
            (hand,) if hand else (),
            self.went_out,
            self.concealed,
            special.id if special else None,
        )


def _these(*endings: SideTrial) -> Callable[[Rules, Rules], Iterable[SideTrial]]:
    return lambda a, b: endings


def _melded(*melds: str) -> Callable[[Rules, Rules], Iterable[SideTrial]]:
    """Each by itself, and beside a canasta for the tables that count melds only with one."""
    return _these(*(SideTrial((m, *more)) for more in ((), (_KINGS,)) for m in melds))


def _threes(a: Rules, b: Rules) -> Iterator[SideTrial]:
    for ours in ((), ("Q Q Q",), (_KINGS,), (_KINGS, meld("J", CANASTA))):
        for count in range(1, copies(Rank.RED_THREE, max(a.packs, b.packs)) + 1):
            yield SideTrial(ours, count)


def _threes_in_favour(a: Rules, b: Rules) -> Iterable[SideTrial]:
    return sorted(_threes(a, b), key=lambda ending: not ending.ours)


def _all_jokers(a: Rules, b: Rules) -> Iterator[SideTrial]:
    for jokers in (copies(Rank.JOKER, rules.packs) for rules in (a, b)):
        yield SideTrial((f"{meld('Jk', jokers)} {meld('2', CANASTA - jokers)}",))


def _short_of_all_jokers(a: Rules, b: Rules) -> Iterable[SideTrial]:
    return _melded(*(meld("Jk", copies(Rank.JOKER, rules.packs)) for rules in (a, b)))(a, b)


def _special_hands(a: Rules, b: Rules) -> Iterator[SideTrial]:
    """One of each that either table plays, cheapest first. Twos stand for any wild cards."""
    for rules in (a, b):
        for near in reversed(nearest_special_hands(rules, ())):
            cards = (meld(min(need.ranks), need.size) for need in near.groups)
            yield SideTrial((), hand=" ".join(cards))


def _after_partner_opens(a: Rules, b: Rules) -> Iterator[SideTrial]:
    return (replace(ending, ours=("Q Q Q", "5 5 5 Jk Jk")) for ending in _special_hands(a, b))


ENDINGS: dict[str, Callable[[Rules, Rules], Iterable[SideTrial]]] = {
    "special_hands": _special_hands,
    "special_hand_list": _special_hands,
    "special_hands_after_partner_opens": _after_partner_opens,
    "eights_and_nines_count_five": _melded("9 9 9 9"),
    "natural_canasta_bonus": _these(SideTrial()),
    "mixed_canasta_bonus": _melded(meld("J", CANASTA - 1, 1)),
    "aces_or_sevens_bonus": _melded(meld("7", CANASTA), meld("A", CANASTA)),
    "sevens_bonus": _melded(meld("7", CANASTA)),
    "samba_bonus": _melded(samba("h")),
    "wild_canasta_bonus": _melded(wilds(CANASTA)),
    "wild_canasta_all_jokers_bonus": _all_jokers,
    "wild_canasta_no_joker_bonus": _melded(meld("2", CANASTA)),
    "going_out_bonus": lambda a, b: (SideTrial(t, went_out=True) for t in canasta_tables(a, b)),
    "concealed_bonus": lambda a, b: (
        SideTrial((*table, "5 5 5 5"), went_out=True, concealed=True)
        for table in canasta_tables(a, b)
    ),
    "garbage_hand_bonus": _these(SideTrial((), hand="K K K K 9 9 9 9 6 6 6 4 4 4")),
    "three_bonus": _threes_in_favour,
    "three_bonus_totals": _threes_in_favour,
    "threes_count": _threes,
    "melds_minus_without_canasta": _these(SideTrial(("K K K K", "9 9 9"))),
    "held_red_three_penalty": _these(SideTrial(hand="R3")),
    "held_red_three_changes_sides": _these(SideTrial(hand="R3")),
    "held_black_three_penalty": _these(SideTrial(hand="B3")),
    "held_aces_or_sevens_penalty": _these(SideTrial(hand="7 7 7")),
    "unfinished_aces_or_sevens_penalty": _melded("7 7 7"),
    "unfinished_wild_meld_penalty": _melded(wilds(3)),
    "unfinished_all_jokers_penalty": _short_of_all_jokers,
}
