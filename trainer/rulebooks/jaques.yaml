format: 1
id: jaques
name: Jaques booklet
summary: The booklet that comes with Canasta sets from Jaques of London. A canasta opens whatever it is worth.
source: The Jaques of London booklet
players: [2, 3, 4, 5, 6]
options:
  upcard: covered-or-reshuffled
  minimums: {0: 50, 1505: 90, 3005: 120}
  minimum_below_zero: 0
  canasta_waives_minimum: any
  top_card_onto_canasta: no
  one_card_hand: needs-canastas
  asking_partner: courtesy
  stock_gone: one-take
  last_card_three: may-meld
for_players:
  2: {hand_size: 15, canastas_to_go_out: 2}
  3: {hand_size: 13}
sources:
  not-in-hand: Jaques booklet, section 5
  out-of-order: Jaques booklet, section 5
  meld-too-short: Jaques booklet, section 3
  mixed-ranks: Jaques booklet, section 3
  too-few-naturals: Jaques booklet, section 3
  too-many-wilds: Jaques booklet, section 3
  wild-meld: Jaques booklet, section 5b
  not-our-meld: Jaques booklet, section 5b
  below-minimum: Jaques booklet, section 4
  red-three: Jaques booklet, section 6a
  black-threes: Jaques booklet, section 6b
  pile-blocked: Jaques booklet, sections 6b and 7
  top-card-unused: Jaques booklet, section 5a
  pile-needs-pair: Jaques booklet, sections 5a and 7
  one-card-hand: Jaques booklet, section 8
  cannot-go-out: Jaques booklet, sections 8 and 10
  discard-barred: Jaques booklet, section 8
rulings:
  - text: A side keeps one meld of each rank, and more cards of that rank join it.
    about: [one-meld-a-rank, several_sets]
  - text: The booklet's “up to 1,500” includes 1,500, so a side on exactly that score still opens with 50. The same goes for 3,000 and 90.
    about: [minimums]
  - text: To take a frozen pile, your pair must match the card that is on top now, not the one under the wild card.
    about: [pile-needs-pair/frozen]
  - text: The top card alone cannot go on your finished canasta, but a natural pair still takes the pile. Nothing less does.
    about: [pile-needs-pair/canasta, top_card_onto_canasta]
  - text: With one card in hand, you may take the pile only if your side has its canastas for going out once the top card is laid.
    about: [one-card-hand/canastas, one_card_hand]
  - text: Black threes are no part of taking the pile. They can be melded once the pile is in your hand.
    about: [black-threes/claim, black_threes_laid_out]
  - text: In a concealed hand every meld must stand by itself, even in a rank that partner has melded. Adding any other card to partner's melds makes it an ordinary going out.
    about: [concealed_bonus, partners]
  - text: Going out concealed excuses you from the opening minimum only if you drew from the stock.
    about: [concealed_waives_minimum]
  - text: The booklet never mentions asking “May I go out?”, so partner's answer does not bind you.
    about: [asking_partner, first_answer_is_no]
  - text: A red three that you are dealt is laid out in your first turn, and costs nothing if the deal ends before then. The booklet has it laid out straight away.
    about: [red-three/held, black_threes_laid_out]
  - text: If the leading sides are level at the end of the game, they play another deal.
    about: [tie]
