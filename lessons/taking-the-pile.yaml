format: 1
id: taking-the-pile
title: Taking the pile
summary: Meld the top card, and all the discards are yours.
chapter: Opening and the pile
order: 70
core: yes
cards: 9c 9d 9s
themes: taking-the-pile
when: {usual_pile: yes}
steps:
  - say: Instead of drawing, you may take the pile. To earn it, you must meld its top card at once.
    teaches: top-card-unused
    introduces: [Taking the pile, Top card, Natural pair]
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: A Q 10 8 8 6 5 4, ours: [K K K], pile: 5 J Q 9 8}
      question: Tap “Take the pile”, your two eights, “New meld” and “Check”.
      hint: “Take the pile” lifts its top card for you. Tap your own two eights to join it.
    after:
      - Two matching naturals from your hand are a natural pair. They have won you every card underneath, and more cards mean more canastas.
      - text: The top card can never go into a sequence, though.
        when: {sequences: yes, top_card_onto_sequence: no}
      - text: The top card may also extend one of your side's sequences, wherever it could simply join a meld.
        when: {sequences: yes, top_card_onto_sequence: yes}

  - say: It is the top card that must be melded. Wanting a card further down won't do.
    extra: yes
    teaches: top-card-unused
    do:
      kind: legal
      position: {stage: draw, hand: Q Q Q 10 8 6 5 4, ours: [K K K], pile: 5 Q J 9}
      play: {claim: [Q Q Q]}
      expect: top-card-unused
      question: May you take this pile by laying your three queens?

  - say: Once your side has opened, one matching card and a wild card will usually do instead of a pair.
    when: {natural_and_wild_take_pile: yes, natural_pair_always: no, rule_of_five: no}
    unless: {max_wilds: 0}
    do:
      kind: play
      goal: try
      position: &one-jack {stage: draw, hand: 2 A J 9 8 6 5 4, ours: [K K K], pile: 6 10 4 J}
      play: {claim: [J J 2]}
      expect: legal
      question: Take the pile with your jack and your two.
      hint: &jack-and-two Tap “Take the pile”, then your jack and your two, then “New meld”.

  - say: This time you hold just one jack, and a wild card. Will they do instead of a pair?
    teaches: pile-needs-pair
    when: [{natural_and_wild_take_pile: no}, {natural_pair_always: yes}]
    unless: [{rule_of_five: yes}, {max_wilds: 0}]
    do:
      kind: play
      goal: try
      position: *one-jack
      play: {claim: [J J 2]}
      expect: pile-needs-pair
      question: Try to take the pile with your jack and your two.
      hint: *jack-and-two
    after: At your table, a wild card can't be half of the pair.

  - say: If your side has a meld of that rank already, the top card can usually just join it.
    when: {natural_pair_always: no}
    do:
      kind: play
      goal: take-pile
      position: &nines-down {stage: draw, hand: A Q J 8 6 5 4, ours: [K K K, 9 9 9], pile: 4 10 Q 9}
      question: Tap “Take the pile”, then your side's nines, then “Check”.
    after:
      - text: That stops once the meld is a canasta. Then you need a natural pair.
        when: {top_card_onto_canasta: no, closed_canastas: no, dead_ranks: no}

  - say: You need a natural pair every time, even when your side has a meld of that rank.
    teaches: pile-needs-pair
    when: {natural_pair_always: yes}
    do:
      kind: legal
      position: *nines-down
      play: {claim: ["9"]}
      expect: pile-needs-pair
      question: May you take the pile by adding its nine to your nines?
    after:
      - text: The top card and your pair must all fit, too. A meld of five or six has no room for them.
        when: {closed_canastas: yes, several_sets: no}

  - say: A wild card or a three on top makes a blocked pile, which nobody may take.
    teaches: pile-blocked
    introduces: Blocked pile
    when: {wild_discard_barred: no}
    do:
      kind: legal
      position: {stage: draw, hand: A Q 10 10 8 6 5 4, ours: [K K K], pile: 5 J 9 2}
      play: {claim: [10 10 2]}
      expect: pile-blocked
      question: May you take this pile by melding its two with your tens?
    after: When you can't take the pile, or don't want it, draw from the stock.

  - say: A wild card or a three on top makes a blocked pile, which nobody may take.
    teaches: pile-blocked
    introduces: Blocked pile
    when: {wild_discard_barred: yes}
    do:
      kind: question
      position: {stage: draw, hand: A Q 10 10 8 6 5 4, ours: [K K K], pile: 5 J 9 2}
      question: The last player had only wild cards to discard. What do you do?
      choices:
        - {text: Take the pile with my tens, why: "A wild card on top blocks the pile, whatever you hold."}
        - {text: Draw from the stock, right: yes, why: "You do the same when there are no discards to take."}

  - say:
      - text: Until you open, the pile is “frozen” to you, so it needs a natural pair.
        when: {pile_freezes: yes, natural_pair_always: no}
      - text: You can open and take the pile together, with a natural pair.
        when: [{pile_freezes: no}, {natural_pair_always: yes}]
      - The top card counts towards the minimum.
    place: 9
    introduces: Frozen pile
    test: yes
    when: &easy {top_card_counts: yes, minimum: less than 61, eight_value: 10}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: A K K Q J 9 9 9 6 5 4, pile: 7 10 8 K}
      spare: 10 8 7 6
      question: Your side has not opened. Take the pile.
      hint: Take it with your kings, and lay the nines as well before you tap “Check”.
    after: The cards underneath never count towards an opening.

  - say: You can open and take the pile together, but the top card and your pair count nothing towards the minimum.
    place: 10
    test: yes
    when: &hard {top_card_counts: no, pair_counts: no, minimum: more than 100, max_wilds: not 0}
    do:
      kind: legal
      position: {stage: draw, hand: Jk K K Q Q Q J 8 8 6 4, pile: 5 10 9 8}
      spare: A 10 9 5
      play: {claim: [8 8 8, Q Q Q, K K Jk]}
      expect: below-minimum
      question: May you open like this, taking the pile with your eights?
    after: &no-talon
      - text: Open by taking the pile, and you get no talon.
        when: {has_talons: yes}

  - say: You can open and take the pile together. Your pair counts towards the minimum, but the top card does not.
    place: 12
    test: yes
    when: &pair-counts {top_card_counts: no, pair_counts: yes, minimum: 125, max_wilds: not 0, eight_value: 10}
    do:
      kind: legal
      position: {stage: draw, hand: Jk K K Q Q Q J 8 8 6 4, pile: 5 10 9 8}
      spare: A 10 9 5
      play: {claim: [8 8 8, Q Q Q, K K Jk]}
      expect: below-minimum
      question: May you open like this, taking the pile with your eights?
    after: *no-talon

  - say:
      - You can open and take the pile together, with a natural pair.
      - text: The top card counts towards the minimum.
        when: {top_card_counts: yes}
      - text: The top card and that pair count nothing towards the minimum.
        when: {top_card_counts: no, pair_counts: no}
      - text: That pair counts towards the minimum, but the top card does not.
        when: {top_card_counts: no, pair_counts: yes}
    place: 11
    unless: [*easy, *hard, *pair-counts]
    do:
      kind: question
      question: Do the cards under the top one help you to open?
      choices:
        - {text: "Yes, once I have picked them up", why: "You may not touch them until your opening is complete."}
        - {text: "No, never", right: yes, why: "They are yours only after you have opened."}
    after: *no-talon

  - say: Now for a whole turn. Meld the top card, then pick up the rest. Meld more if you like, and discard.
    test: yes
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, hand: Q Q J 10 10 6 5 4, ours: [K K K], pile: K 8 Q 5 10}
      hint: Your tens match the top card. Afterwards, look for a king and a third queen.
    after: Your discard starts a new pile.
recap:
  - Instead of drawing, you may take the pile, if you meld its top card at once.
  - text: You always need a natural pair from your hand to match it.
    when: {natural_pair_always: yes}
  - text: Match it with a natural pair. Once you have opened, a meld that your side is building will usually do.
    when: {natural_pair_always: no}
  - text: So will one natural and a wild card.
    when: {natural_and_wild_take_pile: yes, natural_pair_always: no, rule_of_five: no, max_wilds: not 0}
  - A wild card or a three on top blocks the pile.
can:
  - take the pile
  - see when it is not yours to take
