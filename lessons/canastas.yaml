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
  - say: Seven cards in a meld make a canasta. Seven naturals of one rank are a natural canasta, with a bonus of {natural_canasta_bonus}.
    introduces: [Canasta, Natural canasta, Bonus]
    do:
      kind: play
      goal: natural-canasta
      position: {hand: Q Q J 10 8 6 5 4, ours: [Q Q Q Q Q, 9 9 9], pile: "7"}
      question: Add your queens to those on the table.
      hint: Tap both of your queens, then the queens on the table, then “Check”.
    after:
      - Canastas are where the big points are. Players square a natural canasta into one stack, with a red card on top.
      - text: A natural canasta of aces or sevens earns {aces_or_sevens_bonus}.
        when: {aces_or_sevens_bonus: not none}
      - text: A natural canasta of sevens earns {sevens_bonus}.
        when: {sevens_bonus: not none}

  - say: A canasta with wild cards among the naturals is a mixed canasta. It earns {mixed_canasta_bonus}, and is much easier to come by.
    when: {max_wilds: [more than 1, none]}
    introduces: Mixed canasta
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk 2 K J 9 8 6 4, ours: [10 10 10 10 10, 5 5 5], pile: Q}
      hint: Which meld is only two cards short?
    after: &black-top A mixed canasta is stacked with a black card on top.

  - say: A canasta with a wild card among the naturals is a mixed canasta. It earns {mixed_canasta_bonus}, and is easier to come by.
    when: {max_wilds: 1}
    introduces: Mixed canasta
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk K J 10 9 8 6 4, ours: [10 10 10 10 10, 5 5 5], pile: Q}
    after: *black-top

  - say: A canasta can go on growing, though there is no second bonus. Just take care with wild cards.
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: not never, max_wilds: not 0, several_sets: no}
    rests_on: closed_canastas
    do:
      kind: play
      goal: try
      position: &finished {hand: 2 K J 9 8 6 4, ours: [K K K K K K K, 5 5 5], pile: Q}
      play: {lay: [2 on K]}
      expect: legal
      question: Add your two to the kings, and see what it does.
    after: It is allowed, but now you have a mixed canasta, with a bonus of {mixed_canasta_bonus} instead of {natural_canasta_bonus}. Your king would have done no harm.

  - say: The limit on wild cards lifts once a meld is a canasta.
    extra: yes
    when: {wilds_on_canasta: any-number, max_wilds: 3, wild_share: any, dead_ranks: no, closed_canastas: no, rule_of_five: no, several_sets: no}
    do:
      kind: legal
      position: {hand: 2 K J 8 6 4, ours: [9 9 9 9 2 2 Jk, 5 5 5], pile: Q}
      play: {lay: [2 on 9]}
      expect: legal
      question: These nines hold three wild cards already. May you add your two?

  - say: A finished canasta of one rank can take more naturals. Wild cards are a different story.
    teaches: wild-on-canasta
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: never, max_wilds: not 0}
    do:
      kind: play
      goal: try
      position: *finished
      play: {lay: [2 on K]}
      expect: wild-on-canasta
      question: Try adding your two to the kings.
    after: Your king would have been welcome there.

  - say:
      - text: Your table plays closed canastas. Each has exactly seven cards, and never an eighth.
        unless: {eighth_card_going_out: yes}
      - text: Your table plays closed canastas. Each stops at seven cards, and takes an eighth only as you go out.
        when: {eighth_card_going_out: yes}
    teaches: meld-closed
    introduces: Closed canasta
    when: {closed_canastas: yes}
    do:
      kind: play
      goal: try
      position: {hand: K J 10 9 9 8 6 4, ours: [K K K, 9 9 9 9 9 9], pile: Q}
      play: {lay: [9 9 on 9]}
      expect: meld-closed
      question: Six nines are down. Try adding both of yours.
    after: One nine would finish the canasta. The other must stay in your hand, or be discarded.

  - say: Once a canasta is finished, you may start a new meld of the same rank, and work towards another.
    place: 16
    when: {several_sets: yes}
    do:
      kind: play
      goal: try
      position: {hand: K K K J 9 8 6 4, ours: [K K K K K K K, 5 5 5], pile: Q}
      play: {lay: [K K K]}
      expect: legal
      question: Lay your three kings as a new meld.
    after:
      - Each canasta earns its own bonus.
      - text: At your table, you may also add naturals to a finished one.
        when: {closed_canastas: no}

  - say: &dead Once any side has a canasta, its rank is dead. Nobody may meld those cards for the rest of the deal.
    place: 11
    when: {dead_ranks: yes, max_wilds: [more than 1, none]}
    teaches: dead-rank
    introduces: Dead card
    do:
      kind: legal
      position: {hand: Q J J J 9 6 5, ours: [K K K], theirs: [J J J J J 2 Jk], pile: "8"}
      play: {lay: [J J J]}
      expect: dead-rank
      question: May you meld your three jacks?
    after:
      - Your jacks are dead cards, good only for discarding.
      - text: The one exception is that eighth card, on a canasta of your own side's.
        when: {eighth_card_going_out: yes}

  - say: *dead
    place: 14
    when: {dead_ranks: yes, max_wilds: less than 2}
    teaches: dead-rank
    introduces: Dead card
    do:
      kind: pick
      cards: Ks Qd Jh 9c 6s
      answer: Jh
      question: Your opponents have a canasta of jacks. Tap the dead card.

  - say: A sequence of seven is a samba. It counts as a canasta, and earns {samba_bonus}.
    place: 12
    when: {sequences: yes}
    teaches: meld-closed
    introduces: Samba
    do:
      kind: play
      goal: samba
      position: {hand: Ks Jc 10h 9d 8s 6c 4h, ours: [5h 6h 7h 8h 9h], pile: Qd}
      hint: Your hearts need one more card at each end.
    after: A samba never takes an eighth card.

  - say: A wild meld of seven is a wild canasta. It is hard to come by, and this one earns {wild_canasta_bonus}.
    place: 13
    when: {wild_melds: allowed}
    introduces: Wild canasta
    do:
      kind: play
      goal: wild-canasta
      position: {hand: 2 K J 10 8 6 5, ours: [Jk Jk 2 2 2 2, Q Q Q], pile: "9"}
      hint: Tap your two, then the wild cards on the table.
    after:
      - text: Players also call it a bolivia.
        when: {sequences: yes}

  - say: Instead of drawing, you can often take the pile by melding its top card. Even a finished canasta will serve.
    extra: yes
    when: {top_card_onto_canasta: yes, natural_pair_always: no, closed_canastas: no, dead_ranks: no, several_sets: no, usual_pile: yes}
    unless: {max_wilds: less than 2}
    introduces: [Taking the pile, Top card]
    do:
      kind: play
      goal: take-pile
      position: &onto-canasta {stage: draw, hand: K J 10 8 6 4, ours: [Q Q Q Q Q 2 2, 5 5 5], pile: 9 4 J Q}
      question: Tap “Take the pile”, then your queens, then “Check”.

  - say: You can often take the pile by adding its top card to a meld. A canasta is different.
    extra: yes
    when: {top_card_onto_canasta: no, natural_pair_always: no, closed_canastas: no, dead_ranks: no, several_sets: no, usual_pile: yes}
    unless: {max_wilds: less than 2}
    introduces: [Taking the pile, Top card]
    do:
      kind: legal
      position: *onto-canasta
      play: {claim: [Q]}
      expect: pile-needs-pair
      question: May you take the pile by adding its queen to your canasta?
    after: With a pair of queens in your hand you could still take it, but with nothing less.

  - say:
      - Your side's first melds are its opening, and must reach a minimum of {minimum} points.
      - text: Bonuses don't count.
        when: {canasta_waives_minimum: never}
      - text: But any canasta excuses you.
        when: {canasta_waives_minimum: any}
      - text: But a natural canasta excuses you.
        when: {canasta_waives_minimum: natural}
      - text: But a canasta of naturals alone, or of wild cards alone, excuses you.
        when: {canasta_waives_minimum: natural-or-wild}
    extra: yes
    when: {minimum: more than 35}
    introduces: [Opening, Minimum]
    rests_on: canasta_waives_minimum
    do:
      kind: legal
      position: {hand: K Q 10 9 6 4 4 4 4 4 4 4, pile: J}
      spare: A J 8 7 5
      play: {lay: [4 4 4 4 4 4 4]}
      question: May you open with seven fours, worth 35 as cards?

  - say:
      - text: Before you spend a wild card on a pair, see whether it could finish something bigger.
        unless: {rule_of_five: yes}
      - text: Look at your melds at every turn. A natural and a wild card may be all that one needs.
        when: {rule_of_five: yes}
    test: yes
    when: {max_wilds: [more than 1, none]}
    do:
      kind: play
      goal: make-canasta
      position: {hand: 2 K K J 9 9 8 6 4, ours: [Q Q Q, J J J J 2, 6 6 6], theirs: [10 10 10 10], pile: "5"}
      hint: Count each meld, and then what you could add to it.

  - say: Count your melds at every turn. One may be nearer to seven than you think.
    place: 15
    test: yes
    when: {max_wilds: less than 2}
    do:
      kind: play
      goal: make-canasta
      position: {hand: K J J J 9 9 8 4, ours: [J J J J, 9 9 9 9, 6 6 6], pile: "5"}
      hint: Count each meld, and then what you could add to it.
recap:
  - Seven cards in a meld make a canasta. A natural canasta earns {natural_canasta_bonus}.
  - text: A mixed canasta, with wild cards among the naturals, earns {mixed_canasta_bonus}.
    unless: {max_wilds: 0}
  - text: A samba, seven in sequence, earns {samba_bonus}.
    when: {sequences: yes}
  - text: Nothing is added to a finished canasta.
    when: {closed_canastas: yes, dead_ranks: no, eighth_card_going_out: no}
  - text: Nothing is added to a finished canasta, and its rank is dead for everyone.
    when: {dead_ranks: yes, eighth_card_going_out: no}
  - text: A canasta may grow, but a wild card turns a natural one into a mixed one.
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: not never, max_wilds: not 0}
  - text: A finished canasta takes no more wild cards.
    when: {closed_canastas: no, dead_ranks: no, wilds_on_canasta: never}
  - text: A finished canasta takes an eighth card only as you go out.
    when: {eighth_card_going_out: yes, closed_canastas: yes}
  - text: A canasta makes its rank dead for everyone.
    when: {eighth_card_going_out: yes, dead_ranks: yes}
  - text: With one canasta finished, you may start another of the same rank.
    when: {several_sets: yes}
can:
  - make a canasta, and say what it earns
  - text: make a samba
    when: {sequences: yes}
  - text: spot a dead card
    when: {dead_ranks: yes}
