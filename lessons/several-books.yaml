format: 1
id: several-books
title: Several canastas of a rank
summary: Finish one, start the next, and still take the pile.
chapter: Special rules at your table
order: 222
cards: K♠ K♥ K♦ K♣
themes: canastas
when: {several_sets: yes}
steps:
  - say: Your side may have many canastas of one rank, but only one meld of it that is unfinished.
    do:
      kind: question
      position: {hand: K K K J 8 6 5, ours: [K K K, 9 9 9], pile: Q}
      question: Where may your three kings go?
      choices:
        - {text: Into a second meld of kings, why: "The first must be finished before another begins."}
        - {text: On the kings that are down, right: yes, why: "That makes six, and one more will finish them."}

  - say: Five kings are down, and you hold five more. It is tempting to put them all together.
    when: {closed_canastas: yes}
    teaches: meld-closed
    do:
      kind: legal
      position: &ten-kings {hand: K K K K K J 8 6, ours: [K K K K K, 9 9 9], pile: Q}
      play: {lay: [K K K K K on K]}
      expect: meld-closed
      question: May you add all five to the meld?

  - say: You can finish one canasta and start the next in the same turn. Just do it in that order.
    do:
      kind: play
      goal: try
      position: *ten-kings
      play: {lay: [K K on K, K K K]}
      expect: legal
      question: Add two kings to the meld. Then lay the other three as a new meld.
    after: A new meld needs three cards, as always. One spare king would have had to wait in your hand.

  - say: When you take the pile, the top card and your pair go into one meld, so there must be room for all three.
    when: &no-room {closed_canastas: yes, natural_pair_always: yes, smallest_pile: less than 9}
    rests_on: pile-needs-pair/one-set
    do:
      kind: legal
      position: {stage: draw, hand: K J J 10 8 6 5, ours: [J J J J J, 4 4 4], pile: 7 5 K 8 9 Q 6 J}
      play: {claim: [J J J]}
      expect: meld-closed
      question: May you take this pile with your two jacks?

  - say: There is a way round. Finish the canasta with another card, and your pair is free to start a new meld with the top card.
    when: *no-room
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: K J J J 10 8 6 5, ours: [J J J J J J, 4 4 4], pile: 7 5 K 8 9 Q 6 J}
      question: Take the pile.
      hint: One jack from your hand finishes the canasta. The top card and your other two make a new meld.

  - say: Every canasta earns its own bonus, whether or not you have another of its rank.
    when: {max_wilds: [more than 1, none], packs: more than 2}
    do:
      kind: score
      side: {ours: [Q Q Q Q Q Q Q, Q Q Q Q Q 2 2]}
      question: What do these two canastas score, with their cards?
      hint: "{natural_canasta_bonus} for one and {mixed_canasta_bonus} for the other. Then count twelve queens and two twos."
recap:
  - A side may have several canastas of a rank, but only one unfinished meld of it.
  - You may finish one and start the next in the same turn.
  - text: With five or six of a rank down, finish that canasta before a pair can take the pile.
    when: *no-room
can:
  - finish a canasta, and start another of its rank
