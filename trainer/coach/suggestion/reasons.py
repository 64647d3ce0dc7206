"""What decides a turn: one reason for the plan, and the counting behind it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.analysis.discards import Threat
from trainer.coach import facts, outlook
from trainer.coach.contrast import drawbacks
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.facts import foot, limits, special
from trainer.coach.suggestion import earlier_turns
from trainer.coach.suggestion.discard_reasons import why_discard
from trainer.coach.suggestion.draw_reasons import in_the_stock, why_draw
from trainer.coach.turns import WholeTurn
from trainer.engine.game import Draw, GameStage, Pass
from trainer.engine.judge import counted_points
from trainer.engine.play import Play
from trainer.engine.rules.pile import PAIR
from trainer.wording.cards import figure
from trainer.wording.discards import why

# A discard that loses fewer cards than this, on average, needs no working.
_WORTH_COUNTING = 0.75
# A second reason may take its turn if it has this share of the first one's weight.
_AS_TELLING = 0.4


class Ground(NamedTuple):
    """A clause to follow the plan. It may be the other face of a rival's drawback."""

    words: str
    facts: tuple[str, ...] = ()
    mirrors: Drawback | None = None
    of_discard: bool = False


def ground_for(turn: WholeTurn, rival: WholeTurn | None) -> Ground:
    view, action = turn.view, turn.option.action
    if view.bound and turn.option.goes_out:
        return Ground("your partner said yes, so you must")
    if view.position.partner_says and turn.option.goes_out:
        return Ground("your partner has said yes")
    found = [one for one in drawbacks(turn, rival) if one.gains] if rival else []
    if found:
        one = _in_turn(turn, found)
        held = [facts.left_in_hand(view.position)] if view.stage is GameStage.ANSWER else []
        return Ground(earlier_turns.in_turn(view, one.gains), (*held, *one.facts), one)
    if isinstance(action, Draw | Pass) and view.stage is GameStage.DRAW and not rival:
        words, rule = why_draw(view)
        return Ground(words, (rule,) if rule else ())
    if isinstance(action, Pass):
        return Ground("there is nothing more to gain", (facts.left_in_hand(view.position),))
    if turn.claims and not rival:
        return Ground("with the stock gone, you must take it if you can")
    if turn.option.goes_out and (bonus := view.table.rules.going_out_bonus):
        return Ground(f"your side earns a bonus of {figure(bonus)}")
    if turn.laid or turn.ends_deal:
        return Ground("")
    return Ground(why_discard(turn), of_discard=True)


def _in_turn(turn: WholeTurn, found: Sequence[Drawback]) -> Drawback:
    """A reason to wait may hold for many turns, so it gives way now and then to the next."""
    waiting = not turn.claims and not turn.ends_deal and not turn.canastas
    close = len(found) > 1 and found[1].weight >= _AS_TELLING * found[0].weight
    return found[earlier_turns.turns(turn.view) % 2 if waiting and close else 0]


def working(turn: WholeTurn, rival: WholeTurn | None) -> Iterator[str]:
    """What can be counted about the plan itself, the most telling first."""
    view, position = turn.view, turn.view.position
    if turn.opens:
        play = Play(claim=turn.groups[0]) if turn.claims else Play(lay=turn.groups[0])
        if (points := counted_points(position, play)) >= position.minimum:
            yield f"You need {position.minimum} points to open, and this counts {points}."
    near = None if turn.laid else special.within_reach(view)
    if near and turn.thrown:
        near = special.still_near(view, near, turn.thrown)
    if near and near.missing == 1:
        yield from special.lacks(view, near)
    if turn.claims or (rival and rival.claims):
        yield facts.picked_up(position)
    if turn.option.action == Draw():
        yield in_the_stock(view)
    if turn.ends_deal:
        yield facts.scores(view, turn.later.ours)
    elif view.stage in (GameStage.MELD, GameStage.DISCARD):
        yield from _of_the_discard(turn)


def _of_the_discard(turn: WholeTurn) -> Iterator[str]:
    position, risk = turn.view.position, turn.risk
    # What holds back a wild card is said once, when the card is new.
    wilds = [card for card in position.hand if card.is_wild]
    may_add = position.opened and turn.view.stage is GameStage.MELD
    if may_add and earlier_turns.is_new(turn.view, wilds):
        yield from limits.why_no_more(position, turn.groups[0] if turn.groups else ())
    if outlook.has_canastas(position.rules, turn.later.ours):
        yield from limits.unfinished(turn.later)
    if turn.later.foot_waiting and not turn.later.hand:
        yield foot.reached(turn.later)
    elif not risk:
        yield facts.scores(turn.view, turn.later.ours)
    elif risk.card.is_three and not turn.laid:
        yield from facts.odds(risk)
    elif risk.threat in (Threat.BLOCKED, Threat.DEAD_RANK, Threat.DEAL_ENDS):
        yield why(risk, turn.later)
    else:
        yield from facts.odds(risk)
        if risk.likely * risk.stake.cards >= _WORTH_COUNTING or risk.likely == 1:
            yield why(risk, turn.later)
        elif risk.certain and not turn.laid:
            # Where there are cards enough for a pair, it is their hand that rules it out.
            enough = risk.threat is not Threat.SET_FULL and risk.unseen + risk.known >= PAIR
            yield facts.next_hand(position) if enough and position.theirs else why(risk, turn.later)
    if not position.opened and not turn.laid:
        yield from facts.short_of_opening(position)
