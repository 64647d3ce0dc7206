"""Learners' logs keep a drill's seed, so a table's drills must not change between releases."""

from trainer.engine.rulebook import Rules


def has_later_options(rules: Rules) -> bool:
    """Whether release 0.1.0 could not have had this table.

    One more recipe changes what every seed deals, so only these get new drills on its options.
    """
    return bool(
        rules.foot_size
        or rules.several_sets
        or rules.pair_counts
        or rules.discard_must_be_left
        or rules.unfinished_melds_bar_going_out
        or not rules.mixed_canasta_in_opening
    )


def drills_rule_of_five(rules: Rules) -> bool:
    return rules.rule_of_five and has_later_options(rules)
