"""Drawing from the stock when the pile was plainly better."""

from itertools import islice

from trainer.coach import facts, outlook
from trainer.coach.remarks import Caution, Mistake
from trainer.engine.game import Action, Claim, Draw, View
from trainer.engine.melds import new_canastas
from trainer.engine.plays import LayDown
from trainer.engine.position import Position
from trainer.engine.scoring.side import canasta_bonus
from trainer.wording.cards import counted

# The cards that a pile must bring beyond those of a draw, and more for each wild card it costs.
_WORTH_TAKING = 4
_FOR_A_WILD = 4
# A pile this big is worth having to shed some aces or sevens that come with it.
_WORTH_A_RISK = 12
_CLAIMS_TRIED = 12


def pile_left(view: View, action: Action) -> Caution | None:
    position, rules = view.position, view.table.rules
    if not isinstance(action, Draw) or position.pile_blocked:
        return None
    # With a short hand and its canastas made, a side may well prefer to go out.
    # The same goes for a foot that is within reach.
    hurried = position.foot_waiting or outlook.has_canastas(rules, position.ours)
    if (len(view.hand) <= outlook.SHORT_HAND and hurried) or outlook.burdens(position):
        return None
    claim = _with_a_canasta(view) or _for_its_size(view)
    if claim is None:
        return None
    canastas = new_canastas(position.ours, claim.table)
    return Caution(
        Mistake.PILE_LEFT,
        "The pile was there for the taking",
        (
            facts.pile_size(position),
            f"With its top card, you can lay {facts.laid(claim, position)}, and so take it.",
            *(f"That makes {facts.canasta_worth(meld, rules)}." for meld in canastas),
            f"You would then hold {counted(claim.kept, 'card')}.",
        ),
        f"Take the pile. {_why(position)}",
        Claim(claim.groups),
        outlook.PILE_CARD * outlook.cards_taken(position)
        + sum(canasta_bonus(rules, meld) for meld in canastas) // 2,
    )


def _why(position: Position) -> str:
    if not position.rules.foot_size:
        return "Canastas need cards, and the pile is where most of them come from."
    if outlook.cards_taken(position) <= position.rules.draw:
        return "A canasta is worth more than a draw."
    return "Canastas need cards, and this pile brings more than a draw."


def _with_a_canasta(view: View) -> LayDown | None:
    claim = outlook.staying_in(view, canasta=True, no_wilds=True).first()
    burdens = outlook.end_is_near(view) and outlook.cards_taken(view.position) > _WORTH_TAKING
    # With a second meld in the claim, the canasta may owe nothing to the pile.
    plain = claim and len(claim.groups) == 1 and not burdens and _is_harmless(view, claim)
    return claim if plain else None


def _for_its_size(view: View) -> LayDown | None:
    spare = len(view.position.pick_up) + 1 - view.table.rules.draw - _WORTH_TAKING
    if spare < 0 or outlook.end_is_near(view):
        return None
    for claim in islice(outlook.staying_in(view), _CLAIMS_TRIED):
        cheap = len(outlook.wilds_in(claim.groups)) * _FOR_A_WILD <= spare
        if cheap and claim.kept > outlook.SHORT_HAND and _is_harmless(view, claim):
            return claim
    return None


def _is_harmless(view: View, claim: LayDown) -> bool:
    in_hand = outlook.cards_taken(view.position) < _WORTH_A_RISK
    return not outlook.play_invites_penalty(view.position, claim, in_hand=in_hand)
