"""Laying too little or too much."""

from collections import Counter
from collections.abc import Iterator

from trainer.coach import facts, outlook, turn_names
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.facts import foot
from trainer.coach.slips import Slip
from trainer.coach.turns import WholeTurn
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.rules.going_out import canastas_lacking
from trainer.engine.rules.pile import PAIR
from trainer.wording.cards import a_or_counted, counted, figure, meld_name, number, rank_plural

_PUTS_OFF = "puts that off"


def laid(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    if turn_names.lays_the_same(better, worse):
        return
    yield from _milestones(better, worse)
    if len(worse.laid) < len(better.laid):
        yield from _left_in_hand(better, worse)
    # With the stock gone, there is next to nothing to build or to wait for.
    if not better.view.stock:
        return
    yield from _wilds(better, worse)
    if better.opens == worse.opens:
        yield from _shorter_melds(better, worse)
    if len(worse.laid) > len(better.laid):
        yield from _too_much(better, worse)


def _milestones(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    position, rules = better.view.position, better.later.rules
    if len(better.canastas) > len(worse.canastas):
        both = {meld.rank for meld in worse.canastas}
        missed = [meld for meld in better.canastas if meld.rank not in both] or better.canastas
        made, bonus = turn_names.made(better.canastas), figure(better.bonus)
        yield Drawback(
            Slip.CANASTA_MISSED,
            max(300, better.bonus - worse.bonus) * 2 / 3,
            f"puts off {turn_names.made(missed)}",
            (f"you make {made}, worth {bonus}", f"you earn {bonus} for {made}"),
            again=_PUTS_OFF,
            facts=()
            if outlook.has_canastas(rules, position.ours)
            else foot.books_needed(better.later),
        )
    if better.reaches_foot and not worse.reaches_foot:
        loss = "keeps you out of your foot for another turn"
        gains: tuple[str, ...] = ("your hand is then empty, so you take up your foot",)
        yield Drawback(Slip.FOOT_DELAYED, 500, loss, gains, again=_PUTS_OFF)
    if better.opens and not worse.opens and better.view.stock:
        who, free = ("your side", "your partner") if rules.has_partner else ("you", "you")
        gains = (f"{free} can then meld with no minimum to reach", f"opening frees {free} to meld")
        loss = f"leaves {who} still needing {position.minimum} points to open"
        yield Drawback(Slip.HELD_BACK, 120, loss, gains, again=_PUTS_OFF)


def _left_in_hand(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    view, rules = better.view, better.later.rules
    extra, kept = len(better.laid) - len(worse.laid), counted(len(better.left.hand), "card")
    if outlook.end_is_near(view):
        sign = facts.hurry(view)
        yield Drawback(
            Slip.HELD_BACK,
            40 + rules.points(better.laid) - rules.points(worse.laid),
            f"leaves {counted(extra, 'more card')} in your hand when the deal may soon end",
            (f"{sign}, so shed what you can", f"time is short, as {sign}"),
            again=f"leaves {counted(extra, 'more card')} to count against you",
        )
    if better.reaches_foot or not view.stock:
        return
    if view.position.foot_waiting:
        loss = f"leaves you {counted(extra, 'card')} further from your foot"
        gains = (f"you are then {kept} from your foot", f"that leaves {kept} before your foot")
        yield Drawback(Slip.FOOT_DELAYED, 20 * extra, loss, gains, again="slows you down")
    elif outlook.has_canastas(rules, better.later.ours):
        loss = f"leaves you {counted(extra, 'card')} further from going out"
        gains = (f"you are then {kept} from going out", "a shorter hand can go out sooner")
        yield Drawback(Slip.HELD_BACK, 12 * extra, loss, gains, again="slows you down")


def _shorter_melds(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    rules, as_many = better.later.rules, len(worse.later.ours) >= len(better.later.ours)
    for one in better.growth:
        meld, same = one.meld, (other for other in worse.growth if other.home == one.home)
        short = len(one.added) - sum(len(other.added) for other in same)
        if short <= 0 or meld in better.canastas or (short == len(meld) and as_many):
            continue
        in_sequence = meld.kind is MeldKind.SEQUENCE
        name, goal = ("the sequence", "samba") if in_sequence else (meld_name(meld), "canasta")
        size, lacking, weight = len(meld) - short, CANASTA - len(meld), 7 * len(meld) + 5 * short
        loss = f"leaves {name} at {counted(size, 'card')} instead of {number(len(meld))}"
        gains = (
            f"that brings {name} within {counted(lacking, 'card')} of a {goal}",
            f"{counted(lacking, 'more card')} will then finish {name}",
        )
        if meld.is_canasta:
            loss, weight = f"keeps {counted(short, 'card')} that could be scoring on the table", 5
            gains = (
                "cards score on the table, and count against you in hand",
                "that is more points on the table",
            )
        elif not size:
            who = "your partner" if rules.has_partner else "you"
            of = f" of {rank_plural(meld.rank)}" if meld.rank else ""
            loss = f"gives {who} no new meld{of} to add to"
            gains = (f"{who} can then add to {name}", f"{name} can then grow towards a {goal}")
        if meld.kind is MeldKind.WILD and canastas_lacking(rules, better.later.ours).wild:
            gains, weight = ("going out takes a canasta of wild cards", gains[1]), 2 * weight
        yield Drawback(Slip.HELD_BACK, weight, loss, gains, again=_PUTS_OFF)


def _wilds(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    rules, kind = better.later.rules, Slip.WILD_SPENT
    pays = rules.natural_canasta_bonus > rules.mixed_canasta_bonus
    mixed = {one.meld.rank for one in better.growth if one.wilds}
    for one in worse.growth:
        meld, spoils = one.meld, one.wilds and one.meld.wilds == len(one.wilds)
        promising = meld.naturals >= CANASTA - 3 and meld.rank not in mixed
        if meld.rank and spoils and promising and pays:
            names = rank_plural(meld.rank)
            yield Drawback(
                kind,
                25 * meld.naturals,
                f"gives up a natural canasta of {names}",
                (
                    f"the {names} are worth more with no wild card",
                    f"keep the {names} free of wild cards",
                ),
                again="gives that up",
                facts=(facts.bonuses(rules),),
            )
    if (spent := worse.wilds_laid - better.wilds_laid) > 0:
        what = a_or_counted(spent, "wild card")
        if not any(card.is_wild for card in worse.left.hand):
            what = "your last wild card" if spent == 1 else "all your wild cards"
        idle = "" if worse.canastas or worse.opens else " without making a canasta"
        gains = ("a wild card in hand can go wherever it is needed most", "wild cards can wait")
        if worse.opens and not better.opens:
            gains = ("opening can wait, and may come cheaper", "there is no rush to open")
        elif worse.canastas:
            gains = (
                "a canasta can wait while you try for more",
                "there is still time to make a canasta",
            )
        yield Drawback(kind, 60 * spent, f"spends {what}{idle}", gains)


def _too_much(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    position, kind = better.later, Slip.LAID_TOO_MUCH
    kept, left = (Counter(c.rank for c in one.left.hand if c.is_natural) for one in (better, worse))
    spent = {card.rank for card in turn_names.laid_beyond(worse, better)}
    pairs = [rank for rank in kept if left[rank] < PAIR <= kept[rank] and rank in spent]
    if pairs and outlook.pile_is_fought_over(position):
        names, size = rank_plural(pairs[0]), outlook.cards_taken(position)
        yield Drawback(
            kind,
            8 * size * len(pairs),
            f"gives up a pair of {names} that could win you the pile",
            (f"{names} in hand could win you the pile", f"your {names} are waiting for the pile"),
            again="gives up that chance",
            facts=(facts.pile_size(position),),
        )
    size, extra = len(worse.left.hand), len(worse.laid) - len(better.laid)
    if not position.foot_waiting and 0 < size <= 2 * outlook.SHORT_HAND:
        short = size <= outlook.SHORT_HAND
        loss = f"cuts your hand to {'only ' if short else ''}{counted(size, 'card')}"
        gains = (
            "a fuller hand has more ways to take the pile",
            "cards in hand keep your choices open",
        )
        yield Drawback(kind, extra * (25 if short else 12), loss, gains)
