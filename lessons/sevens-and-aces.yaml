format: 1
id: sevens-and-aces
title: Where wild cards may not go
summary: Not every rank will take a wild card.
chapter: Special rules at your table
order: 210
cards: 7♥ 7♣ A♠ A♦
themes: sevens-and-aces
when: [{pure_sevens: yes}, {pure_aces: yes}]
unless: {max_wilds: 0}
steps:
  - say: Sevens take no wild cards. That is easy to say, and easy to forget when you hold a pair and a two.
    when: {pure_sevens: yes}
    teaches: wild-in-sevens
    do:
      kind: play
      goal: try
      position: {hand: 2 K J 9 7 7 5 4, ours: [Q Q Q Q], pile: 8 6}
      play: {lay: [7 7 2]}
      expect: wild-in-sevens
      question: Lay the sevens and the two as a new meld, and tap “Check”.
    after: It is the same even in your opening.

  - say: Here you are just one card short of a canasta, and you hold a joker.
    when: {pure_sevens: yes}
    do:
      kind: legal
      position: {hand: Jk K 10 10 6 4, ours: [7 7 7 7 7 7, J J J], pile: 9 5}
      play: {lay: [Jk on 7]}
      expect: wild-in-sevens
      question: May you finish the sevens with it?
    after: Only another seven will finish it.

  - say:
      - So a canasta of sevens takes seven real sevens, and there are only {cards_of_a_rank:words} in the game.
      - text: The reward is {aces_or_sevens_bonus} points.
        when: {aces_or_sevens_bonus: not none}
      - text: But start sevens and fail to finish, and your side loses {unfinished_aces_or_sevens_penalty}.
        when: {unfinished_aces_or_sevens_penalty: more than 0}
    when: {pure_sevens: yes}
    do:
      kind: play
      goal: make-canasta
      position: {hand: 2 Q 9 9 7 7 6 4, ours: [7 7 7 7 7, K K K], pile: J 8}

  - say: "Aces may take wild cards at one moment: in your side's opening. A meld of aces with a wild card in it is called mixed aces."
    when: {pure_aces: yes, minimum: less than 131}
    show:
      - {cards: A A Jk, caption: mixed aces}
      - {cards: A A A, caption: natural aces}
    do:
      kind: play
      goal: try
      position: {hand: Jk A A K K K K 10 9 8 6 5, pile: J}
      spare: 5 4 Q J 7
      play: {lay: [A A Jk, K K K K]}
      expect: legal
      question: Open with two melds, the aces with the joker and then the four kings.

  - say: "Aces may take wild cards at one moment: in your side's opening. A meld of aces with a wild card in it is called mixed aces."
    place: 7
    when: {pure_aces: yes, minimum: more than 130}
    do:
      kind: question
      cards: A A Jk
      question: When may your side lay these as a new meld?
      choices:
        - {text: In any turn, why: "Once your side has opened, new aces must be natural."}
        - {text: Only as part of its opening, right: yes, why: "They count 90 towards the minimum."}

  - say: Once your side has opened, that chance has gone. Aces that went down without a wild card never take one.
    when: {pure_aces: yes}
    teaches: wild-in-aces
    do:
      kind: play
      goal: try
      position: {hand: 2 K 10 9 9 5, ours: [A A A A A, Q Q Q], pile: 8 4}
      play: {lay: [2 on A]}
      expect: wild-in-aces
      question: Tap the two, then your aces, then “Check”.
    after:
      - Nor may you start a new meld of aces with a wild card now.
      - text: Seven natural aces earn {aces_or_sevens_bonus}.
        when: {aces_or_sevens_bonus: not none}
      - text: Natural aces left unfinished cost {unfinished_aces_or_sevens_penalty}.
        when: {unfinished_aces_or_sevens_penalty: more than 0}

  - say: Aces that were mixed in the opening are another matter. They may take another wild card later, like any other meld.
    when: {pure_aces: yes}
    unless: {max_wilds: less than 2}
    rests_on: pure_aces
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk K J 8 8 6 4, ours: [A A A A A 2, 10 10 10], pile: 9 5}

  - say: Three of your melds have five cards each, and you hold a single wild card.
    do:
      kind: play
      goal: make-canasta
      position: {hand: 2 K J 9 6 6 4, ours: [A A A A A, 7 7 7 7 7, 9 9 9 9 9], pile: Q 5}
recap:
  - text: Sevens never take a wild card.
    when: {pure_sevens: yes}
  - text: Aces take wild cards only if they went down with one in your side's opening.
    when: {pure_aces: yes}
  - text: Unfinished sevens or natural aces cost {unfinished_aces_or_sevens_penalty}, so think before you start them.
    when: {unfinished_aces_or_sevens_penalty: more than 0}
can:
  - text: keep wild cards away from your sevens
    when: {pure_sevens: yes}
  - text: tell when aces may take a wild card
    when: {pure_aces: yes}
