"""Whether an option makes any difference at a table: a samba's bonus needs sequences."""

from collections.abc import Callable
from typing import Any

from trainer.engine.melds import FEWEST_NATURALS
from trainer.engine.rulebook import Rules


def wilds_reach(rules: Rules, count: int) -> bool:
    """Whether the limit on wild cards lets a set hold this many."""
    uncapped = rules.max_wilds is None or rules.wilds_on_canasta == "any-number"
    return uncapped or (rules.max_wilds or 0) >= count


def canastas_grow(rules: Rules) -> bool:
    """Whether a set that is a canasta already takes more cards."""
    return not (rules.closed_canastas or rules.dead_ranks)


_NEEDS: dict[str, Callable[[Rules], bool]] = {
    "six_players": lambda r: r.players == 6,
    "cards_under_turn_card": lambda r: any(r.talons),
    "wild_share": lambda r: wilds_reach(r, FEWEST_NATURALS),
    "wilds_on_canasta": canastas_grow,
    "pure_sevens": lambda r: wilds_reach(r, 1),
    "pure_aces": lambda r: wilds_reach(r, 1),
    "rule_of_five": lambda r: wilds_reach(r, 1),
    "wild_meld_first": lambda r: r.wild_melds == "allowed",
    "fewest_black_threes": lambda r: not r.black_threes_laid_out,
    "concealed_waives_minimum": lambda r: not r.opener_keeps_two,
    "natural_and_wild_take_pile": lambda r: not r.natural_pair_always and wilds_reach(r, 1),
    "top_card_onto_canasta": lambda r: canastas_grow(r) and not r.natural_pair_always,
    "one_card_hand": lambda r: not r.natural_pair_always,
    "sambas_to_go_out": lambda r: r.sequences,
    "asking_partner": lambda r: r.has_partner,
    "first_answer_is_no": lambda r: r.has_partner,
    "mixed_canasta_bonus": lambda r: wilds_reach(r, 1),
    "samba_bonus": lambda r: r.sequences,
    "wild_canasta_bonus": lambda r: r.wild_melds != "never",
    "wild_canasta_all_jokers_bonus": lambda r: r.wild_melds != "never",
    "wild_canasta_no_joker_bonus": lambda r: r.wild_melds != "never",
    "garbage_hand_bonus": lambda r: r.special_hands,
    "held_red_three_penalty": lambda r: not r.held_red_three_changes_sides,
    "unfinished_wild_meld_penalty": lambda r: r.wild_melds == "allowed",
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
