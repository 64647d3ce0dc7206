format: 1
id: the-empty-tray
title: Cards you may not discard
summary: Some discards are barred, and a few exceptions let you off.
chapter: Opening and the pile
order: 85
core: yes
cards: As 7h 2c
themes: discards
when: [{wild_discard_barred: yes}, {empty_pile_guarded: yes}]
steps:
  - say: At your table, wild cards are for melding. You may discard one only when you hold nothing else.
    when: {wild_discard_barred: yes}
    teaches: discard-barred
    do:
      kind: legal
      position: {hand: Jk K J 10 8 6 4, ours: [Q Q Q], pile: 9 5}
      play: {discard: Jk}
      expect: discard-barred
      question: May you discard the joker?

  - say: Take the pile, and you leave an empty tray where it lay. No ace or seven may be discarded there.
    when: {empty_pile_guarded: yes}
    teaches: discard-barred
    introduces: Empty pile
    do:
      kind: play
      goal: try
      position: {hand: A K 10 9 9 7 5 4, ours: [J J J J]}
      play: {discard: "7"}
      expect: discard-barred
      question: Discard the seven anyway, and tap “Check”.
    after:
      - text: Every deal begins with an empty tray, so the first player must take care too.
        when: {upcard: none}

  - say: Dead cards are barred from the empty tray as well. Look for the canastas.
    test: yes
    when: {empty_pile_guarded: yes, dead_ranks: yes}
    do:
      kind: play
      goal: discard
      position: {hand: A A K 9 7 7 6, ours: [9 9 9 9 9 9 9], theirs: [K K K K K K K]}
      expect: 1
      question: Only one of these cards may be discarded. Find it, and discard it.

  - say: Look at the pile before you answer this one.
    when: {empty_pile_guarded: yes}
    do:
      kind: legal
      position: {hand: A Q 10 8 8 5, ours: [K K K], pile: "4"}
      play: {discard: A}
      expect: legal
      question: May you discard the ace?
    after: One card in the tray is enough to lift the ban.

  - say: Whenever you meld, you must leave yourself a card that you are allowed to discard.
    place: 9
    when: {discard_must_be_left: yes, wild_discard_barred: yes}
    teaches: no-discard-left
    do:
      kind: legal
      position: {hand: Jk 2 9 9 9, ours: [Q Q Q Q, 10 10 10], pile: J 5}
      play: {lay: [9 9 9]}
      expect: no-discard-left
      question: May you lay the three nines?
    after: So pick out your discard first, and then meld.

  - say: The cards that you meld together are a lay-down, and each must leave you a discard. Take most care with an empty tray.
    introduces: Lay-down
    place: 10
    extra: yes
    when: {discard_must_be_left: yes, empty_pile_guarded: yes}
    teaches: no-discard-left
    rests_on: no-discard-left/
    do:
      kind: legal
      position: {stage: draw, hand: A 9 9 7, ours: [Q Q Q Q, 10 10 10], pile: 7 9}
      play: {claim: [9 9 9]}
      expect: no-discard-left
      question: A seven lies under that nine. May you take the pile?

  - say: Playing your very last card is going out, which ends the deal. That discard may even be wild.
    extra: yes
    when: {wild_discard_barred: yes}
    unless: &more [{sambas_to_go_out: more than 0}, {canastas_to_go_out: more than 2}]
    introduces: Going out
    rests_on: empty_pile_guarded
    do:
      kind: play
      goal: try
      position: {hand: 2 8 8 8, ours: [K K K K K K K, 5 5 5 5 5 5 5], pile: J 6}
      play: {lay: [8 8 8], discard: "2"}
      expect: legal
      question: Lay the eights, discard the two, and tap “Check”.

  - say: Playing your very last card is going out, which ends the deal. Our ruling is that no ban applies to that discard.
    extra: yes
    when: {empty_pile_guarded: yes, wild_discard_barred: no}
    unless: *more
    introduces: Going out
    rests_on: empty_pile_guarded
    do:
      kind: play
      goal: go-out
      position: {hand: 8 8 8 7, ours: [K K K K K K K, 5 5 5 5 5 5 5]}

  - say:
      - Now and then every card that you hold is barred. You must still end your turn, so one goes after all.
      - text: That is only for a turn in which you have laid nothing.
        when: {discard_must_be_left: yes}
      - text: A natural must go before a wild card.
        when: {wild_discard_barred: yes}
    extra: yes
    when: {empty_pile_guarded: yes}
    rests_on: wild_discard_barred
    do:
      kind: play
      goal: discard
      position: {hand: A 7 7, ours: [Q Q Q Q, 10 10 10]}
      expect: 2

  - say:
      - text: Suppose that you are left with nothing but wild cards. You still have to end your turn.
        unless: {discard_must_be_left: yes}
      - text: Suppose that you draw, lay nothing, and hold only wild cards. You still have to end your turn.
        when: {discard_must_be_left: yes}
    extra: yes
    when: {wild_discard_barred: yes}
    rests_on: wild_discard_barred
    do:
      kind: legal
      position: {hand: Jk 2, ours: [Q Q Q Q, 10 10 10], pile: 9 5}
      play: {discard: "2"}
      expect: legal
      question: May you discard the two?

  - say: With even one natural in your hand, that is the card to go.
    when: {wild_discard_barred: yes, empty_pile_guarded: no}
    do:
      kind: play
      goal: discard
      position: {hand: Jk 2 K, ours: [Q Q Q Q, 10 10 10], pile: 9 5}
      expect: 1
recap:
  - text: Don't discard a wild card while you hold anything else.
    when: {wild_discard_barred: yes}
  - text: No ace or seven goes into an empty tray.
    when: {empty_pile_guarded: yes, dead_ranks: no}
  - text: No ace, seven or dead card goes into an empty tray.
    when: {empty_pile_guarded: yes, dead_ranks: yes}
  - text: If every card that you hold is barred, one may go after all.
    when: {discard_must_be_left: no}
  - text: Never meld so much that you have nothing left that you may discard.
    when: {discard_must_be_left: yes}
can:
  - choose a discard that your table allows
