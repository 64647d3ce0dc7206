"""Which faults the judge can report under given rules."""

from trainer.engine.faults import Rule
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import waits_for_partner
from trainer.engine.rules.stock import may_meld_after_last_three


def possible_faults(rules: Rules) -> frozenset[Rule]:
    wild_melds = rules.wild_melds != "never"
    wilds = rules.sets_take_wilds
    only_if = {
        Rule.TOO_MANY_WILDS: rules.max_wilds is not None or rules.wild_share != "any",
        Rule.WILD_MELD: rules.wild_melds != "allowed",
        Rule.MELD_CLOSED: rules.closed_canastas or rules.sequences or wild_melds,
        Rule.BAD_SEQUENCE: rules.sequences,
        Rule.WILD_ON_CANASTA: wilds and rules.wilds_on_canasta == "never",
        Rule.DEAD_RANK: rules.dead_ranks,
        Rule.WILD_IN_SEVENS: wilds and rules.pure_sevens,
        Rule.WILD_IN_ACES: wilds and rules.pure_aces,
        Rule.RULE_OF_FIVE: wilds and rules.rule_of_five,
        Rule.WILD_MELD_UNFINISHED: wilds
        and rules.wild_meld_first
        and rules.wild_melds == "allowed",
        Rule.NO_PURE_MELD: rules.opening_needs_pure_meld
        and (wilds or not rules.top_card_counts or (wild_melds and not rules.wild_meld_is_pure)),
        Rule.CANASTA_IN_OPENING: wilds and not rules.mixed_canasta_in_opening,
        Rule.UNFINISHED_MELD: rules.unfinished_melds_bar_going_out,
        Rule.PARTNER_NOT_IN_FOOT: waits_for_partner(rules),
        Rule.NO_DISCARD_LEFT: rules.discard_must_be_left
        and (rules.wild_discard_barred or rules.empty_pile_guarded or rules.red_threes_laid_out),
        Rule.ONE_CARD_HAND: rules.one_card_hand != "no-rule",
        Rule.PARTNER_SAID_NO: rules.no_is_binding,
        Rule.PARTNER_SAID_YES: rules.yes_is_binding,
        Rule.MUST_DISCARD: rules.must_discard,
        Rule.DISCARD_BARRED: rules.wild_discard_barred
        or rules.empty_pile_guarded
        or rules.black_threes_laid_out
        or may_meld_after_last_three(rules),
    }
    return frozenset(rule for rule in Rule if only_if.get(rule, True))
