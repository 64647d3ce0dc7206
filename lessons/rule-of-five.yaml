format: 1
id: rule-of-five
title: The rule of five
summary: After the opening, a wild card has to wait for five naturals.
chapter: Special rules at your table
order: 250
cards: 8♠ 8♥ 8♦ 2♣
themes: wild-cards
when: {rule_of_five: yes}
steps:
  - say: Here is the rule of five again. Once your side has opened, a wild card may join a meld only if that meld has five natural cards.
    show:
      - {cards: Q Q Q Q, caption: not ready for a wild card}
      - {cards: Q Q Q Q Q, caption: ready}
    teaches: rule-of-five
    do:
      kind: play
      goal: try
      position: {hand: 2 K 10 9 6 5 4, ours: [Q Q Q Q, 8 8 8], pile: J}
      play: {lay: [2 on Q]}
      expect: rule-of-five
      question: Add the two to your four queens, and tap “Check”.

  - say: The fifth natural can go down in the same turn as the wild cards.
    unless: {max_wilds: less than 2}
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk 2 K J 9 6 4, ours: [J J J J, 5 5 5], pile: 10 8}
      hint: Your jack makes five. Then the wild cards may follow.

  - say: The rule covers new melds as well as old ones.
    do:
      kind: legal
      position: {hand: Jk K K 10 8 6 4, ours: [9 9 9 9], pile: Q 5}
      play: {lay: [K K Jk]}
      expect: rule-of-five
    after: After the opening, a pair and a wild card no longer make a meld.

  - say: The opening itself is free of the rule. That is your one chance to put a wild card with a pair.
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk K K 10 10 9 8 6 4 4 4, pile: Q}
      spare: 5 J A 7 Q
      hint: Give each high pair a joker.

  - say: Count the naturals, not the cards. A wild card from the opening is no help towards the five.
    do:
      kind: find-all
      position: {hand: 2 K J 9 5 4, ours: [10 10 10 10 Jk, 6 6 6 6 6, Q Q Q], pile: "8"}
      expect: 1
    after:
      - The tens have five cards, but only four are natural.
      - text: A meld of wild cards alone is outside the rule altogether.
        when: {wild_melds: allowed}
recap:
  - After the opening, a wild card joins only a meld with five naturals.
  - The fifth natural and the wild card may be laid together.
  - The rule does not apply to your side's opening.
can:
  - tell when a meld is ready for a wild card
