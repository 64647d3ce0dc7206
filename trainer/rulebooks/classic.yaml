format: 1
id: classic
name: Classic
summary: Canasta as it is commonly played today. Choose this one if you are not sure.
source: Classic Canasta as commonly played, after public summaries of pagat.com
players: [2, 3, 4]
# Every option left out has its Classic value, so these are here only to be read.
options:
  max_wilds: 3
  minimums: {0: 50, 1500: 90, 3000: 120}
  minimum_below_zero: 15
  top_card_onto_canasta: yes
  one_card_hand: no-one-card-pile
  asking_partner: binding
  stock_gone: forcing
  last_card_three: deal-ends
for_players:
  2: {hand_size: 15, draw: 2, canastas_to_go_out: 2}
  3: {hand_size: 13}
rulings:
  - text: Three players each play alone, with 13 cards. That is simpler than the Cutthroat game which many trios play today.
    about: [hand_size, three-players]
  - text: A player who draws two cards, and finds only one left in the stock, has made a full draw.
    about: [draw, drawing-two]
  - text: Black threes are no part of taking the pile. They can be melded once the pile is in your hand.
    about: [black-threes/claim, black_threes_laid_out]
  - text: Going out concealed excuses you from the opening minimum only if you drew from the stock.
    about: [concealed_waives_minimum]
  - text: If the leading sides are level at the end of the game, they play another deal.
    about: [tie]
