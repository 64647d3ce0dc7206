"""The ways to lay cards of one rank, or wild cards by themselves. The rules say which are legal."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from trainer.engine.cards import Card, Rank
from trainer.engine.melds import CANASTA, Meld, MeldKind
from trainer.engine.play import Group
from trainer.engine.rulebook import Rules
from trainer.engine.rules import opening
from trainer.engine.rules.going_out import NO_CANASTA, Canastas, canasta_of
from trainer.engine.rules.melds import NO_MELD, Shape, set_faults, starts_afresh, wild_meld_faults

# Each meld that is given cards, in order, as it was and as it becomes.
Changes = tuple[tuple[Shape, Shape], ...]


class Site(NamedTuple):
    """Where cards are to be laid. No rank means the wild meld."""

    rules: Rules
    rank: Rank | None
    before: Shape
    opening: bool
    dead: bool = False
    going_out: bool = False
    # The top card of the pile is among the naturals.
    claimed: bool = False
    # A finished set that may still be given cards, where a side may have several.
    book: Shape | None = None


class Addition(NamedTuple):
    naturals: int
    wilds: int
    changes: Changes
    # The meld that later cards would join, and the books finished on the way to it.
    left: Shape
    books: tuple[Shape, ...]
    # What those all count as, and how many canastas are new.
    canastas: Canastas
    finished: int
    # Towards an opening: the naturals that count, a waiver, and a meld without wilds.
    counted: int
    waives: bool
    pure: bool

    def groups(
        self,
        rank: Rank | None,
        naturals: Iterator[Card],
        wilds: Iterator[Card],
        book: Meld | None = None,
    ) -> Iterator[Group]:
        """With the next of these cards. `book` is the meld that the site's `book` stood for."""
        for before, after in self.changes:
            plain = tuple(islice(naturals, after.naturals - before.naturals))
            cards = (*plain, *islice(wilds, after.wilds - before.wilds))
            if book and before.size >= CANASTA:
                yield Group(cards, book.cards)
            else:
                yield Group(cards, (Card(rank),) if rank and not plain else ())


@lru_cache(maxsize=20_000)
def additions(site: Site, naturals: int, wilds: int) -> tuple[Addition, ...]:
    """With no more than these cards, fewest first. The first lays nothing."""
    ways = (
        changes
        for plain in range(naturals + 1)
        for wild in range(wilds + 1)
        if plain or wild
        for changes in (*_ways(site, site.before, plain, wild), *_on_the_book(site, plain, wild))
    )
    return tuple(filter(None, (_addition(site, changes) for changes in ((), *ways))))


def _ways(site: Site, before: Shape, naturals: int, wilds: int) -> Iterator[Changes]:
    whole = Shape(before.naturals + naturals, before.wilds + wilds)
    if _allowed(site, before, whole):
        yield ((before, whole),)
    if whole.size <= CANASTA or not starts_afresh(site.rules, CANASTA):
        return
    room = CANASTA - before.size
    for wild in range(max(0, room - naturals), min(wilds, room) + 1):
        book = Shape(before.naturals + room - wild, before.wilds + wild)
        if _allowed(site, before, book):
            for rest in _ways(site, NO_MELD, naturals - room + wild, wilds - wild):
                yield ((before, book), *rest)


def _on_the_book(site: Site, naturals: int, wilds: int) -> Iterator[Changes]:
    """A natural one is never spoilt."""
    if (book := site.book) and (book.wilds or not wilds):
        after = Shape(book.naturals + naturals, book.wilds + wilds)
        if _allowed(site, book, after):
            yield ((book, after),)


def _allowed(site: Site, before: Shape, after: Shape) -> bool:
    rules, rank, _, is_opening, dead, out, *_ = site
    if rank is None:
        return not any(wild_meld_faults(rules, before.size, after.size, opening=is_opening))
    return not any(
        set_faults(rules, rank, before, after, opening=is_opening, dead=dead, going_out=out)
    )


def _addition(site: Site, changes: Changes) -> Addition | None:
    """None if it would spend a wild card that counts nothing towards the opening."""
    rules, rank = site.rules, site.rank
    melds = [after for before, after in changes if before != site.book] or [site.before]
    counted = melds if site.opening else []
    if site.opening and site.claimed and rank and changes:
        counted = [opening.counted_shape(rules, rank, melds[0]), *melds[1:]]
        if counted[0].wilds != melds[0].wilds:
            return None
    books = tuple(meld for meld in melds if starts_afresh(rules, meld.size))
    kind = MeldKind.SET if rank else MeldKind.WILD
    each = [canasta_of(rules, kind, meld) for meld in melds if meld.size >= CANASTA]
    return Addition(
        naturals=sum(after.naturals - before.naturals for before, after in changes),
        wilds=sum(after.wilds - before.wilds for before, after in changes),
        changes=changes,
        left=NO_MELD if len(books) == len(melds) else melds[-1],
        books=books,
        canastas=Canastas(*map(sum, zip(*each, strict=True))) if each else NO_CANASTA,
        finished=sum(before.size < CANASTA <= after.size for before, after in changes),
        counted=sum(meld.naturals for meld in counted),
        waives=any(opening.waives_minimum(rules, meld) for meld in counted),
        pure=any(opening.serves_as_pure(rules, meld) for meld in counted),
    )
