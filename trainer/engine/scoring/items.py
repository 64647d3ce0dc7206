"""A tally's score, item by item. `trainer.wording.scores` puts the items into words."""

from dataclasses import dataclass, field, replace

from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import special_hand_named
from trainer.engine.scoring.tally import POINT_PENALTIES, Entry, Tally, entries

_CANASTAS_FOR_THREES = 2


@dataclass(frozen=True, slots=True)
class Item:
    kind: Entry
    # How many; for card values, how many points.
    count: int
    points: int
    # What one is worth, where `points` is simply that many times this.
    each: int | None = None
    # Why it counts against the side or not at all; or which special hand it is.
    how: str = ""
    # A special hand's name, where the table has a list of its own.
    name: str = field(default="", compare=False)
    # The game has a foot, and what is left there counts as left in hand.
    with_feet: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class Score:
    items: tuple[Item, ...]

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)


def score(rules: Rules, tally: Tally) -> Score:
    """Entries that these rules don't have are passed over."""
    if tally.special_hand and rules.special_hands:
        return Score((_special_hand(rules, tally.special_hand),))
    items = (_item(rules, tally, entry) for entry in entries(rules) if tally.count(entry))
    if rules.foot_size:
        items = (replace(item, with_feet=True) for item in items)
    return Score(tuple(items))


def wins_game(rules: Rules, scored: Score) -> bool:
    """Whether it is that of a special hand which wins the game, whatever the totals."""
    shown = (item.how for item in scored.items if item.kind is Entry.SPECIAL_HAND)
    return any((rule := special_hand_named(rules, hand)) and rule.wins_game for hand in shown)


def worth(rules: Rules, entry: Entry) -> int | None:
    """The points for one of something. None where that depends on the rest of the tally."""
    if entry in POINT_PENALTIES:
        return -POINT_PENALTIES[entry]
    return {
        Entry.NATURAL_CANASTAS: rules.natural_canasta_bonus,
        Entry.MIXED_CANASTAS: rules.mixed_canasta_bonus,
        Entry.ACES_OR_SEVENS_CANASTAS: rules.aces_or_sevens_bonus,
        Entry.SEVENS_CANASTAS: rules.sevens_bonus,
        Entry.SAMBAS: rules.samba_bonus,
        Entry.WILD_CANASTAS: rules.wild_canasta_bonus,
        Entry.ALL_JOKERS_CANASTAS: rules.wild_canasta_all_jokers_bonus,
        Entry.NO_JOKER_CANASTAS: rules.wild_canasta_no_joker_bonus,
        Entry.WENT_OUT: rules.going_out_bonus,
        Entry.CONCEALED: rules.concealed_bonus,
        Entry.EXACT_CUT: rules.exact_cut_bonus,
        Entry.HELD_RED_THREES: (
            0 if rules.held_red_three_changes_sides else -rules.held_red_three_penalty
        ),
        Entry.HELD_BLACK_THREES: -rules.held_black_three_penalty,
        Entry.HELD_ACES_OR_SEVENS: -rules.held_aces_or_sevens_penalty,
        Entry.UNFINISHED_ACES_OR_SEVENS: -rules.unfinished_aces_or_sevens_penalty,
        Entry.UNFINISHED_WILD_MELDS: -rules.unfinished_wild_meld_penalty,
        Entry.UNFINISHED_ALL_JOKERS: -(rules.unfinished_all_jokers_penalty or 0),
    }.get(entry)


def _special_hand(rules: Rules, hand: str) -> Item:
    rule = special_hand_named(rules, hand)
    name = rule.name if rule and rules.special_hand_list else ""
    return Item(Entry.SPECIAL_HAND, 1, rule.award if rule else 0, how=hand, name=name)


def _item(rules: Rules, tally: Tally, entry: Entry) -> Item:
    count = tally.count(entry)
    if entry is Entry.HELD_RED_THREES and rules.held_red_three_changes_sides:
        return Item(entry, count, 0, how="changes-sides")
    if (each := worth(rules, entry)) is not None:
        return Item(entry, count, count * each, each)
    if entry is Entry.HELD_POINTS:
        return Item(entry, count, -count)
    if entry is Entry.MELDED_POINTS:
        if rules.melds_minus_without_canasta and not tally.canastas(rules).total:
            return Item(entry, count, -count, how="no-canasta")
        return Item(entry, count, count)
    sign, how = _threes_sign(rules, tally)
    each = None if count in rules.three_bonus_totals else sign * rules.three_bonus
    return Item(entry, count, sign * threes_worth(rules, count), each, how)


def threes_worth(rules: Rules, count: int) -> int:
    """So many of one colour laid out, whether they count for the side or against it."""
    return rules.three_bonus_totals.get(count, count * rules.three_bonus)


def _threes_sign(rules: Rules, tally: Tally) -> tuple[int, str]:
    canastas = tally.canastas(rules).total
    if rules.threes_count == "always-plus" or canastas >= _CANASTAS_FOR_THREES:
        return 1, ""
    if rules.threes_count == "minus-unless-melded":
        return (1, "") if canastas or tally.melded_points else (-1, "no-meld")
    if rules.threes_count == "minus-unless-two-canastas":
        return -1, "under-two-canastas"
    return (0, "one-canasta") if canastas else (-1, "no-canasta")
