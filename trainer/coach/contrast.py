"""Why one whole turn is better than another, in terms that a learner can count."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.bots import Option
from trainer.coach import turn_names
from trainer.coach.drawbacks import discards, endings, melds, penalties, piles
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.slips import Slip
from trainer.coach.turns import WholeTurn
from trainer.engine.game import View


@dataclass(frozen=True, slots=True)
class Explanation:
    kind: Slip
    # What the worse play loses. It names that play, and is true whoever chose it.
    sentence: str
    # The counting behind it, if there is any.
    facts: tuple[str, ...]


def why_better(view: View, better: Option, worse: Option) -> Explanation | None:
    """The main difference that speaks for `better`. None if none can be put in words."""
    good, bad = WholeTurn(view, better), WholeTurn(view, worse)
    if not (found := drawbacks(good, bad)):
        return None
    main = found[0]
    named = (
        turn_names.discard(bad)
        if main.of_discard and bad.thrown
        else turn_names.name_beside(bad, good)
    )
    return Explanation(main.kind, f"{turn_names.subject(named)} {main.loss}.", main.facts)


def drawbacks(better: WholeTurn, worse: WholeTurn) -> list[Drawback]:
    """The weightiest first."""
    found = sorted(_each(better, worse), key=lambda one: -one.weight)
    if better.thrown and worse.thrown and better.thrown.rank is worse.thrown.rank:
        return [replace(one, of_discard=False) for one in found]
    return found


def _each(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    yield from endings.special_hand(better, worse)
    if better.ends_deal or worse.ends_deal:
        yield from endings.going_out(better, worse)
    elif better.claims != worse.claims:
        yield from piles.left(better) if better.claims else piles.taken(worse)
    else:
        yield from penalties.fines(better.left, worse.left)
        yield from melds.laid(better, worse)
        yield from discards.thrown(better, worse)
