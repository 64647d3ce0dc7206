"""Going out concealed: in one turn, with nothing melded before, and a canasta of one's own."""

from trainer.engine.cards import Rank
from trainer.engine.places import lay_out
from trainer.engine.play import Groups
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape, is_permanent, is_set, is_wild_meld


def is_recognised(rules: Rules) -> bool:
    """Whether it makes any difference at this table."""
    return bool(rules.concealed_bonus) or (waives_minimum(rules) and not rules.opener_keeps_two)


def waives_minimum(rules: Rules, *, claiming: bool = False) -> bool:
    return rules.concealed_waives_minimum and not claiming


def is_concealed(rules: Rules, laid: Groups, *, melded_before: bool) -> bool:
    """For a player who goes out with these groups, the whole turn's."""
    return not melded_before and stand_alone(rules, laid)


def stand_alone(rules: Rules, groups: Groups) -> bool:
    """Whether each meld is whole without partner's cards, and one is a canasta."""
    places = lay_out(rules, (), groups)
    whole = not any(is_permanent(fault) for place in places for fault in place.faults)
    return whole and any(place.meld.is_canasta for place in places)


def is_whole(rules: Rules, rank: Rank | None, own: Shape) -> bool:
    """The same of one meld, in counts. No rank means the wild meld."""
    return is_set(rules, rank, own) if rank else is_wild_meld(rules, own.size)
