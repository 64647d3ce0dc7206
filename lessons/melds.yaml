format: 1
id: melds
title: Melds
summary: Three or more of a kind, laid face up.
chapter: Making melds
order: 20
core: yes
cards: Qs Qh Qc
themes: melds
steps:
  - say: Three or more of a rank make a meld, in any suits. In this lesson you can skip the draw and discard.
    do:
      kind: play
      goal: lay
      position: {hand: A Q Q Q 10 9 6 4, ours: [K K K], pile: "8"}
      question: Tap the three queens, then “New meld”, then “Check”.
      hint: Tap each queen once, so that all three stand up.
    after: Melded cards stay where they are for the rest of the deal.

  - say: Two of a kind is a pair. Is that enough? Mistakes cost nothing here, so see for yourself.
    teaches: meld-too-short
    do:
      kind: play
      goal: try
      position: {hand: A J J 9 8 6 5 4, ours: [K K K], pile: "7"}
      play: {lay: [J J]}
      expect: meld-too-short
      question: Lay the two jacks as a new meld, and tap “Check”.
    after: A pair is worth keeping, though. One more jack would make it a meld.

  - say: "Your table has a second kind of meld, the sequence: three or more naturals in a row, all of one suit."
    place: 6
    when: {sequences: yes}
    teaches: bad-sequence
    introduces: Sequence
    do:
      kind: play
      goal: lay
      position: {hand: As Jd 10d 9d 8s 7c 6h 4h, ours: [Ks Kh Kc], pile: Qc}
      expect: 1
      question: Find the sequence, and lay it as a new meld.
      hint: Look at your diamonds.
    after: A sequence grows at either end, up to seven cards. It never takes a wild card.

  - say:
      - text: If you play rummy, forget about runs such as eight, nine, ten. A meld keeps to a single rank.
        when: {sequences: no}
      - text: Unless it is a sequence, a meld keeps to a single rank.
        when: {sequences: yes}
    teaches: mixed-ranks
    do:
      kind: legal
      position: {hand: As Jh 10s 10h 9d 6c 5s 4h, ours: [K K K], pile: Q}
      play: {lay: [10s 10h 9d]}
      expect: mixed-ranks
      question: May you lay two tens and a nine as a meld?

  - say: You may add even a single card to your own side's melds, but never to an opponent's.
    teaches: not-our-meld
    do:
      kind: play
      goal: lay
      position: {hand: A Q 10 9 6 5 4, ours: [9 9 9, K K K], theirs: [Q Q Q], pile: J}
      question: Tap your nine, then the nines on the table, then “Check”.
    after:
      - text: A side has just one meld of each rank, so any more nines will go there too.
        unless: {several_sets: yes}
      - text: Any more nines will go there too, until that meld has seven cards.
        when: {several_sets: yes}

  - say: Once you have drawn from the stock, you meld from your hand alone. The pile is out of reach.
    extra: yes
    teaches: not-in-hand
    do:
      kind: legal
      position: {hand: A Q 10 8 8 6 5 4, ours: [K K K], pile: J 8}
      play: {lay: [8 8 8]}
      expect: not-in-hand
      question: You drew from the stock. May you lay three eights?

  - say:
      - text: Melded cards earn points for your side.
        when: {melds_minus_without_canasta: no}
      - text: Melded cards score for your side, so long as one of its melds grows to seven.
        when: {melds_minus_without_canasta: yes}
      - Cards still held at the end lose points.
    test: yes
    do:
      kind: play
      goal: most-points
      position: {hand: Q Q Q J 10 10 6 6 6 4, ours: [J J J], pile: "9"}
      hint: There are two new melds to make, and one card to add.
    after: The tens are only a pair, so they wait in your hand.
recap:
  - A meld is three or more cards of one rank. A pair is not enough.
  - text: A sequence, three to seven naturals in a row in one suit, is a meld too.
    when: {sequences: yes}
  - Add to your own side's melds, and never to an opponent's.
can:
  - lay a meld, and add to it
  - text: lay a sequence
    when: {sequences: yes}
