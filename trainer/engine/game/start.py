"""The start of a deal: who sits where, the shuffle, the hands, the feet and the upcard."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from trainer.engine.cards import Card, Cards, full_pack, in_order
from trainer.engine.game.deal import Deal, shuffled
from trainer.engine.game.events import Event, Happened
from trainer.engine.game.flow import begin
from trainer.engine.game.table import Table, Turn
from trainer.engine.rulebook import Rules
from trainer.engine.rules.pile import is_freezing

# A seed is text or a whole number. 7 and "7" are the same seed.
Seed = int | str
_FROM_DEAL = " from deal "

# A stock with hardly a natural card in it could be reshuffled for ever.
_MOST_RESHUFFLES = 50


def new_deal(rules: Rules, seed: Seed, number: int = 0, totals: Sequence[int] = ()) -> Deal:
    """A game's deal of this number, from 0, at its first choice. The seed decides the cut too."""
    root, shuffle = _shuffle_of(seed, number)
    cut = int(Random(f"{root}/cut").random() * rules.seats)
    random = Random(f"{root}/{shuffle}")
    pack = tuple(shuffled(full_pack(rules.packs), random))
    dealer = (cut + shuffle) % rules.seats
    return deal_from(rules, pack, random, dealer, seating(rules, number), totals, number + 1)


def seed_from(seed: Seed, number: int) -> str:
    """The seed of a game that begins with the cards, and the dealer, of this deal."""
    root, shuffle = _shuffle_of(seed, number)
    return f"{root}{_FROM_DEAL}{shuffle}"


def _shuffle_of(seed: Seed, number: int) -> tuple[str, int]:
    root, marked, skipped = str(seed).rpartition(_FROM_DEAL)
    return (root, int(skipped) + number) if marked and skipped.isdecimal() else (str(seed), number)


def seating(rules: Rules, number: int) -> tuple[int, ...]:
    """The player in each seat. One who sat out takes the seat of the next to do so."""
    seats = list(range(rules.seats))
    for waiting in range(rules.seats, rules.players):
        team = range(waiting % rules.sides, rules.players, rules.sides)
        out = waiting
        for earlier in range(number % (len(team) * (len(team) - 1))):
            leaving = team[earlier % len(team)]
            seats[seats.index(leaving)], out = out, leaving
    return tuple(seats)


def deal_from(
    rules: Rules,
    pack: Cards,
    random: Random,
    dealer: int,
    players: tuple[int, ...],
    totals: Sequence[int] = (),
    number: int = 1,
) -> Deal:
    """Deal a pack as it lies, first card first: all of seat 0's hand, then seat 1's, and so on.
    Any feet follow in the same way.
    """
    size, seats, sides = rules.hand_size, rules.seats, rules.sides
    cards = iter(pack)
    hands = tuple(in_order(islice(cards, size)) for _ in range(seats))
    feet = tuple(in_order(islice(cards, rules.foot_size)) for _ in range(seats))
    stock = list(cards)[::-1]
    events = [Event(Happened.DEAL_BEGAN, dealer)]
    events += [Event(Happened.DEALT, s, hand, size, private=True) for s, hand in enumerate(hands)]
    pile, turned = _turn_up(rules, stock, random)
    events += [Event(kind, dealer, shown, len(shown)) for kind, shown in turned]
    table = Table(
        rules,
        dealer,
        players,
        Turn((dealer + 1) % seats),
        pile,
        totals=tuple(totals) or (0,) * sides,
        melds=((),) * sides,
        threes=((),) * sides,
        has_asked=(False,) * sides,
        known=((),) * seats,
        melded=(False,) * seats,
        unsorted=(size,) * seats,
        number=number,
        feet=tuple(map(len, feet)),
    )
    return begin(Deal(table, hands, tuple(stock), tuple(events), feet=feet))


def _turn_up(
    rules: Rules, stock: list[Card], random: Random
) -> tuple[Cards, list[tuple[Happened, Cards]]]:
    """Start the pile from the stock."""
    pile: list[Card] = []
    turned: list[tuple[Happened, Cards]] = []
    while rules.upcard == "returned" and is_freezing(stock[-1]) and len(turned) < _MOST_RESHUFFLES:
        turned.append((Happened.RETURNED, (stock[-1],)))
        # Well down, so that the next players don't know what they will draw.
        stock.insert(int(random.random() * len(stock) / 2), stock.pop())
    reshuffles = _MOST_RESHUFFLES if rules.upcard == "covered-or-reshuffled" else 0
    while stock and rules.upcard != "none" and (not pile or _is_covered(rules, pile[-1])):
        card = stock.pop()
        turned.append((Happened.COVERED if pile else Happened.UPCARD, (card,)))
        pile.append(card)
        if len(pile) > 1 and is_freezing(card) and reshuffles:
            turned.append((Happened.RESHUFFLED, tuple(pile)))
            stock[:] = shuffled((*stock, *pile), random)
            pile, reshuffles = [], reshuffles - 1
    return tuple(pile), turned


def _is_covered(rules: Rules, card: Card) -> bool:
    if rules.upcard == "covered-or-reshuffled":
        return not card.is_natural
    return rules.upcard == "covered" and is_freezing(card)
