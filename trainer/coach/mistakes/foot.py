"""Mistakes of Hand and Foot: a foot left waiting, a red three kept, and the wrong kind of book."""

from itertools import islice

from trainer.bots.estimates.books import minds_kinds
from trainer.coach import facts, outlook
from trainer.coach.facts import foot
from trainer.coach.mistakes.melds import without_wilds_on
from trainer.coach.remarks import Caution, Mistake
from trainer.engine.cards import Rank
from trainer.engine.game import Action, Ask, Discard, Lay, View, refusal
from trainer.engine.judge import judge
from trainer.engine.melds import Meld
from trainer.engine.position import Position
from trainer.engine.rules.going_out import canastas_lacking
from trainer.wording.cards import figure, meld_name, sentence

_PLAYS_TRIED = 12
# A set of this many naturals and no wild card is well on its way to a natural canasta.
_PROMISING = 4
_NEARLY_THERE = 5
_WORTH_A_WORD = 100
_FOOT_CARD = 30


def foot_missed(view: View, action: Action) -> Caution | None:
    position = view.position
    if not position.foot_waiting or outlook.reaches_foot(outlook.verdict_on(view, action).after):
        return None
    for play in islice(outlook.ways_to_foot(view), _PLAYS_TRIED):
        later = judge(position, play.play).after
        dear = _spoilt(position, later, _PROMISING) or any(card.is_wild for card in later.hand)
        if dear or outlook.invites_penalty(position, later):
            continue
        # Wild cards that a wild canasta is waiting for may be worth a turn's delay.
        if canastas_lacking(position.rules, later.ours).wild and outlook.wilds_in(play.groups):
            continue
        return Caution(
            Mistake.FOOT_MISSED,
            "Your foot was within reach",
            (f"You can lay {facts.laid(play, position)}.", foot.reached(later)),
            f"Go into your foot now. {foot.WHY_HURRY}",
            Lay(play.groups),
            _FOOT_CARD * position.foot_waiting,
        )
    return None


def red_three_kept(view: View, action: Action) -> Caution | None:
    rules = view.table.rules
    three = next((card for card in view.hand if card.rank is Rank.RED_THREE), None)
    if not isinstance(action, Discard) or three is None or action.card.rank is three.rank:
        return None
    if rules.is_laid_out(three) or rules.held_red_three_penalty < _WORTH_A_WORD:
        return None
    return Caution(
        Mistake.RED_THREE_KEPT,
        "A red three kept in the hand",
        (
            f"A red three can't be melded, and costs {figure(rules.held_red_three_penalty)} if the"
            " deal ends while you hold it.",
            "Nobody can take the pile with a red three on top.",
        ),
        "Discard the red three first. It is safe to throw, and dear to keep.",
        Discard(three),
        rules.held_red_three_penalty // 2,
    )


def natural_needed(view: View, action: Action) -> Caution | None:
    position, rules = view.position, view.table.rules
    if not isinstance(action, Lay) or not minds_kinds(rules) or outlook.end_is_near(view):
        return None
    later = outlook.verdict_on(view, action).after
    meld = _spoilt(position, later, _NEARLY_THERE)
    clean = sum(not m.wilds and not m.is_canasta and len(m) >= _PROMISING for m in later.ours)
    if not meld or outlook.reaches_foot(later):
        return None
    if clean >= canastas_lacking(rules, later.ours).natural:
        return None
    return Caution(
        Mistake.NATURAL_NEEDED,
        "A wild card on a natural meld",
        (
            sentence(f"{meld_name(meld)} have no wild card yet, and could make a natural canasta."),
            *foot.books_needed(later),
        ),
        f"Keep wild cards off {meld_name(meld)}. A mixed canasta can't stand in for a natural one.",
        without_wilds_on(meld, action.groups),
        250,
    )


def _spoilt(position: Position, later: Position, naturals: int) -> Meld | None:
    """A set with no wild card that is given one, and has at least so many naturals."""
    pairs = zip(position.ours, later.ours, strict=False)
    spoilt = (was for was, now in pairs if not was.wilds and now.wilds and now.naturals >= naturals)
    return next(spoilt, None)


def partner_caught(view: View, action: Action) -> Caution | None:
    table = view.table
    ours, theirs = (outlook.in_feet(view, who) for who in (outlook.partners, outlook.opponents))
    if not isinstance(action, Lay) or not ours or theirs or table.turn.partner_says:
        return None
    # In the last deal, the lead may matter more than the foot.
    if outlook.end_is_near(view) or outlook.may_decide_game(view):
        return None
    if not outlook.verdict_on(view, action).goes_out:
        return None
    may_ask = not refusal(view, Ask())
    return Caution(
        Mistake.PARTNER_CAUGHT,
        "Going out with partner's foot waiting",
        ("This goes out, and ends the deal.", *foot.feet(view), "No opponent has a foot waiting."),
        f"{'Ask your partner first' if may_ask else 'Play on'}. A turn or two may be enough for"
        " that foot to be played.",
        Ask() if may_ask else None,
        _FOOT_CARD * ours,
    )
