"""Deals set up by hand, with seat 0 about to begin its turn."""

from dataclasses import replace
from random import Random

from trainer.engine.cards import in_order
from trainer.engine.game import Claim, Deal, Discard, Lay, Refusal, Table, Turn, act
from trainer.engine.game.flow import begin
from trainer.engine.game.start import deal_from
from trainer.notation.cards import read_card, read_cards, read_groups, read_melds_apart
from trainer.rulebooks import shipped

KINGS = "K K K K K K K"
QUEENS = "Q Q Q Q Q Q Q"
FILLER = "4 5 6 8 9 10 J 4 5 6 8 9 10 J"


def rules(book="classic", players=None, **options):
    return shipped()[book].rules(players).changed(**options)


def table(
    rules, hand, *, stock=FILLER, pile="", ours=(), theirs=(), then="4 5 6 8", foot="", **fields
) -> Deal:
    """`stock` is top card first, `then` is the next player's hand, and only seat 0 has a `foot`."""
    seats, sides = rules.seats, rules.sides
    feet = (in_order(read_cards(foot)), *[()] * (seats - 1))
    public = Table(
        rules,
        seats - 1,
        tuple(range(seats)),
        Turn(0),
        read_cards(pile),
        totals=(0,) * sides,
        melds=tuple(read_melds_apart(list(melds)) for melds in (ours, theirs, ())[:sides]),
        threes=((),) * sides,
        has_asked=(False,) * sides,
        known=((),) * seats,
        melded=(bool(ours), *[False] * (seats - 1)),
        unsorted=(len(read_cards(hand)), *[0] * (seats - 1)),
        feet=tuple(map(len, feet)),
    )
    hands = tuple(in_order(read_cards(h)) for h in (hand, then, *["9 10 J"] * (seats - 2)))
    return begin(Deal(replace(public, **fields), hands, read_cards(stock)[::-1], feet=feet))


def dealt(rules, stock):
    """A deal whose stock begins with these cards."""
    each = rules.hand_size + rules.foot_size
    pack = read_cards("K") * rules.seats * each + read_cards(f"{stock} {FILLER}")
    return deal_from(rules, pack, Random(0), 0, tuple(range(rules.seats)))


def claim(*groups):
    return Claim(read_groups(list(groups)))


def lay(*groups):
    return Lay(read_groups(list(groups)))


def discard(card):
    return Discard(read_card(card))


def after(deal, *actions):
    for action in actions:
        deal = act(deal, action)
        assert isinstance(deal, Deal), deal
    return deal


def why(deal, action):
    """The judge's fault id, or else the game's own reason."""
    refusal = act(deal, action)
    assert isinstance(refusal, Refusal)
    return refusal.faults[0].rule if refusal.faults else refusal.why


def ranks(cards):
    return " ".join(card.rank for card in cards)


def happened(deal):
    return [event.kind for event in deal.events]


SHIPPED = {f"{b.id}-{n}": b.rules(n) for b in shipped().values() for n in b.players}
HOUSES = {
    "special-hands": rules("american", special_hands=True, rule_of_five=True),
    "american-forcing": rules(
        "american", stock_gone="forcing", last_card_three="may-meld", cards_under_turn_card=0
    ),
    "first-no": rules("parlour", first_answer_is_no=True, closed_canastas=True),
    "talons": rules(talons=(4, 3), special_hands=True, hand_size=13, natural_pair_always=True),
    "sequences": rules("laws-1950", 6, sequences=True, wild_melds="allowed", draw=2),
    "sitting-out": rules("jaques", 6, six_players="two-teams-sitting-out", must_discard=True),
    "consent": rules("three-pack", asking_partner="required", canastas_to_go_out=1),
}
TABLES = SHIPPED | HOUSES
