"""One listed play. It is turned into cards only when somebody looks at them."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from trainer.engine.cached import cached_property
from trainer.engine.cards import HEIGHT, Card, Cards, Rank, without
from trainer.engine.melds import CANASTA, MeldKind, Melds, new_canastas
from trainer.engine.places import lay_out, table_of
from trainer.engine.play import Group, Groups, Play
from trainer.engine.plays.choices import JOKER_EXTRA, TOP_IN_SEQUENCE, MeldChoice
from trainer.engine.plays.sequences import RANK_AT, added_heights
from trainer.engine.plays.sharings import NEW, Portion, Sharing
from trainer.engine.plays.slots import Slot
from trainer.engine.plays.space import Space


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
        for shared in product(*self._sharings()):
            yield LayDown(self._space, self.choices, self._jokers, shared)

    def any_variant(self, random: Random) -> "LayDown":
        shared = tuple(map(random.choice, self._sharings()))
        return LayDown(self._space, self.choices, self._jokers, shared)

    def _sharings(self) -> list[list[Sharing]]:
        return [one.sharings.distinct(own) for one, own in self._with_jokers() if one.sharings]

    def _with_jokers(self) -> Iterator[tuple[MeldChoice, int]]:
        jokers = iter(self._jokers)
        return ((choice, next(jokers) if choice.wilds else 0) for choice in self.choices)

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
        sequences = tuple(group for slot, choice in chosen for group in _sequences(slot, choice))
        hand = self._for_sets(sequences)

        def take(rank: Rank | None, count: int) -> list[Card]:
            cards = [card for card in hand if card.rank is rank][:count]
            for card in cards:
                hand.remove(card)
            return cards

        groups = []
        shared = iter(self._shared or [each[0] for each in self._sharings()])
        for slot, (choice, own) in zip(space.slots, self._with_jokers(), strict=True):
            if not choice.size or slot.kind is MeldKind.SEQUENCE:
                continue
            wilds, jokers = choice.size - choice.naturals, own + choice.idle.jokers
            whole = (Portion(NEW, choice.naturals, wilds, jokers),)
            for part in next(shared) if choice.sharings else whole:
                cards = take(slot.rank, part.naturals) + take(Rank.JOKER, part.jokers)
                cards += take(Rank.TWO, part.wilds - part.jokers)
                groups.append(Group(tuple(cards), self._named(slot.rank, part)))
        groups.sort(key=lambda group: -HEIGHT.get((group.on or group.cards)[0].rank, -1))
        return (*groups, *sequences)

    def _named(self, rank: Rank | None, part: Portion) -> Cards:
        if part.onto != NEW and (meld := self._space.melds.open_to(rank)[part.onto]).is_canasta:
            return meld.cards
        return (Card(rank),) if rank and not part.naturals else ()

    def _for_sets(self, sequences: Groups) -> list[Card]:
        """Sets take their cards from the front: the top card first, and last those that could go
        on a sequence, or best of all finish a samba.
        """
        position = self._space.position
        top = position.pile[-1:] * self._space.claiming
        hand = list(without(position.hand + top, (c for g in sequences for c in g.cards)))
        if self.top_in_sequence:
            top = ()
        hand = list(without(reversed(hand), top))[::-1]
        if position.rules.sequences:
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


def _sequences(slot: Slot, choice: MeldChoice) -> Iterator[Group]:
    def cards(heights: Iterable[int]) -> tuple[Card, ...]:
        return tuple(Card(RANK_AT[height], slot.suit) for height in heights)

    for before, after in choice.sequences:
        on = cards(added_heights(None, before)) if before else ()
        yield Group(cards(added_heights(before, after)), on)
