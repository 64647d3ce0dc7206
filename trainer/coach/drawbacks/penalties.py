"""The fines that a turn leaves hanging."""

from collections import Counter
from collections.abc import Iterator

from trainer.coach import facts, outlook
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.slips import Slip
from trainer.engine.cards import ACES_AND_SEVENS, Rank
from trainer.engine.position import Position
from trainer.engine.scoring.side import holding_penalty
from trainer.wording.cards import counted, figure, meld_name, rank_name, rank_plural, spoken


def fines(clear: Position, fined: Position, *, by_pile: bool = False) -> Iterator[Drawback]:
    """Those that hang over the second position, and not over the first."""
    rules, kind, again = fined.rules, Slip.PENALTY, "" if by_pile else "runs that risk"
    fewer, more = (Counter(card.rank for card in one.hand) for one in (clear, fined))
    for rank in ACES_AND_SEVENS:
        fine = holding_penalty(rules, rank, more[rank])
        if not fine or holding_penalty(rules, rank, fewer[rank]):
            continue
        loss = f"leaves you holding {counted(more[rank], rank_name(rank))}, at risk of a penalty"
        names = rank_plural(rank)
        gains = (
            f"you escape the penalty for holding {names}",
            f"you keep clear of the penalty on {names}",
        )
        gains = _saddled(names) if by_pile else gains
        said = (facts.fine_for_holding(rank, rules),)
        yield Drawback(
            kind, fine / 10, loss, gains, again=again, facts=said, of_discard=not by_pile
        )
    fine = 0 if by_pile else rules.held_red_three_penalty
    if fine and more[Rank.RED_THREE] > fewer[Rank.RED_THREE]:
        loss = f"leaves you a red three, which costs {figure(fine)} if the deal ends"
        yield Drawback(kind, fine / 3, loss, again="leaves it in your hand", of_discard=True)
    hanging = {meld.rank for meld in clear.ours if outlook.fine_for(rules, meld)}
    for meld in fined.ours:
        if meld.rank not in hanging and (fine := outlook.fine_for(rules, meld)):
            name = meld_name(meld)
            loss = f"risks a penalty of {figure(fine)} for not finishing {name}"
            gains = (
                f"leaving {name} unfinished would cost {figure(fine)}",
                f"{name} might never be finished, and that is fined",
            )
            if by_pile:
                gains = _saddled(name.removeprefix("the ") if meld.rank else "a wild meld")
            buried = [card for card in clear.pile if by_pile and card.rank is meld.rank]
            count = (f"The pile holds {spoken(buried)}.",) if buried else ()
            yield Drawback(kind, fine / 10, loss, gains, again=again, facts=count)


def _saddled(what: str) -> tuple[str, str]:
    return (
        f"the pile would saddle you with {what}",
        f"taking the pile would get you into trouble with {what}",
    )
