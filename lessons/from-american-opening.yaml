format: 1
id: from-american-opening
title: The opening
summary: The same minimums, with stricter melds and a kinder count.
chapter: From Modern American
order: 930
coming_from: american
cards: K♠ K♥ K♦ Joker
themes: opening
when: [{words: american, discard_must_be_left: yes}, {words: american, unfinished_melds_bar_going_out: yes}]
steps:
  - say: Every opening needs a clean meld. A wild meld may come along, but it no longer does instead.
    when: {opening_needs_pure_meld: yes, wild_melds: allowed, wild_meld_is_pure: no, minimum: less than 151}
    do:
      kind: legal
      position: {hand: Jk Jk Jk K K Q 10 9 9 8 6 5, pile: J}
      spare: 4 4 A J 7
      play: {lay: [Jk Jk Jk]}
      expect: no-pure-meld
      question: Three jokers are worth 150. May you open with them?

  - say: No canasta excuses you the minimum, not even a natural one.
    when: {canasta_waives_minimum: never, minimum: more than 70}
    do:
      kind: legal
      position: {hand: K K K K K K K Q 10 9 6 5, pile: J}
      spare: 4 4 A J 7
      play: {lay: [K K K K K K K]}
      expect: below-minimum
      question: May you open with these seven kings?

  - say: An opening may hold a natural canasta or a wild canasta, but never a mixed one.
    when: {mixed_canasta_in_opening: no, max_wilds: [more than 1, none], minimum: less than 171}
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk K K K K K Q Q Q 9 6, pile: "8"}
      spare: 5 4 J 10 7
      question: Open, without making a mixed canasta.
      hint: Lay the queens by themselves. Stop the kings at six cards.

  - say: When you open by taking the pile, your pair now counts. Only the top card is left out.
    when: {top_card_counts: no, pair_counts: yes, minimum: less than 131, max_wilds: not 0, eight_value: 10}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Jk K K Q Q 9 9 9 9 6 5, pile: 6 10 J Q}
      spare: 8 4 J 7
      question: Open, and take the pile.
      hint: Your queens are 20, the nines 40, and the kings with the joker 70.
    after: The clean meld must still have three cards from your hand. Here, that was the nines.

  - say: If a talon will follow, you need keep only your discard. Otherwise keep two cards, as before.
    when: {talon_spares_a_card: yes, has_talons: yes, drawn_hand_size: 14, minimum: less than 181, max_wilds: not 0}
    do:
      kind: legal
      position: {hand: Jk Jk K K K Q Q Q Q J J J J 5, pile: "8", stock: 40}
      play: {lay: [K K K Jk, Q Q Q Q, J J J J Jk], discard: "5"}
      expect: legal
      question: May you lay thirteen cards, and discard the five?
    after: That is not going out. Your talon is your new hand.
recap:
  - text: An opening needs a clean meld, and a wild meld won't do for it.
    when: {opening_needs_pure_meld: yes, wild_meld_is_pure: no}
  - text: No canasta excuses the minimum.
    when: {canasta_waives_minimum: never}
  - text: An opening may not hold a mixed canasta.
    when: {mixed_canasta_in_opening: no}
  - text: The pair that takes the pile counts towards it.
    when: {pair_counts: yes}
  - text: With a talon to come, you need keep only your discard.
    when: {talon_spares_a_card: yes}
