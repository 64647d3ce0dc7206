"""Whether a side could end a deal so, given as cards or as a tally."""

from collections.abc import Iterator, Sequence

from trainer.engine.cards import VALUES, WILDS, Rank, copies, full_pack
from trainer.engine.impossibilities import Impossibility, beyond_the_packs, forbidden_melds
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import (
    canastas_lacking,
    canastas_needed,
    melds_to_finish,
    waits_for_partner,
)
from trainer.engine.rules.melds import has_several_sets
from trainer.engine.rules.special_hands import special_hand_named
from trainer.engine.rules.stock import may_meld_after_last_three
from trainer.engine.scoring.side import Side, tally_of
from trainer.engine.scoring.tally import (
    UNFINISHED_WILDS,
    WILD_CANASTAS,
    Entry,
    Tally,
    entries,
    hands_a_side,
    most_canastas,
)

_CHEAPEST_CARD = VALUES[Rank.FOUR]


def side_impossibilities(side: Side) -> tuple[Impossibility, ...]:
    """Each is blamed on a field of the side."""
    rules = side.rules
    held = tuple(card for hand in side.hands for card in hand)
    melded = tuple(card for meld in side.ours for card in meld.cards)
    waiting = tuple(card for foot in side.feet for card in foot)
    places = {"ours": melded, "threes": side.threes, "hands": held, "feet": waiting}
    found = [
        *beyond_the_packs(rules, places),
        *_feet(side),
        *forbidden_melds(
            rules, "ours", side.ours, gone_out=side.went_out or _could_have_emptied_a_hand(side)
        ),
    ]
    if wrong := tuple(card for card in side.threes if not rules.is_laid_out(card)):
        found.append(Impossibility("threes", "not-laid-out", wrong))
    partners = hands_a_side(rules)
    if len(side.hands) > partners:
        found.append(Impossibility("hands", "too-many-hands", have=len(side.hands), most=partners))
    elif side.went_out and sum(map(bool, side.hands)) == partners:
        found.append(Impossibility("went_out", "no-empty-hand"))
    red = sum(card.rank is Rank.RED_THREE for card in held)
    if side.excused_threes > red:
        found.append(Impossibility("excused_threes", "not-held", (), side.excused_threes, red))
    if side.concealed and not side.went_out:
        found.append(Impossibility("concealed", "concealed-but-not-out"))
    if side.went_out and melds_to_finish(rules, side.ours):
        found.append(Impossibility("went_out", "out-with-unfinished"))
    return tuple(found or _ending(rules, tally_of(side)))


def _could_have_emptied_a_hand(side: Side) -> bool:
    """After the stock's last three, when black threes may be melded but nobody goes out."""
    rules = side.rules
    emptied = sum(map(bool, side.hands)) < hands_a_side(rules)
    ready = not canastas_lacking(rules, side.ours).total
    return may_meld_after_last_three(rules) and bool(side.threes) and emptied and ready


def _feet(side: Side) -> Iterator[Impossibility]:
    rules, partners = side.rules, hands_a_side(side.rules)
    sizes = [len(foot) for foot in side.feet if foot]
    if not sizes:
        return
    if not rules.foot_size:
        yield Impossibility("feet", "no-feet")
    elif len(sizes) > partners:
        yield Impossibility("feet", "too-many-feet", have=len(sizes), most=partners)
    elif max(sizes) > rules.foot_size:
        yield Impossibility("feet", "foot-too-big", have=max(sizes), most=rules.foot_size)
    elif side.went_out and len(sizes) == partners:
        yield Impossibility("went_out", "out-before-foot")
    elif side.went_out and waits_for_partner(rules):
        yield Impossibility("went_out", "out-before-partner")


def tally_impossibilities(rules: Rules, tallies: Sequence[Tally]) -> tuple[Impossibility, ...]:
    """For the sides of one deal, or for just one. Each is blamed on an `Entry`."""
    found = [found for tally in tallies for found in _one_side(rules, tally)]
    if sum(tally.went_out or bool(tally.special_hand) for tally in tallies) > 1:
        found.append(Impossibility(Entry.WENT_OUT, "two-sides-out"))
    for rank, laid, held in (
        (Rank.RED_THREE, Entry.RED_THREES, Entry.HELD_RED_THREES),
        (Rank.BLACK_THREE, Entry.BLACK_THREES, Entry.HELD_BLACK_THREES),
    ):
        have = sum(tally.count(laid) + tally.count(held) for tally in tallies)
        most = copies(rank, rules.packs)
        if have > most and not any(other.key in (laid, held) for other in found):
            found.append(Impossibility(laid, "too-many-threes", have=have, most=most))
    return tuple(dict.fromkeys(found or _canastas_in_all(rules, tallies)))


def _canastas_in_all(rules: Rules, tallies: Sequence[Tally]) -> Iterator[Impossibility]:
    have = sum(tally.canastas(rules).total for tally in tallies)
    most = sum(not card.is_three for card in full_pack(rules.packs)) // CANASTA
    if has_several_sets(rules) and have > most:
        yield Impossibility(Entry.NATURAL_CANASTAS, "too-many-canastas", have=have, most=most)


def _one_side(rules: Rules, tally: Tally) -> Iterator[Impossibility]:
    for entry, most in entries(rules).items():
        if not 0 <= tally.count(entry) <= most:
            yield Impossibility(entry, "out-of-range", have=tally.count(entry), most=most)
    for entry in (Entry.MELDED_POINTS, Entry.HELD_POINTS):
        if tally.count(entry) % _CHEAPEST_CARD:
            yield Impossibility(entry, "odd-points", have=tally.count(entry), most=_CHEAPEST_CARD)
    fewest = tally.canastas(rules).total * CANASTA * _CHEAPEST_CARD
    if 0 <= tally.melded_points < fewest:
        yield Impossibility(Entry.MELDED_POINTS, "too-few-points", (), tally.melded_points, fewest)
    yield from _wild_melds(rules, tally)
    if tally.draws_out_of_turn_kept > tally.draws_out_of_turn:
        yield Impossibility(Entry.DRAWS_OUT_OF_TURN_KEPT, "kept-but-not-drawn")
    if tally.concealed and not tally.went_out:
        yield Impossibility(Entry.CONCEALED, "concealed-but-not-out")
    yield from _ending(rules, tally)


def _wild_melds(rules: Rules, tally: Tally) -> Iterator[Impossibility]:
    finished, begun = (sum(map(tally.count, kinds)) for kinds in (WILD_CANASTAS, UNFINISHED_WILDS))
    most = most_canastas(rules, *WILDS)
    if not has_several_sets(rules):
        if finished + begun > 1:
            yield Impossibility(Entry.WILD_CANASTAS, "two-wild-melds")
    elif begun > 1:
        yield Impossibility(Entry.UNFINISHED_WILD_MELDS, "two-unfinished-wild-melds")
    elif finished > most:
        yield Impossibility(Entry.WILD_CANASTAS, "out-of-range", have=finished, most=most)


def _ending(rules: Rules, tally: Tally) -> Iterator[Impossibility]:
    if tally.special_hand and not rules.special_hands:
        yield Impossibility(Entry.SPECIAL_HAND, "no-special-hands")
    elif tally.special_hand and not special_hand_named(rules, tally.special_hand):
        yield Impossibility(Entry.SPECIAL_HAND, "unknown-special-hand")
    elif tally.special_hand and (tally.melded_points or tally.went_out):
        if not rules.special_hands_after_partner_opens or not rules.has_partner:
            yield Impossibility(Entry.SPECIAL_HAND, "special-hand-after-opening")
        elif tally.went_out:
            yield Impossibility(Entry.SPECIAL_HAND, "special-hand-and-out")
    elif tally.went_out and _left_unfinished(rules, tally):
        yield Impossibility(Entry.WENT_OUT, "out-with-unfinished")
    elif tally.went_out:
        kinds = [
            f"out-needs-{kind}" for kind in ("canastas", "naturals", "sambas", "mixed", "wild")
        ]
        short = [
            Impossibility(Entry.WENT_OUT, how, have=have, most=need)
            for how, have, need in zip(
                kinds, tally.canastas(rules), canastas_needed(rules), strict=True
            )
            if have < need
        ]
        yield from short[:1]


def _left_unfinished(rules: Rules, tally: Tally) -> bool:
    kinds = (Entry.UNFINISHED_ACES_OR_SEVENS, *UNFINISHED_WILDS)
    return rules.unfinished_melds_bar_going_out and any(map(tally.count, kinds))
