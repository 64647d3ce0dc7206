"""One listed play. It is turned into cards only when somebody looks at them."""

from collections.abc import Iterable, Iterator

from trainer.engine.cached import cached_property
from trainer.engine.cards import HEIGHT, Card, Rank, without
from trainer.engine.melds import CANASTA, MeldKind, Melds, new_canastas
from trainer.engine.places import lay_out, table_of
from trainer.engine.play import Group, Groups, Play
from trainer.engine.plays.choices import JOKER_EXTRA, MeldChoice
from trainer.engine.plays.sequences import RANK_AT, added_heights
from trainer.engine.plays.space import Slot, Space


class LayDown:
    """A legal lay-down, or at stage `draw` a legal claim."""

    def __init__(
        self, space: Space, choices: tuple[MeldChoice, ...], jokers: tuple[int, ...]
    ) -> None:
        """`jokers` has a number for each choice that lays wilds."""
        self._space = space
        self.choices = choices
        self._jokers = jokers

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
        chosen = list(zip(space.slots, self.choices, strict=True))
        sequences = [group for slot, choice in chosen for group in _sequences(slot, choice)]
        hand = list(without(space.position.hand, (c for g in sequences for c in g.cards)))
        if space.position.rules.sequences:
            self._keep_back_for_sambas(hand, tuple(sequences))
        if space.claiming:
            hand.insert(0, space.position.pile[-1])

        def take(rank: Rank | None, count: int) -> list[Card]:
            cards = [card for card in hand if card.rank is rank][:count]
            for card in cards:
                hand.remove(card)
            return cards

        groups = []
        jokers = iter(self._jokers)
        for slot, choice in chosen:
            if choice.size and slot.kind is not MeldKind.SEQUENCE:
                own = next(jokers) if choice.wilds else 0
                cards = take(slot.rank, choice.naturals)
                cards += take(Rank.JOKER, own + choice.idle.jokers)
                cards += take(Rank.TWO, choice.wilds - own + choice.idle.twos)
                on = (Card(slot.rank),) if slot.rank and not choice.naturals else ()
                groups.append(Group(tuple(cards), on))
        groups.sort(key=lambda group: -HEIGHT.get((group.on or group.cards)[0].rank, -1))
        return (*groups, *sequences)

    def _keep_back_for_sambas(self, hand: list[Card], sequences: Groups) -> None:
        """Sets take their cards from the front: a card that would finish a samba goes last."""
        position = self._space.position
        wanted = {
            Card(RANK_AT[height], meld.cards[0].suit)
            for meld in table_of(lay_out(position.rules, position.ours, sequences))
            if meld.kind is MeldKind.SEQUENCE and len(meld) == CANASTA - 1
            for height in (HEIGHT[meld.cards[0].rank] - 1, HEIGHT[meld.cards[-1].rank] + 1)
            if height in RANK_AT
        }
        hand.sort(key=lambda card: card in wanted)


def _sequences(slot: Slot, choice: MeldChoice) -> Iterator[Group]:
    def cards(heights: Iterable[int]) -> tuple[Card, ...]:
        return tuple(Card(RANK_AT[height], slot.suit) for height in heights)

    for before, after in choice.sequences:
        on = cards(added_heights(None, before)) if before else ()
        yield Group(cards(added_heights(before, after)), on)
