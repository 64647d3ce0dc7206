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
  - say: >
      Three or more cards of the same rank make a meld. Their suits don't matter. In this lesson
      you have already drawn, and you can leave out the discard.
    show:
      - {cards: Js Jh Jc, caption: three jacks}
      - {cards: 6d 6d 6s 6c, caption: four sixes}
    do:
      kind: play
      goal: lay
      position: {hand: A Q Q Q 10 9 6 4, ours: [K K K], pile: "8"}
      question: Tap the three queens, then “New meld”, then “Check”.
      hint: Tap each queen once, so that all three stand up.
    after: Those queens now stay on the table until the cards are gathered in and dealt again.

  - say: Two of a kind is a pair. It is a good start, but is it enough? Mistakes cost nothing here, so see for yourself.
    teaches: meld-too-short
    do:
      kind: play
      goal: try
      position: {hand: A J J 9 8 6 5 4, ours: [K K K], pile: "7"}
      play: {lay: [J J]}
      expect: meld-too-short
      question: Lay the two jacks as a new meld, and tap “Check”.
    after: A pair is worth keeping, though. One more jack would make it a meld.

  - say:
      - text: If you have played rummy, you may be looking for runs such as eight, nine, ten. They count for nothing here. The cards in a meld must all be of one rank.
        when: {sequences: no}
      - text: Your game also allows runs in a single suit, and a later lesson is all about them. No other mixture of ranks is a meld.
        when: {sequences: yes}
    teaches: mixed-ranks
    do:
      kind: legal
      position: {hand: As Jh 10s 10h 9d 6c 5s 4h, ours: [K K K], pile: Q}
      play: {lay: [10s 10h 9d]}
      expect: mixed-ranks
      question: May you lay two tens and a nine as a meld?

  - say: It takes three cards to start a meld, but once it is down you may add even a single card to it.
    do:
      kind: play
      goal: lay
      position: {hand: A Q 10 9 6 5 4, ours: [9 9 9, K K K], pile: J}
      question: Tap your nine, then tap the nines on the table, then “Check”.

  - say: Once you have drawn from the stock, only the cards in your hand can be melded. The card on the pile is out of reach, however well it would fit.
    teaches: not-in-hand
    do:
      kind: legal
      position: {hand: A Q 10 8 8 6 5 4, ours: [K K K], pile: J 8}
      play: {lay: [8 8 8]}
      expect: not-in-hand
      question: You drew from the stock. May you lay three eights?

  - say:
      - text: Cards on the table earn points for your side.
        when: {melds_minus_without_canasta: no}
      - text: Cards on the table earn points for your side, so long as one of its melds grows to seven cards.
        when: {melds_minus_without_canasta: yes}
      - Any left in your hand at the end count against you.
    do:
      kind: play
      goal: most-points
      position: {hand: Q Q Q J 10 10 6 6 6 4, ours: [J J J], pile: "9"}
      hint: There are two new melds to make, and one card to add.
    after: The tens are only a pair, so they wait in your hand.
recap:
  - A meld is three or more cards of one rank, in any suits.
  - A pair is not a meld.
  - Once your side has a meld, you may add one card or several to it.
