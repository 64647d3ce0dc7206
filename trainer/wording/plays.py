"""Plays, fixes and the lack of any, in sentences."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from trainer.analysis.fixes import Obstacle, nearest_play, obstacle
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.faults import Fault, Rule
from trainer.engine.judge import Verdict, counted_points, judge
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.options import Options
from trainer.engine.play import Groups, Play, cards_of
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rules.concealed import is_recognised
from trainer.engine.rules.opening import counts_the_pair
from trainer.wording.cards import (
    a_or_counted,
    card_name,
    figure,
    listed,
    rank_name,
    rank_plural,
    sentence,
    shown,
    spoken,
    with_article,
)
from trainer.wording.destinations import destinations, joined_by, name_among
from trainer.wording.faults import explain, sum_of

_CLASSIC = Options.model_construct()
NO_CLAIM = "This hand can't take the pile."
NONE_FOUND = "No legal play was found, but this hand has too many ways to play to try them all."


def how_many(plays: Plays) -> str:
    """As in "1,204", or "more than 80,000" for a hand too big to count."""
    if plays.exact:
        return figure(plays.count)
    return f"more than {figure(plays.count - 1)}" if plays.count > 1 else f"at least {plays.count}"


def how_many_ways(position: Position, plays: Plays) -> str:
    to = "lay cards" if position.opened else "open"
    to = "take the pile" if position.stage is Stage.DRAW else to
    return f"{how_many(plays)} {'way' if plays.count == 1 else 'ways'} to {to}"


def describe(play: Play, ours: Melds = (), rules: Options = _CLASSIC) -> str:
    """As in "Take the pile with 8 8 8 2, then lay A A A, and a five on the fives."."""
    parts = [f"take the pile with {describe_groups(play.claim, ours, rules)}"] if play.claim else []
    _, ours = joined_by(play.claim, ours, rules)
    parts += [f"lay {describe_groups(play.lay, ours, rules)}"] if play.lay else []
    parts += [f"discard {with_article(card_name(play.discard))}"] if play.discard else []
    return sentence(", then ".join(parts) or "lay nothing") + "."


def describe_groups(groups: Groups, ours: Melds = (), rules: Options = _CLASSIC) -> str:
    """Cards that join one of `ours` name it, as a bare "10" would read as a number of points."""
    new, added, later = [], [], []
    finished: set[Rank | None] = set()
    for group, home in zip(groups, joined_by(groups, ours, rules)[0], strict=True):
        if home:
            suits = home.kind is MeldKind.SEQUENCE
            added.append(f"{spoken(group.cards, suits=suits)} on {name_among(home, ours, rules)}")
            finished |= set() if suits else {home.rank}
        elif (meld := Meld.of(group.cards)).kind is not MeldKind.SEQUENCE and meld.rank in finished:
            later.append(shown(group.cards))
        else:
            new.append(shown(group.cards))
    # The comma keeps a new meld from being read as part of what is added to an old one.
    first = f"{listed(new)}, and {listed(added)}" if new and added else listed(new + added)
    as_what = "a new meld" if len(later) == 1 else "new melds"
    return f"{first}, followed by {listed(later)} as {as_what}" if later else first


def praise(position: Position, verdict: Verdict) -> str:
    """What a legal play does."""
    play = verdict.play
    laid = cards_of(play.groups)
    does = ["takes the pile"] if play.claim else []
    if laid and not position.opened:
        worth = counted_points(position, play)
        if worth < position.minimum:
            how = "by going out concealed" if verdict.concealed else "with a canasta"
            return f"That {listed([*does, f'opens {how}'])}, so it needs no minimum."
        does.append(f"opens with {worth} points")
    elif laid:
        does.append(f"lays {position.rules.points(laid)} points")
    if made := _canastas(verdict.after.ours) - _canastas(position.ours):
        names = [a_or_counted(n, name) for name, n in sorted(made.items())]
        does.append(f"makes {listed(names)}")
    if verdict.goes_out:
        concealed = verdict.concealed and is_recognised(position.rules)
        does.append("goes out concealed" if concealed else "goes out")
    elif position.foot_waiting and position.hand and not verdict.after.hand:
        does.append("gets you into your foot")
    return f"That {listed(does)}." if does else "That is allowed."


def _canastas(melds: Melds) -> Counter[str]:
    done = (meld for meld in melds if meld.is_canasta)
    return Counter("samba" if meld.kind is MeldKind.SEQUENCE else "canasta" for meld in done)


def advice(position: Position, tried: Play) -> tuple[Play | None, str]:
    """For an illegal play: the nearest legal one and how to reach it, or why there is none."""
    fix = nearest_play(position, tried)
    if fix:
        return fix, how_to_fix(position, tried, fix)
    if tried.groups or position.stage is Stage.DRAW:
        return None, why_none(position, told=judge(position, tried).faults)
    return None, ""


def how_to_fix(position: Position, tried: Play, fix: Play) -> str:
    """As in "Add a two to the fives and you have 65."."""
    tried = judge(position, tried).play
    before, after, split = destinations(position, tried, fix)
    on_the_table = {name_among(meld, position.ours, position.rules) for meld in position.ours}
    steps = []
    back = tuple(card for home in before for card in _less(before[home], after.get(home, ())))
    for home, cards in after.items():
        extra = _less(cards, before.get(home, ()))
        verb = "add" if _less(extra, back) else "move"
        back = _less(back, extra)
        if home in split:
            steps.append(split[home])
        elif extra and (home in before or home in on_the_table):
            steps.append(f"{verb} {spoken(extra)} to {home}")
        elif extra:
            steps.append(f"lay {shown(extra)}")
    if back:
        steps.insert(0, f"take back {spoken(back)}")
    if fix.discard and (not tried.discard or fix.discard.rank is not tried.discard.rank):
        steps.append(f"discard {with_article(card_name(fix.discard))} instead")

    sequences = any(group.named.kind is MeldKind.SEQUENCE for group in fix.groups)
    if sequences and (spare := _only_taken_back(position, tried, fix)):
        steps, sequences = [f"take back {spoken(spare, suits=True)}"], False
    regrouped = bool(tried.claim) != bool(fix.claim) or (tried.claim and tried.lay)
    if not 0 < len(steps) <= 2 or sequences or regrouped or (split and len(steps) > 1):
        whole = describe(fix, position.ours, position.rules)
        return f"This would be allowed: {whole[0].lower()}{whole[1:]}"
    worth = counted_points(position, fix)
    opens = not position.opened and fix.groups and worth >= position.minimum
    outcome = f"you have {worth}" if opens else "it is allowed"
    return sentence(f"{listed(steps)}{'. Then' if split else ', and'} {outcome}.")


def _only_taken_back(position: Position, tried: Play, fix: Play) -> Cards:
    """The cards that the fix leaves out, if the rest may stay just as they were laid."""
    spare = Counter(cards_of(tried.lay)) - Counter(cards_of(fix.lay))
    left, groups = Counter(cards_of(fix.lay)), []
    for group in tried.lay:
        staying = Counter(group.cards) & left
        left -= staying
        groups += [replace(group, cards=tuple(staying.elements()))] if staying else []
    trimmed = replace(tried, lay=tuple(groups))
    same = not left and (tried.claim, tried.discard) == (fix.claim, fix.discard)
    return tuple(spare.elements()) if same and judge(position, trimmed).legal else ()


def _less(cards: Cards, others: Cards) -> Cards:
    """Suits aside."""
    ranks = Counter(card.rank for card in cards) - Counter(card.rank for card in others)
    return tuple(Card(rank) for rank in ranks.elements())


def why_none(position: Position, found: Obstacle | None = None, told: Sequence[Fault] = ()) -> str:
    """Why a position has no legal lay-down, or at stage `draw` no claim.

    It doesn't repeat the faults that the learner has just been `told`.
    """
    found = found or obstacle(position)
    claiming = position.stage is Stage.DRAW
    start = NO_CLAIM if claiming else "This hand has nothing to lay."
    if not claiming and not position.opened:
        start = "This hand can't open."
    if not found.exact:
        plays = Plays(position)
        return start if plays.exact and not plays else NONE_FOUND
    if not found.best or not found.faults:
        also = ", and nothing may be added to your side's melds" if position.opened else ""
        return f"{start} Its cards make no meld that is allowed{also}."
    fault = found.faults[0]
    if fault.rule is Rule.BELOW_MINIMUM:
        pair = "" if counts_the_pair(position.rules) else " and your pair"
        aside = f", leaving aside the top card{pair}," if fault.how else ""
        sums = f" ({sum_of(fault.melds, position.rules)})" if len(fault.melds) > 1 else ""
        sums = sums or (f" ({shown(fault.melds[0])})" if fault.melds else "")
        most = f"The most this hand can lay{aside} is {fault.have}{sums}"
        return f"{start} {most}, and you need {fault.need}."
    reason = explain(fault, position)
    heard = [explain(other, position) for other in told if other.rule is fault.rule]
    if fault.rule is Rule.PILE_NEEDS_PAIR:
        holds = f"You hold {_to_go_with_the_top(position)}."
        return f"{start} {holds if heard else reason.replace('have used', 'hold')}"
    if reason in heard:
        return f"{start} No other choice of cards would be allowed either."
    if fault.rule in (Rule.PILE_BLOCKED, Rule.ONE_CARD_HAND, Rule.DEAD_RANK):
        return f"{start} {reason}"
    if fault.rule is Rule.MELD_TOO_SHORT and position.top and claiming:
        holds = _to_go_with_the_top(position)
        return f"{start} The top card has to go into a meld, and you hold {holds} to go with it."
    best = describe_groups(found.best.groups, position.ours, position.rules)
    return f"{start} Suppose you lay {best}. {reason}"


def _to_go_with_the_top(position: Position) -> str:
    """For a hand that lacks a pair."""
    top = position.pile[-1].rank
    one = any(card.rank is top for card in position.hand)
    return f"only one {rank_name(top)}" if one else f"no {rank_plural(top)}"
