format: 1
id: clean-or-dirty
title: Where the wild cards go
summary: You need natural canastas and mixed canastas, so plan for both.
chapter: Playing well
order: 512
cards: 10♠ 10♥ 2♦ 2♣
themes: [canastas, tactics]
when: {has_foot: yes, natural_canastas_to_go_out: more than 0, max_wilds: [more than 1, none], rule_of_five: no}
steps:
  - say: Give a meld one wild card, and it can never be a natural canasta. You need {natural_canastas_to_go_out:words} of those to go out, and they are the harder kind to come by.
    do:
      kind: judgement
      advice_from: &ours our own reasoning (model-labelled)
      position: &choice {hand: 2 Q J 8 6 4, ours: [K K K K K K, 10 10 10 10 10 2], theirs: [9 9 9], pile: 5 7}
      question: Your two would finish either meld. Which gets it?
      choices:
        - text: The kings
          why: That turns {natural_canasta_bonus} into {mixed_canasta_bonus}, and you would have no natural canasta in sight.
        - text: The tens
          right: yes
          why: They are mixed already, so you gain a canasta and spoil nothing.

  - say: Do it now, on the same hand.
    do:
      kind: play
      goal: try
      position: *choice
      play: {lay: [2 on 10]}
      expect: legal
      question: Add your two to the tens, and tap “Check”.
    after: Any king will now finish a natural canasta, and your game has {cards_of_a_rank} of them.

  - say: So keep your wild cards together in a few melds, and give the others none. Before you spend one, see whether you need to.
    do:
      kind: play
      goal: natural-canasta
      position: {hand: Jk 2 Q Q 8 8 8 5, ours: [Q Q Q Q, 8 8 8 8, 6 6 2], pile: J 4}
      hint: Count the eights on the table, and those in your hand.

  - say: Sometimes it is the mixed canasta that you lack. A natural one earns more, but it can't take its place.
    when: &one-each {mixed_canastas_to_go_out: 1, natural_canastas_to_go_out: 1, canastas_to_go_out: 2}
    rests_on: cannot-go-out/natural
    do:
      kind: play
      goal: go-out
      position: {foot: 0, hand: 2 Q 5, ours: [K K K K K K K, Q Q Q Q Q, 5 5 5], theirs: [J J J], pile: 9 4}
      question: You are in your foot. Go out.
      hint: The queens need your queen and your two.

  - say: Count what you still lack. Your side needs {to_go_out}, and a spare one of one kind is no help with another.
    when: {mixed_canastas_to_go_out: more than 0}
    unless: *one-each
    rests_on: cannot-go-out/natural
    do:
      kind: judgement
      advice_from: *ours
      position: {foot: 0, hand: 2 J 8 5, ours: [Q Q Q Q Q Q, 9 9 9], pile: "4"}
      question: Suppose that your side lacks only one mixed canasta, and wants to go out soon. Does your two go on these queens?
      choices:
        - text: No, wait for a seventh queen
          why: That would earn more, but bring you no nearer to going out.
        - text: Yes, now
          right: yes
          why: It is the kind that you lack.

  - say: Your side needs a wild canasta as well, and only wild cards can build it.
    when: {wild_canastas_to_go_out: more than 0}
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: Jk 2 Q Q 8 8 5, ours: [Jk 2 2 2, K K K K], theirs: [J J J], pile: 9 4}
      question: It is early in the deal. Where do your two wild cards go?
      choices:
        - text: One with each pair
          why: Those pairs will grow by themselves. The wild meld can't.
        - text: On the wild meld
          right: yes
          why: That leaves it one short of {wild_canasta_bonus}. A mixed canasta can be had later, for a single wild card.
recap:
  - Put wild cards on melds that are mixed already.
  - Keep your longest melds of naturals free of them, until you have the natural canastas that you need.
  - text: One kind of canasta never stands in for another.
    when: {mixed_canastas_to_go_out: more than 0}
  - text: Feed the wild meld early, since you can't go out without it.
    when: {wild_canastas_to_go_out: more than 0}
can:
  - choose which melds get your wild cards, and which get none
