format: 1
id: canastas
title: Canastas
summary: Seven cards in a meld, and the bonus that they bring.
chapter: Making melds
order: 40
core: yes
cards: Ks Kc Kd Ks Kc Kd Kh
themes: canastas
steps:
  - say: >
      A meld that reaches seven cards is a canasta, and canastas are where the big points are. One
      with no wild cards is a natural canasta. It earns a bonus of {natural_canasta_bonus}, on top of
      the value of its cards.
    show:
      - {cards: Ks Ks Kh Kh Kd Kc Kc, caption: a natural canasta}
    do:
      kind: play
      goal: natural-canasta
      position: {hand: Q Q J 10 8 6 5 4, ours: [Q Q Q Q Q, 9 9 9], pile: "7"}
      question: Tap your two queens, then the queens on the table, then “Check”.
    after:
      - A finished canasta is squared up into one stack. A natural one has a red card on top.
      - text: Natural aces or sevens earn even more, as you will see.
        when: {aces_or_sevens_bonus: not none}

  - say: A canasta with any wild cards in it is a mixed canasta. Its bonus is {mixed_canasta_bonus}, and it is much easier to come by.
    when: {max_wilds: [more than 1, none]}
    show:
      - {cards: 8s 8h 8h 8d 8c 2d Jk, caption: a mixed canasta}
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk 2 K J 9 8 6 4, ours: [10 10 10 10 10, 5 5 5], pile: Q}
      hint: Which meld is only two cards short?
    after: A mixed canasta has a black card on top. Players also call the two kinds red and black, or clean and dirty.

  - say: A canasta with a wild card in it is a mixed canasta. Its bonus is {mixed_canasta_bonus}, and it is easier to come by.
    when: {max_wilds: 1}
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk K J 10 9 8 6 4, ours: [10 10 10 10 10, 5 5 5], pile: Q}
    after: A mixed canasta has a black card on top.

  - say: A canasta can go on growing. The extra cards score their own values, though there is no second bonus. But take care with wild cards.
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: not never, max_wilds: not 0}
    rests_on: closed_canastas
    do:
      kind: play
      goal: try
      position: &finished {hand: 2 K J 9 8 6 4, ours: [K K K K K K K, 5 5 5], pile: Q}
      play: {lay: [2 on K]}
      expect: legal
      question: Add your two to the canasta of kings, and see what it does.
    after: It is allowed, but the canasta is now mixed. Its bonus has gone from {natural_canasta_bonus} to {mixed_canasta_bonus}. Adding your king would have done no harm.

  - say: At your table, a canasta may take any number of extra wild cards. The usual limit holds only while a meld is short of seven.
    when: {wilds_on_canasta: any-number, max_wilds: 3, wild_share: any, dead_ranks: no, closed_canastas: no, rule_of_five: no}
    do:
      kind: legal
      position: {hand: 2 K J 8 6 4, ours: [9 9 9 9 2 2 Jk, 5 5 5], pile: Q}
      play: {lay: [2 on 9]}
      expect: legal
      question: These nines hold three wild cards already. May you add your two?

  - say: A finished canasta of one rank can take more naturals, which score their own values. Wild cards are a different story.
    teaches: wild-on-canasta
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: never}
    do:
      kind: play
      goal: try
      position: *finished
      play: {lay: [2 on K]}
      expect: wild-on-canasta
      question: Try adding your two to the canasta of kings.
    after: Your king would have been welcome there.

  - say: At your table a canasta is closed. It has exactly seven cards, and never an eighth.
    teaches: meld-closed
    when: {closed_canastas: yes}
    do:
      kind: play
      goal: try
      position: {hand: K J 10 9 9 8 6 4, ours: [K K K, 9 9 9 9 9 9], pile: Q}
      play: {lay: [9 9 on 9]}
      expect: meld-closed
      question: Six nines are down. Try adding both of yours.
    after: One nine would finish the canasta. The other has to stay in your hand, or be discarded.

  - say: A finished canasta is as good as any other meld for taking the pile.
    when: {top_card_onto_canasta: yes, natural_pair_always: no, closed_canastas: no, dead_ranks: no}
    unless: {max_wilds: less than 2}
    do:
      kind: play
      goal: take-pile
      position: &onto-canasta {stage: draw, hand: K J 10 8 6 4, ours: [Q Q Q Q Q 2 2, 5 5 5], pile: 9 4 J Q}

  - say: You know that the top card of the pile can join a meld of yours. At your table, that stops once the meld is a canasta.
    when: {top_card_onto_canasta: no, natural_pair_always: no, closed_canastas: no, dead_ranks: no}
    unless: {max_wilds: less than 2}
    do:
      kind: legal
      position: *onto-canasta
      play: {claim: [Q]}
      expect: pile-needs-pair
      question: May you take the pile by adding its queen to your canasta?
    after: With a natural pair of queens in your hand you could still take it, but with nothing less.

  - say:
      - What if your very first meld is a canasta? Seven fours are worth only 35 points as cards.
      - text: Bonuses never count towards an opening.
        when: {canasta_waives_minimum: never}
      - text: But at your table an opening with a canasta in it, natural or mixed, needs no minimum.
        when: {canasta_waives_minimum: any}
      - text: But at your table an opening with a natural canasta in it needs no minimum.
        when: {canasta_waives_minimum: natural}
    when: {minimum: more than 35}
    rests_on: canasta_waives_minimum
    do:
      kind: legal
      position: {hand: K Q 10 9 6 4 4 4 4 4 4 4, pile: J}
      spare: A J 8 7 5
      play: {lay: [4 4 4 4 4 4 4]}
      question: Your side needs {minimum}. May you open with the seven fours?

  - say: A canasta is usually worth more than all your short melds together. Before you spend a wild card on a pair, see whether it could finish something.
    when: {max_wilds: [more than 1, none]}
    do:
      kind: play
      goal: make-canasta
      position: {hand: 2 K K J 9 9 8 6 4, ours: [Q Q Q, J J J J 2, 6 6 6], theirs: [10 10 10 10], pile: "5"}
      hint: Count each meld, and then what you could add to it.
recap:
  - Seven cards in a meld make a canasta.
  - A natural canasta earns {natural_canasta_bonus}.
  - text: A mixed one, with wild cards in it, earns {mixed_canasta_bonus}.
    unless: {max_wilds: 0}
  - text: Nothing is added to a finished canasta.
    when: [{closed_canastas: yes}, {dead_ranks: yes}]
  - text: A canasta may grow, but a wild card turns a natural one into a mixed one.
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: not never, max_wilds: not 0}
  - text: A finished canasta takes no more wild cards.
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: never}
  - text: A finished canasta won't take the pile for you. You need a natural pair.
    when: {top_card_onto_canasta: no, closed_canastas: no, dead_ranks: no}
  - text: An opening with a canasta in it needs no minimum.
    when: {canasta_waives_minimum: any}
  - text: An opening with a natural canasta in it needs no minimum.
    when: {canasta_waives_minimum: natural}
