"""Deals set up by hand for a computer player in seat 0."""

from dataclasses import replace
from random import Random

from tests.engine.game.tables import after, ranks, rules, table
from trainer.bots import Level, choose
from trainer.engine.game import Draw, GameStage
from trainer.notation.cards import read_cards

LONG_STOCK = "4 5 6 8 9 10 J Q " * 6
ELEVEN = "4 4 5 6 8 9 10 J Q Q K"


def mid_deal(book, hand, drawn="", stock=LONG_STOCK, **keys):
    """Every other player holds eleven cards. With `drawn`, seat 0 has drawn it."""
    house = rules(book) if isinstance(book, str) else book
    deal = table(house, hand, stock=f"{drawn} {stock}", **keys)
    deal = replace(deal, hands=(deal.hands[0], *[read_cards(ELEVEN)] * (house.seats - 1)))
    return after(deal, Draw()) if drawn else deal


def choice(deal, level=Level.EXPERT):
    return choose(deal.view(deal.to_act), level, Random(0))


def finish(deal, level=Level.EXPERT):
    while deal.stage is not GameStage.OVER and deal.table.turn.seat == 0:
        deal = after(deal, choice(deal, level))
    return deal


def ours(deal):
    return [ranks(meld.cards) for meld in deal.table.melds[0]]
