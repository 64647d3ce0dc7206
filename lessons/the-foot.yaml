format: 1
id: the-foot
title: Into the foot
summary: Empty your hand, and a second one is waiting.
chapter: Ending a deal
order: 105
core: yes
cards: 9s 9h 9d Kc
themes: the-foot
when: {has_foot: yes}
steps:
  - say: Your foot has lain face down all this while. Nobody has seen it, not even you. It is yours once your hand is empty.
    introduces: Foot
    do:
      kind: play
      goal: try
      position: {hand: K 9 9 9, ours: [K K K, 6 6 6], pile: J}
      play: {lay: [9 9 9, K on K]}
      expect: legal
      question: Lay the nines, add the king, and tap “Check”.
    after: You melded every card, so you pick up your foot at once. Your turn goes on. Meld from it if you can, and then discard.

  - say: There is a slower way in. The last card of your hand may be your discard.
    do:
      kind: play
      goal: try
      position: {hand: 8 8 8 5, ours: [K K K, 6 6 6], pile: J}
      play: {lay: [8 8 8], discard: "5"}
      expect: legal
      question: Lay the eights, discard the five, and tap “Check”.
    after: You pick up your foot now too. But a discard ends your turn, so you play from it next time.

  - say: Emptying your hand does not end the deal. It only takes you halfway.
    test: yes
    do:
      kind: legal
      position: {hand: Q Q Q 4, ours: [10 10 10, 5 5 5], pile: J}
      play: {lay: [Q Q Q], discard: "4"}
      expect: legal
      question: Your side has no canasta. May you lay the queens, and discard the last card of your hand?

  - say: A foot that you never reach counts against you. So a wild card can be well spent on getting there.
    test: yes
    when: {rule_of_five: no, max_wilds: not 0}
    do:
      kind: play
      goal: foot-at-once
      position: {hand: 2 Q J J 6, ours: [Q Q Q Q, 6 6 6], pile: "9"}
      question: Meld every card, so that you can play from your foot in this turn.
      hint: The jacks need the two. The other cards fit your melds.
    after:
      - text: Each player has a foot, and picks it up when their own hand is empty. Your partner may get there long before you, or long after.
        when: {has_partner: yes}
recap:
  - Pick up your foot as soon as your hand is empty. You need no canasta for that.
  - Meld your last card, and you play on from the foot at once.
  - Discard it, and you play from the foot at your next turn.
can:
  - get into your foot, the quick way or the slow way
