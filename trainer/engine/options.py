"""Every way in which one table's rules may differ from another's. The defaults are Classic's."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Points = Annotated[int, Field(ge=0, le=100_000)]
Minimum = Annotated[int, Field(ge=0, le=500)]
CanastaCount = Annotated[int, Field(ge=0, le=5)]


class Options(BaseModel):
    """Code and lessons branch on these, never on a rulebook's id."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The deal
    packs: Annotated[int, Field(ge=2, le=3)] = 2
    hand_size: Annotated[int, Field(ge=7, le=20)] = 11
    draw: Annotated[int, Field(ge=1, le=2)] = 1
    six_players: Literal["two-teams", "two-teams-sitting-out", "three-pairs"] = "two-teams"
    upcard: Literal["covered", "covered-or-reshuffled", "never-covered", "none"] = "covered"
    black_threes_laid_out: bool = False
    cards_under_turn_card: Annotated[int, Field(ge=0, le=20)] = 0
    talons: Annotated[tuple[Annotated[int, Field(ge=0, le=6)], ...], Field(max_length=3)] = ()

    # Melds
    max_wilds: Annotated[int, Field(ge=0, le=6)] | None = 3
    wild_share: Literal["any", "no-more-than-naturals", "fewer-than-naturals"] = "any"
    wilds_on_canasta: Literal["within-limit", "any-number", "never"] = "within-limit"
    closed_canastas: bool = False
    dead_ranks: bool = False
    pure_sevens: bool = False
    pure_aces: bool = False
    rule_of_five: bool = False
    wild_melds: Literal["never", "opening-canasta", "allowed"] = "never"
    wild_meld_first: bool = False
    sequences: bool = False
    fewest_black_threes: Annotated[int, Field(ge=3, le=4)] = 3

    # Opening
    minimums: dict[Points, Minimum] = Field(default={0: 50, 1500: 90, 3000: 120}, max_length=10)
    minimum_below_zero: Minimum = 15
    canasta_waives_minimum: Literal["never", "any", "natural"] = "never"
    concealed_waives_minimum: bool = True
    opening_needs_pure_meld: bool = False
    opener_keeps_two: bool = False
    top_card_counts: bool = True

    # The pile
    natural_pair_always: bool = False
    natural_and_wild_take_pile: bool = True
    top_card_onto_canasta: bool = True
    one_card_hand: Literal[
        "no-rule", "no-one-card-pile", "no-one-card-pile-unless-forced", "needs-canastas"
    ] = "no-one-card-pile"
    wild_discard_barred: bool = False
    empty_pile_guarded: bool = False

    # Going out
    canastas_to_go_out: Annotated[int, Field(ge=1, le=5)] = 1
    natural_canastas_to_go_out: CanastaCount = 0
    sambas_to_go_out: CanastaCount = 0
    must_discard: bool = False
    asking_partner: Literal["courtesy", "binding", "required"] = "binding"
    first_answer_is_no: bool = False
    announce_three_cards: bool = False
    special_hands: bool = False

    # The end of the stock
    stock_gone: Literal["forcing", "play-on", "one-take", "deal-ends"] = "forcing"
    last_card_three: Literal["deal-ends", "may-meld"] = "deal-ends"

    # Scoring. A bonus of None means that there is no special figure for that case.
    target: Annotated[int, Field(ge=500, le=100_000)] = 5000
    natural_canasta_bonus: Points = 500
    mixed_canasta_bonus: Points = 300
    aces_or_sevens_bonus: Points | None = None
    samba_bonus: Points = 1500
    wild_canasta_bonus: Points = 2500
    wild_canasta_all_jokers_bonus: Points | None = None
    wild_canasta_no_joker_bonus: Points | None = None
    going_out_bonus: Points = 100
    concealed_bonus: Points = 100
    garbage_hand_bonus: Points = 2000
    three_bonus: Points = 100
    three_bonus_totals: dict[Annotated[int, Field(ge=1, le=6)], Points] = Field(default={4: 800})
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
    point_penalties: bool = False
    settlement: bool = False
