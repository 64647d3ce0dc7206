format: 1
id: going-out
title: Going out
summary: How to end the deal, and when you must keep a card.
chapter: Ending a deal
order: 110
core: yes
cards: Js Jh Jd 5c
themes: going-out
steps:
  - say: &first >
      When a player gets rid of their last card, the deal is over. This is going out, and it earns a
      bonus of {going_out_bonus}. Your side must first have at least {to_go_out}, and here it has.
    when: &one {canastas_to_go_out: 1, sambas_to_go_out: 0}
    do:
      kind: play
      goal: go-out
      position: {hand: Q 8 8 8 5, ours: [K K K K K K K, Q Q Q], theirs: [10 10 10 10], pile: J}
      question: &guided Lay the eights, add the queen to the queens, and discard the five. Then tap “Check”.
    after: &caught
      - Everyone else is caught with their cards, which count against them.
      - text: At a real table you would need your partner's consent, which is the next lesson.
        when: {asking_partner: required, has_partner: yes}

  - say: *first
    when: &two {canastas_to_go_out: 2, sambas_to_go_out: 0}
    do:
      kind: play
      goal: go-out
      position: {hand: Q 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q], theirs: [10 10 10 10], pile: J}
      question: *guided
    after: *caught

  - say: *first
    when: &with-samba {canastas_to_go_out: less than 3, sambas_to_go_out: 1}
    do:
      kind: play
      goal: go-out
      position: {hand: Qs 8s 8d 8c 5c, ours: [K K K K K K K, 4h 5h 6h 7h 8h 9h 10h, Q Q Q], theirs: [10 10 10 10], pile: J}
      question: *guided
    after: *caught

  - say: *first
    unless: [*one, *two, *with-samba]
    do:
      kind: question
      question: What must your side have before you go out?
      choices:
        - {text: Any melds at all, why: "Short melds are not enough, however many there are."}
        - {text: "{to_go_out}", right: yes}

  - say: Until your side has {to_go_out}, you must still hold a card when your turn is over. This hand melds beautifully, and that is the trap.
    teaches: cannot-go-out
    do:
      kind: play
      goal: try
      position: {hand: Q 8 8 8 5, ours: [K K K K K, Q Q Q], theirs: [10 10 10 10], pile: J}
      play: {lay: [8 8 8, Q on Q]}
      expect: cannot-go-out
      question: Lay the eights, add the queen, and tap “Check”.
    after: You would have to discard the five, and that would be going out. So keep two cards back, one to discard and one to hold.

  - say: Your table is particular about the kind of canasta. To go out, you need {to_go_out}.
    when: {natural_canastas_to_go_out: more than 0, canastas_to_go_out: less than 3, max_wilds: not 0}
    do:
      kind: legal
      position: {hand: 8 8 8 5, ours: [K K K K K K 2, 9 9 9 9 9 9 Jk], pile: J}
      play: {lay: [8 8 8], discard: "5"}
      expect: cannot-go-out
      question: Both your canastas are mixed. May you lay the eights and discard the five?

  - say: &no-discard
      - text: You need not finish with a discard. If every card in your hand will meld, that is going out too.
        when: {must_discard: no}
      - text: In your game you must go out with a discard, which is laid face down. Every card in this hand would meld, but is that allowed?
        when: {must_discard: yes}
    teaches: must-discard
    when: {canastas_to_go_out: less than 3, sambas_to_go_out: 0}
    do:
      kind: legal
      position: {hand: Q 6 6 6, ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q], pile: J}
      play: {lay: [6 6 6, Q on Q]}
      question: &all-four May you meld all four cards, and discard nothing?
    after: &instead
      - text: Lay the sixes and discard the queen instead.
        when: {must_discard: yes}
      - text: That last discard may even be a wild card.
        when: {must_discard: yes, wild_discard_barred: yes}

  - say: *no-discard
    teaches: must-discard
    when: *with-samba
    do:
      kind: legal
      position: {hand: Qs 6s 6d 6c, ours: [K K K K K K K, 4h 5h 6h 7h 8h 9h 10h, Q Q Q], pile: J}
      play: {lay: [6s 6d 6c, Qs on Q]}
      question: *all-four
    after: *instead

  - say: In your game you must go out with a discard, which is laid face down.
    teaches: must-discard
    when: {must_discard: yes}
    unless: [{canastas_to_go_out: less than 3, sambas_to_go_out: 0}, *with-samba]
    do:
      kind: question
      question: Your side has its canastas, and all your cards would meld. How do you go out?
      choices:
        - {text: Keep one to discard, right: yes, why: "Meld the rest first."}
        - {text: Meld every one of them, why: "That would leave you nothing to discard."}

  - say: Take care with a small pile when your hand is small too. Unless you can go out, you must still have two cards once you have picked it up.
    teaches: [cannot-go-out, one-card-hand]
    do:
      kind: legal
      position: {stage: draw, hand: 8 8, ours: [K K K K K, Q Q Q], pile: 5 8}
      play: {claim: [8 8 8]}
      expect: cannot-go-out
      question: There is just one card under the eight. May you take this pile?
    after: With one more card in the pile you could, for you would have one to discard and one to keep.

  - say:
      - There is a special rule for a player with just one card. You may not take a pile of just one card, even if it fits.
      - text: The only exception comes when the stock has run out.
        when: {one_card_hand: no-one-card-pile-unless-forced}
    teaches: one-card-hand
    when: {one_card_hand: [no-one-card-pile, no-one-card-pile-unless-forced], natural_pair_always: no}
    do:
      kind: legal
      position: {stage: draw, hand: "5", ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q], pile: Q}
      play: {claim: [Q]}
      expect: one-card-hand
      question: May you take the queen for your queens?
    after: You must draw from the stock instead.

  - say: There is a special rule for a player with just one card. You may take the pile only if your side has at least {to_go_out} once the top card is laid.
    teaches: one-card-hand
    when: {one_card_hand: needs-canastas, natural_pair_always: no}
    do:
      kind: legal
      position: {stage: draw, hand: "5", ours: [K K K K K, Q Q Q], pile: 9 J 6 Q}
      play: {claim: [Q]}
      expect: one-card-hand
      question: May you take this pile by adding its queen to your queens?

  - say: In your game, nobody is taken quite by surprise. Whenever your hand is down to three cards or fewer, you tell the table.
    when: {announce_three_cards: yes}
    do:
      kind: question
      cards: Qs 8h 8d
      question: You have discarded, and these are all that you hold. What do you do?
      choices:
        - {text: Keep quiet unless I am asked, why: "The others are entitled to a warning."}
        - {text: Say that I have three cards, right: yes, why: "You give the number, but never say what they are. Do the same with two cards, or one."}

  - say: Some tables pay extra for laying a whole hand in one turn, which they call going out concealed. Yours does not, and the opening minimum still applies.
    when: {concealed_bonus: 0, concealed_waives_minimum: no, opener_keeps_two: no}
    do:
      kind: question
      question: You lay your whole hand at once, and go out. What is the bonus for going out?
      choices:
        - {text: "The usual {going_out_bonus}", right: yes, why: "So there is little to gain by hiding your melds."}
        - {text: Twice as much, why: "That is so at many tables, but not at yours."}

  - say: &same-turn A canasta counts as soon as it is made, so you can finish one and go out in the very same turn.
    when: *one
    do:
      kind: play
      goal: go-out
      position: {hand: J J 10 6 6 6 4, ours: [J J J J J, 10 10 10], theirs: [Q Q Q Q, 8 8 8], pile: "9"}

  - say: *same-turn
    when: *two
    do:
      kind: play
      goal: go-out
      position: {hand: J J 10 6 6 6 4, ours: [K K K K K K K, J J J J J, 10 10 10], theirs: [Q Q Q Q, 8 8 8], pile: "9"}

  - say: *same-turn
    when: *with-samba
    do:
      kind: play
      goal: go-out
      position: {hand: 9h 10h Js Jd Jc 4c, ours: [K K K K K K K, 4h 5h 6h 7h 8h], theirs: [Q Q Q Q, 8 8 8], pile: 9s}
recap:
  - Going out ends the deal, and earns {going_out_bonus}.
  - Your side needs at least {to_go_out}. One made in the same turn counts.
  - text: Your last card may be melded or discarded.
    when: {must_discard: no}
  - text: Your last card must be a discard.
    when: {must_discard: yes}
  - text: There is no extra bonus for a concealed hand, laid all in one turn.
    when: {concealed_bonus: 0}
  - text: Tell the table when you are down to three cards or fewer.
    when: {announce_three_cards: yes}
  - If you can't go out, keep two cards, one to discard and one to hold.
  - text: With one card in your hand, you may not take a pile of one card while there is a stock to draw from.
    when: {one_card_hand: no-one-card-pile-unless-forced, natural_pair_always: no}
  - text: With one card in your hand, you may not take a pile of one card.
    when: {one_card_hand: no-one-card-pile, natural_pair_always: no}
  - text: With one card in your hand, you may take the pile only if your side then has at least {to_go_out}.
    when: {one_card_hand: needs-canastas, natural_pair_always: no}
