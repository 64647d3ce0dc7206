"""Whether a side could end a deal so, given as cards or as a tally."""

from collections.abc import Iterator, Sequence

from trainer.engine.cards import VALUES, Rank, copies
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.possible import Impossibility, beyond_the_packs, forbidden_melds
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canastas_needed
from trainer.engine.scoring.side import Side, tally_of
from trainer.engine.scoring.tally import WILD_CANASTAS, Entry, Tally, entries, hands_a_side

_CHEAPEST_CARD = VALUES[Rank.FOUR]


def side_impossibilities(side: Side) -> tuple[Impossibility, ...]:
    """Each is blamed on a field of the side."""
    rules = side.rules
    held = tuple(card for hand in side.hands for card in hand)
    melded = tuple(card for meld in side.ours for card in meld.cards)
    found = [
        *beyond_the_packs(rules, {"ours": melded, "threes": side.threes, "hands": held}),
        *forbidden_melds(rules, "ours", side.ours, gone_out=side.went_out),
    ]
    if wrong := tuple(card for card in side.threes if not rules.is_laid_out(card)):
        found.append(Impossibility("threes", "not-laid-out", wrong))
    if sum(meld.kind is MeldKind.WILD for meld in side.ours) > 1:
        found.append(Impossibility("ours", "two-wild-melds"))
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
    return tuple(found or _ending(rules, tally_of(side)))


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
    return tuple(dict.fromkeys(found))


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
    if sum(map(tally.count, (*WILD_CANASTAS, Entry.UNFINISHED_WILD_MELDS))) > 1:
        yield Impossibility(Entry.WILD_CANASTAS, "two-wild-melds")
    if tally.draws_out_of_turn_kept > tally.draws_out_of_turn:
        yield Impossibility(Entry.DRAWS_OUT_OF_TURN_KEPT, "kept-but-not-drawn")
    if tally.concealed and not tally.went_out:
        yield Impossibility(Entry.CONCEALED, "concealed-but-not-out")
    yield from _ending(rules, tally)


def _ending(rules: Rules, tally: Tally) -> Iterator[Impossibility]:
    if tally.special_hand and not rules.special_hands:
        yield Impossibility(Entry.SPECIAL_HAND, "no-special-hands")
    elif tally.special_hand and (tally.melded_points or tally.went_out):
        yield Impossibility(Entry.SPECIAL_HAND, "special-hand-after-opening")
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
