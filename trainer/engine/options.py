"""Every way in which one table's rules may differ from another's. The defaults are Classic's."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from trainer.engine.hand_shapes import SpecialHandRule

MOST_MINIMUMS, MOST_OF_A_KIND, MOST_SPECIAL_HANDS = 10, 10, 30

Points = Annotated[int, Field(ge=0, le=100_000)]
Minimum = Annotated[int, Field(ge=0, le=500)]
CanastaCount = Annotated[int, Field(ge=0, le=MOST_OF_A_KIND)]


class Options(BaseModel):
    """Code and lessons branch on these, never on a rulebook's id."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The deal
    packs: Annotated[int, Field(ge=2, le=8)] = 2
    hand_size: Annotated[int, Field(ge=7, le=20)] = 11
    foot_size: Annotated[int, Field(ge=0, le=20)] = 0
    draw: Annotated[int, Field(ge=1, le=3)] = 1
    six_players: Literal["two-teams", "two-teams-sitting-out", "three-pairs"] = "two-teams"
    upcard: Literal["covered", "covered-or-reshuffled", "never-covered", "returned", "none"] = (
        "covered"
    )
    red_threes_laid_out: bool = True
    black_threes_laid_out: bool = False
    cards_under_turn_card: Annotated[int, Field(ge=0, le=20)] = 0
    talons: Annotated[tuple[Annotated[int, Field(ge=0, le=6)], ...], Field(max_length=3)] = ()

    # Melds
    max_wilds: Annotated[int, Field(ge=0, le=6)] | None = 3
    wild_share: Literal[
        "any", "no-more-than-naturals", "fewer-than-naturals", "half-the-naturals"
    ] = "any"
    wilds_on_canasta: Literal["within-limit", "any-number", "never"] = "within-limit"
    closed_canastas: bool = False
    several_sets: bool = False
    eighth_card_going_out: bool = False
    dead_ranks: bool = False
    pure_sevens: bool = False
    pure_aces: bool = False
    rule_of_five: bool = False
    wild_melds: Literal["never", "opening-canasta", "allowed"] = "never"
    wild_meld_first: bool = False
    sequences: bool = False
    black_threes_melded: bool = True
    fewest_black_threes: Annotated[int, Field(ge=3, le=4)] = 3

    # Opening
    minimums: dict[Points, Minimum] = Field(
        default={0: 50, 1500: 90, 3000: 120}, max_length=MOST_MINIMUMS
    )
    minimum_below_zero: Minimum = 15
    # One for each deal of the game. They take the place of `minimums` and the `target`.
    minimums_by_deal: Annotated[tuple[Minimum, ...], Field(max_length=8)] = ()
    canasta_waives_minimum: Literal["never", "any", "natural", "natural-or-wild"] = "never"
    concealed_waives_minimum: bool = True
    opening_needs_pure_meld: bool = False
    wild_meld_is_pure: bool = True
    mixed_canasta_in_opening: bool = True
    opener_keeps_two: bool = False
    talon_spares_a_card: bool = False
    top_card_counts: bool = True
    pair_counts: bool = False

    # The pile
    natural_pair_always: bool = False
    pile_freezes: bool = True
    # With the top card. None is the whole pile.
    pile_cards_taken: Annotated[int, Field(ge=1, le=20)] | None = None
    smallest_pile: Annotated[int, Field(ge=1, le=20)] = 1
    wild_pair_takes_pile: bool = False
    natural_and_wild_take_pile: bool = True
    top_card_onto_canasta: bool = True
    top_card_onto_sequence: bool = False
    one_card_hand: Literal[
        "no-rule", "no-one-card-pile", "no-one-card-pile-unless-forced", "needs-canastas"
    ] = "no-one-card-pile"
    wild_discard_barred: bool = False
    empty_pile_guarded: bool = False
    discard_must_be_left: bool = False

    # Going out
    canastas_to_go_out: Annotated[int, Field(ge=1, le=20)] = 1
    natural_canastas_to_go_out: CanastaCount = 0
    mixed_canastas_to_go_out: CanastaCount = 0
    wild_canastas_to_go_out: CanastaCount = 0
    sambas_to_go_out: CanastaCount = 0
    unfinished_melds_bar_going_out: bool = False
    partner_must_be_in_foot: bool = False
    must_discard: bool = False
    last_discard_forbidden: bool = False
    asking_partner: Literal["courtesy", "binding", "required"] = "binding"
    ask_before_drawing: bool = True
    first_answer_is_no: bool = False
    announce_three_cards: bool = False
    special_hands: bool = False
    # Empty for the usual four.
    special_hand_list: Annotated[
        tuple[SpecialHandRule, ...], Field(max_length=MOST_SPECIAL_HANDS)
    ] = ()
    special_hands_after_partner_opens: bool = False

    # The end of the stock
    stock_gone: Literal["forcing", "play-on", "one-take", "deal-ends"] = "forcing"
    last_card_three: Literal["deal-ends", "may-meld"] = "deal-ends"
    # Whether `last_card_three` holds for any three that can't be replaced, wherever it came from.
    unreplaced_three_ends_deal: bool = False

    # Scoring. A bonus of None means that there is no special figure for that case.
    target: Annotated[int, Field(ge=500, le=100_000)] = 5000
    eights_and_nines_count_five: bool = False
    natural_canasta_bonus: Points = 500
    mixed_canasta_bonus: Points = 300
    aces_or_sevens_bonus: Points | None = None
    sevens_bonus: Points | None = None
    samba_bonus: Points = 1500
    wild_canasta_bonus: Points = 2500
    wild_canasta_all_jokers_bonus: Points | None = None
    wild_canasta_no_joker_bonus: Points | None = None
    going_out_bonus: Points = 100
    concealed_bonus: Points = 100
    exact_cut_bonus: Points = 0
    garbage_hand_bonus: Points = 2000
    three_bonus: Points = 100
    three_bonus_totals: dict[Annotated[int, Field(ge=1, le=16)], Points] = Field(default={4: 800})
    threes_count: Literal[
        "minus-unless-melded", "always-plus", "minus-unless-two-canastas", "by-canastas"
    ] = "minus-unless-melded"
    melds_minus_without_canasta: bool = False
    held_red_three_penalty: Points = 500
    held_red_three_changes_sides: bool = False
    held_black_three_penalty: Points = 5
    held_aces_or_sevens_penalty: Points = 0
    unfinished_aces_or_sevens_penalty: Points = 0
    unfinished_wild_meld_penalty: Points = 0
    unfinished_all_jokers_penalty: Points | None = None
    point_penalties: bool = False
    settlement: bool = False
