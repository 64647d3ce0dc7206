format: 1
id: parlour
name: Parlour sheet
summary: A rule sheet for four. Naturals must outnumber wild cards, and it takes a natural canasta to go out.
source: A four-player parlour rule sheet
players: [3, 4]
options:
  upcard: never-covered
  max_wilds: none
  wild_share: fewer-than-naturals
  fewest_black_threes: 4
  concealed_waives_minimum: no
  concealed_bonus: 0
  one_card_hand: no-rule
  natural_canastas_to_go_out: 1
  asking_partner: courtesy
  stock_gone: play-on
  last_card_three: may-meld
  threes_count: always-plus
  held_red_three_penalty: 0
  held_red_three_changes_sides: yes
for_players:
  3: {hand_size: 15, draw: 2, canastas_to_go_out: 2}
sources:
  not-in-hand: Parlour sheet, The Play
  out-of-order: Parlour sheet, The Play
  meld-too-short: Parlour sheet, Melds
  mixed-ranks: Parlour sheet, Melds
  too-few-naturals: Parlour sheet, Melds
  too-many-wilds: Parlour sheet, Melds
  wild-meld: Parlour sheet, Melds
  not-our-meld: Parlour sheet, The Play
  below-minimum: Parlour sheet, Melds
  red-three: Parlour sheet, Melds
  black-threes: Parlour sheet, Melds
  pile-blocked: Parlour sheet, The Play
  top-card-unused: Parlour sheet, The Play
  pile-needs-pair: Parlour sheet, The Play
  cannot-go-out: Parlour sheet, The End of the Round
rulings:
  - text: A side keeps one meld of each rank, and more cards of that rank join it.
    about: [one-meld-a-rank, several_sets]
  - text: A canasta may grow past eight cards.
    about: [closed_canastas]
  - text: Black threes are melded without wild cards, and count 5 points each. The sheet says neither.
    about: [black-threes/wilds, black_threes_laid_out]
  - text: Black threes are no part of taking the pile. They can be melded once the pile is in your hand.
    about: [black-threes/claim, black_threes_laid_out]
  - text: The pile is also frozen by a red three, and against a side that has not opened. The sheet speaks only of freezing by a wild card.
    about: [pile-needs-pair/unopened]
  - text: Red threes count in a side's favour even if it never melded.
    about: [threes_count]
  - text: When the stock is gone, play goes on for as long as each player takes the pile.
    about: [stock_gone]
  - text: A player who draws a red three as the last card of the stock may still meld, though not discard.
    about: [last_card_three]
  - text: A player who draws two cards, and finds only one left in the stock, has made a full draw.
    about: [draw, drawing-two]
  - text: A red three that comes with the pile is not replaced, as in the other rulebooks. The sheet could be read either way.
    about: [red-three/pile, black_threes_laid_out]
  - text: If the leading sides are level at the end of the game, they play another deal.
    about: [tie]
