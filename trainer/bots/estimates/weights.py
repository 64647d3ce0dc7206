"""Estimates that every level shares, tuned by self-play. They are points unless they are shares."""

# A card drawn from the stock, and a card in the pile to the side that takes it.
DRAWN_CARD = 35
PILE_CARD = 42
# The pile grows by about this many cards before a plan for taking it bears fruit.
PILE_TO_COME = 4

# Having opened, holding the makings of an opening, and each canasta needed for going out.
OPENED = 320
TOWARDS_OPENING = 25
NEEDED_CANASTA = 120
# Where each kind is needed: each such book, and more for a mixed one once the others are made.
NEEDED_BOOK = 80
LAST_BOOKS = 240
# Towards a wild book that is needed: each wild card, and having the meld down for partner to join.
SAVED_WILD = 80
WILD_MELD_DOWN = 200

# An unfinished canasta is worth this share of its prospects.
PATIENCE = 0.85
# Of the cards that a player expects to draw, the share that can be kept for a meld.
KEPT = 0.74
# The share of partner's help that a meld gets while it is still in the hand.
HIDDEN_HELP = 0.75
# A wild card that has yet to be found costs this much more than one in hand.
WILD_MARKUP = 1.15
