"""All that a seat can see beyond its own hand and melds, as counts. Only two sides are seen."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trainer.bots.estimates import books
from trainer.bots.estimates.worth import threes_worth
from trainer.bots.master.encoder import FLAG, Knots, Numbers, numbers, upto
from trainer.bots.master.hand_features import AT, IN_RANK, PLACE, by_rank, count, hand_features_for
from trainer.bots.master.recent_play import recent_play
from trainer.engine.cards import NATURAL_RANKS, RANKS, Card, Rank, full_pack
from trainer.engine.game import View
from trainer.engine.melds import SHORTEST_MELD, Meld
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules import pile
from trainer.engine.rules.going_out import bars_going_out, canastas_needed, waits_for_partner
from trainer.engine.rules.melds import Shape, is_set, is_wild_meld, set_faults
from trainer.engine.rules.stock import is_last_discard

_LATELY = (0, 0.5, 1)
_CARDS = (0, 1, 2, 3, 4, 6, 9, 13, 20, 35)
_NEVER = 3
_NATURALS = len(NATURAL_RANKS)
_BLACK, _RED, _JOKER, _TWO = (
    PLACE[rank] for rank in (Rank.BLACK_THREE, Rank.RED_THREE, Rank.JOKER, Rank.TWO)
)

# For each natural rank. `needed` is how many the next player must hold to take it from the pile.
RANK_FACTS: Knots = {
    "value": (5, 10, 20),
    "bonus": (500, 2500),
    "takes_wilds": FLAG,
    "unseen": (0, 1, 2, 3, 4, 6, 10, 20),
    "in_pile": (0, 1, 2, 3, 4, 7),
    "their_laid": (0, 3, 4, 5, 6, 7),
    "their_wilds": (0, 1, 3),
    "their_canastas": upto(2),
    "needed": upto(_NEVER),
    "next_known": (0, 1, 2, 4),
    "partner_known": (0, 1, 2, 4),
    "last_known": (0, 1, 2, 4),
    "last_threw": _LATELY,
    "partner_passed": FLAG,
}
# These too bear on what the others hold.
RANK_SIGNS: Knots = {
    "next_share": (0, 0.25, 0.5, 1, 2, 4),
    "partner_share": (0, 0.5, 1, 4),
    "our_laid": (0, 3, 6, 7),
    "next_threw": (0, 0.3, 0.6, 0.8, 1),
    "next_passed": (0, 0.3, 0.6, 0.8, 1),
    "next_passed_unopened": _LATELY,
    "next_laid": _LATELY,
    "partner_threw": _LATELY,
    "partner_laid": _LATELY,
    "we_threw": FLAG,
}
# The `last` player is the one who throws to this seat. `takeable` is the size of a claim.
TABLE_FACTS: Knots = {
    "always": FLAG,
    "rounds": (0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 8, 12, 20),
    "pile": (0, 1, 2, 4, 7, 12, 20, 40),
    "pile_wilds": (0, 1, 2, 5),
    "pile_black": (0, 1, 4),
    "pile_red": (0, 1, 4),
    "frozen": FLAG,
    "next_cards": _CARDS,
    "partner_cards": _CARDS,
    "last_cards": _CARDS,
    "next_hidden": (0, 3, 8, 16),
    "next_wilds": (0, 1, 4),
    "partner_wilds": (0, 1, 4),
    "last_wilds": (0, 1, 4),
    "unseen_wilds": (0, 2, 5, 12, 30),
    "unseen_black": (0, 4, 10),
    "unseen_red": (0, 4, 10),
    "own_foot": FLAG,
    "next_foot": FLAG,
    "partner_foot": FLAG,
    "last_foot": FLAG,
    "next_melded": FLAG,
    "partner_melded": FLAG,
    "our_minimum": (15, 50, 90, 125, 180),
    "their_minimum": (15, 50, 90, 125, 180),
    "our_threes": (0, 400, 2000),
    "their_threes": (0, 400, 2000),
    "their_melds": (0, 1, 3, 6, 12),
    "their_banked": (0, 200, 1000, 3000, 8000),
    "their_wilds_laid": (0, 4, 12),
    "their_wild_meld": (0, 3, 5, 6, 7),
    "their_canastas": (-5, -2, -1, 0, 1, 4),
    "their_natural": (-2, -1, 0, 3),
    "their_mixed": (-2, -1, 0, 3),
    "their_wild": (-1, 0, 1),
    "their_last_chance": FLAG,
    # What tells apart the tables that share a network.
    "has_partner": FLAG,
    "draw": (1, 2),
    "canastas_needed": (1, 2, 5),
    "natural_needed": FLAG,
    "room_for_wilds": (2, 3),
    "early_wilds": FLAG,
    "two_and_two": FLAG,
    "wild_melds": FLAG,
    "unfinished_bars": FLAG,
    "waits_for_partner": FLAG,
    "special_hands": FLAG,
    "stock_ends_deal": upto(2),
}
_THEIRS = ("melds", "banked", "wilds_laid", "wild_meld", "canastas", "natural", "mixed", "wild")


class TableFeatures(NamedTuple):
    # A row for each natural rank, of `RANK_FACTS` and `RANK_SIGNS`; and the `TABLE_FACTS`.
    ranks: Numbers
    table: Numbers


def table_features(view: View, position: Position) -> TableFeatures:
    """`position` gives the pile, which a claim may have taken since."""
    table, rules, seat = view.table, position.rules, view.seat
    fixed, features = _fixed(rules), hand_features_for(rules)
    following, last = table.left_of(seat), (seat - 1) % len(view.counts)
    partner, paired = table.partner_of(seat), rules.has_partner
    known = [count(cards) for cards in table.known]
    known[seat] = [0] * len(RANKS)
    seen = map(sum, zip(count(view.hand + table.cards), *known, strict=True))
    unseen = [every - gone for every, gone in zip(fixed.pack, seen, strict=True)]
    hidden = [view.counts[other] - sum(known[other]) for other in (following, partner)]
    next_share, partner_share = (cards / max(1, sum(unseen)) for cards in hidden)
    in_pile = count(position.pile[fixed.takeable :])
    frozen = pile.pair_only(rules, position.pile)
    recent = recent_play(view)
    theirs = features.table(position.theirs)
    of_theirs = dict(zip(IN_RANK, by_rank(theirs).T.tolist(), strict=True))
    their_side, their_whole = table.side_of(following), theirs.tolist()
    takes = [
        _needed(rules, rank, int(laid), int(wilds), frozen or not position.theirs)
        for rank, laid, wilds in zip(
            NATURAL_RANKS, of_theirs["laid"], of_theirs["laid_wilds"], strict=True
        )
    ]
    for rank in position.dead_ranks:
        takes[PLACE[rank]] = _NEVER

    ranks = {
        **fixed.ranks,
        "unseen": unseen,
        "in_pile": in_pile,
        "their_laid": of_theirs["laid"],
        "their_wilds": of_theirs["laid_wilds"],
        "their_canastas": count(m.cards[0] for m in position.theirs if m.is_canasta),
        "needed": takes,
        "next_known": known[following],
        "partner_known": known[partner],
        "last_known": known[last],
        "last_threw": recent.threw[last],
        "partner_passed": recent.passed[partner],
        "next_share": [next_share * cards for cards in unseen],
        "partner_share": [paired * partner_share * cards for cards in unseen],
        "our_laid": by_rank(features.table(view.position.ours))[:, IN_RANK["laid"]].tolist(),
        "next_threw": recent.threw[following],
        "next_passed": recent.passed[following],
        "next_passed_unopened": recent.passed_unopened[following],
        "next_laid": recent.laid[following],
        "partner_threw": recent.threw[partner],
        "partner_laid": recent.laid[partner],
        "we_threw": recent.threw[seat],
    }
    facts = {
        **fixed.table,
        **{f"their_{name}": their_whole[AT[name]] for name in _THEIRS},
        "rounds": view.stock / fixed.round,
        "pile": len(position.pile),
        "pile_wilds": _wilds(in_pile),
        "pile_black": in_pile[_BLACK],
        "pile_red": in_pile[_RED],
        "frozen": frozen,
        "next_cards": view.counts[following],
        "partner_cards": paired * view.counts[partner],
        "last_cards": view.counts[last],
        "next_hidden": hidden[0],
        "next_wilds": _wilds(known[following]),
        "partner_wilds": _wilds(known[partner]),
        "last_wilds": _wilds(known[last]),
        "unseen_wilds": _wilds(unseen),
        "unseen_black": unseen[_BLACK],
        "unseen_red": unseen[_RED],
        "own_foot": table.feet[seat],
        "next_foot": table.feet[following],
        "partner_foot": paired * table.feet[partner],
        "last_foot": table.feet[last],
        "next_melded": table.melded[following],
        "partner_melded": paired * table.melded[partner],
        "our_minimum": view.position.minimum,
        "their_minimum": 0 if position.theirs else table.minimum(their_side),
        "our_threes": _threes(rules, *count(position.our_threes)[_BLACK : _RED + 1]),
        "their_threes": _threes(rules, *count(position.their_threes)[_BLACK : _RED + 1]),
        "their_last_chance": table.last_chance[following] or table.last_chance[last],
    }
    columns = [ranks[name][:_NATURALS] for name in (*RANK_FACTS, *RANK_SIGNS)]
    return TableFeatures(
        np.ascontiguousarray(numbers(columns).T), numbers([facts[n] for n in TABLE_FACTS])
    )


def _wilds(counts: list[int]) -> int:
    return counts[_JOKER] + counts[_TWO]


class _Fixed(NamedTuple):
    """What the rules alone decide."""

    pack: list[int]
    # The cards drawn in a round, and where in the pile the next claim would start.
    round: int
    takeable: int
    ranks: dict[str, list[int]]
    table: dict[str, int]


@lru_cache(maxsize=64)
def _fixed(rules: Rules) -> _Fixed:
    king, short = Rank.KING, Shape(SHORTEST_MELD)
    pack = full_pack(rules.packs)
    ranks = {
        "value": [rules.values[rank] for rank in NATURAL_RANKS],
        "bonus": [books.bonus(rules, rank, mixed=False) for rank in NATURAL_RANKS],
        "takes_wilds": [int(is_set(rules, rank, Shape(4, 1))) for rank in NATURAL_RANKS],
    }
    table = {
        "always": 1,
        "has_partner": rules.has_partner,
        "draw": rules.draw,
        "canastas_needed": canastas_needed(rules).total,
        "natural_needed": canastas_needed(rules).natural,
        "room_for_wilds": books.room_for_wilds(rules, king, 0),
        "early_wilds": not any(set_faults(rules, king, short, Shape(3, 1), opening=False)),
        "two_and_two": is_set(rules, king, Shape(2, 2)),
        "wild_melds": is_wild_meld(rules, SHORTEST_MELD, opening=False),
        "unfinished_bars": bars_going_out(rules, Rank.SEVEN, short),
        "waits_for_partner": waits_for_partner(rules),
        "special_hands": rules.special_hands,
        "stock_ends_deal": is_last_discard(rules, 0) + is_last_discard(rules, 0, claimed=True),
    }
    takeable = -pile.pick_up(rules, pack).taken
    return _Fixed(count(pack), rules.seats * rules.draw, takeable, ranks, table)


@lru_cache(maxsize=8_192)
def _needed(rules: Rules, rank: Rank, laid: int, wilds: int, frozen: bool) -> int:
    """Asked of the engine for a side that has opened, with this meld and one other."""
    other = Card(Rank.KING if rank is Rank.QUEEN else Rank.QUEEN)
    cards = ([other] * SHORTEST_MELD, [Card(rank)] * (laid - wilds) + [Card(Rank.TWO)] * wilds)
    melds = tuple(Meld.of(meld) for meld in cards if meld)
    under = Card(Rank.TWO) if frozen else other
    needed = pile.fewest_naturals(Position(rules, (), Stage.DRAW, ours=melds, pile=(under,)), rank)
    return _NEVER if needed is None else min(needed, _NEVER)


def _threes(rules: Rules, black: int, red: int) -> int:
    """What they bring to a side that has its canastas."""
    return threes_worth(rules, red, black, canastas=2, opened=True)
