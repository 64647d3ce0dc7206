"""Questions answered by counting: the cards that a claim picks up, and the canastas still due."""

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.question import Question, choices
from trainer.content.exercise import Kind
from trainer.engine.judge import judge
from trainer.engine.play import Group, Play
from trainer.engine.position import Stage
from trainer.engine.rules.going_out import canastas_needed
from trainer.engine.rules.pile import pick_up
from trainer.wording.cards import counted, figure, joined, listed, number, rank_plural
from trainer.wording.phrases import canastas_for_going_out

_KINDS = ("natural", "mixed", "wild")


def cards_from_the_pile(deal: Dealer) -> Question | None:
    """Where only so many are taken. Now and then the pile is shorter than that."""
    rng, rank = deal.rng, deal.rank()
    most = deal.rules.pile_cards_taken or 0
    deal.top = deal.naturals(rank, 1)
    pair = deal.hold(deal.naturals(rank, 2))
    size = max(most + rng.pick((-3, -2, 1, 2, 3, 4, 5)), 2)
    position = deal.position(Stage.DRAW, odd=rng.between(3, 4), pile=size)
    if not judge(position, Play(claim=(Group(deal.top + pair),))).legal:
        return None
    size, picked = len(position.pile), len(position.pick_up)
    if stay := len(pick_up(deal.rules, position.pile).left):
        rest = f"That leaves {counted(stay, 'card')} in the pile."
    else:
        rest = "This pile has no more than that, so all of it is yours."
    said = joined(
        f"You take {counted(most, 'card')} at most, counting the top one.",
        rest,
        f"The top card goes into your meld, so your hand gains {counted(picked, 'card')}.",
    )
    return Question(
        Kind.QUESTION,
        said,
        "How many cards may you take, and where does the top one go?",
        position,
        words=f"You take the pile with your two {rank_plural(rank)}. It has "
        f"{counted(size, 'card')}. How many of them go into your hand?",
        choices=choices(str(picked), map(figure, sorted({most - 1, most, size - 1, size}))),
    )


def canastas_still_needed(deal: Dealer) -> Question | None:
    """The side has more than enough in all, and is perhaps one short of some kind."""
    rules, rng = deal.rules, deal.rng
    needed = canastas_needed(rules)
    has = {kind: getattr(needed, kind) for kind in _KINDS}
    if sum(has.values()) != needed.total or needed.sambas:
        return None
    kinds = [kind for kind in _KINDS if has[kind]]
    lacks = rng.pick([*kinds, *kinds, "nothing"])
    extra = rng.pick([kind for kind in _KINDS[:2] if kind != lacks])
    has[extra] += rng.between(1, 2)
    takes = f"Going out takes {canastas_for_going_out(rules)}."
    if lacks in has:
        has[lacks] -= 1
        said = (
            f"{takes} Your side has {number(sum(has.values()))} in all, but an extra {extra} "
            f"canasta does not stand in for a {lacks} canasta."
        )
    else:
        said = f"{takes} Your side has those, and extra ones do no harm."
    made = listed([counted(count, f"{kind} canasta") for kind, count in has.items() if count])
    offered = {kind: f"A {kind} canasta" for kind in kinds}
    return Question(
        Kind.QUESTION,
        said,
        "Take the kinds one at a time. How many of each must a side have?",
        words=f"Your side has {made}. Which canasta does it still need to go out?",
        choices=choices(lacks, offered | {"nothing": "None: it has enough"}),
    )
