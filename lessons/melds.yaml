format: 1
id: melds
title: Melds
summary: Three or more of a kind, laid face up.
chapter: First steps
order: 30
themes: melds
steps:
  - say: >
      You score by laying cards face up on the table, in groups called melds.
      Three or more cards of the same rank make a meld. Their suits don't matter.
    show:
      - {cards: Ks Kh Kc, caption: three kings}
      - {cards: 6d 6d 6s 6c, caption: four sixes}
    do:
      kind: play
      goal: lay
      position: {hand: Q Q Q 9 6 4, ours: [K K K], pile: "8"}
      question: Tap the three queens, then New meld, then Check.
      hint: Tap each queen once, so that all three stand up.
    after: That is a meld. It stays on the table until the deal is over.

  - say: Two of a kind is a good start, but it has to stay in your hand for now. Nothing here can go wrong for good, so see for yourself.
    teaches: meld-too-short
    do:
      kind: play
      goal: try
      position: {hand: J J 9 8 5 4, ours: [K K K], pile: "6"}
      play: {lay: [J J]}
      expect: meld-too-short
      question: Lay the two jacks as a new meld, and tap Check.
    after: Keep a pair, though. One more jack would make it a meld.

  - say:
      - text: If you have played rummy, you may be looking for runs such as 8 9 10. They count for nothing here.
        when: {sequences: no}
      - text: Your game also allows runs in one suit, and a later lesson is all about them. Any other mixture of ranks is no meld.
        when: {sequences: yes}
    teaches: mixed-ranks
    do:
      kind: legal
      position: {hand: 10s 10h 9d 6c 5s 4h, ours: [K K K], pile: Q}
      play: {lay: [10s 10h 9d]}
      expect: mixed-ranks

  - say: >
      Once a meld is down, it can grow. You may add even a single card to it.
    do:
      kind: play
      goal: lay
      position: {hand: 9 Q 6 5 4, ours: [9 9 9, K K K], pile: J}
      question: Tap your nine, then tap the nines on the table, then Check.
    after: A side keeps just one meld of each rank, so every nine you lay from now on joins this one.

  - say:
      - You add only to your own side's melds, never to an opponent's.
      - text: What your partner has melded is yours as well.
        when: {has_partner: yes}
    teaches: [not-our-meld, not-in-hand]
    do:
      kind: find-all
      position: {hand: K 8 5 5 5 J 4, ours: [K K K], theirs: [8 8 8], pile: "6"}
      expect: 3
      question: Find every way to lay cards from this hand.
      hint: You may lay as much or as little as you like.
    after: The eight had to stay. Those eights belong to the other side.

  - say: The cards that you meld count for you when the deal ends. Those still in your hand count against you.
    do:
      kind: play
      goal: most-points
      position: {hand: A A A J 10 10 6 6 6 4, ours: [J J J], pile: "9"}
recap:
  - A meld is three or more cards of one rank.
  - You may add one card or several to a meld of your own side.
  - A card that has been melded never comes back.
