"""Deal a believable table round the few cards that a question turns on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from trainer.content.drills.pack import MisdealError, Pack
from trainer.content.drills.stable_random import StableRandom
from trainer.engine.cards import WILDS, Card, Cards, Rank, full_pack, in_order
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld, MeldKind, makes_a_sequence
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules import opening
from trainer.engine.rules.discard import may_be_thrown
from trainer.engine.rules.melds import Shape
from trainer.engine.scoring.tally import hands_a_side

_SMALLEST_STOCK = 4
# The fewest cards that another player is left with.
_SHORT_HAND = 4
_MOST_SCORES = 6


class Dealer(Pack):
    """Put the cards that matter in `hand`, `ours`, `theirs` and the rest, then call `position`.

    Every card is accounted for: no side has fewer cards than it was dealt and has drawn, each
    opened side's melds reach its minimum, and the stock is what is left over.
    """

    def __init__(self, rules: Rules, rng: StableRandom) -> None:
        super().__init__(rules, rng)
        self.hand: Cards = ()
        self.ours: list[Meld] = []
        self.theirs: list[Meld] = []
        self.buried: Cards = ()
        self.top: Cards = ()
        self.next_holds: Cards = ()
        self._pick_the_deal()
        # Whether this player has taken up the foot, and every partner, and the next player.
        self.in_foot = self.partner_in_foot = self.next_in_foot = False
        self.members = hands_a_side(rules)
        self._rounds = rng.between(1, 3)

    def _pick_the_deal(self) -> None:
        self.number = self.rng.between(1, self.rules.deals) if self.rules.deals else 1
        self.score = self.any_score()

    @property
    def minimum(self) -> int:
        return self.rules.minimum(self.score, self.number)

    def afford(self, opening: Cards) -> None:
        """Moves to a point in the game where these cards are worth enough to open."""
        for _ in range(_MOST_SCORES):
            if self.rules.points(opening) >= self.minimum:
                return
            self._pick_the_deal()
        raise MisdealError

    def any_score(self) -> int:
        """From any band of the minimums, short of the target. Or else from the deals so far."""
        rules = self.rules
        if rules.deals:
            return sum(5 * self.rng.between(150, 600) for _ in range(self.number - 1))
        starts = [start for start, _ in rules.minimum_steps]
        start = self.rng.pick([start for start in starts if start < rules.target])
        end = min(later for later in (*starts, rules.target) if later > start)
        return start + 5 * self.rng.between(0, (end - start - 1) // 5)

    def hold(self, cards: Cards) -> Cards:
        self.hand += cards
        return cards

    def lay(self, meld: Meld) -> Meld:
        self.ours.append(meld)
        return meld

    def position(
        self, stage: Stage = Stage.MELD, *, opened: bool = True, odd: int = 3, pile: int = 0
    ) -> Position:
        """`odd` cards that meld with nothing join an opened hand. An unopened one is filled up."""
        rules, rng = self.rules, self.rng
        drawn = rules.draw if stage is Stage.MELD else 0
        if not opened:
            # Hands that are dealt with a foot are large enough as they start.
            self._rounds = 0 if rules.foot_size else self._rounds - 1
            odd = self._per_player + drawn - len(self.hand)
            if odd < 0:
                raise MisdealError
        their_score = self._rival_score()
        our_feet = self.in_foot + self.partner_in_foot * (self.members - 1)
        ours_due = self.members * self._per_player + drawn - len(self.hand) - odd
        ours_due += our_feet * rules.foot_size
        if opened:
            # A third foot is left in its player's hand, or the melds would overflow a phone.
            held = (self.members - 1) * self._per_player + (our_feet > 2) * rules.foot_size
            self.add_melds(self.ours, self.score, ours_due - held, own=True)
        self.hand += self.odd_cards(odd)
        next_in_foot = self.next_in_foot and rules.foot_size > 0
        late = self.in_foot and rules.foot_size > 0
        if self.theirs or late or rng.chance(0.8 if opened else 0.5):
            cards = rng.between(3, 4 + 3 * self.members)
            self.add_melds(self.theirs, their_score, self._per_player if next_in_foot else cards)
        others: list[Meld] = []
        if rules.sides > 2 and rng.chance(0.5):
            self.add_melds(others, their_score, 0)
        thrown = self._pile(max(pile or rng.between(2, 5 + 2 * self._rounds), rules.smallest_pile))

        next_cards = max(self._hand_beside(self.theirs), len(self.next_holds) + 1)
        next_cards = max(next_cards, next_in_foot * (rules.foot_size + self._rounds))
        hidden = self.members * next_cards - len(self.next_holds)
        hidden += (rules.seats - our_feet - next_in_foot) * rules.foot_size
        hidden += max(ours_due - cards_in(self.ours), (self.members - 1) * _SHORT_HAND)
        # Partner may have picked up a pile.
        hidden += rng.between(0, 4) if opened and self.members > 1 else 0
        hidden += (rules.sides - 2) * self.members * self._hand_beside(others)
        our_threes, their_threes = self.threes(), self.threes()
        position = Position(
            rules,
            in_order(self.hand),
            stage,
            score=self.score,
            ours=tuple(self.ours),
            theirs=tuple(self.theirs),
            others=tuple(others),
            pile=thrown,
            their_score=their_score,
            next_cards=next_cards,
            next_holds=self.next_holds,
            our_threes=our_threes,
            their_threes=their_threes,
            deal=self.number,
        )
        position = self._with_feet(position) if rules.foot_size else position
        stock = len(full_pack(rules.packs)) - len(position.seen) - hidden
        if stock - rules.cards_under_turn_card < _SMALLEST_STOCK:
            raise MisdealError
        return replace(position, stock=stock)

    def _with_feet(self, position: Position) -> Position:
        alone = self.members == 1
        return replace(
            position,
            foot=0 if self.in_foot else None,
            next_foot=0 if self.next_in_foot else None,
            partner_in_foot=alone or self.partner_in_foot,
            their_partner_in_foot=alone,
        )

    @property
    def _per_player(self) -> int:
        """Where two cards are drawn and one is thrown, each turn adds one."""
        return self.rules.hand_size + self._rounds * (self.rules.draw - 1)

    def _hand_beside(self, melds: list[Meld]) -> int:
        if not melds:
            return self._per_player
        least = self._per_player - cards_in(melds) // self.members
        return max(least, _SHORT_HAND) + self.rng.between(0, 3)

    def _rival_score(self) -> int:
        near = self.score + 5 * self.rng.between(-160, 160)
        if not self.score:
            return 0
        return abs(near) if self.rules.deals else min(abs(near), self.rules.target - 5)

    def add_melds(self, melds: list[Meld], score: int, cards: int, *, own: bool = False) -> None:
        """Until they could have opened, and hold that many cards."""
        rules, rng = self.rules, self.rng
        while True:
            points_due = rules.minimum(score, self.number) - points_in(rules, melds)
            pure = any(opening.is_pure(Shape.of(meld)) for meld in melds)
            needs_pure = opening.needs_pure_meld(rules) and not pure
            cards_due = cards - cards_in(melds)
            if melds and points_due <= 0 and cards_due <= 0 and not needs_pure:
                return
            size = rng.between(SHORTEST_MELD, 5) + (cards_due > CANASTA or points_due > 100)
            has_sequence = any(meld.kind is MeldKind.SEQUENCE for meld in melds)
            if rules.sequences and not own and not has_sequence and rng.chance(0.5):
                melds.append(self.sequence(size))
                continue
            wilds = 0 if needs_pure else self._spare_wilds(points_due)
            rank = self._rank_for(melds, size - wilds, dear=points_due > 60)
            melds.append(self.set_of(rank, size, wilds))

    def _spare_wilds(self, points_due: int) -> int:
        """Players spend them on a high opening, and some are always still to come."""
        if sum(card.is_wild for card in self.cards) <= 2 * self.rules.packs:
            return 0
        return self.rng.chance(0.8 if points_due > 60 else 0.3)

    def _rank_for(self, melds: list[Meld], naturals: int, *, dear: bool) -> Rank:
        taken = self.spoken_for | {meld.rank for meld in melds}
        free = [r for r in self.plain_ranks if r not in taken and self.left(r) >= naturals]
        if not free:
            raise MisdealError
        return self.rng.pick([r for r in free if self.rules.values[r] > 5 or not dear] or free)

    def odd_cards(self, count: int) -> Cards:
        """Single cards and pairs, which make no sequence either."""
        rules = self.rules
        barred = self.spoken_for | WILDS | {meld.rank for meld in self.ours}
        drawn: list[Card] = []
        for card in self.cards:
            if len(drawn) >= count:
                break
            if card.rank in barred or rules.is_laid_out(card):
                continue
            paired = sum(other.rank is card.rank for other in drawn) == 2
            if not paired and not (rules.sequences and self._in_a_sequence(card, drawn)):
                drawn.append(card)
        return self._take(tuple(drawn), count)

    def _in_a_sequence(self, card: Card, drawn: list[Card]) -> bool:
        laid = [c for meld in self.ours if meld.kind is MeldKind.SEQUENCE for c in meld.cards]
        return makes_a_sequence(card, [*self.hand, *drawn, *laid])

    def _pile(self, size: int) -> Cards:
        """Players throw what nobody has melded, while there is any."""
        melded = {meld.rank for meld in self.ours + self.theirs}
        seen: Counter[Rank] = Counter()

        def reluctance(card: Card) -> int:
            seen[card.rank] += 1
            return seen[card.rank] // 3 + (card.rank in melded)

        self.cards.sort(key=reluctance)
        thrown = self.draw(size - len(self.buried + self.top), self._throwable)
        self.cards = self.rng.shuffled(self.cards)
        under = self.rng.shuffled(thrown + self.buried)
        # A three that is laid out gets into the pile only as the card that is turned up.
        under.sort(key=lambda card: not self.rules.is_laid_out(card))
        while under and under[0].is_natural and not self._may_start_the_pile(under[0]):
            del under[0]
        return (*under, *self.top)

    def _may_start_the_pile(self, card: Card) -> bool:
        return may_be_thrown(self.rules, card.rank, empty_pile=True, dead=False)

    def _throwable(self, card: Card) -> bool:
        return not (card.is_wild or self.rules.is_laid_out(card) or card.rank in self.spoken_for)

    def threes(self) -> Cards:
        """One side's share of those that have turned up so far."""
        laid_out = self.rules.is_laid_out
        count = sum(self.rng.chance(0.3) for card in self.cards if laid_out(card))
        return in_order(self.draw(count, laid_out))


def cards_in(melds: Iterable[Meld]) -> int:
    return sum(map(len, melds))


def points_in(rules: Rules, melds: Iterable[Meld]) -> int:
    return sum(rules.points(meld.cards) for meld in melds)
