format: 1
id: american
name: Modern American
summary: The game of many American clubs today. Sevens and aces are special, wild cards can be melded alone, and you always need a pair to take the pile.
source: Modern American Canasta, after Donna Miller-Small's class rules
words: american
players: [4]
options:
  hand_size: 13
  upcard: none
  black_threes_laid_out: yes
  cards_under_turn_card: 8
  talons: [4, 3]
  max_wilds: 2
  closed_canastas: yes
  dead_ranks: yes
  pure_sevens: yes
  pure_aces: yes
  wild_melds: allowed
  wild_meld_first: yes
  minimums: {0: 125, 3000: 155, 5000: 180}
  minimum_below_zero: 125
  canasta_waives_minimum: natural
  concealed_waives_minimum: no
  opening_needs_pure_meld: yes
  opener_keeps_two: yes
  top_card_counts: no
  natural_pair_always: yes
  natural_and_wild_take_pile: no
  top_card_onto_canasta: no
  one_card_hand: no-rule
  wild_discard_barred: yes
  empty_pile_guarded: yes
  canastas_to_go_out: 2
  must_discard: yes
  asking_partner: required
  announce_three_cards: yes
  stock_gone: deal-ends
  target: 8500
  aces_or_sevens_bonus: 2500
  wild_canasta_bonus: 2000
  wild_canasta_all_jokers_bonus: 2500
  wild_canasta_no_joker_bonus: 3000
  concealed_bonus: 0
  three_bonus_totals: {2: 300, 3: 500, 4: 1000}
  threes_count: by-canastas
  melds_minus_without_canasta: yes
  held_red_three_penalty: 5
  held_aces_or_sevens_penalty: 1500
  unfinished_aces_or_sevens_penalty: 2500
  unfinished_wild_meld_penalty: 2000
rulings:
  - text: The pile starts empty, and the turn card lies above the bottom eight cards of the stock. Both are common practice.
    about: [upcard, cards_under_turn_card]
  - text: Aces that took a wild card in the opening may take a second one later, on the same terms as any other meld.
    about: [pure_aces]
  - text: The lay-down that starts a wild meld may put wild cards in other melds too.
    about: [wild_meld_first]
  - text: A side on 2,995 still opens with 125.
    about: [minimums, minimums_by_deal]
  - text: No talon is drawn in a turn when the pile was taken, or once the turn card has gone. This is common practice.
    about: [talons]
  - text: To test an opening that takes the pile, set aside the top card and your pair. What is left of that meld counts only if it is still a meld.
    about: [below-minimum/without-top, no-pure-meld/without-top, top_card_counts, pair_counts]
  - text: The two cards that an opener must keep are counted after the pile is picked up.
    about: [opener_keeps_two]
  - text: When you go out, your last discard may be an ace, a seven or a dead card, even onto an empty pile.
    about: [empty_pile_guarded]
  - text: If every card you hold is barred, you discard a barred natural, or a wild card if you have nothing else.
    about: [wild_discard_barred, discard_must_be_left]
  - text: The deal ends with the discard after the last card of the stock is drawn, or at once if that card is a three.
    about: [stock_gone, last_card_three]
  - text: The bonuses and penalties follow common practice. Tables differ over a three left in the hand, an unfinished meld with four jokers, and penalties for a side with exactly one canasta.
    about: [scores]
  - text: If the leading sides are level at the end of the game, they play another deal.
    about: [tie]
