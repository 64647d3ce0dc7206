"""Changing one option alone changes a verdict, a score or a deal."""

from dataclasses import replace

import pytest

from tests import support
from tests.engine.game.tables import after, dealt, discard, happened, lay, rules, table
from trainer.engine.game import Ask, Deal, Draw, GameStage, Happened, act, new_deal
from trainer.engine.hand_shapes import SpecialHandRule
from trainer.engine.impossibilities import impossibilities
from trainer.engine.judge import judge
from trainer.engine.rulebook import OPTIONS
from trainer.engine.rules.special_hands import SpecialHand
from trainer.engine.scoring import Side, Standings, Tally, score, score_side
from trainer.notation.cards import read_cards, read_melds

KINGS, QUEENS, MIXED = "K K K K K K K", "Q Q Q", "K K K K K K 2"


def verdict(hand, claim=(), lay=(), discard=None, **keys):
    """The ids of the play's faults. Our side has queens down, unless `ours` says otherwise."""
    stage = "draw" if claim else "meld"
    where = support.position(hand, **{"ours": [QUEENS], "stage": stage, **keys})
    play = support.play(claim=list(claim), lay=list(lay), discard=discard)

    def faults(table_rules):
        position = replace(where, rules=table_rules)
        assert not impossibilities(position)
        return " ".join(fault.rule for fault in judge(position, play).faults) or "legal"

    return faults


def laying(*melds, **keys):
    return verdict(f"{' '.join(melds)} 9c 6d", lay=melds, **keys)


def going_out(*canastas, **keys):
    return verdict("Qs 5s", lay=["Qs"], discard="5s", ours=[*canastas, QUEENS], **keys)


def total(*melds, threes="", hand="", **keys):
    cards = read_melds(list(melds)), read_cards(threes), (read_cards(hand),)
    return lambda table_rules: score_side(Side(table_rules, *cards, **keys)).total


def one_turn(observe, *actions, hand="A A A 9 6 5", **keys):
    return lambda table_rules: observe(after(table(table_rules, hand, **keys), *actions))


def judged(observe, hand, ours, claim=(), lay=(), **keys):
    """What a legal play leaves."""
    where = support.position(hand, ours=ours, stage="draw" if claim else "meld", **keys)
    play = support.play(claim=list(claim), lay=list(lay))
    return lambda table_rules: observe(judge(replace(where, rules=table_rules), play).after)


def may_ask_at_once(table_rules):
    return isinstance(act(table(table_rules, "K K", ours=[KINGS]), Ask()), Deal)


def in_time_after_partner_opens(table_rules):
    deal = after(table(table_rules, "A A A 9 6 5"), *OPENING_TURN)
    return deal.table.special_hand_counts(2)


def held(deal):
    return len(deal.hands[0])


def is_over(deal):
    return deal.stage is GameStage.OVER


OPENING_TURN = (Draw(), lay("A A A"), discard("9"))
WILDS = {"wild_melds": "allowed"}
SEQUENCES = {"sequences": True}
SPECIAL = {"special_hands": True}
FOOT = {"foot_size": 11}

# The option: its new value, what is watched, that under Classic and after the change, and any
# other options that it needs in order to matter.
FLIPS = {
    "packs": (3, lambda r: len(new_deal(r, 1).cards), 108, 162),
    "hand_size": (13, lambda r: len(dealt(r, "9").hands[0]), 11, 13),
    "foot_size": (11, verdict("Q Q", lay=["Q Q"]), "cannot-go-out", "legal"),
    "red_threes_laid_out": (False, verdict("R3 9 6", discard="R3"), "red-three", "legal"),
    "draw": (2, one_turn(held, Draw()), 7, 8),
    "six_players": (
        "three-pairs",
        lambda r: len(new_deal(r, 1).table.melds),
        2,
        3,
        {"book": "laws-1950", "players": 6},
    ),
    "upcard": ("never-covered", lambda r: len(dealt(r, "2 9").table.pile), 2, 1),
    "black_threes_laid_out": (True, verdict("B3 9 6", discard="B3"), "legal", "discard-barred"),
    "cards_under_turn_card": (20, one_turn(held, *OPENING_TURN), 7, 3, {"talons": (4,)}),
    "talons": ((4, 3), one_turn(held, *OPENING_TURN), 3, 7),
    "max_wilds": (2, laying("K K K 2 2 2"), "legal", "too-many-wilds"),
    "wild_share": ("fewer-than-naturals", laying("K K 2 2"), "legal", "too-many-wilds"),
    "wilds_on_canasta": (
        "never",
        verdict("2 9 6", lay=["2 on K"], ours=[KINGS]),
        "legal",
        "wild-on-canasta",
    ),
    "closed_canastas": (True, laying("K", ours=[KINGS]), "legal", "meld-closed"),
    "several_sets": (
        True,
        judged(lambda p: len(p.ours), "K K K 9 6", ["K K K K K 2 2"], lay=["K K K"]),
        1,
        2,
    ),
    "eighth_card_going_out": (
        True,
        verdict("K 5", lay=["K"], discard="5", ours=[KINGS]),
        "meld-closed",
        "legal",
        {"closed_canastas": True},
    ),
    "dead_ranks": (True, laying("K K K", theirs=["K K K K K 2 2"]), "legal", "dead-rank"),
    "pure_sevens": (True, laying("7 7 2"), "legal", "wild-in-sevens"),
    "pure_aces": (True, laying("A A 2"), "legal", "wild-in-aces"),
    "rule_of_five": (True, laying("K K K K 2"), "legal", "rule-of-five"),
    "wild_melds": ("allowed", laying("2 2 2"), "wild-meld", "legal"),
    "wild_meld_first": (
        True,
        verdict("Ks Kh 2s 9c 6d", lay=["K K 2"], rules="bolivia", ours=["2 2 2"]),
        "legal",
        "wild-meld-unfinished",
        WILDS,
    ),
    "sequences": (True, laying("5h 6h 7h"), "mixed-ranks", "legal"),
    "black_threes_melded": (
        False,
        verdict("B3 B3 B3", lay=["B3 B3 B3"], ours=[KINGS]),
        "legal",
        "black-threes",
    ),
    "fewest_black_threes": (
        4,
        verdict("B3 B3 B3", lay=["B3 B3 B3"], ours=[KINGS]),
        "legal",
        "black-threes",
    ),
    "minimums": ({0: 65}, laying("A A A", ours=[]), "legal", "below-minimum"),
    "minimum_below_zero": (20, laying("4 4 4", ours=[], score=-5), "legal", "below-minimum"),
    "minimums_by_deal": ((50, 90), laying("A A A", ours=[], deal=2), "legal", "below-minimum"),
    "canasta_waives_minimum": ("any", laying("4 4 4 4 4 4 4", ours=[]), "below-minimum", "legal"),
    "concealed_waives_minimum": (
        False,
        verdict("4 4 4 4 4 4 4 9", lay=["4 4 4 4 4 4 4"], discard="9", ours=[]),
        "legal",
        "below-minimum",
    ),
    "opening_needs_pure_meld": (True, laying("A A 2", ours=[]), "legal", "no-pure-meld"),
    "wild_meld_is_pure": (
        False,
        laying("2 2 2", ours=[]),
        "legal",
        "no-pure-meld",
        WILDS | {"opening_needs_pure_meld": True},
    ),
    "mixed_canasta_in_opening": (False, laying(MIXED, ours=[]), "legal", "canasta-in-opening"),
    "talon_spares_a_card": (
        True,
        verdict("A A A 9", lay=["A A A"], ours=[]),
        "cannot-go-out",
        "legal",
        {"opener_keeps_two": True, "talons": (4, 3)},
    ),
    "pair_counts": (
        True,
        verdict("A A A 9 6", claim=["A A A A"], pile="5 A", ours=[]),
        "below-minimum",
        "legal",
        {"top_card_counts": False},
    ),
    "opener_keeps_two": (
        True,
        verdict(f"{KINGS} 9", lay=[KINGS], ours=[]),
        "legal",
        "cannot-go-out",
    ),
    "top_card_counts": (
        False,
        verdict("A A 9 6", claim=["A A A"], pile="5 A", ours=[]),
        "legal",
        "below-minimum",
    ),
    "natural_pair_always": (
        True,
        verdict("9 6", claim=["Q"], pile="5 Q"),
        "legal",
        "pile-needs-pair",
    ),
    "pile_freezes": (False, verdict("9 6", claim=["Q"], pile="2 Q"), "pile-needs-pair", "legal"),
    "pile_cards_taken": (
        2,
        judged(lambda p: len(p.pile), "9 6", [QUEENS], claim=["Q"], pile="4 5 8 Q"),
        0,
        2,
    ),
    "smallest_pile": (3, verdict("9 6", claim=["Q"], pile="5 Q"), "legal", "pile-blocked"),
    "wild_pair_takes_pile": (
        True,
        verdict("2 2 9 6", claim=["2 2 2"], pile="5 2"),
        "pile-blocked",
        "legal",
        WILDS,
    ),
    "top_card_onto_sequence": (
        True,
        verdict("9c 6d", claim=["7h on 6h"], pile="Ks 7h", ours=["4h 5h 6h"], rules="samba"),
        "top-card-unused",
        "legal",
        SEQUENCES,
    ),
    "natural_and_wild_take_pile": (
        False,
        verdict("K 2 9 6", claim=["K K 2"], pile="5 K"),
        "legal",
        "pile-needs-pair",
    ),
    "top_card_onto_canasta": (
        False,
        verdict("9 6", claim=["K"], pile="5 K", ours=[KINGS]),
        "legal",
        "pile-needs-pair",
    ),
    "one_card_hand": (
        "no-rule",
        verdict("9", claim=["K"], pile="K", ours=[KINGS]),
        "one-card-hand",
        "legal",
    ),
    "wild_discard_barred": (True, verdict("2 9 6", discard="2"), "legal", "discard-barred"),
    "empty_pile_guarded": (True, verdict("7 9 6", discard="7"), "legal", "discard-barred"),
    "discard_must_be_left": (
        True,
        verdict("Q 2 2", lay=["Q"]),
        "legal",
        "no-discard-left",
        {"wild_discard_barred": True},
    ),
    "mixed_canastas_to_go_out": (1, going_out(KINGS), "legal", "cannot-go-out"),
    "wild_canastas_to_go_out": (1, going_out(KINGS), "legal", "cannot-go-out", WILDS),
    "unfinished_melds_bar_going_out": (True, going_out(KINGS, "7 7 7"), "legal", "unfinished-meld"),
    "partner_must_be_in_foot": (
        True,
        going_out(KINGS, rules="whitnack", foot=0, partner_in_foot=False),
        "legal",
        "partner-not-in-foot",
        FOOT,
    ),
    "last_discard_forbidden": (True, going_out(KINGS), "legal", "cannot-go-out"),
    "ask_before_drawing": (False, may_ask_at_once, True, False),
    "canastas_to_go_out": (2, going_out(KINGS), "legal", "cannot-go-out"),
    "natural_canastas_to_go_out": (1, going_out(MIXED), "legal", "cannot-go-out"),
    "sambas_to_go_out": (1, going_out(KINGS), "legal", "cannot-go-out", SEQUENCES),
    "must_discard": (True, verdict("K", lay=["K"], ours=[KINGS]), "legal", "must-discard"),
    "asking_partner": (
        "courtesy",
        going_out(KINGS, partner_says=False),
        "partner-said-no",
        "legal",
    ),
    "first_answer_is_no": (
        True,
        going_out(KINGS, partner_says=False),
        "legal",
        "partner-said-no",
        {"asking_partner": "courtesy"},
    ),
    "announce_three_cards": (
        True,
        one_turn(lambda deal: Happened.FEW_CARDS in happened(deal), *OPENING_TURN),
        False,
        True,
    ),
    "special_hands": (True, total(special_hand=SpecialHand.PAIRS), 0, 2500),
    "special_hand_list": (
        (SpecialHandRule(name="Pairs", shape="2, 2, 2, 2, 2, 2, 2", award=4000),),
        total(special_hand=SpecialHand.PAIRS),
        2500,
        4000,
        SPECIAL,
    ),
    "special_hands_after_partner_opens": (True, in_time_after_partner_opens, False, True, SPECIAL),
    "unreplaced_three_ends_deal": (
        True,
        one_turn(is_over, Draw(), stock="R3 K"),
        False,
        True,
        {"draw": 2},
    ),
    "eights_and_nines_count_five": (True, total("9 9 9"), 30, 15),
    "sevens_bonus": (1500, total("7 7 7 7 7 7 7"), 535, 1535),
    "exact_cut_bonus": (100, lambda r: score(r, Tally(exact_cut=1)).total, 0, 100),
    "unfinished_all_jokers_penalty": (2500, total("Jk Jk Jk Jk"), 200, -2300, WILDS),
    "stock_gone": (
        "deal-ends",
        one_turn(is_over, Draw(), discard("9"), stock="4", theirs=["9 9 9"]),
        False,
        True,
    ),
    "last_card_three": ("may-meld", one_turn(is_over, Draw(), stock="R3"), True, False),
    "target": (6000, lambda r: Standings(r, ((5030, 3050),)).winner, 0, None),
    "natural_canasta_bonus": (600, total(KINGS), 570, 670),
    "mixed_canasta_bonus": (200, total(MIXED), 380, 280),
    "aces_or_sevens_bonus": (2500, total("7 7 7 7 7 7 7"), 535, 2535),
    "samba_bonus": (1000, total("4h 5h 6h 7h 8h 9h 10h"), 1550, 1050, SEQUENCES),
    "wild_canasta_bonus": (1000, total("2 2 2 2 2 2 Jk"), 2670, 1170, WILDS),
    "wild_canasta_all_jokers_bonus": (4000, total("2 2 2 Jk Jk Jk Jk"), 2760, 4260, WILDS),
    "wild_canasta_no_joker_bonus": (3000, total("2 2 2 2 2 2 2"), 2640, 3140, WILDS),
    "going_out_bonus": (200, total(KINGS, went_out=True), 670, 770),
    "concealed_bonus": (0, total(KINGS, went_out=True, concealed=True), 770, 670),
    "garbage_hand_bonus": (
        3000,
        total(special_hand=SpecialHand.GARBAGE),
        2000,
        3000,
        SPECIAL,
    ),
    "three_bonus": (50, total(QUEENS, threes="R3 R3"), 230, 130),
    "three_bonus_totals": ({}, total(QUEENS, threes="R3 R3 R3 R3"), 830, 430),
    "threes_count": ("always-plus", total(threes="R3"), -100, 100),
    "melds_minus_without_canasta": (True, total(QUEENS), 30, -30),
    "held_red_three_penalty": (200, total(hand="R3"), -500, -200),
    "held_red_three_changes_sides": (True, total(hand="R3"), -500, 0),
    "held_black_three_penalty": (100, total(hand="B3"), -5, -100),
    "held_aces_or_sevens_penalty": (1500, total(hand="A A A"), -60, -1560),
    "unfinished_aces_or_sevens_penalty": (2500, total("7 7 7"), 15, -2485),
    "unfinished_wild_meld_penalty": (2000, total("2 2 2"), 60, -1940, WILDS),
    "point_penalties": (True, lambda r: score(r, Tally(irregular_draws=1)).total, 0, -50),
    "settlement": (True, lambda r: Standings(r, ((5030, 3050),)).settlement, None, (0, 19)),
}


@pytest.mark.parametrize("option", OPTIONS)
def test_an_option_alone_changes_what_happens(option):
    value, watch, before, changed, *needs = FLIPS[option]
    table_rules = rules(**dict(*needs))
    assert (watch(table_rules), watch(table_rules.changed(**{option: value}))) == (before, changed)
