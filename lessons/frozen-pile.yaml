format: 1
id: frozen-pile
title: The frozen pile
summary: When nothing but a natural pair will take it.
chapter: Opening and the pile
order: 80
core: yes
cards: 2d 7s 7h
themes: frozen-pile
when: {natural_pair_always: no}
steps:
  - say: You may discard a wild card, and it does something that other discards don't. It freezes the pile, which makes the pile harder for everyone to take.
    when: {wild_discard_barred: no}
    do:
      kind: play
      goal: try
      position: {hand: 2 Q Q 10 8 8 5 4, ours: [K K K], theirs: [J J J, 9 9 9, 6 6 6], pile: 7 A 4 10 5}
      play: {discard: "2"}
      expect: legal
      question: Tap the two, then “Discard”, then “Check”.
    after: The wild card is laid crosswise, so that it still sticks out when other discards cover it.

  - say: A pile with a wild card in it stays frozen, however many cards are discarded on top. Here the top card would fit your nines nicely.
    teaches: pile-needs-pair
    do:
      kind: play
      goal: try
      position: {stage: draw, hand: A Q J 8 6 5 4, ours: [K K K, 9 9 9], theirs: [10 10 10], pile: 7 2 4 Q 9}
      play: {claim: ["9"]}
      expect: pile-needs-pair
      question: Tap “Take the pile”, then your side's nines, then “Check”.
    after: Your melds on the table are no help with a frozen pile.

  - say: This pile is frozen too. There is a jack on top, and you hold one jack and a joker.
    when: {natural_and_wild_take_pile: yes, rule_of_five: no, max_wilds: not 0}
    do:
      kind: legal
      position: {stage: draw, hand: Jk Q J 8 6 5 4, ours: [K K K], theirs: [10 10 10], pile: 7 2 4 9 J}
      play: {claim: [J J Jk]}
      expect: pile-needs-pair
      question: May you take the pile with them?

  - say: Just one key fits a frozen pile, and that is a natural pair from your hand. It must match the card that is on top now.
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Q Q J 8 8 6 5, ours: [K K K], theirs: [10 10 10], pile: Q 2 4 9 K 8}
      hint: You hold two pairs. Which one matches the top card?
    after: The wild card comes to you with the rest. The next discard starts a fresh pile.

  - say: A freeze takes no sides. It lasts until somebody takes the pile.
    do:
      kind: question
      position: {stage: draw, hand: Q J 10 8 6 5, ours: [K K K K, 9 9 9], theirs: [4 4 4], pile: 7 2 5 J K}
      question: You froze this pile yourself, a few turns ago. May you take it for your kings?
      choices:
        - {text: "Yes, it is frozen only for my opponents", why: "A wild card freezes it for everyone, including the player who threw it."}
        - {text: "No, I need two kings in my hand", right: yes, why: "That is why players keep a pair or two back when the pile is frozen."}

  - say:
      - text: A red three freezes the pile too, if the dealer turned one up at the start. And there is one more kind of freeze.
        when: {upcard: not none}
      - text: There is one more kind of freeze.
        when: {upcard: none}
      - Until your side opens, every pile is frozen for you, even with no wild card in it.
    rests_on: pile-needs-pair/unopened
    do:
      kind: question
      position: {stage: draw, hand: A K Q J 10 9 8 8 6 5 4, theirs: [K K K, 9 9 9], pile: 7 5 J 6}
      spare: 7 Q 10 5
      question: Your opponents have opened, and your side has not. For whom is this pile frozen?
      choices:
        - {text: Nobody, why: "There is no wild card in it, but your side has no melds yet."}
        - {text: My side, right: yes, why: "They can take it in the easier ways, which is one good reason to open soon."}
        - {text: Everybody, why: "That would take a wild card or a red three in the pile."}

  - say: One more frozen pile. Your pair must come from your hand, even though your side has a meld of that rank.
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, hand: K J 10 10 8 6 5, ours: [10 10 10, Q Q Q], theirs: [9 9 9], pile: 6 Jk Q 4 6 10}
      hint: Put both of your tens with the top card. Then pick up the rest.
recap:
  - A wild card or a red three in the pile freezes it for everyone, until it is taken.
  - The pile is also frozen for any side that has not opened.
  - Only a natural pair from your hand, matching the top card, takes a frozen pile.
