format: 1
id: sequences
title: Sequences
summary: Where a sequence starts and stops, and how it grows.
chapter: Sequences and sambas
order: 300
cards: 5♥ 6♥ 7♥
themes: sequences
when: {sequences: yes}
steps:
  - say: You have met both kinds of meld. Cards of one rank are called a set, to tell them from a sequence, which runs in one suit.
    show:
      - {cards: 9s 9h 9c, caption: a set}
      - {cards: 9d 10d Jd, caption: a sequence}
    do:
      kind: play
      goal: lay
      position: {hand: Ks Jd 9c 8h 7h 6h 5s 4d, ours: [Qs Qh Qd], pile: 10c}
      expect: 1
      question: Tap the three hearts, then “New meld”, then “Check”.
    after: Its cards score their usual values, and count towards an opening like any others.

  - say: In a set, a wild card stands in for a missing card. It is tempting to fill a gap in a sequence in the same way.
    teaches: bad-sequence
    do:
      kind: play
      goal: try
      position: {hand: 2d Kh Js 9s 8s 6c 5h 4d, ours: [Qs Qh Qd], pile: 7c}
      play: {lay: [8s 9s 2d Js]}
      expect: bad-sequence
      question: Lay the three spades and the two as a new meld, and tap “Check”.
    after: A sequence is all natural cards, with no gaps.

  - say: The order runs from the four at the bottom to the ace at the top. Threes and twos have no place in it, and it doesn't wrap round.
    show:
      - {cards: 4c 5c 6c, caption: the lowest}
      - {cards: Qc Kc Ac, caption: the highest}
    do:
      kind: pick
      cards: 3s 4s 5s 7d 8h 9d Qh Kh Ah
      answer: Qh Kh Ah
      question: Only three of these cards make a sequence. Tap them.
    after: The spades won't do, because one is a three. The seven, eight and nine are not all one suit.

  - say: A sequence grows at either end, up to seven cards. To add a card, tap it and then tap the sequence.
    do:
      kind: play
      goal: most-points
      position: {hand: Kd Jc 10c 9h 6c 5d 4s, ours: [7c 8c 9c, Qs Qh Qd], pile: 8d}
      question: Add every card that you can to your clubs.

  - say: A side may have several sequences, even in the same suit. Each stays a meld of its own, so think before you start a second one close to the first.
    rests_on: sequences
    do:
      kind: question
      position: {hand: Kc Qs 9d 7h 5c, ours: [4h 5h 6h, 8h 9h 10h], pile: Js}
      question: You draw the seven of hearts. What can it do?
      choices:
        - text: Go on one of them, whichever I like
          right: yes
          why: You then have a sequence of four and a sequence of three.
        - text: Join the two into one sequence of seven
          why: Sequences are never joined, even when they meet end to end.
        - text: Nothing at all
          why: It fits above the six, or below the eight.

  - say: One card can often serve in a set or in a sequence, but never in both at once.
    do:
      kind: find-all
      position: {hand: Jd 10d 9d 9s 9c 6h 5s 4c, ours: [Ks Kh Kc], pile: Qh}
      expect: 2
recap:
  - A sequence is three to seven cards in a row, in one suit, between the four and the ace.
  - It never holds a wild card or a three.
  - It grows at either end, and is never joined to another.
can:
  - lay a sequence, and add to either end
  - tell a true sequence from a near miss
