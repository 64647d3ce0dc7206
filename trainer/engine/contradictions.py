"""Options that cannot hold at one table."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from trainer.engine.cards import full_pack
from trainer.engine.hand_shapes import SPECIAL_HAND
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canastas_needed

__all__ = ["SMALLEST_STOCK", "SPECIAL_HAND", "Contradiction", "contradictions"]

# The fewest cards that the deal must leave in the stock for there to be a game.
SMALLEST_STOCK = 12


class Contradiction(NamedTuple):
    how: str
    options: tuple[str, ...]


def contradictions(rules: Rules, chosen: Collection[str] = ()) -> Iterator[Contradiction]:
    """`chosen` are the options that the author set. One that is merely inherited, and left with
    nothing to do by a change elsewhere, is no contradiction; one that was asked for is.
    """
    stock = len(full_pack(rules.packs)) - rules.seats * (rules.hand_size + rules.foot_size)
    needed = rules.canastas_to_go_out
    mixed, wild = rules.mixed_canastas_to_go_out, rules.wild_canastas_to_go_out
    special_ids = [special.id for special in rules.special_hand_list]
    never = {
        ("too-many-naturals-needed", "natural_canastas_to_go_out", "canastas_to_go_out"): (
            rules.natural_canastas_to_go_out > needed
        ),
        ("too-many-sambas-needed", "sambas_to_go_out", "canastas_to_go_out"): (
            rules.sambas_to_go_out > needed
        ),
        ("sambas-without-sequences", "sambas_to_go_out", "sequences"): (
            rules.sambas_to_go_out > 0 and not rules.sequences
        ),
        (
            "too-many-kinds-needed",
            "mixed_canastas_to_go_out",
            "wild_canastas_to_go_out",
            "natural_canastas_to_go_out",
            "canastas_to_go_out",
        ): mixed + wild > 0 and canastas_needed(rules).of_named_kinds > needed,
        ("mixed-without-wilds", "mixed_canastas_to_go_out", "max_wilds"): (
            mixed > 0 and not rules.sets_take_wilds
        ),
        ("wild-canasta-without-melds", "wild_canastas_to_go_out", "wild_melds"): (
            wild > 0 and rules.wild_melds != "allowed"
        ),
        ("second-wild-canasta", "wild_canastas_to_go_out", "several_sets"): (
            wild > 1 and not rules.several_sets
        ),
        ("wild-pair-without-melds", "wild_pair_takes_pile", "wild_melds"): (
            rules.wild_pair_takes_pile and rules.wild_melds != "allowed"
        ),
        ("wild-pair-uncounted", "wild_pair_takes_pile", "top_card_counts"): (
            rules.wild_pair_takes_pile and not rules.top_card_counts
        ),
        ("several-uncounted", "several_sets", "top_card_counts"): (
            rules.several_sets and not rules.top_card_counts
        ),
        ("several-dead", "several_sets", "dead_ranks"): rules.several_sets and rules.dead_ranks,
        ("several-eighth", "several_sets", "eighth_card_going_out"): (
            rules.several_sets and rules.eighth_card_going_out
        ),
        ("discard-and-none", "last_discard_forbidden", "must_discard"): (
            rules.last_discard_forbidden and rules.must_discard
        ),
        ("only-black-laid-out", "red_threes_laid_out", "black_threes_laid_out"): (
            rules.black_threes_laid_out and not rules.red_threes_laid_out
        ),
        ("spared-without-keeping", "talon_spares_a_card", "opener_keeps_two"): (
            rules.talon_spares_a_card and not rules.opener_keeps_two
        ),
        ("talon-and-foot", "foot_size", "talons"): rules.foot_size > 0 and any(rules.talons),
        ("special-hands-alike", "special_hand_list"): len(set(special_ids)) < len(special_ids),
        ("no-first-minimum", "minimums"): 0 not in rules.minimums,
        ("no-stock", "hand_size", "packs", "cards_under_turn_card", "foot_size"): (
            stock - rules.cards_under_turn_card < SMALLEST_STOCK
        ),
        ("special-hand-size", "special_hands", "hand_size", "draw"): (
            rules.special_hands and rules.hand_size + rules.draw != SPECIAL_HAND
        ),
    }
    no_pairless_claims = rules.natural_pair_always
    pointless = {
        ("wilds-on-closed", "wilds_on_canasta", "closed_canastas"): (
            rules.closed_canastas and rules.wilds_on_canasta == "any-number"
        ),
        ("top-card-on-closed", "top_card_onto_canasta", "closed_canastas", "dead_ranks"): (
            rules.top_card_onto_canasta and (rules.closed_canastas or rules.dead_ranks)
        ),
        ("top-card-without-pair", "top_card_onto_canasta", "natural_pair_always"): (
            rules.top_card_onto_canasta and no_pairless_claims
        ),
        ("wild-without-pair", "natural_and_wild_take_pile", "natural_pair_always"): (
            rules.natural_and_wild_take_pile and no_pairless_claims
        ),
        ("first-without-wild-melds", "wild_meld_first", "wild_melds"): (
            rules.wild_meld_first and rules.wild_melds != "allowed"
        ),
        ("concealed-but-keeps-two", "concealed_waives_minimum", "opener_keeps_two"): (
            rules.concealed_waives_minimum and rules.opener_keeps_two
        ),
        ("wilds-past-canasta", "max_wilds", "closed_canastas"): (
            rules.closed_canastas and (rules.max_wilds or 0) > CANASTA - 2
        ),
    }
    for (how, *options), clash in never.items():
        if clash:
            yield Contradiction(how, tuple(options))
    for (how, *options), clash in pointless.items():
        if clash and options[0] in chosen:
            yield Contradiction(how, tuple(options))
