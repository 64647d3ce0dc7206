"""Options that cannot hold at one table."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from trainer.engine.cards import full_pack
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules

SPECIAL_HAND = 14
# The fewest cards that the deal must leave in the stock for there to be a game.
SMALLEST_STOCK = 12


class Contradiction(NamedTuple):
    how: str
    options: tuple[str, ...]


def contradictions(rules: Rules, chosen: Collection[str] = ()) -> Iterator[Contradiction]:
    """`chosen` are the options that the author set. One that is merely inherited, and left with
    nothing to do by a change elsewhere, is no contradiction; one that was asked for is.
    """
    stock = len(full_pack(rules.packs)) - rules.seats * rules.hand_size
    needed = rules.canastas_to_go_out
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
        ("no-first-minimum", "minimums"): 0 not in rules.minimums,
        ("no-stock", "hand_size", "packs", "cards_under_turn_card"): (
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
