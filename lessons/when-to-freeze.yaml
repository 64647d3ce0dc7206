format: 1
id: when-to-freeze
title: When to freeze the pile
summary: Throwing a wild card away can be the best use of it.
chapter: Playing well
order: 540
cards: 9♠ 2♥
themes: [frozen-pile, tactics]
when: {wild_discard_barred: no, natural_pair_always: no, pile_freezes: yes, usual_pile: yes}
steps:
  - say: Freezing the pile costs you a wild card, and makes everyone need a natural pair. So ask which side that hurts more.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: &behind {hand: 2 K Q J 10 9 9 8 7 6 5 5, theirs: [K K K, 9 9 9, 8 8 8 8, 5 5 5], pile: J 4 A 6}
      spare: K 8 A 4 6
      question: They have four melds, and your side has not opened. Do you freeze?
      choices:
        - text: Yes, throw the two
          right: yes
          why: You need a natural pair anyway. Now they do too, and their melds stop swallowing your discards.
        - text: No, a wild card is too valuable
          why: Much of your hand fits their melds. Without a freeze, you will soon be feeding them the pile.

  - say: Do it now, on the same hand.
    do:
      kind: play
      goal: try
      position: *behind
      spare: K 8 A 4 6
      play: {discard: "2"}
      expect: legal
      question: Tap the two, then “Discard”, then “Check”.
    after: If you throw a nine next time, they will need two more in their hand to take it.

  - say: Now the boot is on the other foot. Your side has melded, and theirs has not.
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      position: {hand: 2 K 10 9 6 4, ours: [Q Q Q, 8 8 8 8, 5 5 5], pile: J 4 A 6}
      question: Do you freeze?
      choices:
        - text: Yes, to protect the pile
          why: It is frozen against them already. You would only be freezing it against yourself.
        - text: No, leave it as it is
          right: yes
          why: Your melds can take the pile, and they need a natural pair. Keep it that way.

  - say: When both sides have opened, a freeze slows both. It takes more away from the side with more melds.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      question: In which of these deals is a freeze worth your wild card?
      choices:
        - text: You have one meld, and they have five
          right: yes
          why: It puts a brake on them, and hardly touches you.
        - text: You have five melds, and they have one
          why: You are the side with most to lose.
        - text: You have two melds each, and the pile is tiny
          why: There is little to gain, and your wild card could be helping a canasta.

  - say: A frozen pile goes to whoever has the right pair. So it can pay to hold one back, even when you could meld it.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: K 10 10 8 8 6 4, ours: [10 10 10 10, Q Q Q], theirs: [9 9 9], pile: 5 J 2 4 A 6 J 5}
      question: The pile is frozen, and nobody is near going out. How might your tens win it?
      choices:
        - text: Add both to your meld
          why: A meld can't take a frozen pile, however long it is.
        - text: Keep both in your hand
          right: yes
          why: The player before you may think that you have no more tens, and throw one.
        - text: Add one, and keep one
          why: One ten is not a pair.
    after: This is the riskier road. If somebody goes out first, the pair counts against you.

  - say: A turn later, your patience is rewarded.
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: K 10 10 8 8 6, ours: [10 10 10 10, Q Q Q], theirs: [9 9 9], pile: 5 J 2 4 A 6 J 5 4 10}
recap:
  - Think of freezing when the opponents have many melds, and you have few or none.
  - When only your side has melded, a freeze hurts you alone.
  - A natural pair held back can win a frozen pile, at some risk.
can:
  - tell when a freeze is worth a wild card
  - hold a pair back to win a frozen pile
