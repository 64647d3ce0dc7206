"""Laying too little, too much, or a wild card in the wrong place."""

from itertools import islice

from trainer.coach import facts, outlook
from trainer.coach.remarks import Caution, Mistake
from trainer.engine.game import Action, Lay, View
from trainer.engine.judge import counted_points
from trainer.engine.melds import CANASTA, Meld, new_canastas
from trainer.engine.play import Group, Groups, cards_of
from trainer.engine.plays import LayDown
from trainer.engine.rules.going_out import canastas_lacking, canastas_needed
from trainer.engine.scoring.side import canasta_bonus
from trainer.wording.cards import counted, figure, sentence
from trainer.wording.phrases import canastas_for_going_out

# After the discard, no more than this is a stripped hand.
_STRIPPED = 2
# A leaner lay-down must keep this many more cards to be clearly better.
_CLEARLY_MORE = 3
_CHEAP_OPENING = 4
# More cards than this may be of use in the hand for a while yet.
_FEW_TO_GO = 2
_PLAYS_TRIED = 12


def canasta_missed(view: View, action: Action) -> Caution | None:
    position, rules = view.position, view.table.rules
    mine = outlook.verdict_on(view, action)
    if mine.goes_out or outlook.reaches_foot(mine.after):
        return None
    if new_canastas(position.ours, mine.after.ours):
        return None
    plays = outlook.staying_in(view, canasta=True)
    best = plays and next((p for p in islice(plays, _PLAYS_TRIED) if _is_due(view, p)), None)
    if not best:
        return None
    meld = new_canastas(position.ours, best.table)[0]
    near = facts.the_end(view)
    first = not any(made.is_canasta for made in position.ours)
    why = "Its bonus counts only once it is on the table, and the bonuses win the game."
    return Caution(
        Mistake.CANASTA_MISSED,
        "A canasta was there",
        (
            f"Laying {facts.laid(best, position)} makes {facts.canasta_worth(meld, rules)}.",
            *(["Your side has no canasta yet."] if first else []),
            *near,
        ),
        f"Make the canasta now. {'The deal may soon be over.' if near else why}",
        Lay(best.groups),
        canasta_bonus(rules, meld) * (2 if near else 1) * 2 // 3,
    )


def _is_due(view: View, play: LayDown) -> bool:
    """Whether there is no good reason to put this canasta off."""
    position, rules = view.position, view.table.rules
    if outlook.play_invites_penalty(position, play):
        return False
    wilds = len(outlook.wilds_in(play.groups))
    # With a foot, a short hand is often many turns from going out, so wild cards can still wait.
    if outlook.stock_is_low(view) or (
        outlook.end_is_near(view) and not (wilds and rules.foot_size)
    ):
        return True
    if wilds and canastas_lacking(rules, position.ours).wild:
        return canastas_lacking(rules, play.table).wild == 0
    for_concealed = play.size >= CANASTA and rules.concealed_bonus and not position.has_melded
    # In a fight for the pile, a pair may win it and a wild card may save it.
    for_the_pile = (wilds or play.size >= 2) and outlook.pile_is_fought_over(position)
    if for_concealed or for_the_pile or (play.size > 1 and play.kept <= _STRIPPED + 1):
        return False
    if play.size > _FEW_TO_GO:
        return not wilds and not outlook.no_hurry(view)
    if not wilds:
        return True
    meld = new_canastas(position.ours, play.table)[0]
    if meld.wilds > wilds:
        if rules.foot_size:
            # There are so many naturals to come that only a book which is needed is worth a wild.
            return canastas_lacking(rules, position.ours).mixed > 0
        return wilds == 1 or not outlook.has_canastas(rules, position.ours)
    # The meld is still pure, and may be worth more if it stays so.
    first = not any(made.is_canasta for made in position.ours)
    return first and meld.naturals < CANASTA - 1 and not canastas_needed(rules).natural


def canasta_spoilt(view: View, action: Action) -> Caution | None:
    position, rules = view.position, view.table.rules
    mine = outlook.verdict_on(view, action)
    if not isinstance(action, Lay) or mine.goes_out:
        return None
    for before, later in zip(position.ours, mine.after.ours, strict=False):
        if before.is_canasta and later.wilds and not before.wilds:
            was, now = (canasta_bonus(rules, meld) for meld in (before, later))
            if now >= was:
                continue
            return Caution(
                Mistake.CANASTA_SPOILT,
                "A wild card on a natural canasta",
                (
                    f"Your side has {facts.canasta_worth(before, rules)}.",
                    f"A wild card makes it mixed, and the bonus falls to {figure(now)}.",
                ),
                "Keep the wild card for another meld.",
                without_wilds_on(before, mine.play.lay),
                was - now + 100,
            )
    return None


def without_wilds_on(meld: Meld, groups: Groups) -> Lay | None:
    """What is left of a lay-down when the wild cards on this meld's rank are kept back."""
    rest = tuple(group for group in (_kept_pure(g, meld) for g in groups) if group.cards)
    return Lay(rest) if rest else None


def _kept_pure(group: Group, canasta: Meld) -> Group:
    if group.named.rank is not canasta.rank:
        return group
    return Group(tuple(card for card in group.cards if not card.is_wild), group.on)


def hand_stripped(view: View, action: Action) -> Caution | None:
    position, rules = view.position, view.table.rules
    mine = outlook.verdict_on(view, action)
    left = len(mine.after.hand) - 1
    # With a foot, a short hand is just what a player wants.
    if not isinstance(action, Lay) or mine.goes_out or left > _STRIPPED or rules.foot_size:
        return None
    made = new_canastas(position.ours, mine.after.ours)
    talon_comes = rules.talons and not position.opened
    if made or talon_comes or outlook.has_canastas(rules, mine.after.ours):
        return None
    if outlook.stock_is_low(view) or outlook.closest_to_out(view) is not None:
        return None
    # Cards that bring a meld within one of a canasta are well spent.
    if any(len(meld) == CANASTA - 1 and meld not in position.ours for meld in mine.after.ours):
        return None
    lean = None if position.opened else outlook.staying_in(view).first()
    kept = (lean.kept if lean else len(view.hand)) - 1
    if kept - left < _CLEARLY_MORE or not (lean or position.opened):
        return None
    instead = f"Opening with {facts.laid(lean, position)}" if lean else "Laying nothing"
    return Caution(
        Mistake.HAND_STRIPPED,
        "A hand stripped bare",
        (
            f"This lays {counted(len(cards_of(action.groups)), 'card')}, and leaves you"
            f" {counted(left, 'card')} after your discard.",
            f"Your side can't go out until it has {canastas_for_going_out(rules)}.",
            f"{instead} would leave you {counted(kept, 'card')}.",
        ),
        "Keep more cards back. With so few you can seldom take the pile, or choose a safe discard.",
        Lay(lean.groups) if lean else None,
        outlook.PILE_CARD * (kept - left),
    )


def opening_missed(view: View, action: Action) -> Caution | None:
    position = view.position
    if position.opened or isinstance(action, Lay) or not position.rules.has_partner:
        return None
    best = outlook.staying_in(view).first()
    if not best or best.size > _CHEAP_OPENING or len(outlook.wilds_in(best.groups)) > 1:
        return None
    if len(position.pile) >= outlook.BIG_PILE or outlook.staying_in(view, canasta=True):
        return None
    if outlook.play_invites_penalty(position, best):
        return None
    worth = counted_points(position, best.play)
    return Caution(
        Mistake.OPENING_MISSED,
        "A cheap opening was there",
        (
            f"Your side has not opened, and needs {position.minimum} points.",
            sentence(f"{facts.laid(best, position)} is worth {worth}, and takes only ")
            + f"{counted(best.size, 'card')}.",
        ),
        "Open now, while it costs so few cards. It frees your partner to meld as well.",
        Lay(best.groups),
        120,
    )
