"""Hand and Foot at its most crowded: 30 cards in hand, and 12 melds for every side."""

from dataclasses import replace

from tests.engine.game.tables import after, rules, table
from tests.ui.game.support import sit_at, with_feet
from trainer.engine.game import Draw
from trainer.engine.play import Group, Play
from trainer.engine.suits import SuitChooser
from trainer.notation.cards import read_cards, read_melds_apart
from trainer.ui.table import Feedback, Tone

# With the two that are drawn, it has every rank.
HAND = "A A K K K K K Q Q J J 10 10 9 9 8 8 7 7 6 6 5 5 4 B3 R3 2 Jk"
BOOKS = ["K K K K K K K", "K K K K K 2 Jk", "9 9 9 9 9 2 2", "A A A A A A A"]
UNFINISHED = [f"{rank} " * 4 + "2" for rank in ("K", "Q", "J", 10, 8, 7, 6, 5)]
MELDS = {
    "some books": BOOKS + UNFINISHED,
    "no book": [*UNFINISHED, "A A A", "9 9 9", "4 4 4", "2 2 Jk"],
}
_SET_OUT = Play(lay=(Group(read_cards("K K")), Group(read_cards("K K K"))))


def crowded_scenes(players, melds):
    """Before the draw, after it, and with a book finished and the next begun."""
    at, suits = rules("whitnack", players), SuitChooser(packs=8)
    deal = table(at, HAND.replace("R3", "4"), stock="A 4 " + "9 " * 40, pile="4 5 6 8 9 10 J Q K")
    sides = tuple(suits.melds(read_melds_apart(MELDS[melds])) for _ in range(at.sides))
    threes = (read_cards("3h 3d"),) * at.sides
    public = replace(deal.table, melds=sides, threes=threes, totals=(12_345,) * at.sides)
    # With books the learner is in the foot, and is told that a partner is not.
    feet = ["9 " * 13 * (melds == "no book"), "", "9 " * 13, "", "9 " * 13]
    deal = with_feet(replace(deal, table=public), *feet)
    # Whitnack has the longest labels, but lays out the red threes that other tables hold.
    deal = replace(deal, hands=(read_cards(HAND), *[read_cards("9 " * 23)] * (players - 1)))
    yield sit_at(deal).scene(), None
    drawn = sit_at(after(deal, Draw())).scene()
    drawn = replace(drawn, position=replace(drawn.position, hand=deal.hands[0] + deal.stock[-2:]))
    yield drawn, None
    yield drawn, Feedback(Tone.NOTE, ["Here is one way."], show=_SET_OUT)
