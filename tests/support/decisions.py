"""A decision puzzle for tests, with made-up figures and a seal to match."""

from trainer.content.authoring.manuscript import Manuscript
from trainer.content.decisions.digest import seal_of
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.rulebooks import shipped

PILE_OR_STOCK = """id: pile-or-stock
title: Five cards on offer
kind: decision
position:
  stage: draw
  hand: K K Q 9 9 8 7 5 4 4 2
  ours: [A A A]
  theirs: [J J J]
  pile: 6 5 Q 10 9
  stock: 50
  next_cards: 8
  next_holds: 7 7
partner: {cards: 8, holds: K Jk}
previous: {cards: 11}
choices:
  - text: Take the pile
    play: {claim: [9 9 9]}
    right: yes
    why: Your nines bring in five cards.
  - text: Draw from the stock
    play: draw
    behind: 143
    error: 22
    why: It leaves the pile to them.
estimate: {rules: classic, playouts: 400}
explanation: Cards are the stuff of canastas.
"""


def sealed(text=PILE_OR_STOCK):
    seal = seal_of(Manuscript(text).document.validate(Puzzle))
    return text.replace("playouts: 400}", f"playouts: 400, seal: {seal}}}")


def changed(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def posed(text):
    return PosedPuzzle(Manuscript(text).document.validate(Puzzle), shipped())
