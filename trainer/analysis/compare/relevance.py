"""Whether an option makes any difference at a table: a samba's bonus needs sequences."""

from collections.abc import Callable
from typing import Any

from trainer.engine.cards import Rank, copies
from trainer.engine.melds import CANASTA, FEWEST_NATURALS
from trainer.engine.rulebook import Rules


def wilds_reach(rules: Rules, count: int) -> bool:
    """Whether the limit on wild cards lets a set hold this many."""
    uncapped = rules.max_wilds is None or rules.wilds_on_canasta == "any-number"
    return uncapped or (rules.max_wilds or 0) >= count


def canastas_grow(rules: Rules) -> bool:
    """Whether a set that is a canasta already takes more cards."""
    return not (rules.closed_canastas or rules.dead_ranks)


def can_freeze(rules: Rules) -> bool:
    """Whether the pile is ever harder to take than at other times."""
    return rules.pile_freezes and not rules.natural_pair_always


def red_three_may_start_pile(rules: Rules) -> bool:
    """Where red threes are laid out, that is the only way for one to get into it."""
    return rules.red_threes_laid_out and rules.upcard not in ("none", "returned")


def _by_score(rules: Rules) -> bool:
    return not rules.minimums_by_deal


def _threes_laid_out(rules: Rules) -> bool:
    return rules.red_threes_laid_out


def _wild_melds_grow(rules: Rules) -> bool:
    return rules.wild_melds == "allowed"


def _jokers_fit_a_meld(rules: Rules, most: int) -> bool:
    return copies(Rank.JOKER, rules.packs) <= most


_NEEDS: dict[str, Callable[[Rules], bool]] = {
    "six_players": lambda r: r.players == 6,
    "cards_under_turn_card": lambda r: any(r.talons),
    "wild_share": lambda r: wilds_reach(r, FEWEST_NATURALS),
    "wilds_on_canasta": canastas_grow,
    "pure_sevens": lambda r: wilds_reach(r, 1),
    "pure_aces": lambda r: wilds_reach(r, 1),
    "rule_of_five": lambda r: wilds_reach(r, 1),
    "eighth_card_going_out": lambda r: not (canastas_grow(r) or r.several_sets),
    "wild_meld_first": _wild_melds_grow,
    "black_threes_melded": lambda r: not r.black_threes_laid_out,
    "fewest_black_threes": lambda r: r.black_threes_melded and not r.black_threes_laid_out,
    "minimums": _by_score,
    "minimum_below_zero": _by_score,
    "wild_meld_is_pure": lambda r: r.opening_needs_pure_meld and r.wild_melds != "never",
    "mixed_canasta_in_opening": lambda r: wilds_reach(r, 1),
    "talon_spares_a_card": lambda r: r.opener_keeps_two and any(r.talons),
    "pair_counts": lambda r: not r.top_card_counts,
    "pile_freezes": lambda r: not r.natural_pair_always,
    "wild_pair_takes_pile": lambda r: _wild_melds_grow(r) and r.top_card_counts,
    "top_card_onto_sequence": lambda r: r.sequences and not r.natural_pair_always,
    "discard_must_be_left": lambda r: (
        r.wild_discard_barred or r.empty_pile_guarded or r.black_threes_laid_out
    ),
    "mixed_canastas_to_go_out": lambda r: wilds_reach(r, 1),
    "wild_canastas_to_go_out": _wild_melds_grow,
    "partner_must_be_in_foot": lambda r: r.has_partner and r.foot_size > 0,
    "last_discard_forbidden": lambda r: not r.must_discard,
    "ask_before_drawing": lambda r: r.has_partner,
    "special_hand_list": lambda r: r.special_hands,
    "special_hands_after_partner_opens": lambda r: r.special_hands and r.has_partner,
    "last_card_three": _threes_laid_out,
    "unreplaced_three_ends_deal": _threes_laid_out,
    "target": _by_score,
    "concealed_waives_minimum": lambda r: not (r.opener_keeps_two or r.foot_size),
    "natural_and_wild_take_pile": lambda r: not r.natural_pair_always and wilds_reach(r, 1),
    "top_card_onto_canasta": lambda r: canastas_grow(r) and not r.natural_pair_always,
    "one_card_hand": lambda r: not r.natural_pair_always,
    "sambas_to_go_out": lambda r: r.sequences,
    "asking_partner": lambda r: r.has_partner,
    "first_answer_is_no": lambda r: r.has_partner,
    "mixed_canasta_bonus": lambda r: wilds_reach(r, 1),
    "samba_bonus": lambda r: r.sequences,
    "wild_canasta_bonus": lambda r: r.wild_melds != "never",
    "wild_canasta_all_jokers_bonus": lambda r: (
        r.wild_melds != "never" and _jokers_fit_a_meld(r, CANASTA)
    ),
    "wild_canasta_no_joker_bonus": lambda r: r.wild_melds != "never",
    "garbage_hand_bonus": lambda r: r.special_hands and not r.special_hand_list,
    "three_bonus": _threes_laid_out,
    "three_bonus_totals": _threes_laid_out,
    "threes_count": _threes_laid_out,
    "held_red_three_penalty": lambda r: not r.held_red_three_changes_sides,
    "held_red_three_changes_sides": _threes_laid_out,
    "unfinished_wild_meld_penalty": _wild_melds_grow,
    "unfinished_all_jokers_penalty": lambda r: (
        _wild_melds_grow(r) and _jokers_fit_a_meld(r, CANASTA - 1)
    ),
}


def is_relevant(rules: Rules, option: str) -> bool:
    """False where the other options leave this one with nothing to decide."""
    return option not in _NEEDS or _NEEDS[option](rules)


def in_effect(rules: Rules, option: str) -> Any:
    """The value as a player meets it: a low limit on wilds keeps them from outnumbering, too."""
    value = getattr(rules, option)
    if option == "wild_share" and value == "any" and not wilds_reach(rules, FEWEST_NATURALS + 1):
        return "no-more-than-naturals"
    return value
