"""Name the meld that some cards go to, where a side may have several of a rank."""

from trainer.engine.cards import Cards, Rank
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.options import Options
from trainer.engine.places import Place, lay_out
from trainer.engine.play import Groups, Play
from trainer.engine.position import Position
from trainer.engine.rules.melds import has_several_sets, meld_to_join
from trainer.wording.cards import meld_name, rank_plural, shown, spoken

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")

_ByMeld = dict[str, Cards]


def joined_by(groups: Groups, ours: Melds, rules: Options) -> tuple[list[Meld | None], Melds]:
    """The meld that each group joins, and the melds that later groups would find."""
    melds: list[Meld | None] = []
    for group in groups:
        meld = group.named
        in_set = meld.kind is not MeldKind.SEQUENCE
        joined = meld_to_join(rules, ours, meld.rank) if in_set else None
        melds.append(meld if group.on else joined)
        if has_several_sets(rules) and in_set and not (group.on and meld.is_canasta):
            grown = Meld.of((joined.cards if joined else ()) + group.cards)
            ours = (*(other for other in ours if other is not joined), grown)
    return melds, ours


def name_among(meld: Meld, ours: Melds, rules: Options) -> str:
    """A finished set is told from the others of its rank, by its cards if need be."""
    if not (has_several_sets(rules) and meld.rank and meld.is_canasta):
        return meld_name(meld)
    books = {other.identity for other in ours if other.rank is meld.rank and other.is_canasta}
    if len(books) > 1:
        return f"the canasta {shown(meld.cards)}"
    return f"the canasta of {rank_plural(meld.rank)}"


def destinations(
    position: Position, tried: Play, fix: Play
) -> tuple[_ByMeld, _ByMeld, dict[str, str]]:
    """The cards of each play, by the name of the meld that they go to. And where the fix makes two
    melds of what was one, how to do that.
    """
    before, after = (_places(position, play) for play in (tried, fix))
    by_meld: tuple[_ByMeld, _ByMeld] = ({}, {})
    split = {}
    for rank in before | after:
        name = f"the {rank_plural(rank)}" if rank else "the wild meld"
        both = before.get(rank, []), after.get(rank, [])
        sets = [p for p in both[1] if p.kind is not MeldKind.SEQUENCE and not _was_a_book(p)]
        if len(both[0]) == 1 and len(both[1]) == len(sets) == 2:
            first, second = (place.added for place in both[1])
            book = f"the canasta of {rank_plural(rank) if rank else 'wild cards'}"
            finish = f"finish {book} with {spoken(first)}"
            split[name] = f"{finish}, and start another with {shown(second)}"
        ordinals: tuple[str, ...] = _ORDINALS
        if all(sum(not _was_a_book(place) for place in places) < 2 for places in both):
            beside_a_book = any(meld.rank is rank and meld.is_canasta for meld in position.ours)
            begun = meld_to_join(position.rules, position.ours, rank)
            ordinals = ("new",) if beside_a_book and not begun else ()
        for named, places in zip(by_meld, both, strict=True):
            unfinished = [place for place in places if not _was_a_book(place)]
            for place in places:
                home = name
                if place.before and _was_a_book(place):
                    home = name_among(place.before, position.ours, position.rules)
                elif ordinals and name not in split and has_several_sets(position.rules):
                    home = _one_of(name, [p is place for p in unfinished].index(True), ordinals)
                named[home] = named.get(home, ()) + place.added
    return *by_meld, split


def _one_of(name: str, turn: int, ordinals: tuple[str, ...]) -> str:
    """As in "the second meld of kings"."""
    which = ordinals[turn] if turn < len(ordinals) else "last"
    what = name.removeprefix("the ")
    return f"the {which} {what}" if what.endswith("meld") else f"the {which} meld of {what}"


def _was_a_book(place: Place) -> bool:
    return bool(place.rank and place.before and place.before.is_canasta)


def _places(position: Position, play: Play) -> dict[Rank | None, list[Place]]:
    """Those that a play adds to, by the rank of most of their cards."""
    places: dict[Rank | None, list[Place]] = {}
    for place in lay_out(position.rules, position.ours, play.groups):
        if place.added:
            ranks = [card.rank for card in place.cards if not card.is_wild]
            rank = place.rank or max(ranks, key=ranks.count, default=None)
            places.setdefault(rank, []).append(place)
    return places
