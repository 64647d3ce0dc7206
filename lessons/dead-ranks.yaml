format: 1
id: dead-ranks
title: When a canasta is finished
summary: What may no longer be played once a meld reaches seven cards.
chapter: Special rules at your table
order: 220
cards: 9♥ 9♠ 9♦ 9♣
themes: canastas
when: [{dead_ranks: yes}, {closed_canastas: yes}, {wilds_on_canasta: never, sequences: no}]
unless: {several_sets: yes}
steps:
  - say: You know that a meld is closed at seven cards. So count what is on the table first, and add only as many as will fit.
    when: {closed_canastas: yes}
    do:
      kind: play
      goal: natural-canasta
      position: {hand: A 10 8 6 6 6 6 4, ours: [6 6 6 6, K K K], pile: J 5}
    after: The spare six stays in your hand until you discard it.

  - say: The limit holds when you take the pile, too. The top card and your pair make three cards, and all three must fit.
    when: {closed_canastas: yes}
    do:
      kind: legal
      position: {stage: draw, hand: K J J 10 8 6 5, ours: [J J J J J, 4 4 4], pile: 9 Q 6 J}
      play: {claim: [J J J]}
      expect: meld-closed
      question: May you take this pile with your two jacks?
    after:
      - text: So once a meld has five cards, your side can't take the pile with that rank.
        when: {natural_pair_always: yes}
      - text: This pile isn't frozen, so the top jack could have joined your meld without the pair.
        when: {natural_pair_always: no}

  - say: A canasta made on an earlier turn is just as firmly shut.
    when: {closed_canastas: yes, dead_ranks: no}
    do:
      kind: legal
      position: {hand: K Q 10 10 8 5, ours: [Q Q Q Q Q Q Q, 6 6 6], pile: 9 4}
      play: {lay: [Q on Q]}
      expect: meld-closed

  - say: Your table makes one exception. As you go out, a canasta of your side's may take an eighth card.
    place: 12
    when: {eighth_card_going_out: yes, closed_canastas: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    do:
      kind: legal
      position: {hand: Q 5, ours: [Q Q Q Q Q Q Q, 6 6 6 6 6 6 6], pile: 9 4}
      play: {lay: [Q on Q], discard: "5"}
      expect: legal
      question: May you add the queen, and discard the five?

  - say: &dead Remember that any canasta, natural or mixed, makes its rank dead. It need not be your own.
    when: &two-wilds {dead_ranks: yes, max_wilds: [more than 1, none]}
    teaches: dead-rank
    do:
      kind: play
      goal: try
      position: {hand: K K K 10 8 6 5 4, ours: [J J J], theirs: [K K K K K 2 2], pile: 9 Q}
      play: {lay: [K K K]}
      expect: dead-rank
      question: They have a canasta of kings. Lay your own three kings, and tap “Check”.
    after: Your kings are now dead cards, good only for discarding.

  - say: *dead
    when: {dead_ranks: yes, max_wilds: less than 2}
    teaches: dead-rank
    do:
      kind: question
      cards: K K K K K K K
      question: This canasta is your opponents'. What can you do with the last king?
      choices:
        - {text: Keep it or discard it, right: yes, why: "It is a dead card now."}
        - {text: Meld it with wild cards, why: "Kings are dead, so nobody melds them."}

  - say: Suppose that both sides were collecting eights, and they got there first.
    when: *two-wilds
    do:
      kind: legal
      position: {hand: Q 10 10 8 6 4, ours: [8 8 2, J J J], theirs: [8 8 8 8 8 2 Jk], pile: K 5}
      play: {lay: [8 on 8]}
      expect: dead-rank
      question: May you add your eight to your side's eights?
    after: Your eights stay on the table, but nothing more can be added to them.

  - say: Your own canastas kill a rank just as theirs do. Wild cards have no rank, so they never die.
    when: {dead_ranks: yes}
    show:
      - {cards: Q Q Q Q Q Q Q, caption: your canasta}
      - {cards: 5 5 5 5 5 5 5, caption: their canasta}
      - {cards: 9 9 9 9 9 9, caption: their nines}
    do: {kind: pick, cards: 2c Kd Qs 9h 8c 5d, answer: Qs 5d, question: Tap the dead cards in this hand.}
    after: Their nines are one short of a canasta, so nines are still alive.

  - say: A dead card has one virtue. Nobody can meld it, so nobody can take the pile with it.
    when: {dead_ranks: yes}
    do:
      kind: discard
      position: {hand: K J 10 8 6 4, ours: [Q Q Q], theirs: [10 10 10 10 10 10 10, 9 9 9], pile: 5 Q 9 5}
      expect: "10"

  - say: A wild card may help to finish a canasta. At your table it may not be added to one that is finished already.
    when: {wilds_on_canasta: never, sequences: no}
    teaches: wild-on-canasta
    do:
      kind: question
      position: {hand: 2 K 10 8 5 4, ours: [Q Q Q Q Q Q Q, 9 9 9 9 9 9], pile: J 6}
      question: Where may your two go?
      choices:
        - text: On the queens
          why: They are a canasta already, so they take no wild card.
        - text: On the nines
          right: yes
          why: There are six of them, and the two makes a canasta.
        - text: On either
          why: Count the queens. There are seven.

  - say: Try it on the table, where one of your melds is finished and one is not.
    when: &only_wilds {wilds_on_canasta: never, sequences: no, closed_canastas: no, dead_ranks: no}
    do:
      kind: play
      goal: try
      position: {hand: Jk K J 8 6 4, ours: [10 10 10 10 10 10 10, 5 5 5 5 5], pile: Q 9}
      play: {lay: [Jk on 10]}
      expect: wild-on-canasta
      question: Add the joker to the tens, and tap “Check”.

  - say: The rule is about wild cards only.
    when: *only_wilds
    do:
      kind: legal
      position: {hand: K J 10 8 6 4, ours: [10 10 10 10 10 10 10, 5 5 5], pile: Q 9}
      play: {lay: [10 on 10]}
      expect: legal

  - say: Put your wild card where it is still welcome.
    when: *only_wilds
    do:
      kind: play
      goal: make-canasta
      position: {hand: 2 A J 8 6 4, ours: [K K K K K K K, 6 6 6 6 6], pile: Q 9}
recap:
  - text: A meld holds seven cards at most, even when you take the pile.
    when: {closed_canastas: yes}
  - text: Any canasta kills its rank. Nobody may start or add to a meld of it.
    when: {dead_ranks: yes}
  - text: The exception is an eighth card on your own side's canasta, as you go out.
    when: {eighth_card_going_out: yes, closed_canastas: yes}
  - text: Nobody can take the pile with a dead card.
    when: {dead_ranks: yes}
  - text: No wild card goes on a finished canasta.
    when: {wilds_on_canasta: never}
can:
  - text: see how many cards a meld has room for
    when: {closed_canastas: yes}
  - text: spot a dead card, and throw it without fear
    when: {dead_ranks: yes}
  - text: tell where a wild card is still welcome
    when: {wilds_on_canasta: never, sequences: no}
