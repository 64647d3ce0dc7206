"""The best plan that is really different, and what it loses."""

from typing import NamedTuple

from trainer.bots.player import master_knows
from trainer.coach import facts, outlook, turn_names
from trainer.coach.choices import NOISE
from trainer.coach.contrast import drawbacks
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.suggestion import earlier_turns
from trainer.coach.suggestion.reasons import Ground
from trainer.coach.turns import WholeTurn
from trainer.engine.game import GameStage, ShowHand
from trainer.wording.cards import counted, figure, joined, listed, sentence

_MOST_TWINS = 2
# Of the main drawback's weight.
_WORTH_ADDING = 0.2


class RunnerUp(NamedTuple):
    words: str = ""
    facts: tuple[str, ...] = ()


def of(
    best: WholeTurn, others: list[WholeTurn], rival: WholeTurn | None, ground: Ground
) -> RunnerUp:
    """The rival, where the plan has been argued against one that doesn't meld in its own way."""
    different = [one for one in others if _differs(best, one)]
    if rival and not (best.laid and rival.ends_deal == best.ends_deal and not best.claims):
        different = [rival]
    twins: list[WholeTurn] = []
    for other in different:
        found = drawbacks(best, other)
        close = _gap(best, other) < NOISE
        if close and not found and other.thrown and turn_names.lays_the_same(best, other):
            twins.append(other)
        elif close and twins:
            break
        else:
            said = _beside(best, other, found, ground)
            return RunnerUp(joined(_as_good(twins), said.words), said.facts)
    return RunnerUp(_as_good(twins))


def _differs(best: WholeTurn, other: WholeTurn) -> bool:
    if best.ends_deal or best.claims:
        return other.ends_deal != best.ends_deal or other.claims != best.claims
    if type(best.option.action) is not type(other.option.action):
        return True
    if best.laid:
        # The same cards with the wild ones placed otherwise are the same plan.
        beyond = turn_names.laid_beyond(best, other) + turn_names.laid_beyond(other, best)
        return bool(beyond) or best.bonus != other.bonus
    mine, theirs = best.thrown, other.thrown
    return not (mine and theirs and (mine.rank is theirs.rank or (mine.is_wild and theirs.is_wild)))


def _gap(best: WholeTurn, other: WholeTurn) -> float:
    return best.option.value - other.option.value


def _as_good(twins: list[WholeTurn]) -> str:
    """Discards with nothing to choose between them and the plan's."""
    if not twins:
        return ""
    view = twins[0].view
    each = {one.thrown.rank: one.thrown for one in reversed(twins) if one.thrown}
    cards = [facts.a_card(card, view.table.rules) for card in reversed(each.values())]
    verdict = earlier_turns.in_turn(view, ("would do about as well", "is about as good a discard"))
    return sentence(f"{listed(cards[:_MOST_TWINS], 'or')} {verdict}.")


def _beside(best: WholeTurn, other: WholeTurn, found: list[Drawback], ground: Ground) -> RunnerUp:
    main, loss = _loss(found, ground)
    named = turn_names.subject(
        turn_names.name_beside(other, best, whole=bool(main and main.of_discard))
    )
    said, whole = main.facts if main else (), bool(main and loss == main.loss)
    if other.thrown and other.risk and counted(other.risk.stake.cards, "card") in ground.words:
        loss = loss.replace(facts.prize(other.risk, other.later), "the pile")
    if _decides_the_game(best, other):
        return RunnerUp(f"{named} {loss or 'looks worse for the game'}.", said)
    if (gap := _gap(best, other)) < NOISE:
        though = f", though it {loss}" if whole else ""
        return RunnerUp(f"{named} is about as good{though}.", said)
    view = best.view
    by_the_expert = view.stage in (GameStage.ANSWER, GameStage.THREE)
    studied = master_knows(view.table.rules) and not by_the_expert
    step = 10 if gap < 100 else 50 if gap < 1_000 else 100
    points = f"about {figure(round(gap / step) * step)} points worse"
    estimate = f"{points}, by the computer's {'' if studied else 'rough '}estimate"
    return RunnerUp(f"{named} {loss}: {estimate}." if loss else f"{named} is {estimate}.", said)


def _loss(found: list[Drawback], ground: Ground) -> tuple[Drawback | None, str]:
    """Something that the plan's own reason has not just said, if there is anything to match it."""
    if not found:
        return None, ""
    echoes = (one for one in found if ground.of_discard and one.of_discard and one.again)
    told = next((one for one in found if one == ground.mirrors), next(echoes, None))
    fresh = next((one for one in found if one is not told), None)
    if told and (not fresh or not told.again or fresh.weight < told.weight * _WORTH_ADDING):
        return told, told.again or told.loss
    assert fresh
    return fresh, fresh.loss


def _decides_the_game(best: WholeTurn, other: WholeTurn) -> bool:
    """The Master then counts the game too, and its values are no longer points."""
    if isinstance(best.option.action, ShowHand):
        return True
    outs = (one for one in (best, other) if one.ends_deal)
    return any(outlook.game_lead(best.view, one.later.ours) for one in outs)
