"""Every lay-down of a small hand the plain way: try each place for each card, and ask the judge."""

from itertools import combinations, combinations_with_replacement, product

from trainer.engine.cards import SUITS, Card, Rank, without
from trainer.engine.contradictions import contradictions
from trainer.engine.judge import judge
from trainer.engine.melds import CANASTA, SHORTEST_MELD, MeldKind, in_sequence, table_identity
from trainer.engine.play import Group, Play
from trainer.engine.position import Stage
from trainer.rulebooks import shipped


def legal_plays(position):
    """The verdicts of the legal plays, by the table that each leaves."""
    found = {}
    for play in every_try(position):
        verdict = judge(position, play)
        if verdict.legal:
            found.setdefault(table_identity(verdict.after.ours), verdict)
    return found


def every_try(position):
    claiming = position.stage is Stage.DRAW
    rules, top = position.rules, list(position.pile[-1:] * claiming)
    naturals = [card for card in position.hand if not card.is_wild]
    wilds = [card for card in (*position.hand, *top) if card.is_wild]
    top = [card for card in top if not card.is_wild]
    if rules.top_card_onto_sequence:
        naturals, top = naturals + top, []
    sequences = [meld for meld in position.ours if meld.kind is MeldKind.SEQUENCE]
    ways = _sequences(naturals, sequences) if rules.sequences else [((), naturals)]
    for in_sequences, rest in ways:
        for laid in _subsets(rest + top, position):
            ranks = {card.rank for card in laid} | {m.rank for m in position.ours if m.rank}
            places = [*sorted(ranks), None]
            for homes in _homes(wilds, [*places, "hand"]):
                each = []
                for place in places:
                    cards = [card for card in laid if card.rank is place]
                    cards += [wild for wild, home in homes if home == place]
                    each.append(_as_groups(cards, place, position))
                for sets in product(*each):
                    if groups := (*in_sequences, *(group for some in sets for group in some)):
                        yield Play(claim=groups) if claiming else Play(lay=groups)


def _as_groups(cards, rank, position):
    """Each way to share some cards between the melds of a rank. No rank means wild melds."""
    if not cards or not position.rules.several_sets:
        return [[_group(cards, rank)] if cards else []]
    down = [m for m in position.ours if m.rank is rank and m.kind is not MeldKind.SEQUENCE]
    books = [meld for meld in down if meld.is_canasta and not position.rules.closed_canastas]
    begun = sum(len(meld) for meld in down if not meld.is_canasta)
    return _onto_books(cards, rank, books, begun)


def _onto_books(cards, rank, books, begun):
    if not books:
        yield from _one_after_another(cards, rank, begun)
        return
    for some in _some_of(cards, range(len(cards) + 1)):
        for others in _onto_books(without(cards, some), rank, books[1:], begun):
            yield [Group(some, books[0].cards), *others] if some else others


def _one_after_another(cards, rank, begun):
    yield [_group(cards, rank)] if cards else []
    for some in _some_of(cards, range(CANASTA - begun, len(cards) - SHORTEST_MELD + 1)):
        for others in _one_after_another(without(cards, some), rank, 0):
            yield [_group(some, rank), *others]


def _some_of(cards, sizes):
    """Suits aside."""
    each = (some for size in sizes for some in combinations(cards, size))
    return {tuple(card.rank for card in some): some for some in each}.values()


def _group(cards, rank):
    only_wilds = rank and all(card.is_wild for card in cards)
    return Group(tuple(cards), (Card(rank),) if only_wilds else ())


def _subsets(cards, position):
    """Leaves out only a lone card of a rank that is not down, which is never a meld."""
    down = {meld.rank for meld in position.ours}
    each = []
    for rank in {card.rank: None for card in cards}:
        mine = sorted(
            c if position.rules.sequences else Card(rank) for c in cards if c.rank is rank
        )
        sizes = [size for size in range(len(mine) + 1) if size != 1 or rank in down]
        each.append(sorted({some for size in sizes for some in combinations(mine, size)}))
    return ([card for some in choice for card in some] for choice in product(*each))


def _homes(wilds, places):
    jokers, twos = ([c for c in wilds if c.rank is rank] for rank in (Rank.JOKER, Rank.TWO))
    for homes in product(*(combinations_with_replacement(places, len(w)) for w in (jokers, twos))):
        yield list(zip(jokers + twos, homes[0] + homes[1], strict=True))


def _sequences(cards, melds):
    """Each way to extend the sequences that are down, and then to lay new ones."""
    yield from _sequences(cards, melds[1:]) if melds else [((), cards)]
    down = melds[0].cards if melds else ()
    for suit in down[0].suit if down else SUITS:
        suited = sorted({card for card in cards if card.suit == suit and card.is_natural})
        for size in range(1 if down else 3, len(suited) + 1):
            for added in combinations(suited, size):
                if in_sequence(down + added):
                    for later, rest in _sequences(list(without(cards, added)), melds[1:]):
                        yield (Group(added, down), *later), rest


HOUSE_OPTIONS = {
    "max_wilds": [0, 1, 2, 3, None],
    "wild_share": ["any", "no-more-than-naturals", "fewer-than-naturals"],
    "wilds_on_canasta": ["within-limit", "any-number", "never"],
    "wild_melds": ["never", "opening-canasta", "allowed"],
    "minimums": [{0: 0}, {0: 30}, {0: 65}, {0: 100}],
    "canasta_waives_minimum": ["never", "any", "natural"],
    "one_card_hand": ["no-rule", "no-one-card-pile", "needs-canastas"],
    "canastas_to_go_out": [1, 2],
    "natural_canastas_to_go_out": [0, 1],
    "sambas_to_go_out": [0, 1],
    **dict.fromkeys(
        """closed_canastas dead_ranks pure_sevens pure_aces rule_of_five wild_meld_first sequences
        concealed_waives_minimum opening_needs_pure_meld opener_keeps_two top_card_counts
        natural_pair_always natural_and_wild_take_pile top_card_onto_canasta must_discard
        black_threes_laid_out first_answer_is_no""".split(),  # noqa: SIM905
        (True, False),
    ),
}


def random_rules(random, book_id, house=False):
    """For benchmarks, whose positions must stay the same. Tests use `strategies.house_rules`."""
    book = shipped()[book_id]
    rules = book.rules(random.choice(book.players))
    while house:
        names = random.sample(sorted(HOUSE_OPTIONS), 6)
        changed = rules.changed(**{name: random.choice(HOUSE_OPTIONS[name]) for name in names})
        if not any(contradictions(changed)):
            return changed
    return rules
