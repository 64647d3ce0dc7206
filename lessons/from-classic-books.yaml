format: 1
id: from-classic-books
title: Melds and canastas
summary: More cards, a tighter limit on wild ones, and several canastas of a rank.
chapter: From Classic
order: 900
coming_from: classic
cards: K♠ K♥ K♦ 2♣
themes: canastas
when: {has_foot: yes}
steps:
  - say:
      - You know most of this game already. You play with {packs:pack}, and are dealt {hand_size:words} cards.
      - Another {foot_size:words}, your foot, wait face down until your hand is empty.
      - text: You draw {draw:words} and discard one.
        when: {draw: more than 1}
    introduces: Foot
    do:
      kind: play
      goal: draw
      position: {stage: draw, hand: A K Q Q 10 9 9 8 6 5 4, pile: 7 J}
      spare: J 7 K 8
      question: Tap the stock to draw.
    after:
      - text: Some words change too. A “canasta” is a book, “natural” is clean, and “mixed” is dirty.
        when: {words: hand-and-foot}
      - text: At your table, eights and nines are worth only 5.
        when: {eight_value: 5}

  - say:
      - Classic lets two naturals carry three wild cards.
      - text: Here the naturals must outnumber them.
        when: {wild_share: fewer-than-naturals}
      - text: Here it takes two naturals for each one.
        when: {wild_share: half-the-naturals}
    when: {wild_share: [fewer-than-naturals, half-the-naturals], rule_of_five: no}
    do:
      kind: legal
      position: {hand: Jk 2 J 10 10 8 6 5, ours: [K K K], pile: "4"}
      play: {lay: [10 10 2 Jk]}
      expect: too-many-wilds
      question: May you meld two tens with two wild cards?

  - say:
      - text: A canasta closes at seven cards.
        when: {closed_canastas: yes}
      - With one finished, you may start another of the same rank, for another bonus.
    when: {several_sets: yes}
    do:
      kind: play
      goal: try
      position: {hand: K K K K K J 8 6, ours: [K K K K K, 9 9 9], pile: Q}
      play: {lay: [K K on K, K K K]}
      expect: legal
      question: Add two kings to the meld. Then lay the other three as a new meld.

  - say: Wild cards may be melded by themselves. Seven of them are a wild canasta, worth {wild_canasta_bonus}.
    when: {wild_melds: allowed}
    do:
      kind: play
      goal: wild-canasta
      position: {hand: Jk 2 K 9 9 6 5, ours: [Jk 2 2 2 2, 10 10 10], pile: Q 4}
      hint: Tap both wild cards, and then the wild meld on the table.

  - say: Your score no longer sets your minimum. A game is {deals:deal}, opened with {deal_minimums}.
    when: {deals: more than 1, minimum_in_deal_2: more than 60}
    do:
      kind: legal
      position: {deal: 2, score: 400, hand: A A A K Q J 10 9 9 6 5 4, pile: "8"}
      spare: 8 7 K 6 4
      play: {lay: [A A A]}
      expect: below-minimum
      question: It is the second deal, and you have just 400. May you open with the aces?
    after: There is no target. After the last deal, the highest total wins.
recap:
  - You draw {draw:card}, and discard one.
  - text: A meld has more naturals than wild cards.
    when: {wild_share: fewer-than-naturals}
  - text: A meld needs two naturals for every wild card.
    when: {wild_share: half-the-naturals}
  - text: Finish a canasta, and you may start another of its rank.
    when: {several_sets: yes}
  - text: Seven wild cards earn {wild_canasta_bonus}.
    when: {wild_melds: allowed}
  - text: The deals are opened with {deal_minimums}, whatever the score.
    when: {deals: more than 1}
