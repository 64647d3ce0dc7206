"""What a side has to score, as plain counts. A score pad can fill these in without any cards."""

from dataclasses import dataclass
from enum import StrEnum, auto

from trainer.engine.cards import NATURAL_RANKS, VALUES, WILDS, Rank, copies, full_pack
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import Canastas, canasta_of
from trainer.engine.rules.melds import Shape, has_several_sets, has_wild_melds

# This many aces, or sevens, in one hand bring the penalty.
CAUGHT_WITH = 3
MOST_IRREGULARITIES = 20


class Entry(StrEnum):
    """The fields of a `Tally` by name, in the order of a score sheet."""

    SPECIAL_HAND = auto()
    NATURAL_CANASTAS = auto()
    MIXED_CANASTAS = auto()
    ACES_OR_SEVENS_CANASTAS = auto()
    SEVENS_CANASTAS = auto()
    SAMBAS = auto()
    WILD_CANASTAS = auto()
    ALL_JOKERS_CANASTAS = auto()
    NO_JOKER_CANASTAS = auto()
    RED_THREES = auto()
    BLACK_THREES = auto()
    WENT_OUT = auto()
    CONCEALED = auto()
    EXACT_CUT = auto()
    MELDED_POINTS = auto()
    HELD_POINTS = auto()
    HELD_RED_THREES = auto()
    HELD_BLACK_THREES = auto()
    HELD_ACES_OR_SEVENS = auto()
    UNFINISHED_ACES_OR_SEVENS = auto()
    UNFINISHED_WILD_MELDS = auto()
    UNFINISHED_ALL_JOKERS = auto()
    IRREGULAR_DRAWS = auto()
    DRAWS_OUT_OF_TURN = auto()
    DRAWS_OUT_OF_TURN_KEPT = auto()
    MELDS_IN_OPPONENTS_TURN = auto()
    MELDS_IN_PARTNERS_TURN = auto()
    PILES_TAKEN_ILLEGALLY = auto()


POINT_PENALTIES = {
    Entry.IRREGULAR_DRAWS: 50,
    Entry.DRAWS_OUT_OF_TURN: 100,
    Entry.DRAWS_OUT_OF_TURN_KEPT: 100,
    Entry.MELDS_IN_OPPONENTS_TURN: 100,
    Entry.MELDS_IN_PARTNERS_TURN: 200,
    Entry.PILES_TAKEN_ILLEGALLY: 200,
}
WILD_CANASTAS = (Entry.WILD_CANASTAS, Entry.ALL_JOKERS_CANASTAS, Entry.NO_JOKER_CANASTAS)
NATURAL_SETS = (Entry.NATURAL_CANASTAS, Entry.ACES_OR_SEVENS_CANASTAS, Entry.SEVENS_CANASTAS)
UNFINISHED_WILDS = (Entry.UNFINISHED_WILD_MELDS, Entry.UNFINISHED_ALL_JOKERS)


@dataclass(frozen=True, slots=True)
class Tally:
    """Each canasta is counted once, under the most particular entry that the rules have."""

    special_hand: str | None = None
    natural_canastas: int = 0
    mixed_canastas: int = 0
    aces_or_sevens_canastas: int = 0
    sambas: int = 0
    wild_canastas: int = 0
    all_jokers_canastas: int = 0
    no_joker_canastas: int = 0
    # Laid out.
    red_threes: int = 0
    black_threes: int = 0
    went_out: bool = False
    concealed: bool = False
    # Card values, canastas included. Threes that have an entry of their own are left out. What
    # is in a foot never taken up counts as held.
    melded_points: int = 0
    held_points: int = 0
    held_red_threes: int = 0
    held_black_threes: int = 0
    # One for each hand with three or more aces, and one for each with three or more sevens.
    held_aces_or_sevens: int = 0
    unfinished_aces_or_sevens: int = 0
    unfinished_wild_melds: int = 0
    irregular_draws: int = 0
    draws_out_of_turn: int = 0
    # Those of the draws out of turn in which the card was put into the hand.
    draws_out_of_turn_kept: int = 0
    melds_in_opponents_turn: int = 0
    melds_in_partners_turn: int = 0
    piles_taken_illegally: int = 0
    sevens_canastas: int = 0
    unfinished_all_jokers: int = 0
    # How many of the side's players cut just the number of cards to be dealt.
    exact_cut: int = 0

    def count(self, entry: Entry) -> int:
        """An entry as a number: a yes, or any special hand, is 1."""
        value = getattr(self, entry)
        return int(value if isinstance(value, int) else value is not None)

    def canastas(self, rules: Rules) -> Canastas:
        wild = sum(map(self.count, WILD_CANASTAS))
        pure = sum(map(self.count, NATURAL_SETS)) + self.sambas
        natural = pure + wild * canasta_of(rules, MeldKind.WILD, Shape(0, CANASTA)).natural
        total = pure + wild + self.mixed_canastas
        return Canastas(total, natural, self.sambas, self.mixed_canastas, pure + wild - natural)


def entries(rules: Rules) -> dict[Entry, int]:
    """The entries that can score under these rules, in order, each with the most it can be."""
    pack = full_pack(rules.packs)
    threes = copies(Rank.RED_THREE, rules.packs)
    wild, jokers = has_wild_melds(rules), copies(Rank.JOKER, rules.packs)
    of_a_rank = most_canastas(rules, Rank.ACE)
    unfinished_wilds = rules.wild_melds == "allowed"
    aces_or_sevens = of_a_rank * (2 if rules.sevens_bonus is None else 1)
    most = {
        Entry.SPECIAL_HAND: rules.special_hands,
        Entry.NATURAL_CANASTAS: len(NATURAL_RANKS) * of_a_rank,
        Entry.MIXED_CANASTAS: _most_mixed(rules),
        Entry.ACES_OR_SEVENS_CANASTAS: rules.aces_or_sevens_bonus is not None and aces_or_sevens,
        Entry.SEVENS_CANASTAS: rules.sevens_bonus is not None and of_a_rank,
        Entry.SAMBAS: rules.sequences and sum(card.is_natural for card in pack) // CANASTA,
        Entry.WILD_CANASTAS: wild and most_canastas(rules, *WILDS),
        Entry.ALL_JOKERS_CANASTAS: (
            wild and rules.wild_canasta_all_jokers_bonus is not None and jokers <= CANASTA
        ),
        Entry.NO_JOKER_CANASTAS: (
            wild
            and rules.wild_canasta_no_joker_bonus is not None
            and most_canastas(rules, Rank.TWO)
        ),
        Entry.RED_THREES: (
            (rules.red_threes_laid_out or rules.held_red_three_changes_sides) and threes
        ),
        Entry.BLACK_THREES: rules.black_threes_laid_out and threes,
        Entry.WENT_OUT: 1,
        Entry.CONCEALED: rules.concealed_bonus > 0,
        Entry.EXACT_CUT: rules.exact_cut_bonus and hands_a_side(rules),
        Entry.MELDED_POINTS: rules.points(pack),
        Entry.HELD_POINTS: rules.points(pack),
        Entry.HELD_RED_THREES: (
            bool(rules.held_red_three_penalty or rules.held_red_three_changes_sides) and threes
        ),
        Entry.HELD_BLACK_THREES: (
            rules.held_black_three_penalty != VALUES[Rank.BLACK_THREE] and threes
        ),
        Entry.HELD_ACES_OR_SEVENS: rules.held_aces_or_sevens_penalty and 2 * hands_a_side(rules),
        Entry.UNFINISHED_ACES_OR_SEVENS: rules.unfinished_aces_or_sevens_penalty and 2,
        Entry.UNFINISHED_WILD_MELDS: unfinished_wilds and rules.unfinished_wild_meld_penalty > 0,
        Entry.UNFINISHED_ALL_JOKERS: (
            unfinished_wilds
            and rules.unfinished_all_jokers_penalty is not None
            and jokers < CANASTA
        ),
        **dict.fromkeys(POINT_PENALTIES, rules.point_penalties and MOST_IRREGULARITIES),
    }
    if not rules.has_partner:
        del most[Entry.MELDS_IN_PARTNERS_TURN]
    return {entry: int(limit) for entry, limit in most.items() if limit}


def most_canastas(rules: Rules, *ranks: Rank) -> int:
    """How many one side could make of one natural rank, or of these wild ones."""
    cards = sum(copies(rank, rules.packs) for rank in ranks)
    return cards // CANASTA if has_several_sets(rules) else 1


def _most_mixed(rules: Rules) -> int:
    if not has_several_sets(rules):
        return len(NATURAL_RANKS)
    return sum(copies(rank, rules.packs) for rank in WILDS)


def hands_a_side(rules: Rules) -> int:
    return rules.seats // rules.sides
