format: 1
id: the-empty-tray
title: Cards you may not discard
summary: Some throws are barred, and a few exceptions let you off.
chapter: Opening and the pile
order: 85
core: yes
cards: As 7h 2c
themes: discards
when: [{wild_discard_barred: yes}, {empty_pile_guarded: yes}]
steps:
  - say: A few cards are barred, which means that you may not discard them. You have met one kind already.
    when: {wild_discard_barred: yes}
    teaches: discard-barred
    do:
      kind: legal
      position: {hand: Jk K J 10 8 6 4, ours: [Q Q Q], pile: 9 5}
      play: {discard: Jk}
      expect: discard-barred
      question: May you discard the joker?
    after: Keep a wild card until you can meld it, and throw something else.

  - say:
      - The pile often sits in a tray, so when it has no cards, players speak of the empty tray. You meet one whenever you have just taken the pile.
      - text: The first player of each deal meets one too.
        when: {upcard: none}
      - No ace or seven may be thrown into it.
    when: {empty_pile_guarded: yes}
    teaches: discard-barred
    do:
      kind: play
      goal: try
      position: {hand: A K 10 9 9 7 5 4, ours: [J J J J]}
      play: {discard: "7"}
      expect: discard-barred
      question: The tray is empty. Discard the seven anyway, and tap “Check”.

  - say: Dead cards are barred from the empty tray as well. Those are the ranks in which somebody has a canasta.
    when: {empty_pile_guarded: yes, dead_ranks: yes}
    do:
      kind: play
      goal: discard
      position: {hand: A A K 9 7 7 6, ours: [9 9 9 9 9 9 9], theirs: [K K K K K K K]}
      expect: 1
      question: Only one of these cards may be thrown. Find it, and discard it.

  - say: Look at the pile before you answer this one.
    when: {empty_pile_guarded: yes}
    do:
      kind: legal
      position: {hand: A Q 10 8 8 5, ours: [K K K], pile: "4"}
      play: {discard: A}
      expect: legal
      question: May you discard the ace?
    after: One card in the tray is enough to lift the ban.

  - say:
      - Going out, which ends the deal, is the exception. That very last discard may even be a wild card.
      - text: The empty tray takes it too, whatever it is.
        when: {empty_pile_guarded: yes}
    when: {wild_discard_barred: yes}
    unless: &more [{sambas_to_go_out: more than 0}, {canastas_to_go_out: more than 2}]
    rests_on: empty_pile_guarded
    do:
      kind: play
      goal: try
      position: {hand: 2 8 8 8, ours: [K K K K K K K, 5 5 5 5 5 5 5], pile: J 6}
      play: {lay: [8 8 8], discard: "2"}
      expect: legal
      question: Lay the eights, discard the two, and tap “Check”.

  - say: Going out means playing your last card to end the deal. Our ruling is that this last discard is free of the ban.
    when: {empty_pile_guarded: yes, wild_discard_barred: no}
    unless: *more
    rests_on: empty_pile_guarded
    do:
      kind: play
      goal: go-out
      position: {hand: 8 8 8 7, ours: [K K K K K K K, 5 5 5 5 5 5 5]}

  - say:
      - Now and then every card you hold is barred, and you must still end your turn. So you throw one of them after all.
      - text: It has to be a natural card if you have one.
        when: {wild_discard_barred: yes}
    when: {empty_pile_guarded: yes}
    rests_on: wild_discard_barred
    do:
      kind: play
      goal: discard
      position: {hand: A 7 7, ours: [Q Q Q Q, 10 10 10]}
      expect: 2

  - say: Suppose that you are left with nothing but wild cards, and may not go out. You still have to end your turn.
    when: {wild_discard_barred: yes}
    rests_on: wild_discard_barred
    do:
      kind: legal
      position: {hand: Jk 2, ours: [Q Q Q Q, 10 10 10], pile: 9 5}
      play: {discard: "2"}
      expect: legal
      question: May you discard the two?

  - say: With even one natural card in your hand, that is the one to go.
    when: {wild_discard_barred: yes, empty_pile_guarded: no}
    do:
      kind: play
      goal: discard
      position: {hand: Jk 2 K, ours: [Q Q Q Q, 10 10 10], pile: 9 5}
      expect: 1
recap:
  - text: A wild card is not discarded, except as your last card when you go out.
    when: {wild_discard_barred: yes}
  - text: No ace or seven goes into an empty tray, unless you are going out.
    when: {empty_pile_guarded: yes}
  - text: The same goes for dead cards.
    when: {empty_pile_guarded: yes, dead_ranks: yes}
  - If every card you hold is barred, you may throw one, a natural card before a wild one.
