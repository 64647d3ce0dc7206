format: 1
id: club
name: British club
summary: The game as one British club teaches it to beginners. Wild cards may never outnumber the naturals in a meld.
source: A British club's notes for beginners, 2019
players: [2, 3, 4, 6]
options:
  upcard: covered-or-reshuffled
  wild_share: no-more-than-naturals
  wild_melds: opening-canasta
  wild_canasta_bonus: 500
  minimum_below_zero: 0
  canasta_waives_minimum: any
  top_card_onto_canasta: no
  asking_partner: courtesy
  stock_gone: play-on
  last_card_three: may-meld
for_players:
  2: {hand_size: 15}
  3: {hand_size: 13}
sources:
  not-in-hand: British club rules, The Play
  out-of-order: British club rules, The Play
  meld-too-short: British club rules, The Basics
  mixed-ranks: British club rules, The Basics
  too-few-naturals: British club rules, The Basics
  too-many-wilds: British club rules, The Basics
  wild-meld: British club rules, The Basics
  meld-closed: British club rules, The Basics
  not-our-meld: British club rules, The Play
  below-minimum: British club rules, The Basics
  red-three: British club rules, Red Threes
  black-threes: British club rules, Black Threes
  pile-blocked: British club rules, Black Threes and Stopped Discard
  top-card-unused: British club rules, The Play
  pile-needs-pair: British club rules, The Play and Stopped Discard
  one-card-hand: British club rules, Going Out
  cannot-go-out: British club rules, Going Out
  discard-barred: British club rules, Going Out
rulings:
  - text: A side keeps one meld of each rank, and more cards of that rank join it.
    about: [one-meld-a-rank, several_sets]
  - text: An opening with a canasta in it needs no minimum, even when the top card of the pile is one of its seven.
    about: [canasta_waives_minimum]
  - text: A canasta of seven wild cards is closed. Nothing is added to it.
    about: [meld-closed/wild, wild_melds]
  - text: The top card alone cannot go on your finished canasta. To take the pile you need a natural pair, and nothing less will do.
    about: [pile-needs-pair/canasta, top_card_onto_canasta]
  - text: Black threes are no part of taking the pile. They can be melded once the pile is in your hand.
    about: [black-threes/claim, black_threes_laid_out]
  - text: In a concealed hand every meld must stand by itself, even in a rank that partner has melded. Adding any other card to partner's melds makes it an ordinary going out.
    about: [concealed_bonus, partners]
  - text: Going out concealed excuses you from the opening minimum only if you drew from the stock.
    about: [concealed_waives_minimum]
  - text: Asking “May I go out?” is good manners. The answer does not bind you.
    about: [asking_partner, first_answer_is_no]
  - text: A player who draws a red three as the last card of the stock may still meld, though not discard.
    about: [last_card_three]
  - text: A red three that you are dealt is laid out in your first turn, and costs nothing if the deal ends before then. The club itself lays it out straight away.
    about: [red-three/held, black_threes_laid_out]
  - text: If the leading sides are level at the end of the game, they play another deal.
    about: [tie]
