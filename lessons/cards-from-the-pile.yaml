format: 1
id: cards-from-the-pile
title: Taking the pile
summary: Meld the top card, and win a handful of discards.
chapter: Opening and the pile
order: 72
core: yes
cards: 9c 9d 9s
themes: taking-the-pile
when: {usual_pile: no}
steps:
  - say: Instead of drawing, you may take the pile. To earn it, you must meld its top card at once.
    teaches: top-card-unused
    introduces: [Taking the pile, Top card, Natural pair]
    when: &high-enough {smallest_pile: less than 11}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: A Q 10 8 8 6 5 4, ours: [K K K], pile: 7 4 K 6 A 5 J Q 9 8}
      question: Tap “Take the pile”, your two eights, “New meld” and “Check”.
      hint: “Take the pile” lifts its top card for you. Tap your own two eights to join it.
    after:
      - Two matching naturals from your hand are a natural pair.
      - text: They win you the top card, and the {cards_under_top:words} under it.
        when: {pile_cards_taken: more than 1}
      - text: They win you the top card, and no more.
        when: {pile_cards_taken: 1}
      - text: They win you every card underneath.
        when: {pile_cards_taken: none}

  - say: You get seven cards in all, counting the top card. Any others stay where they are.
    when: {pile_cards_taken: 7}
    do:
      kind: pick
      cards: 7d 4c Kh 6s Ad 5c Jh Qs 8d
      answer: 7d 4c
      question: Here is a pile spread out, with the eight as its top card. You take it. Tap the cards that stay behind.
      hint: Count seven cards, starting from the eight.
    after:
      - text: If the pile holds fewer than seven, you take them all.
        when: {smallest_pile: 1}

  - say: At your table, the pile must hold at least {smallest_pile:card} before anyone may take it.
    when: {smallest_pile: more than 1}
    teaches: pile-blocked
    do:
      kind: legal
      position: {stage: draw, hand: A Q 10 8 8 6 5 4, ours: [K K K], pile: "8"}
      play: {claim: [8 8 8]}
      expect: pile-blocked
      question: The eight is the only card there. May you take it?

  - say: You need that pair every time, even when your side has a meld of the rank.
    teaches: pile-needs-pair
    when: {natural_pair_always: yes, smallest_pile: less than 11}
    do:
      kind: legal
      position: &one-nine {stage: draw, hand: 2 Q J 9 6 5 4, ours: [K K K, 9 9 9], pile: 7 4 K 6 A 5 J 10 Q 9}
      play: {claim: [9 9 2 on 9]}
      expect: pile-needs-pair
      question: May you take the pile with one nine and a two?

  - say:
      - Your table is easier than most. A meld that your side is building can take the top card by itself.
      - text: So can one natural and a wild card.
        when: {natural_and_wild_take_pile: yes}
    teaches: pile-needs-pair
    introduces: Frozen pile
    when: {natural_pair_always: no, smallest_pile: less than 11}
    do:
      kind: play
      goal: take-pile
      position: *one-nine
      question: Tap “Take the pile”, then your side's nines, then “Check”.
    after:
      - text: But a pile with a wild card in it is frozen, and needs a natural pair. So is every pile, until your side has opened.
        when: {pile_freezes: yes}

  - say: A wild card on top makes a blocked pile, which nobody may take.
    teaches: pile-blocked
    introduces: Blocked pile
    when: {wild_pair_takes_pile: no}
    do:
      kind: legal
      position: {stage: draw, hand: A Q 10 10 8 6 5 4, ours: [K K K], pile: 7 4 K 6 A 5 J Q 9 2}
      play: {claim: [10 10 2]}
      expect: pile-blocked
      question: May you take this pile by melding its two with your tens?
    after:
      - text: Once it is covered, the pile can be taken as before.
        when: [{pile_freezes: no}, {natural_pair_always: yes}]

  - say: "A wild card on top takes two like wilds: twos for a two, or jokers for a joker."
    introduces: Like wilds
    when: {wild_pair_takes_pile: yes, smallest_pile: less than 11}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Jk 2 2 Q 10 8 6 5, ours: [K K K], pile: 7 4 K 6 A 5 J Q 9 2}
      question: Take the pile, and start a wild meld.
      hint: Tap “Take the pile”, your two twos, “New meld” and “Check”.

  - say: You can open and take the pile together. The top card counts towards the minimum.
    test: yes
    when: {top_card_counts: yes, minimum: less than 61, smallest_pile: less than 11}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: A K K Q J 10 10 10 6 5 4, pile: 6 4 Q 9 5 J 7 A 8 K}
      spare: 9 8 7 6
      question: Your side has not opened. Take the pile.
      hint: Take it with your kings, and lay the tens as well before you tap “Check”.
    after: The cards underneath never count towards an opening.

  - say: Now for a whole turn. Meld the top card, then pick up. Meld more if you like, and discard.
    test: yes
    when: *high-enough
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, hand: Q Q J 10 10 6 5, ours: [K K K], pile: 7 4 A 9 6 8 5 K Q 10}
      hint: Your tens match the top card. Afterwards, look through your new cards for more to meld.
recap:
  - Instead of drawing, you may take the pile, if you meld its top card at once.
  - text: You need a natural pair from your hand to match it.
    when: {natural_pair_always: yes}
  - text: You get {pile_cards_taken:card} at most, counting the top card.
    when: {pile_cards_taken: not none}
  - text: The pile must hold at least {smallest_pile:card}.
    when: {smallest_pile: more than 1}
  - text: A wild card on top blocks the pile.
    when: {wild_pair_takes_pile: no}
  - text: A wild card on top is taken with two like wilds.
    when: {wild_pair_takes_pile: yes}
can:
  - take the pile, and tell which cards come with it
  - see when it is not yours to take
