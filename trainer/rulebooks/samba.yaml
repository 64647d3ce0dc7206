format: 1
id: samba
name: Samba
extends: jaques
summary: Three packs (decks), two cards a draw, and sequences in one suit. Seven in a row is a samba.
source: Jaques booklet, section 11a
players: [4]
options:
  packs: 3
  hand_size: 15
  draw: 2
  sequences: yes
  max_wilds: 2
  wilds_on_canasta: never
  minimums: {0: 50, 1500: 90, 3000: 120, 7000: 150}
  natural_and_wild_take_pile: no
  canastas_to_go_out: 2
  three_bonus_totals: {6: 1000}
  threes_count: minus-unless-two-canastas
  target: 10000
rulings:
  - text: A side with a minus score has no opening minimum, as in the booklet's main game.
    about: [minimum_below_zero]
  - text: A side may have several sequences in one suit. They are never joined, even when they meet end to end.
    about: [sequences]
  - text: The top card of the pile never goes into a sequence, but sequences from your hand may be laid as you take the pile.
    about: [top-card-unused/sequence, sequences, top_card_onto_sequence]
  - text: However many red threes a side has, they count against it unless it has two canastas.
    about: [threes_count]
  - text: If only one card is left in the stock, that is a full draw.
    about: [draw, drawing-two]
  - text: Going out earns 100, as the booklet has it. Many tables pay 200.
    about: [going_out_bonus]
