"""Where there is a foot: how the learner's whole hand would go down, and how far it falls short."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from trainer.content.deals.hands import LIKELY, by_rank, wilds_in
from trainer.content.deals.script import Aim
from trainer.content.deals.shares import has_canasta, share_of, shares
from trainer.content.deals.story import Story
from trainer.engine.cards import Card, Cards, without
from trainer.engine.melds import SHORTEST_MELD
from trainer.engine.play import Group, Groups, cards_of
from trainer.engine.position import Position
from trainer.engine.rules.pile import pick_up


@dataclass(frozen=True)
class Layout:
    # Those that finish a canasta of the learner's share, and then the others.
    finishing: Groups
    others: Groups
    loose: Cards
    # For each of those canastas, the cards that are not in the hand.
    missing: tuple[int, ...]
    # The canastas that it makes beyond the learner's share.
    surplus: int
    # The cards that the foot will bring.
    foot: int

    @classmethod
    def of(cls, story: Story, position: Position) -> "Layout":
        held, wilds = by_rank(position.hand), wilds_in(position.hand)
        mine, _ = shares(story, position)
        rest = [share_of(position, r) for r in held if r not in {share.rank for share in mine}]
        finishing: list[Group] = []
        others: list[Group] = []
        missing, surplus = [], 0
        for share in mine + rest:
            naturals = held[share.rank][: share.naturals] if share.rank else ()
            cards = naturals + wilds[: share.wilds]
            gap = share.size - len(cards)
            if share in mine:
                missing.append(gap)
                wilds = wilds[share.wilds :]
            cards = naturals if gap and share.rank else cards
            if not cards or (not share.down and len(cards) < SHORTEST_MELD):
                continue
            (finishing if share in mine and not gap else others).append(share.group(cards))
            surplus += share not in mine and not gap
        loose = without(position.hand, cards_of((*finishing, *others)))
        foot = position.foot or 0
        return cls(tuple(finishing), tuple(others), loose, tuple(missing), surplus, foot)

    @property
    def groups(self) -> Groups:
        return self.finishing + self.others

    @property
    def short(self) -> int:
        """Of the cards that its canastas need, how many neither hand nor foot could supply."""
        return max(0, sum(self.missing) - self.foot)

    def gaps(self, discards: int) -> int:
        """How many more cards would give every loose one a place, but for those to be thrown."""
        laid = {card.rank for card in cards_of(self.groups)}
        odd, pairs = [], 0
        for rank, cards in by_rank(self.loose).items():
            if rank in laid or len(cards) >= SHORTEST_MELD:
                odd += [SHORTEST_MELD] * len(cards)
            elif len(cards) == 1:
                odd.append(SHORTEST_MELD - 1)
            else:
                pairs += 1
        return sum(sorted(odd, reverse=True)[discards:]) + pairs + len(wilds_in(self.loose))


def with_pile(position: Position, pending: list[Aim]) -> Position:
    """As if the pile were in hand already, where it is to be taken."""
    if Aim.TAKE_PILE not in pending:
        return position
    coming = pick_up(position.rules, position.pile).to_hand + position.pile[-1:]
    return replace(position, hand=position.hand + coming)


class Distance(NamedTuple):
    """The lower the luckier, field by field."""

    from_first_canasta: int
    cards_short: int
    is_wild: bool
    gaps_after_draws: int
    pairs_the_spare: bool
    early_canastas: int
    is_unlikely: bool
    gaps: int
    lacks_a_discard: bool
    groups: int


def distance(
    story: Story, position: Position, pending: list[Aim], card: Card, more: int = 0
) -> Distance:
    """How far from going out this card would leave the learner, with `more` to follow it."""
    rules, hand = position.rules, (*position.hand, card)
    layout = Layout.of(story, replace(position, hand=hand))
    first = 0
    if Aim.CANASTA in pending and not has_canasta(position) and layout.missing:
        first = min(layout.missing)
        if rules.has_partner:
            first = _spoils_the_first(story, position, card)
            layout = replace(layout, missing=layout.missing[1:])
    discards = not rules.last_discard_forbidden
    if position.foot_waiting:
        discards = pending[:1] != [Aim.FOOT]
        more += rules.draw * discards
    gaps = layout.gaps(discards)
    return Distance(
        from_first_canasta=first,
        cards_short=layout.short,
        is_wild=card.is_wild,
        gaps_after_draws=max(0, gaps - more),
        pairs_the_spare=card.rank is story.spare and bool(position.foot_waiting and discards),
        early_canastas=layout.surplus + len(layout.finishing) * position.foot_waiting,
        is_unlikely=len(by_rank(hand)[card.rank]) > LIKELY,
        gaps=gaps,
        lacks_a_discard=len(layout.loose) < discards,
        groups=len(layout.groups),
    )


def _spoils_the_first(story: Story, position: Position, card: Card) -> bool:
    """Partner brings the first canasta up to six, so the learner wants just its last card."""
    (first, *_), _ = shares(story, position)
    hand = (*position.hand, card)
    if first.wilds:
        return not wilds_in(hand) or card.rank is first.rank
    return all(one.rank is not first.rank for one in hand)
