"""One listed play. It is turned into cards only when somebody looks at them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from trainer.engine.cached import cached_property
from trainer.engine.cards import HEIGHT, Card, Cards, Rank, without
from trainer.engine.melds import CANASTA, MeldKind, Melds, new_canastas
from trainer.engine.places import lay_out, table_of
from trainer.engine.play import Group, Groups, Play
from trainer.engine.plays.choices import JOKER_EXTRA, TOP_IN_SEQUENCE, MeldChoice
from trainer.engine.plays.sequences import RANK_AT, added_heights
from trainer.engine.plays.sharings import NEW, Sharing, Sharings
from trainer.engine.plays.slots import Slot
from trainer.engine.plays.space import Space

_TO_PICK_FROM = 200


class LayDown:
    """A legal lay-down, or at stage `draw` a legal claim."""

    def __init__(
        self,
        space: Space,
        choices: tuple[MeldChoice, ...],
        jokers: tuple[int, ...],
        shared: tuple[Sharing, ...] = (),
    ) -> None:
        """`jokers` has a number for each choice that lays wilds. `shared` has one of its
        `sharings` for each choice that has any, or is empty to take the first of each.
        """
        self._space = space
        self.choices = choices
        self._jokers = jokers
        self._shared = shared

    def variants(self) -> Iterator["LayDown"]:
        """The plays that differ from this only in which of a slot's melds have its jokers."""
        for shared in _each_way(self._to_share()):
            yield LayDown(self._space, self.choices, self._jokers, shared)

    def any_variant(self, random: Random) -> "LayDown":
        each = (list(islice(one.distinct(own), _TO_PICK_FROM)) for one, own in self._to_share())
        return LayDown(self._space, self.choices, self._jokers, tuple(map(random.choice, each)))

    def _to_share(self) -> list[tuple[Sharings, int]]:
        jokers = iter(self._jokers)
        every = [(one.sharings, next(jokers) if one.wilds else 0) for one in self.choices]
        return [(sharings, own) for sharings, own in every if sharings]

    def __repr__(self) -> str:
        return f"<LayDown {', '.join(' '.join(map(str, g.cards)) for g in self.groups)}>"

    @property
    def size(self) -> int:
        """How many cards are laid, the top card among them."""
        return sum(choice.size for choice in self.choices)

    @property
    def points(self) -> int:
        return sum(choice.value for choice in self.choices) + JOKER_EXTRA * sum(self._jokers)

    @property
    def kept(self) -> int:
        """The cards in hand afterwards, with the pile picked up and before the discard."""
        space = self._space
        return len(space.position.hand) + space.claiming + len(space.pick_up) - self.size

    @property
    def goes_out(self) -> bool:
        return self.kept < self._space.keep

    @property
    def makes_canasta(self) -> bool:
        return bool(new_canastas(self._space.position.ours, self.table))

    @property
    def top_in_sequence(self) -> bool:
        return any(choice.marks & TOP_IN_SEQUENCE for choice in self.choices)

    @property
    def play(self) -> Play:
        return Play(claim=self.groups) if self._space.claiming else Play(lay=self.groups)

    @cached_property
    def table(self) -> Melds:
        """All our melds afterwards."""
        position = self._space.position
        return table_of(lay_out(position.rules, position.ours, self.groups))

    @cached_property
    def groups(self) -> Groups:
        space = self._space
        chosen = zip(space.slots, self.choices, strict=True)
        sequences = tuple(g for slot, one in chosen if one.sequences for g in _sequences(slot, one))
        hand = self._for_sets(sequences)

        def take(rank: Rank | None, count: int) -> list[Card]:
            cards = [card for card in hand if card.rank is rank][:count]
            for card in cards:
                hand.remove(card)
            return cards

        groups = []
        shared, jokers = iter(self._shared), iter(self._jokers)
        for slot, choice in zip(space.slots, self.choices, strict=True):
            if not (size := choice.size) or slot.kind is MeldKind.SEQUENCE:
                continue
            own = next(jokers) if choice.wilds else 0
            parts: Iterable[tuple[int, int, int, int]]
            if choice.sharings:
                parts = next(shared if self._shared else choice.sharings.every(own))
            else:
                parts = [(NEW, choice.naturals, size - choice.naturals, own + choice.idle.jokers)]
            for onto, naturals, wilds, own_jokers in parts:
                cards = take(slot.rank, naturals)
                if wilds:
                    cards += take(Rank.JOKER, own_jokers) + take(Rank.TWO, wilds - own_jokers)
                on: Cards = (Card(slot.rank),) if slot.rank and not naturals else ()
                if onto != NEW and (meld := space.melds.open_to(slot.rank)[onto]).is_canasta:
                    on = meld.cards
                groups.append(Group(tuple(cards), on))
        groups.sort(key=lambda group: -HEIGHT.get((group.on or group.cards)[0].rank, -1))
        return (*groups, *sequences)

    def _for_sets(self, sequences: Groups) -> list[Card]:
        """Sets take their cards from the front: the top card first, and last those that could go
        on a sequence, or best of all finish a samba.
        """
        position = self._space.position
        top = position.pile[-1:] * self._space.claiming
        if not position.rules.sequences:
            return [*top, *position.hand]
        hand = list(without(position.hand + top, (c for g in sequences for c in g.cards)))
        if self.top_in_sequence:
            top = ()
        hand = list(without(reversed(hand), top))[::-1]
        table = table_of(lay_out(position.rules, position.ours, sequences))
        wanted = {
            Card(RANK_AT[height], meld.cards[0].suit): len(meld)
            for meld in sorted(table, key=len)
            if meld.kind is MeldKind.SEQUENCE and not meld.is_canasta
            if len(meld) == CANASTA - 1 or self._space.ending.any_meld_will_do
            for height in (HEIGHT[meld.cards[0].rank] - 1, HEIGHT[meld.cards[-1].rank] + 1)
            if height in RANK_AT
        }
        hand.sort(key=lambda card: wanted.get(card, 0))
        return [*top, *hand]


def _each_way(slots: list[tuple[Sharings, int]]) -> Iterator[tuple[Sharing, ...]]:
    """Like `itertools.product`, which would first list all of each."""
    if not slots:
        yield ()
        return
    sharings, jokers = slots[0]
    for first in sharings.distinct(jokers):
        for rest in _each_way(slots[1:]):
            yield (first, *rest)


def _sequences(slot: Slot, choice: MeldChoice) -> Iterator[Group]:
    def cards(heights: Iterable[int]) -> tuple[Card, ...]:
        return tuple(Card(RANK_AT[height], slot.suit) for height in heights)

    for before, after in choice.sequences:
        on = cards(added_heights(None, before)) if before else ()
        yield Group(cards(added_heights(before, after)), on)
