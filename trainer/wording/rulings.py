"""Our own readings of a rulebook, where its source is silent or unclear."""

from collections.abc import Callable, Collection

from trainer.analysis.compare.relevance import is_relevant
from trainer.engine.rulebook import OPTIONS, Rules, Ruling

# Words in a ruling's `about` that keep it to some of the rulebook's tables.
_ONLY_WHEN: dict[str, Callable[[Rules], bool]] = {
    "three-players": lambda rules: rules.players == 3,
    "partners": lambda rules: rules.has_partner,
    "drawing-two": lambda rules: rules.draw > 1,
}
_SECOND_HAND = "second-hand"


def rulings_of(rules: Rules) -> tuple[Ruling, ...]:
    """The rulings that can come up at this table."""
    return tuple(r for r in rules.book.rulings if _SECOND_HAND not in r.about and _arises(rules, r))


def caveat(rules: Rules) -> str:
    """A warning about the sources of the whole rulebook, which house rules inherit."""
    return next((r.text for r in reversed(rules.book.rulings) if _SECOND_HAND in r.about), "")


def ruling_on(rules: Rules, topics: Collection[str]) -> str:
    """This table's rulings on some topics, marked as ours. A topic is the first of `about`."""
    about = (r for r in rules.book.rulings if r.about and r.about[0] in topics)
    said = " ".join(ruling.text for ruling in about if _arises(rules, ruling))
    return said and f"This is our ruling, and your table may see it differently: {said}"


def _arises(rules: Rules, ruling: Ruling) -> bool:
    options = [key for key in ruling.about if key in OPTIONS]
    bears = not options or any(is_relevant(rules, option) for option in options)
    return bears and all(_ONLY_WHEN[key](rules) for key in ruling.about if key in _ONLY_WHEN)
