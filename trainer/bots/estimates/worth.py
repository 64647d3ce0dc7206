"""What a hand and its side's melds are worth: their score, and what they are likely to earn."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from math import exp

from trainer.bots.estimates import books, weights
from trainer.bots.estimates.chances import at_least, prospect
from trainer.bots.estimates.foot import ENOUGH_TO_WAIT, Hurry
from trainer.bots.estimates.outlook import Outlook
from trainer.bots.estimates.sequences import sequences_in
from trainer.bots.estimates.special import special_hope
from trainer.engine.cards import ACES_AND_SEVENS, NATURAL_RANKS, THREES, WILDS, Cards, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD, MeldKind, Melds
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import (
    Canastas,
    bars_going_out,
    canastas_lacking,
    canastas_needed,
)
from trainer.engine.rules.melds import (
    NO_MELD,
    Shape,
    has_room,
    has_several_sets,
    is_set,
    is_wild_meld,
    shape_to_join,
    starts_afresh,
    wilds_are_owed,
)
from trainer.engine.rules.opening import needs_pure_meld
from trainer.engine.rules.pile import PAIR
from trainer.engine.scoring import Tally, score
from trainer.engine.scoring.side import holding_penalty
from trainer.engine.scoring.tally import CAUGHT_WITH

# The worth of holding this many cards before the discard, in units of `Style.reserve`.
_RESERVE = (0, 0, 0, 1, 1.7, 2.2, 2.5)
ENOUGH_CARDS = len(_RESERVE) - 1
# How readily a thrown card wins us the pile: with a pair in hand, with a pair of a rank that the
# thrower can see on our table, with one card and perhaps a wild, and by fitting our meld.
_WITH_A_PAIR = 1.3
_WITH_A_SEEN_PAIR = 0.7
_WITH_A_WILD = 0.35
_ONTO_OUR_MELD = 0.7
# The share of a risky discard's cost that a black three in hand saves.
_BLOCKING = 0.06
# Where there is a foot, the share of a turn that a card gains by being on the table.
_SHOWN = 0.25
# For each card of a meld that bars going out: partner must see how near it is to being finished.
_IN_SIGHT = 12


class Worth:
    """The worth is a sum over ranks, so that a lay-down can be chosen rank by rank."""

    def __init__(self, outlook: Outlook, *, opened: bool = True) -> None:
        """A side that has not `opened` looks at the same cards differently."""
        self._opened = opened
        self.outlook = outlook
        self.rules = outlook.rules
        self.style = style = outlook.style
        self.staying = staying = 1 - outlook.ending
        self._frozen = outlook.frozen or not opened
        self._pile = style.pairs * staying * outlook.coming_stake
        if not opened:
            self._pile *= outlook.opening_with_pile(outlook.view.side)
        self._price = books.wild_price(self.rules, style.wild * weights.WILD_MARKUP)
        self._ranks: dict[tuple[Rank, Shape, int], float] = {}
        view = outlook.view
        self.hurry = Hurry(outlook)
        self.showing = staying * style.showing
        self._reserve = staying * style.reserve
        # A hand of more cards than this is worth no more for its size.
        self.enough = ENOUGH_CARDS
        if self.rules.foot_size:
            self.showing = max(self.showing, _SHOWN * self.hurry.turn)
            self._reserve, self.enough = 0, ENOUGH_TO_WAIT
        self._several = has_several_sets(self.rules)
        self.minds_kinds = books.minds_kinds(self.rules)
        wanted = self.minds_kinds and canastas_lacking(self.rules, view.position.ours).wild > 0
        self._wild_book_wanted = staying * wanted * min(1, outlook.turns / 3)
        self._to_our_right = Counter(card.rank for card in outlook.known[view.seat - 1])

    def of(self, hand: Cards, melds: Melds) -> float:
        """For a hand that has yet to discard."""
        hopes, rest = sequences_in(self.outlook, hand, melds)
        held = Counter(card.rank for card in rest)
        in_play = {*held, *(meld.rank for meld in melds)}
        total = sum(
            self.rank(rank, shape_to_join(self.rules, melds, rank), held[rank])
            for rank in NATURAL_RANKS
            if rank in in_play
        )
        total += sum(hope.value + self.meldable(self.rules.points(hope.saved)) for hope in hopes)
        for meld in melds:
            total += self.rules.points(meld.cards) + self.showing * len(meld)
            if meld.kind is MeldKind.SEQUENCE and meld.is_canasta:
                total += self.rules.samba_bonus
            elif starts_afresh(self.rules, len(meld)):
                total += self.book(meld.rank, Shape.of(meld))
        wild_meld = shape_to_join(self.rules, melds, None).size
        total += self.wilds(wild_meld, held[Rank.JOKER], held[Rank.TWO])
        total += self.black_threes(held[Rank.BLACK_THREE])
        total += self.hurry.red_threes(held[Rank.RED_THREE])
        if self.rules.special_hands and not melds:
            total += special_hope(self.outlook, hand)
        return total + self.reserve(len(hand)) + self.standing(melds)

    def one_more(self, rank: Rank, held: Counter[Rank], melds: Melds, step: int = 1) -> float:
        """What another card of this rank adds to a hand, or with a `step` of -1, one fewer."""
        count = held[rank]
        if rank in WILDS:
            laid = shape_to_join(self.rules, melds, None).size
            jokers, twos = held[Rank.JOKER], held[Rank.TWO]
            more = (jokers + step, twos) if rank is Rank.JOKER else (jokers, twos + step)
            return self.wilds(laid, *more) - self.wilds(laid, jokers, twos)
        if rank in THREES:
            threes = self.black_threes if rank is Rank.BLACK_THREE else self.hurry.red_threes
            return threes(count + step) - threes(count)
        shape = shape_to_join(self.rules, melds, rank)
        return self.rank(rank, shape, count + step) - self.rank(rank, shape, count)

    def book(self, rank: Rank | None, shape: Shape) -> int:
        return books.bonus(self.rules, rank, mixed=bool(shape.wilds))

    def rank(self, rank: Rank, laid: Shape, held: int) -> float:
        """A set's bonus or prospects, and the cards of its rank in hand."""
        key = (rank, laid, held)
        if key not in self._ranks:
            self._ranks[key] = self._set(rank, laid, held) + self._held(rank, laid, held)
        return self._ranks[key]

    def _set(self, rank: Rank, laid: Shape, held: int) -> float:
        rules, outlook = self.rules, self.outlook
        special = rank in ACES_AND_SEVENS and not laid.wilds
        bonus = self.book(rank, laid)
        size = laid.size
        if size >= CANASTA:
            return bonus
        failure = -rules.unfinished_aces_or_sevens_penalty if special and size else 0
        if rank in outlook.dead or not size + held:
            return failure
        if self._several and not (special and rules.unfinished_aces_or_sevens_penalty):
            return self._books(rank, laid, held, outlook.unseen[rank], self._price)
        share = outlook.table_share if size else outlook.hand_share
        if special and not size and rules.unfinished_aces_or_sevens_penalty:
            share = outlook.own_share
        room = books.room_for_wilds(rules, rank, laid.wilds)
        mixed = (rules.mixed_canasta_bonus - self._price * short for short in range(1, room + 1))
        cards = size + held + (outlook.partners_hold[rank] if size else 0)
        hope = prospect(cards, outlook.unseen[rank], share, (bonus, *mixed), failure)
        hope *= weights.PATIENCE if hope > 0 else 1
        hope += _IN_SIGHT * size * bars_going_out(rules, rank, laid)
        return self.staying * hope + outlook.ending * failure

    def _books(self, rank: Rank | None, laid: Shape, held: int, unseen: int, wild: float) -> float:
        """What these cards add to the books that the side would make without them."""
        outlook = self.outlook

        def hoped(share: float, shape: Shape, cards: int) -> float:
            hopes = books.Hopes(self.rules, round(share * self.style.foresight, 2), wild)
            cards += outlook.partners_hold[rank] if rank else 0
            return books.books_to_come(hopes, rank, shape, cards, unseen)

        hope = hoped(outlook.table_share if laid.size else outlook.hand_share, laid, held)
        return self.staying * weights.PATIENCE * (hope - hoped(outlook.hand_share, NO_MELD, 0))

    def _held(self, rank: Rank, laid: Shape, held: int) -> float:
        rules, outlook = self.rules, self.outlook
        value = rules.values[rank] * held
        closed = rank in outlook.dead or not has_room(rules, rank, laid)
        if closed:
            total = -value * outlook.ending
        elif laid.size or held >= SHORTEST_MELD:
            total = self.meldable(value)
        else:
            total = value * (self.staying * (0.3 if held == 2 else -0.1) - outlook.ending)
        if not self._opened and held >= PAIR and not closed:
            total += self._towards_opening(rank, held)
        if fine := holding_penalty(rules, rank, held):
            caught = 1 - (0.93 * self.staying) ** (held - CAUGHT_WITH + 1)
            total -= fine * caught
        total += self.hurry.strays(laid, held)
        return total if closed else total + self._pile * self._taking(rank, laid, held)

    def _towards_opening(self, rank: Rank, held: int) -> float:
        rules, view = self.rules, self.outlook.view
        if _shuns_wilds(rules, rank):
            return 0
        share = rules.values[rank] * held / max(50, view.table.minimum(view.side))
        share += 0.2 * (held >= SHORTEST_MELD) * (1 + needs_pure_meld(rules))
        return self.staying * weights.TOWARDS_OPENING * min(1, share)

    def _taking(self, rank: Rank, laid: Shape, held: int) -> float:
        """The chance that the next card thrown to us is of this rank, and wins the pile."""
        outlook = self.outlook
        if self._frozen and not has_room(self.rules, rank, laid, 1 + PAIR):
            return 0
        thrown = outlook.unseen[rank] / outlook.hidden + 0.04 * min(2, self._to_our_right[rank])
        if not laid.size:
            return thrown * (_WITH_A_PAIR if held >= PAIR else _WITH_A_WILD * held)
        if self._frozen:
            return thrown * _WITH_A_SEEN_PAIR * (held >= PAIR)
        return thrown * (_ONTO_OUR_MELD + 0.1 * min(held, PAIR))

    def meldable(self, value: float) -> float:
        """Card values in hand that will be melded if there is time."""
        return value * (0.8 * self.staying - self.outlook.ending)

    def wilds(self, laid: int, jokers: int, twos: int) -> float:
        """The wild cards in hand, and a meld of `laid` wild cards."""
        rules, outlook = self.rules, self.outlook
        held = jokers + twos
        total = self.meldable(rules.values[Rank.JOKER] * jokers + rules.values[Rank.TWO] * twos)
        for_sets = self.staying * self.style.wild * (held - 0.04 * held * (held - 1))
        if laid >= CANASTA:
            return total + for_sets + rules.wild_canasta_bonus
        if not is_wild_meld(rules, SHORTEST_MELD, opening=False):
            return total + for_sets
        total += self._wild_book_wanted * books.towards_a_wild_book(laid, held)
        unseen = outlook.unseen[Rank.JOKER] + outlook.unseen[Rank.TWO]
        if self._several:
            fine = rules.unfinished_wild_meld_penalty * bool(laid) * (0.3 + 0.7 * outlook.ending)
            return total + self._books(None, Shape(0, laid), held, unseen, self.style.wild) - fine
        coming = outlook.partners_hold[Rank.JOKER] + outlook.partners_hold[Rank.TWO]
        share = outlook.wild_share if laid else outlook.own_share
        chance = self.staying * at_least(CANASTA - laid - held - coming, unseen, share)
        # The wild cards yet to come would have been of use elsewhere.
        prize = rules.wild_canasta_bonus * weights.PATIENCE
        prize -= self._price * max(0, CANASTA - laid - held)
        if not laid:
            return total + for_sets + chance * max(0, prize - for_sets)
        failure = -rules.unfinished_wild_meld_penalty + (not wilds_are_owed(rules, laid)) * for_sets
        return total + chance * prize + (1 - chance) * failure

    def black_threes(self, held: int) -> float:
        """Each is a safe discard for a later turn."""
        later = _BLOCKING * self.style.caution * (self.outlook.stake + 2 * weights.PILE_CARD)
        penalty = self.rules.held_black_three_penalty * min(1, self.outlook.ending + 0.1)
        return self.staying * later * min(held, 2) - (penalty + self.hurry.turn) * held

    def reserve(self, cards: int) -> float:
        return self._reserve * _RESERVE[min(cards, self.enough)] + self.hurry.foot(cards)

    def kinds(self, lacking: Canastas) -> float:
        """Where going out takes books of each kind, the worth of those that the side has."""
        return self.staying * books.kinds_made(self.rules, lacking) if self.minds_kinds else 0

    def standing(self, melds: Melds, more_canastas: int = 0) -> float:
        """What hangs on having opened and on the number of canastas, such as the threes."""
        rules, outlook, view = self.rules, self.outlook, self.outlook.view
        canastas = sum(meld.is_canasta for meld in melds) + more_canastas
        threes = view.table.threes[view.side]
        red = sum(three.is_red for three in threes)
        opened = bool(melds or more_canastas)
        now, then = (
            threes_worth(rules, red, len(threes) - red, count, is_open)
            for count, is_open in ((canastas, opened), (canastas + 1, True))
        )
        stuck = outlook.ending + self.staying * exp(-outlook.turns / 4)
        total = stuck * now + (1 - stuck) * then
        if rules.melds_minus_without_canasta and not canastas:
            total -= 2 * stuck * sum(rules.points(meld.cards) for meld in melds)
        total += self.staying * weights.OPENED * opened
        if self.minds_kinds:
            return total + self.kinds(canastas_lacking(rules, melds))
        needed = min(canastas, canastas_needed(rules).total)
        return total + self.staying * weights.NEEDED_CANASTA * needed


@lru_cache(maxsize=4_096)
def threes_worth(rules: Rules, red: int, black: int, canastas: int, opened: bool) -> int:
    bare = Tally(mixed_canastas=canastas, melded_points=int(opened))
    full = replace(bare, red_threes=red, black_threes=black)
    return score(rules, full).total - score(rules, bare).total


@lru_cache(maxsize=1_024)
def _shuns_wilds(rules: Rules, rank: Rank) -> bool:
    """Whether a pair of this rank, unlike most, can't open with a wild card."""
    return is_set(rules, Rank.KING, Shape(PAIR, 1)) and not is_set(rules, rank, Shape(PAIR, 1))
