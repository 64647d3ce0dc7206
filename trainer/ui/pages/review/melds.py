"""Every side's melds at one step, small enough for a phone."""

from trainer.engine.melds import Meld, MeldKind
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal
from trainer.ui.table import CardGroup, CardRow
from trainer.wording.cards import sentence


def meld_rows(reviewed: ReviewedDeal, step: int, since: int | None = None) -> list[CardRow]:
    """A set is one card, unless it is a canasta that has grown `since` an earlier step."""
    states = reviewed.history.states
    rows = []
    for side, name in reviewed.sides:
        melds = states[step].table.melds[side]
        before = melds if since is None else states[since].table.melds[side]
        groups = [_group(meld, whole=meld.is_canasta and meld not in before) for meld in melds]
        whose = (
            "your" if name in ("you", "your side") else f"{name}{'’' if name[-1] == 's' else '’s'}"
        )
        rows.append(CardRow(groups, sentence(f"{whose} melds{'' if melds else ': none yet'}")))
    return rows


def _group(meld: Meld, *, whole: bool) -> CardGroup:
    star = " ★" * meld.is_canasta
    if whole or meld.kind is MeldKind.SEQUENCE:
        return CardGroup(meld.cards, f"× {len(meld)}{star}")
    wilds = f"\n{meld.wilds} wild" if meld.rank and meld.wilds else ""
    face = min(meld.cards, key=lambda card: card.is_wild)
    return CardGroup((face,), f"× {len(meld)}{star}{wilds}")
