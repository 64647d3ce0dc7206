"""Whether a position could come about: the packs must hold it, and the rulebook allow its melds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from trainer.engine.cards import Card, Cards, Rank, copies, full_pack
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.melds import MeldKind, Melds
from trainer.engine.places import lay_out
from trainer.engine.play import Group
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import cards_to_keep
from trainer.engine.rules.melds import has_several_sets, is_permanent, starts_afresh


@dataclass(frozen=True, slots=True)
class Impossibility:
    # The key of the position to blame.
    key: str
    how: str
    cards: Cards = ()
    have: int = 0
    most: int = 0
    fault: Fault | None = None


def impossibilities(position: Position) -> tuple[Impossibility, ...]:
    rules = position.rules
    tables = {"ours": position.ours, "theirs": position.theirs, "others": position.others}
    threes = {"our_threes": position.our_threes, "their_threes": position.their_threes}
    places = {
        "hand": position.hand,
        **{key: tuple(c for meld in melds for c in meld.cards) for key, melds in tables.items()},
        "pile": position.pile,
        "next_holds": position.next_holds,
        **threes,
    }
    found = list(beyond_the_packs(rules, places))
    last_discard = position.stage is Stage.MELD and len(position.hand) < cards_to_keep(position)
    for key, melds in tables.items():
        found += forbidden_melds(rules, key, melds, gone_out=last_discard and key == "ours")
    for key, cards in threes.items():
        if wrong := tuple(card for card in cards if not rules.is_laid_out(card)):
            found.append(Impossibility(key, "not-laid-out", wrong))
    if rules.sequences and (bare := tuple(c for c in position.hand if c.is_natural and not c.suit)):
        found.append(Impossibility("hand", "needs-suits", bare))
    if position.melded and not position.ours:
        found.append(Impossibility("melded", "nothing-melded"))
    for key, foot in (("foot", position.foot), ("next_foot", position.next_foot)):
        if foot and rules.foot_size and foot > rules.foot_size:
            found.append(Impossibility(key, "foot-too-big", have=foot, most=rules.foot_size))
    return (*found, *([] if found else _counts(position)))


def beyond_the_packs(rules: Rules, places: dict[str, Cards]) -> Iterator[Impossibility]:
    """Each card of which there are more than the packs hold, blamed on the place that tips it."""
    everything = [card for cards in places.values() for card in cards]
    totals = Counter(Card(card.rank) for card in everything)
    totals.update(card for card in everything if card.suit)
    told = set()
    for wanted, have in totals.items():
        most = rules.packs if wanted.suit else copies(wanted.rank, rules.packs)
        if have > most and wanted.rank not in told:
            told.add(wanted.rank)
            keys = [
                key
                for key, cards in places.items()
                for card in cards
                if wanted in (card, Card(card.rank))
            ]
            yield Impossibility(keys[most], "too-many", (wanted,), have, most)


def forbidden_melds(
    rules: Rules, key: str, melds: Melds, *, gone_out: bool = False
) -> Iterator[Impossibility]:
    """Melds that no lay-down could have made. Black threes lie only before a side that is out."""
    for meld in melds:
        if meld.kind is MeldKind.SEQUENCE and rules.sequences and not meld.cards[0].suit:
            yield Impossibility(key, "needs-suits", meld.cards)
            continue
        (place,) = lay_out(rules, (), (Group(meld.cards),), going_out=gone_out)
        faults = list(filter(is_permanent, place.faults))
        if meld.rank is Rank.BLACK_THREE and not faults and not gone_out:
            faults = [place.blame(Fault(Rule.BLACK_THREES, How.STAYING_IN))]
        for fault in faults[:1]:
            yield Impossibility(key, "bad-meld", meld.cards, fault=fault)
    yield from _second_of_a_rank(rules, key, melds)


def _second_of_a_rank(rules: Rules, key: str, melds: Melds) -> Iterator[Impossibility]:
    """Each meld whose cards would have had to join another."""
    begun: set[Rank | None] = set()
    for meld in melds:
        if meld.kind is MeldKind.SEQUENCE or starts_afresh(rules, len(meld)):
            continue
        if meld.rank in begun:
            only_one = "two-sets" if meld.rank else "two-wild-melds"
            how = "two-unfinished" if has_several_sets(rules) else only_one
            yield Impossibility(key, how, meld.cards)
        begun.add(meld.rank)


def _counts(position: Position) -> Iterator[Impossibility]:
    known = len(position.next_holds)
    unseen = len(full_pack(position.rules.packs)) - len(position.seen)
    if position.next_cards is not None:
        if known > position.next_cards:
            yield Impossibility(
                "next_holds", "more-than-held", have=known, most=position.next_cards
            )
        elif position.next_cards - known > unseen:
            yield Impossibility(
                "next_cards", "too-few-left", have=position.next_cards, most=unseen + known
            )
        unseen -= position.next_cards - known
    if position.stock is not None and position.stock > unseen >= 0:
        yield Impossibility("stock", "too-few-left", have=position.stock, most=unseen)
