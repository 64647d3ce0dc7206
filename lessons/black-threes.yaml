format: 1
id: black-threes
title: Black threes
summary: The safest discard, and a meld for your last turn only.
chapter: Opening and the pile
order: 95
core: yes
cards: 3s 3c
themes: threes
when: {black_threes_laid_out: no}
steps:
  - say: The threes of spades and clubs earn no bonus, and they stay in your hand like any other card. Their great use is as a discard, because the next player can never take the pile with a three on top.
    do:
      kind: play
      goal: try
      position: {hand: Q J 9 8 6 5 3s, ours: [K K K], theirs: [Q Q Q, 9 9 9, 6 6 6], pile: 7 A 4 10 5 J 8}
      play: {discard: 3s}
      expect: legal
      question: This pile is worth guarding. Tap the black three, then “Discard”, then “Check”.
    after: The pile is now blocked, so the next player must draw from the stock.

  - say: Now a black three has been thrown to you, and you happen to hold two black threes yourself.
    teaches: pile-blocked
    do:
      kind: legal
      position: {stage: draw, hand: Q J 9 8 6 3s 3c, ours: [K K K], pile: 7 A 4 10 3c}
      play: {claim: [3s 3c 3c]}
      expect: pile-blocked
      question: May you take the pile with your pair?

  - say:
      - A black three blocks the pile for one turn only. Once it is covered, it has no effect at all.
      - Unlike a wild card, it does not freeze the pile.
    when: {natural_pair_always: no}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Q J 10 8 6 5, ours: [K K K, 9 9 9], pile: 7 A 4 3c 9}
      question: There is a black three just under that nine. Take the pile.

  - say: A black three blocks the pile for one turn only. Once it is covered, it has no effect at all.
    when: {natural_pair_always: yes}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Q J 9 9 8 6 5, ours: [K K K], pile: 7 A 4 3c 9}
      question: There is a black three just under that nine. Take the pile.

  - say: Sooner or later you will collect a few, and they will look just like a meld.
    teaches: black-threes
    do:
      kind: play
      goal: try
      position: {hand: Q J 9 6 3s 3s 3c 3c, ours: [K K K], pile: "8"}
      play: {lay: [3s 3s 3c 3c]}
      expect: black-threes
      question: Try laying the four black threes as a new meld.
    after: They may be melded only as you go out, which means getting rid of your last card and ending the deal.

  - say: &going
      - A side needs {to_go_out} to go out. Yours has enough, so the moment has come.
      - text: A meld of black threes takes at least three of them.
        when: {fewest_black_threes: 3}
      - text: At your table, a meld of black threes takes four of them.
        when: {fewest_black_threes: 4}
      - text: The run of seven hearts is your samba, as you will learn.
        when: {sambas_to_go_out: 1}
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
