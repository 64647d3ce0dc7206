format: 1
id: sambas
title: Sambas
summary: Seven in a row, and what the pile can and can't do for you.
chapter: Sequences and sambas
order: 310
cards: J♠ Q♠ K♠ A♠
themes: sequences
when: {sequences: yes}
steps:
  - say: A samba, with its bonus of {samba_bonus}, is the prize of every sequence. To reach seven, you may add at both ends in one turn.
    show:
      - {cards: 4d 5d 6d 7d 8d 9d 10d, caption: a samba}
    do:
      kind: play
      goal: samba
      position: {hand: Kh Qs Qd 9c 6s 5h 4d, ours: [7s 8s 9s 10s Js], pile: 8h}
      hint: Your spades need one more card at each end.

  - say: You have a samba in hearts, and along comes the very next heart.
    teaches: meld-closed
    do:
      kind: play
      goal: try
      position: {hand: Kc Qh 9s 6d 4c, ours: [5h 6h 7h 8h 9h 10h Jh], pile: 8c}
      play: {lay: [Qh on 5h 6h 7h 8h 9h 10h Jh]}
      expect: meld-closed
      question: Add the queen to the samba, and tap “Check”.
    after: A samba is closed at seven. The queen could still go in a set, or start another sequence.

  - say: Here is the one that hurts. The card that would finish your samba has just been thrown on the pile.
    when: {top_card_onto_sequence: no}
    do:
      kind: legal
      position: {stage: draw, hand: Kh Qd 9h 6s 4d, ours: [4c 5c 6c 7c 8c 9c], pile: Js 5d 10c}
      play: {claim: [10c on 4c 5c 6c 7c 8c 9c]}
      expect: top-card-unused
      question: May you take the pile by adding its ten to your clubs?
    after: The top card never goes into a sequence. It takes the pile only by going into a set.

  - say: The card that would finish your samba has just been thrown. At your table it may extend a sequence that is down already.
    place: 6
    when: {top_card_onto_sequence: yes, natural_pair_always: no}
    do:
      kind: legal
      position: {stage: draw, hand: Kh Qd 9h 6s 4d, ours: [4c 5c 6c 7c 8c 9c], pile: Js 5d 10c}
      play: {claim: [10c on 4c 5c 6c 7c 8c 9c]}
      expect: legal
      question: May you take the pile by adding its ten to your clubs?
    after: It can't start a sequence, though, and a frozen pile still needs a natural pair.

  - say: Sequences can still help you to the pile. If the top card goes into a set, sequences from your hand may make up the rest of your opening.
    when: {minimum: 50, top_card_counts: yes}
    rests_on: top-card-unused/sequence
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Kd Qd Jd 10d 9s 8c 7h 6s 5s 5h 4c, pile: 9c 6h Ah 5c}
      spare: As 9h 7c 4h
      question: Your side needs {minimum} to open. Take the pile.
      hint: Three fives are only 15. Look at your diamonds.

  - say: Wild cards belong in sets, and may help to finish a canasta. But none may be added to a canasta that is finished already.
    when: [{wilds_on_canasta: never, closed_canastas: yes}, {wilds_on_canasta: never, dead_ranks: yes}]
    teaches: wild-on-canasta
    do:
      kind: play
      goal: make-canasta
      position: {hand: Jk Qd 10s 8h 5c 4d, ours: [K K K K K K K, 9 9 9 9 9 9], pile: 6s}

  - say: Once the pile is in your hand, the cards that were buried in it may go anywhere, sequences included.
    do:
      kind: turn
      goal: samba
      position: {stage: draw, hand: Ks Kc Jc 9h 6s 4c, ours: [5d 6d 7d 8d 9d 10d], pile: 8s Jd 4h Kh}
      question: The jack of diamonds is in the pile. Take the pile, make a samba, and discard.
      hint: Take the pile with your kings first.
recap:
  - Seven cards in sequence are a samba. It is a canasta worth {samba_bonus}, and it is closed.
  - text: The top card of the pile never goes into a sequence, though the cards beneath it may.
    when: {top_card_onto_sequence: no}
  - text: The top card of a pile that isn't frozen may extend one of your sequences.
    when: {top_card_onto_sequence: yes, natural_pair_always: no}
can:
  - finish a samba
  - tell when the pile can help a sequence
