"""Hypothesis strategies for rules, positions and plays.

Each builds a sound value piece by piece and leaves out a piece that doesn't fit, so nothing is
filtered, and any piece can be shrunk away. In a list of choices the first is the simplest, and
one that is repeated is likelier.
"""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from hypothesis import strategies as st

from trainer.engine.cards import NATURAL_RANKS, SUITS, Card, Rank, full_pack, suits_of
from trainer.engine.contradictions import contradictions
from trainer.engine.hand_shapes import SpecialHandRule
from trainer.engine.impossibilities import impossibilities
from trainer.engine.melds import CANASTA, Meld, MeldKind
from trainer.engine.options import Options
from trainer.engine.play import Group, Play
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import OPTIONS, Rules
from trainer.engine.rules import pile
from trainer.formats.positions import write_play, write_position
from trainer.rulebooks import shipped


# Typed, since False equals 0.
@lru_cache(maxsize=None, typed=True)
def _one_of(*choices):
    return st.sampled_from(choices)


def _chance(tenths):
    """True so many times in ten. Shrinks to False."""
    return st.sampled_from([False] * (10 - tenths) + [True] * tenths)


_SOMETIMES, _OFTEN, _MOSTLY = _chance(2), _chance(5), _chance(8)


# Rules


@cache
def option_values(option):
    """What the option's type allows, and most often something like a shipped value."""
    usual = []
    for book in shipped().values():
        if (value := getattr(book.options, option)) not in usual:
            usual.append(value)
    return _values(get_type_hints(Options, include_extras=True)[option], usual)


def _values(kind, usual, limits=()):
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _values(parts[0], usual, [*limits, *parts[1].metadata])
    if origin in (Union, UnionType):
        return st.one_of([_values(part, usual, limits) for part in parts])
    if origin is Literal or kind in (bool, NoneType):
        return st.from_type(kind)
    if kind is SpecialHandRule:
        return st.sampled_from(shipped()["league"].options.special_hand_list)

    def limit(name, otherwise=None):
        return next((getattr(one, name) for one in limits if hasattr(one, name)), otherwise)

    if kind is int:
        low, high = limit("ge"), limit("le")
        top = max(filter(None, usual), default=high)
        near = range(low, min(high, top) + 1, 5 if top > 20 else 1)
        return st.sampled_from(near) | st.integers(low, high)
    if origin is tuple:
        each = _values(parts[0], [one for some in usual for one in some])
        return st.lists(each, max_size=min(limit("max_length", 3), 5)).map(tuple)
    if origin is dict:
        keys = _values(parts[0], [key for table in usual for key in table])
        figures = _values(parts[1], [figure for table in usual for figure in table.values()])
        same_keys = st.fixed_dictionaries(dict.fromkeys(usual[0], figures))
        return same_keys | st.dictionaries(keys, figures, max_size=3)
    raise TypeError(f"No strategy for an option of type {kind}")


@st.composite
def printed_rules(draw, books=None, players=None):
    """A shipped rulebook, or one of those named, by default for any number of players."""
    book = shipped()[draw(_one_of(*(books or sorted(shipped(), key="classic".__ne__))))]
    return book.rules(players or draw(_one_of(book.usual_players, *book.players)))


@st.composite
def _change(draw):
    option = draw(_one_of(*OPTIONS))
    is_switch = Options.model_fields[option].annotation is bool
    return option, None if is_switch else draw(option_values(option))


_CHANGES = st.lists(_change(), max_size=12)


@st.composite
def house_rules(draw, books=None, players=None, **fixed):
    """`printed_rules` with some options changed. `fixed` options always have the value given."""
    rules = draw(printed_rules(books, players))
    rules = rules.changed(**fixed) if fixed else rules
    # One list would seldom be long enough for two given options to meet.
    for option, value in [change for _ in range(3) for change in draw(_CHANGES)]:
        now = getattr(rules, option)
        changed = rules.changed(**{option: not now if isinstance(now, bool) else value} | fixed)
        if not any(contradictions(changed)):
            rules = changed
    return rules


# Positions

_RANKS = (*NATURAL_RANKS, *[Rank.ACE, Rank.SEVEN] * 2)


class _Dealer:
    """Hands out the cards of a pack, most of them related to those that it has given already."""

    def __init__(self, draw, rules):
        self.draw, self.rules = draw, rules
        self.left = Counter(full_pack(rules.packs))
        # Ranks of which more would make a meld, and cards that would extend a sequence.
        self.ranks, self.ends = [], []

    def pick(self, *choices):
        return self.draw(_one_of(*choices))

    def take(self, cards):
        """Those that the pack still has."""
        taken = []
        for card in cards:
            if self.left[card]:
                self.left[card] -= 1
                taken.append(card)
        return taken

    def of_rank(self, rank, count):
        suits, taken = suits_of(rank) or ("",), []
        if self.rules.sequences and rank in NATURAL_RANKS:
            first = self.pick(*SUITS)
            suits = sorted(suits, key=first.__ne__)
        for _ in range(count):
            taken += self.take([max((Card(rank, suit) for suit in suits), key=self.left.get)])
        return taken

    def rank(self, again):
        if self.ranks and self.draw(again):
            return self.draw(st.sampled_from(self.ranks))
        self.ranks.append(self.pick(*_RANKS))
        return self.ranks[-1]

    def wilds(self, count):
        ranks = [self.pick(Rank.TWO, Rank.TWO, Rank.JOKER) for _ in range(count)]
        return [card for rank in ranks for card in self.of_rank(rank, 1)]

    def sequence(self, size):
        suit, high = self.pick("s", "s", "s", "h"), self.pick(*range(12 - size))
        cards = [Card(rank, suit) for rank in NATURAL_RANKS[high : high + size]]
        ends = [NATURAL_RANKS[n] for n in (high - 1, high + size) if 0 <= n < 11]
        self.ends += [Card(rank, suit) for rank in ends]
        self.ranks.append(self.draw(st.sampled_from([cards[0].rank, *ends])))
        return self.take(cards)

    def books_to_go_out(self):
        """The kind, size and wild cards of each that is needed. Some are a card short."""
        rules = self.rules
        books = [(MeldKind.SET, 0)] * rules.natural_canastas_to_go_out
        books += [(MeldKind.SET, 1)] * rules.mixed_canastas_to_go_out
        books += [(MeldKind.WILD, 0)] * rules.wild_canastas_to_go_out
        books += [(MeldKind.SET, 0)] * (rules.canastas_to_go_out - len(books))
        return [(kind, CANASTA - self.draw(_SOMETIMES), wilds) for kind, wilds in books[:5]]

    def melds(self, count, books=()):
        kinds = [MeldKind.SET] * 3 + [MeldKind.SEQUENCE] * 2 * self.rules.sequences
        kinds += [MeldKind.WILD] * 2 * (self.rules.wild_melds != "never")
        melds, again = [], _OFTEN if self.rules.several_sets else _SOMETIMES
        for meant in [*books, *[None] * count]:
            kind, size, wilds = meant or (
                self.pick(*kinds),
                self.pick(3, 4, 5, 6, 6, 6, 7, 7, 7),
                self.pick(0, 0, 0, 1, 2, 3),
            )
            if kind is MeldKind.SET:
                wilds = min(wilds, size - 2)
                cards = self.of_rank(self.rank(again), size - wilds) + self.wilds(wilds)
            else:
                cards = self.wilds(size) if kind is MeldKind.WILD else self.sequence(size)
            # Where the rules forbid its wild cards, a set may do without them.
            for kept in (cards, [card for card in cards if not card.is_wild]):
                if kept and self._fits(Meld.of(kept), melds):
                    melds.append(Meld.of(kept))
                    break
            else:
                kept = []
            self.left.update(Counter(cards) - Counter(kept))
        return tuple(melds)

    def _fits(self, meld, melds):
        twin = any((meld.kind, meld.rank) == (other.kind, other.rank) for other in melds)
        if twin and meld.kind is not MeldKind.SEQUENCE and not self.rules.several_sets:
            return False
        return not impossibilities(Position(self.rules, (), ours=(*melds, meld)))

    def card(self):
        kind = self.pick(*["natural"] * 5, "wild", "wild", *["end"] * 3 * bool(self.ends))
        if kind == "end":
            return self.take([self.draw(st.sampled_from(self.ends))])
        return self.wilds(1) if kind == "wild" else self.of_rank(self.rank(_MOSTLY), 1)

    def clump(self, opened):
        """A few cards that belong together."""
        kinds = ["set"] * 6 + ["wilds"] * 2 + ["threes"]
        kinds += ["card"] * 8 + ["wilds"] if opened else ["card", *["mixed"] * 5]
        match self.pick(*kinds, *["sequence"] * 4 * self.rules.sequences):
            case "set":
                size = self.pick(1, 2, 3, 3, 3, 3, 4, 5, 6, 7)
                return self.of_rank(self.rank(_SOMETIMES), size)
            case "mixed":
                return self.of_rank(self.rank(_SOMETIMES), 2) + self.wilds(self.pick(1, 1, 2))
            case "wilds":
                return self.wilds(self.pick(1, 1, 2, 3))
            case "threes":
                return self.of_rank(Rank.BLACK_THREE, self.pick(1, 3, 3, 4))
            case "sequence":
                return self.sequence(self.pick(2, 3, 3, 4, 5, 7))
        return self.card()

    def hand(self, opened, top, min_cards, max_cards, max_wild_cards):
        """`top` is a card to be claimed, if there is one."""
        cards = []
        if top:
            counts = (0, 0, 1, 2, 2, 2, 3) if opened else (0, 1, 2, 2, 2, 2, 2, 3, 4, 6)
            if not pile.blocks(self.rules, top.rank):
                cards += self.of_rank(top.rank, self.pick(*counts))
        clumps = self.pick(1, 1, 1, 2, 2, 3, 4) if opened else self.pick(1, 2, 2, 3, 3, 4, 4, 5)
        clumps = clumps * (1 + max_cards // 12) - bool(cards)
        cards += [card for _ in range(clumps) for card in self.clump(opened)]
        hand = []
        for card in cards:
            if len(hand) < max_cards and sum(c.is_wild for c in (*hand, card)) <= max_wild_cards:
                hand.append(card)
            else:
                self.left[card] += 1
        while len(hand) < min_cards:
            more = self.of_rank(self.rank(_MOSTLY), 1)
            hand += more or self.take([next(card for card in +self.left if card.is_natural)])
        return tuple(hand)

    def pile(self):
        kinds = [*["natural"] * 24, *["any"] * (8 if self.ends else 1), "red three", "blocked"]
        kind = self.pick(*kinds, *["wild"] * 8 * self.rules.wild_pair_takes_pile)
        if kind == "blocked":
            return tuple(self.of_rank(Rank.BLACK_THREE, self.pick(0, 1)))
        if kind == "wild":
            top = self.wilds(1)
        else:
            top = self.card() if kind == "any" else self.of_rank(self.rank(_OFTEN), 1)
        under = [card for _ in range(self.pick(0, 0, 0, 1, 1, 1, 2, 4)) for card in self.card()]
        return (*self.of_rank(Rank.RED_THREE, kind == "red three"), *under, *top)


@st.composite
def positions(draw, rules=None, stage=None, min_cards=1, max_cards=9, max_wild_cards=3):
    """Possible positions, mostly at the edges where rules bite. `rules` may be a strategy.

    The limits are on the hand, and their defaults suit the brute force.
    """
    if not isinstance(rules, Rules):
        rules = draw(house_rules() if rules is None else rules)
    stage = stage or draw(_one_of(Stage.MELD, Stage.DRAW))
    dealer = _Dealer(draw, rules)
    melds = dealer.pick(0, 0, 0, 0, 1, 1, 2, 2, 3, 4)
    near_the_end = melds and draw(_OFTEN)
    ours = (
        dealer.melds(melds // 2, dealer.books_to_go_out()) if near_the_end else dealer.melds(melds)
    )
    drawn = stage is Stage.MELD
    thrown = dealer.pile() if not drawn or draw(_OFTEN) else ()
    top = thrown[-1] if thrown and not drawn else None
    melded = False if ours and rules.has_partner and draw(_SOMETIMES) else None
    if ours and melded is None:
        max_cards = max(min_cards, max_cards - max_cards // 3)
    hand = dealer.hand(bool(ours), top, min_cards, max_cards, max_wild_cards)
    theirs = dealer.melds(dealer.pick(0, 0, 0, 1, 2))

    scores = [0, -5, *rules.minimums]
    tightest = min(scores, key=lambda score: abs(rules.minimum(score) - rules.points(hand)))
    in_foot = rules.foot_size and draw(_MOSTLY if near_the_end else _SOMETIMES)
    return Position(
        rules,
        hand,
        stage,
        score=draw(st.sampled_from([0, -5, -5, tightest, tightest, max(scores)])),
        ours=ours,
        theirs=theirs,
        pile=thrown,
        melded=melded,
        partner_says=dealer.pick(*[None] * 6, True, False),
        stock=dealer.pick(None, None, 0),
        deal=dealer.pick(1, *range(1, rules.deals + 1)) if rules.deals else 1,
        foot=0 if in_foot else None,
        partner_in_foot=not (rules.partner_must_be_in_foot and draw(_SOMETIMES)),
        may_discard=not drawn or dealer.pick(*[True] * 19, False),
    )


@st.composite
def positions_before_a_discard(draw, rules=None, hidden=(0, 1)):
    """The next player is near to taking the pile. `hidden`: how many of their cards are unknown."""
    next_player = draw(positions(rules, Stage.DRAW))
    rules, unknown = next_player.rules, draw(_one_of(*hidden))
    known = next_player.hand[: max(0, len(next_player.hand) - unknown)]
    dealer = _Dealer(draw, rules)
    dealer.take(next_player.seen)
    spare = [card for card in +dealer.left if card.is_natural]
    return Position(
        rules,
        (
            *(card for card in next_player.pile[-1:] if not rules.is_laid_out(card)),
            draw(st.sampled_from(spare)),
        ),
        ours=next_player.theirs,
        theirs=next_player.ours,
        pile=next_player.pile[:-1],
        their_score=next_player.score,
        next_holds=known,
        next_cards=len(known) + unknown,
        deal=next_player.deal,
        next_foot=next_player.foot,
        their_partner_in_foot=next_player.partner_in_foot,
    )


# Plays


@st.composite
def tried_plays(draw, position, discard=None):
    """What a learner might try with the cards held: often nearly legal, and sometimes nonsense.

    `discard` says whether it ends with one. By default some do.
    """
    claiming = position.stage is Stage.DRAW
    top = position.pile[-1:] if claiming else ()
    laid = [*top, *(card for card in position.hand if draw(_MOSTLY))]
    # A group is known by the rank, suit or meld that its cards share.
    groups = {}
    for card in sorted(laid, key=lambda card: card.is_wild):
        if card.is_wild or draw(_one_of(*[False] * 19, True)):
            places = [*groups, *position.ours, "apart"]
        elif position.rules.sequences:
            sequences = [meld for meld in position.ours if meld.kind is MeldKind.SEQUENCE]
            places = [card.rank, card.rank, card.suit, *sequences]
        else:
            places = [card.rank] * 3 + [(card.rank, "another")] * position.rules.several_sets
        groups.setdefault(draw(st.sampled_from(places)), []).append(card)
    made = tuple(
        Group(tuple(cards), place.cards if isinstance(place, Meld) else ())
        for place, cards in groups.items()
    )
    play = Play(claim=made) if claiming else Play(lay=made)
    if position.hand and (draw(_OFTEN) if discard is None else discard):
        kept = Counter(position.hand + top) - Counter(laid)
        return replace(play, discard=draw(st.sampled_from([*kept, position.hand[0]])))
    return play


# How a failing example is printed


def _call(name, keys, *first):
    return f"{name}({', '.join([*first, *(f'{key}={value!r}' for key, value in keys.items())])})"


def _show_rules(rules):
    printed = dict(rules.book.rules(rules.players))
    changes = {name: getattr(rules, name) for name in OPTIONS}
    changes = {name: value for name, value in changes.items() if value != printed[name]}
    return _call("rules", changes, repr(rules.book.id), str(rules.players))


def _show_position(position):
    keys = {k: v for k, v in write_position(position).items() if k not in ("rules", "players")}
    return _call("position", keys, _show_rules(position.rules))


def _printed_by(show):
    return lambda value, printer, _: printer.text(show(value))


Rules._repr_pretty_ = _printed_by(_show_rules)
Position._repr_pretty_ = _printed_by(_show_position)
Play._repr_pretty_ = _printed_by(lambda play: _call("play", write_play(play)))
