format: 1
id: from-american-melds
title: Melding and discarding
summary: Two things to check before you lay a card.
chapter: From Modern American
order: 940
coming_from: american
cards: 8♠ 8♥ 8♦ 2♣
themes: [wild-cards, discards]
when: [{words: american, discard_must_be_left: yes}, {words: american, unfinished_melds_bar_going_out: yes}]
steps:
  - say: Here is the rule of five. After the opening, a wild card joins only a meld with five naturals.
    introduces: Rule of five
    when: &five {rule_of_five: yes, max_wilds: [more than 1, none]}
    do:
      kind: legal
      position: {hand: Jk K K 10 8 6 4, ours: [9 9 9 9], pile: Q 5}
      play: {lay: [K K Jk]}
      expect: rule-of-five
      question: Your side has opened. May you lay the kings with the joker?
    after:
      - text: The opening itself is free of the rule, and so is a wild meld.
        when: {wild_melds: allowed}

  - say: The fifth natural can go down in the same turn as the wild cards.
    when: *five
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk 2 K J 9 6 4, ours: [J J J J, 5 5 5], pile: 10 8}
      hint: Your jack makes five. Then the wild cards may follow.

  - say: If you meld, you must leave yourself a legal discard. Being stuck with wild cards is no longer an excuse.
    when: {discard_must_be_left: yes, wild_discard_barred: yes}
    do:
      kind: legal
      position: {hand: Jk 2 9 9 9, ours: [Q Q Q Q, 10 10 10], pile: J 5}
      play: {lay: [9 9 9]}
      expect: no-discard-left
      question: May you lay the three nines?

  - say: Take most care when you take the pile, since no ace, seven or dead card may go into the empty tray.
    when: {discard_must_be_left: yes, empty_pile_guarded: yes, dead_ranks: yes}
    do:
      kind: legal
      position: {stage: draw, hand: A 9 9 7, ours: [Q Q Q Q, 10 10 10], pile: 7 9}
      play: {claim: [9 9 9]}
      expect: no-discard-left
      question: A seven lies under that nine. May you take the pile?
    after:
      - text: A three may never be discarded, not even as you go out.
        when: {black_threes_laid_out: yes}
recap:
  - text: After the opening, a wild card joins only a meld with five naturals.
    when: {rule_of_five: yes}
  - text: Never meld so much that you have nothing left that you may discard.
    when: {discard_must_be_left: yes}
