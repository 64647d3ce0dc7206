"""What a printed puzzle says in sentences, since its cards can't show it."""

from collections.abc import Iterator, Sequence

from trainer.content.decisions.seats import NEXT, PARTNER, PREVIOUS, OtherPlayer
from trainer.engine.position import Position, Stage
from trainer.engine.rules.going_out import waits_for_partner
from trainer.wording.cards import counted, figure, spoken

_PLAYERS = {NEXT: "The next player", PARTNER: "Partner", PREVIOUS: "The player on your right"}


def position_facts(position: Position, others: Sequence[OtherPlayer]) -> Iterator[str]:
    rules = position.rules
    yield "You have yet to draw." if position.stage is Stage.DRAW else "You have drawn."
    if not position.opened:
        yield _opening(position)
    elif position.score:
        yield f"Your side has scored {figure(position.score)}."
    if rules.foot_size:
        yield from _feet(position, of_next=not others)
    if position.talon_due:
        yield "You opened just now, and a talon is to follow."
    elif position.opened_this_turn:
        yield "Your side opened just now, by taking the pile."
    if position.opened and not position.has_melded:
        yield "You yourself have melded nothing in this deal."
    if not position.theirs:
        opening = f"This is deal {position.deal}. " if rules.deals and position.opened else ""
        yield f"{opening}The next player's side has no melds."
    if position.their_score:
        yield f"The next player's side has scored {figure(position.their_score)}."
    if others:
        yield from map(_holding, others)
    elif position.next_cards is not None or position.next_holds:
        held = rules.hand_size if position.next_cards is None else position.next_cards
        yield _holding(OtherPlayer(NEXT, held, position.next_holds, None))
    if not position.pile:
        yield "The pile is empty."
    if position.stock is not None:
        yield f"The stock has {counted(position.stock, 'card')} left."
    if position.partner_says is not None:
        yield f"You asked to go out, and partner said {'yes' if position.partner_says else 'no'}."
    if not position.may_discard:
        yield "You drew a red three as the last card of the stock."


def _opening(position: Position) -> str:
    needs = f"needs {position.minimum} to open" if position.minimum else "has no minimum"
    if position.rules.deals:
        return f"This is deal {position.deal}. Your side has no melds, and {needs}."
    return f"Your side has no melds. It has scored {figure(position.score)}, and {needs}."


def _feet(position: Position, *, of_next: bool) -> Iterator[str]:
    if position.foot_waiting:
        yield f"Your foot of {counted(position.foot_waiting, 'card')} is still waiting."
    else:
        yield "You have picked up your foot."
    if waits_for_partner(position.rules) and not position.foot_waiting:
        alone = position.rules.seats == 2 * position.rules.sides
        played = "played from the foot."
        if position.partner_in_foot:
            yield f"{'Partner has' if alone else 'Both your partners have'} {played}"
        else:
            yield f"{'Partner' if alone else 'One of your partners'} has not yet {played}"
    if position.next_foot == 0:
        if of_next:
            yield "The next player has picked up their foot."
        if waits_for_partner(position.rules) and not position.their_partner_in_foot:
            yield "Their partner has not yet played from the foot."


def _holding(player: OtherPlayer) -> str:
    known = f", among them {spoken(player.holds)}" if player.holds else ""
    foot = ", and has picked up the foot" if player.foot == 0 else ""
    if player.foot:
        foot = f", with a foot of {player.foot} still waiting"
    return f"{_PLAYERS[player.key]} holds {counted(player.cards, 'card')}{known}{foot}."
