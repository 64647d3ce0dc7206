format: 1
id: frozen-pile
title: The frozen pile
summary: When nothing but a natural pair will take it.
chapter: Opening and the pile
order: 80
core: yes
cards: 2d 7s 7h
themes: frozen-pile
when: {natural_pair_always: no, pile_freezes: yes, usual_pile: yes}
steps:
  - say: Discard a wild card, and you freeze the pile. That makes it harder for everyone to take, including you.
    when: {wild_discard_barred: no}
    introduces: Frozen pile
    do:
      kind: play
      goal: try
      position: {hand: 2 Q Q 10 8 8 5 4, ours: [K K K], theirs: [J J J, 9 9 9, 6 6 6], pile: 7 A 4 10 5}
      play: {discard: "2"}
      expect: legal
      question: Tap the two, then “Discard”, then “Check”.
    after: The wild card lies crosswise, so that it still shows under later discards.

  - say: A pile with a wild card in it stays frozen until somebody takes it. This nine would fit your meld nicely.
    teaches: pile-needs-pair
    introduces: Frozen pile
    do:
      kind: play
      goal: try
      position: {stage: draw, hand: A Q J 8 6 5 4, ours: [K K K, 9 9 9], theirs: [10 10 10], pile: 7 2 4 Q 9}
      play: {claim: ["9"]}
      expect: pile-needs-pair
      question: Tap “Take the pile”, then your side's nines, then “Check”.
    after: Your melds on the table are no help with a frozen pile.

  - say: A jack and a joker would often win you this pile. But look at what is sticking out of it.
    extra: yes
    when: {natural_and_wild_take_pile: yes, rule_of_five: no, max_wilds: not 0}
    do:
      kind: legal
      position: {stage: draw, hand: Jk Q J 8 6 5 4, ours: [K K K], theirs: [10 10 10], pile: 7 2 4 9 J}
      play: {claim: [J J Jk]}
      expect: pile-needs-pair
      question: May you take the pile with your jack and your joker?

  - say: "Just one key fits a frozen pile: a natural pair from your hand that matches the top card."
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Q Q J 8 8 6 5, ours: [K K K], theirs: [10 10 10], pile: Q 2 4 9 K 8}
      hint: You hold two pairs. Which one matches the top card?
    after: The wild card comes to you with the rest. So when the pile is frozen, hold on to your pairs.

  - say: A freeze has no favourites.
    extra: yes
    do:
      kind: question
      position: {stage: draw, hand: Q J 10 8 6 5, ours: [K K K K, 9 9 9], theirs: [4 4 4], pile: 7 2 5 J K}
      question: You froze this pile yourself, a few turns ago. May you take it for your kings?
      choices:
        - {text: "Yes, it is frozen only for my opponents", why: "A wild card freezes it for everyone, including the player who threw it."}
        - {text: "No, I need two kings in my hand", right: yes, why: "So before you freeze the pile, make sure that you hold some pairs."}

  - say: Until a side opens, every pile is frozen for it, even with no wild card there.
    do:
      kind: question
      position: {stage: draw, hand: A K Q J 10 9 8 8 6 5 4, theirs: [K K K, 9 9 9], pile: 7 5 J 6}
      spare: 7 Q 10 5
      question: Only your opponents have opened. For whom is this pile frozen?
      choices:
        - {text: Nobody, why: "There is no wild card in it, but your side has no melds yet."}
        - {text: My side, right: yes, why: "They can take it in the easier ways, which is a good reason to open soon."}
        - {text: Everybody, why: "Your opponents have opened, and nothing in the pile freezes it for them."}

  - say: Your side has tens down, but this pile is frozen. The pair must still come from your hand.
    extra: yes
    test: yes
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, hand: K J 10 10 8 6 5, ours: [10 10 10, Q Q Q], theirs: [9 9 9], pile: 6 Jk Q 4 6 10}
      hint: Put both of your tens with the top card. Then pick up the rest.
recap:
  - A wild card in the pile freezes it for everyone, until it is taken.
  - The pile is also frozen for a side that has not opened.
  - Only a natural pair from your hand takes a frozen pile.
can:
  - spot a frozen pile, and take one
  - text: freeze the pile yourself
    when: {wild_discard_barred: no}
