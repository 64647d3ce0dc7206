"""One discard beside another: what it risks, and what the hand loses by it."""

from collections.abc import Iterator

from trainer.analysis.discards import Cost, DiscardRisk, Threat, meld_that_takes
from trainer.coach import facts, outlook
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.slips import Slip
from trainer.coach.turns import WholeTurn
from trainer.engine.melds import CANASTA
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.wording.cards import counted, number, rank_plural

# With a big pile, even a slight risk loses this much of a card on average.
_CARDS_AT_RISK = 0.4
# Roughly, in points.
_USE = {Cost.WILD: 110, Cost.OUR_MELD: 50, Cost.SET: 40, Cost.SEQUENCE: 35, Cost.PAIR: 30}


def thrown(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    good, bad, position = better.risk, worse.risk, worse.later
    if not good or not bad or good.card.rank is bad.card.rank:
        return
    if bad.threat is Threat.DEAL_ENDS:
        values = position.rules.values
        if (more := values[good.card.rank] - values[bad.card.rank]) > 0:
            yield _of(Slip.HELD_BACK, more, f"leaves {more} more points in your hand at the end")
        return
    yield from _danger(good, bad, position)
    if (dearer := _USE.get(bad.cost, 0) - _USE.get(good.cost, 0)) > 0:
        kind = Slip.WILD_SPENT if bad.card.is_wild else Slip.USEFUL_DISCARD
        yield _of(kind, dearer, _given_up(bad))
    elif bad.cost not in (good.cost, Cost.NOTHING):
        yield _of(Slip.USEFUL_DISCARD, 10, _given_up(bad))
    elif good.cost is bad.cost and good.card.is_natural and bad.card.is_natural:
        yield from _small_change(good, bad, position)
    if position.rules.foot_size and good.card.is_three and not bad.card.is_three:
        yield _of(Slip.USEFUL_DISCARD, 45, "leaves you a three to get rid of later")
    elif not bad.card.is_wild and bad.likely + 2 * outlook.AS_SAFE < good.likely:
        yield _of(Slip.USEFUL_DISCARD, 20, "uses up a safer card that you may need later")


def _of(kind: Slip, weight: float, loss: str, *said: str) -> Drawback:
    return Drawback(kind, weight, loss, facts=said, of_discard=True)


def _danger(good: DiscardRisk, bad: DiscardRisk, position: Position) -> Iterator[Drawback]:
    gap, size = bad.likely - good.likely, bad.stake.cards
    if gap > outlook.AS_SAFE or gap * size > _CARDS_AT_RISK:
        what = facts.prize(bad, position)
        loss = f"is likelier to give away {what}"
        if bad.certain:
            loss = f"lets the next player take {what}"
        elif good.certain:
            loss = f"risks giving away {what}"
        yield _of(
            Slip.RISKY_DISCARD, 2 * outlook.PILE_CARD * size * gap, loss, *facts.odds(good, bad)
        )
    freezing = pile.freezes(position.rules, position.pile, good.card) and not bad.card.is_wild
    if freezing and (melds := len(position.theirs)):
        loss = f"leaves the pile open to the other side's {counted(melds, 'meld')}"
        yield _of(Slip.FREEZE_MISSED, 3 * melds * size, loss)


def _small_change(good: DiscardRisk, bad: DiscardRisk, position: Position) -> Iterator[Drawback]:
    """Between two cards that are of the same use to the hand."""
    names, kind = rank_plural(bad.card.rank), Slip.USEFUL_DISCARD
    fed, spared = (meld_that_takes(position, position.theirs, risk.card) for risk in (bad, good))
    nearer = fed and (not spared or spared.is_canasta or len(spared) < len(fed))
    if fed and nearer and bad.risk == 1 and not fed.is_canasta:
        loss = f"feeds a meld that is {counted(CANASTA - len(fed), 'card')} from a canasta"
        yield _of(Slip.RISKY_DISCARD, 4 * len(fed), loss)
    elif fed and not spared and bad.risk:
        yield _of(Slip.RISKY_DISCARD, 12, "offers the other side a rank that it is collecting")
    fined = outlook.may_be_fined(position.rules, bad.card.rank)
    worth_keeping = bad.cost is not Cost.NOTHING and not fined
    if worth_keeping and position.stock and bad.unseen > good.unseen + 1:
        yield _of(kind, 8, f"weakens your {names}, when more of those are still to come")
    points = position.rules.values[bad.card.rank]
    if points > position.rules.values[good.card.rank] + 5:
        use = "you might meld" if position.opened else "could help you open"
        yield _of(kind, 10, f"throws away {points} points that {use}")


def _given_up(risk: DiscardRisk) -> str:
    names = rank_plural(risk.card.rank)
    return {
        Cost.WILD: "throws away a wild card",
        Cost.OUR_MELD: "throws away a card that fits one of your melds",
        Cost.SET: f"breaks up your {number(risk.held)} {names}",
        Cost.SEQUENCE: "breaks up a sequence in your hand",
        Cost.PAIR: f"breaks up your pair of {names}",
    }[risk.cost]
