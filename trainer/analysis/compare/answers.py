"""What a table would say if asked about an option: the rule as its players meet it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import Literal, get_args, get_origin

from trainer.analysis.compare.relevance import canastas_grow, is_relevant
from trainer.engine.cards import Rank, copies
from trainer.engine.melds import CANASTA, FEWEST_NATURALS
from trainer.engine.options import Options
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape, is_set, set_faults

# No rule names this rank, so it stands for any.
_PLAIN = Rank.KING


class Unlisted(Enum):
    # Also the answer of a table where the question doesn't arise.
    SOMETHING_ELSE = "something else"
    NOT_SURE = "not sure"


@dataclass(frozen=True, slots=True)
class UntilCanasta:
    """A limit on wild cards that is lifted once the meld is a canasta."""

    most: int


@lru_cache(maxsize=8192)
def answer_of(rules: Rules, option: str) -> Hashable:
    """A value of the option, with a table of figures as its sorted pairs."""
    if option in _AS_MET:
        return _AS_MET[option](rules)
    if not is_relevant(rules, option):
        return _WHEN_IDLE.get(option, Unlisted.SOMETHING_ELSE)
    value: Hashable | Mapping[int, int] = getattr(rules, option)
    return tuple(sorted(value.items())) if isinstance(value, Mapping) else value


def choices_of(option: str) -> tuple[Hashable, ...]:
    """Every value of a switch or a choice, and none for a figure."""
    annotation = Options.model_fields[option].annotation
    if annotation is bool:
        return (True, False)
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def _sets(rules: Rules, rank: Rank = _PLAIN) -> list[Shape]:
    most = copies(rank, rules.packs)
    shapes = (Shape(*counts) for counts in product(range(most + 1), repeat=2))
    return [shape for shape in shapes if is_set(rules, rank, shape)]


def _wild_share(rules: Rules) -> str:
    if rules.wild_share == "half-the-naturals":
        return rules.wild_share
    lead = max(shape.wilds - shape.naturals for shape in _sets(rules))
    return "any" if lead > 0 else "fewer-than-naturals" if lead else "no-more-than-naturals"


def _wilds_on_canasta(rules: Rules) -> str:
    natural, mixed = Shape(CANASTA), Shape(CANASTA, 1)
    if not canastas_grow(rules) or any(set_faults(rules, _PLAIN, natural, mixed, opening=False)):
        return "never"
    return "within-limit" if rules.max_wilds is None else rules.wilds_on_canasta


def _max_wilds(rules: Rules) -> int | UntilCanasta | None:
    most = rules.max_wilds
    if most is not None and any(shape.wilds > most for shape in _sets(rules)):
        return UntilCanasta(most)
    return most


def _natural_and_wild_take_pile(rules: Rules) -> bool:
    barred = any(set_faults(rules, _PLAIN, Shape(), Shape(FEWEST_NATURALS, 1), opening=False))
    return rules.natural_and_wild_take_pile and not (rules.natural_pair_always or barred)


def _asking_partner(rules: Rules) -> Hashable:
    """No answer that must be obeyed is mere good manners."""
    mixed = rules.asking_partner == "courtesy" and rules.no_is_binding
    return rules.asking_partner if rules.has_partner and not mixed else Unlisted.SOMETHING_ELSE


_AS_MET: dict[str, Callable[[Rules], Hashable]] = {
    "wild_share": _wild_share,
    "wilds_on_canasta": _wilds_on_canasta,
    "max_wilds": _max_wilds,
    "pure_sevens": lambda rules: not any(shape.wilds for shape in _sets(rules, Rank.SEVEN)),
    "natural_and_wild_take_pile": _natural_and_wild_take_pile,
    "asking_partner": _asking_partner,
}
# Where another rule has settled the matter, and the players would still give a plain yes or no.
_WHEN_IDLE: dict[str, Hashable] = {
    "concealed_waives_minimum": False,
    "top_card_onto_canasta": False,
    "sambas_to_go_out": 0,
}
