format: 1
id: black-threes
title: Black threes
summary: The safest discard, and a meld for your last turn only.
chapter: Finer points
order: 415
cards: 3s 3c
themes: threes
when: {black_threes_laid_out: no, black_threes_melded: yes, usual_going_out: yes, usual_pile: yes}
steps:
  - say: Save a black three for when it matters. Here the pile is big, and your opponents have three melds waiting.
    do:
      kind: play
      goal: try
      position: {hand: Q J 9 8 6 5 3s, ours: [K K K], theirs: [Q Q Q, 9 9 9, 6 6 6], pile: 7 A 4 10 5 J 8}
      play: {discard: 3s}
      expect: legal
      question: Discard the black three, and tap “Check”.
    after: The pile is now blocked, so the next player must draw from the stock.

  - say: Now a black three has been thrown to you, and you happen to hold two black threes yourself.
    teaches: pile-blocked
    do:
      kind: legal
      position: {stage: draw, hand: Q J 9 8 6 3s 3c, ours: [K K K], pile: 7 A 4 10 3c}
      play: {claim: [3s 3c 3c]}
      expect: pile-blocked
      question: May you take the pile with your pair?

  - say: Once a black three is covered, it has no effect. Unlike a wild card, it does not freeze the pile.
    when: {natural_pair_always: no}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Q J 10 8 6 5, ours: [K K K, 9 9 9], pile: 7 A 4 3c 9}
      question: There is a black three just under that nine. Take the pile.

  - say: Once a black three is covered, it has no effect at all.
    when: {natural_pair_always: yes}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Q J 9 9 8 6 5, ours: [K K K], pile: 7 A 4 3c 9}
      question: There is a black three just under that nine. Take the pile.

  - say: Sooner or later you will collect a few, and they will look just like a meld.
    extra: yes
    teaches: black-threes
    do:
      kind: play
      goal: try
      position: {hand: Q J 9 6 3s 3s 3c 3c, ours: [K K K], pile: "8"}
      play: {lay: [3s 3s 3c 3c]}
      expect: black-threes
      question: Try laying the four black threes as a new meld.
    after: They may be melded only as you go out.

  - say: &going A side needs {to_go_out} to go out. Yours is ready, so you may meld {fewest_black_threes:words} or more black threes.
    when: &plain {canastas_to_go_out: less than 3, sambas_to_go_out: 0}
    rests_on: black-threes/claim
    do:
      kind: play
      goal: go-out
      position: {hand: 8 3s 3s 3c 3c, ours: [K K K K K K K, 9 9 9 9 9 9 9], pile: J}
      question: &out Meld the black threes and discard your last card.
    after: &claim If you take the pile in that turn, pick it up before you lay them.

  - say: *going
    when: &with-samba {canastas_to_go_out: less than 3, sambas_to_go_out: 1}
    rests_on: black-threes/claim
    do:
      kind: play
      goal: go-out
      position: {hand: 8 3s 3s 3c 3c, ours: [K K K K K K K, 4h 5h 6h 7h 8h 9h 10h], pile: J}
      question: *out
    after: *claim

  - say: &no-help Even as you go out, black threes must manage alone. A wild card may never join them.
    when: *plain
    do:
      kind: legal
      position: {hand: 2 8 3s 3c, ours: [K K K K K K K, 9 9 9 9 9 9 9], pile: J}
      play: {lay: [3s 3c 2], discard: "8"}
      expect: black-threes
      question: May you go out by melding the two with your black threes?
    after: &awkward So two black threes are an awkward pair to end with. You can discard only one in a turn.

  - say: *no-help
    when: *with-samba
    do:
      kind: legal
      position: {hand: 2 8 3s 3c, ours: [K K K K K K K, 4h 5h 6h 7h 8h 9h 10h], pile: J}
      play: {lay: [3s 3c 2], discard: "8"}
      expect: black-threes
      question: May you go out by melding the two with your black threes?
    after: *awkward
recap:
  - A black three on top of the pile blocks it, for that turn only.
  - Black threes are melded only as you go out, at least {fewest_black_threes:words} together and with no wild cards.
  - One left in your hand at the end costs {held_black_three_penalty}.
can:
  - tell when a black three blocks the pile
  - meld black threes as you go out
