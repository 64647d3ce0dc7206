format: 1
id: going-out
title: Going out
summary: How a deal ends, and when you must keep a card.
chapter: Ending a deal
order: 110
core: yes
cards: Js Jh Jd 5c
themes: going-out
when: {has_foot: no}
steps:
  - say: &first Play your last card to go out, ending the deal. Your side needs {to_go_out} first.
    introduces: Going out
    when: &one {canastas_to_go_out: 1, sambas_to_go_out: 0, usual_going_out: yes}
    do:
      kind: play
      goal: go-out
      position: {hand: Q 8 8 8 5, ours: [K K K K K K K, Q Q Q], theirs: [10 10 10 10], pile: J}
      question: &guided Lay the eights, add the queen, discard the five and tap “Check”.
    after: &caught That earns a bonus of {going_out_bonus}. Everyone else is caught with their cards, which count against them.

  - say: *first
    introduces: Going out
    when: &two {canastas_to_go_out: 2, sambas_to_go_out: 0, usual_going_out: yes}
    unless: &finishing {canastas_to_go_out: 2, sambas_to_go_out: 0, usual_going_out: yes, unfinished_melds_bar_going_out: yes, must_discard: yes}
    do: &out-with-two
      kind: play
      goal: go-out
      position: {hand: Q 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q], theirs: [10 10 10 10], pile: J}
      question: *guided
    after: *caught

  - say: Discard your last card to go out, ending the deal. Your side needs {to_go_out} first.
    place: 21
    introduces: Going out
    teaches: must-discard
    when: *finishing
    do: *out-with-two
    after: That earns {going_out_bonus}. The last card must be a discard, laid face down, and it may even be wild.

  - say: *first
    introduces: Going out
    when: &with-samba {canastas_to_go_out: less than 3, sambas_to_go_out: 1, usual_going_out: yes}
    do:
      kind: play
      goal: go-out
      position: {hand: Qs 8s 8d 8c 5c, ours: [K K K K K K K, 4h 5h 6h 7h 8h 9h 10h, Q Q Q], theirs: [10 10 10 10], pile: J}
      question: *guided
    after: *caught

  - say: *first
    introduces: Going out
    unless: [*one, *two, *with-samba]
    do:
      kind: question
      question: What must your side have before you go out?
      choices:
        - {text: Any melds at all, why: "Short melds are not enough, however many there are."}
        - {text: "{to_go_out}", right: yes}
    after:
      - text: At your table, that last card must be melded, and not discarded.
        when: {last_discard_forbidden: yes}

  - say: This time your side has no canasta. The hand melds beautifully, and that is the trap.
    teaches: cannot-go-out
    do:
      kind: play
      goal: try
      position: {hand: Q 8 8 8 5, ours: [K K K K K, Q Q Q], theirs: [10 10 10 10], pile: J}
      play: {lay: [8 8 8, Q on Q]}
      expect: cannot-go-out
      question: Lay the eights, add the queen, and tap “Check”.
    after:
      - Until you can go out, keep two cards back, one to discard and one to hold.
      - text: And tell the table whenever you are down to three cards or fewer.
        when: {announce_three_cards: yes}

  - say: It is easy to lay too much. Count your side's canastas before you start.
    place: 17
    extra: yes
    test: yes
    do:
      kind: play
      goal: most-points
      position: {hand: K 10 10 10 6, ours: [J J J J, 6 6 6], theirs: [9 9 9 9], pile: Q}
      question: Lay as many points as the rules allow.
      hint: You must be left with two cards.

  - say: You may not go out until your side has finished any sevens, natural aces or wild meld.
    place: 22
    test: yes
    when: {unfinished_melds_bar_going_out: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    teaches: unfinished-meld
    do:
      kind: legal
      position: {hand: 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9, 7 7 7 7 7], pile: J}
      play: {lay: [8 8 8], discard: "5"}
      expect: unfinished-meld
      question: May you lay the eights and discard the five?
    after: Any other meld may be left short.

  - say: You may not go out until your side has finished any sevens, natural aces or wild meld.
    place: 23
    when: {unfinished_melds_bar_going_out: yes}
    unless: {canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    teaches: unfinished-meld
    do:
      kind: question
      question: Which of these melds would keep you from going out?
      choices:
        - {text: Five kings, why: "Kings may be left short."}
        - {text: Five sevens, right: yes, why: "They need two more first."}

  - say: The kind of canasta matters. To go out, you need {to_go_out}.
    extra: yes
    when: {natural_canastas_to_go_out: more than 0, canastas_to_go_out: less than 3, max_wilds: not 0}
    do:
      kind: legal
      position: {hand: 8 8 8 5, ours: [K K K K K K 2, 9 9 9 9 9 9 Jk], pile: J}
      play: {lay: [8 8 8], discard: "5"}
      expect: cannot-go-out
      question: With two mixed canastas, may you lay the eights and discard the five?

  - say: &no-discard
      - text: You need not finish with a discard. If every card in your hand will meld, that is going out too.
        when: {must_discard: no}
      - text: At your table, you go out with a discard, laid face down. Every card in this hand would meld.
        when: {must_discard: yes}
    teaches: must-discard
    when: {canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    unless: *finishing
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

  - say: At your table, you go out with a discard, laid face down.
    teaches: must-discard
    when: {must_discard: yes}
    unless: [{canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}, *with-samba]
    do:
      kind: question
      question: Your side has its canastas, and all your cards would meld. How do you go out?
      choices:
        - {text: Keep one to discard, right: yes, why: "Meld the rest first."}
        - {text: Meld every one of them, why: "That would leave you nothing to discard."}

  - say:
      - Your partner's cards will count against you too. So before you meld, you can ask, “May I go out?”
      - text: You need not ask, but the answer binds you.
        when: {asking_partner: binding}
      - text: It is only good manners, and you have the last word.
        when: {asking_partner: courtesy, no_is_binding: no}
      - text: At your table you must ask, and hear a yes.
        when: {asking_partner: required}
      - text: The first answer is always no, and you must obey it.
        when: {first_answer_is_no: yes}
    place: 18
    when: {has_partner: yes}
    teaches: [partner-said-no, partner-said-yes]
    introduces: May I go out?
    do:
      kind: question
      question: You ask, and your partner says no. What may you do?
      choices:
        - {text: Go out all the same, why: "A no holds for the whole of this turn.", when: {no_is_binding: yes}}
        - {text: "Meld if I like, but keep a card", right: yes, why: "You can ask again next turn.", when: {no_is_binding: yes}}
        - {text: "Go out or play on, as I choose", right: yes, why: "Still, your partner had a reason. It is usually worth waiting a turn.", when: {no_is_binding: no}}
        - {text: Anything but go out, why: "That is so at many tables. At yours, a no is only a wish.", when: {no_is_binding: no}}
        - {text: Nothing but discard, why: "A no never stops you from melding."}
    after:
      - text: After a yes you must go out, so ask only when you can, and mean to.
        when: {yes_is_binding: yes}
      - text: Ask only when you really can go out.
        when: {no_is_binding: yes, yes_is_binding: no}

  - say:
      - Sometimes the stock runs out first.
      - text: Then play goes on only while each player takes the pile.
        when: {stock_gone: [forcing, play-on]}
      - text: Then the next player may take the pile for one last turn.
        when: {stock_gone: one-take}
      - text: Then the deal ends with the turn in which its last card is drawn.
        when: {stock_gone: deal-ends}
    place: 19
    introduces: Special hand
    do:
      kind: question
      question: The stock is gone, and the deal ends with everyone holding cards. What happens next?
      choices:
        - {text: We shuffle the pile and play on, why: "The pile is never made into a new stock."}
        - {text: "We score, with no bonus for going out", right: yes, why: "So when the stock is low, meld what you can."}
        - {text: We deal again without scoring, why: "Every deal is scored, however it ends."}
    after:
      - text: With no stock, you must take the pile if you can do it just by adding the top card to a meld.
        when: {stock_gone: forcing, natural_pair_always: no}
      - text: Some tables also end a deal for a special hand, a rare pattern such as seven pairs. Ask whether yours does.
        when: {special_hands: no, words: american}

  - say: A deal can also end with a special hand, a rare pattern such as seven pairs. You show it after drawing from the stock, before your side has opened.
    place: 20
    when: &pairs [{special_hands: yes, own_special_hands: no}, {award_for_pairs: not none}]
    introduces: Special hand
    do:
      kind: question
      cards: A A K K J J 9 9 8 8 6 6 5 5
      question: You draw, and hold these. Your side has not opened. What can you do?
      choices:
        - {text: "Show them, and end the deal", right: yes, why: "Your side scores a large award, and nothing else."}
        - {text: Lay them as seven melds, why: "A pair is still not a meld. A special hand is shown whole."}
    after:
      - text: It also counts in your first turn after partner has opened.
        when: {special_hands_after_partner_opens: yes, has_partner: yes}

  - say: A deal can also end with a special hand, a rare pattern of fourteen cards from your table's own list.
    place: 24
    when: {special_hands: yes}
    unless: *pairs
    introduces: Special hand
    do:
      kind: question
      question: You draw from the stock and hold one. Your side has not opened. What can you do?
      choices:
        - {text: "Show it, and end the deal", right: yes, why: "Your side scores its award, and nothing else."}
        - {text: Lay it as melds, why: "A special hand is shown whole."}

  - say: Take care with a small pile. Unless you can go out, you need two cards left after picking it up.
    extra: yes
    teaches: [cannot-go-out, one-card-hand]
    when: {usual_pile: yes}
    do:
      kind: legal
      position: {stage: draw, hand: 8 8, ours: [K K K K K, Q Q Q], pile: 5 8}
      play: {claim: [8 8 8]}
      expect: cannot-go-out
      question: One card lies under the eight. May you take the pile?
    after: With one more card in the pile you could, for you would have one to discard and one to keep.

  - say:
      - Holding just one card, you may not take a pile of one card, even if it fits.
      - text: Only an empty stock changes that.
        when: {one_card_hand: no-one-card-pile-unless-forced}
    extra: yes
    teaches: one-card-hand
    when: {one_card_hand: [no-one-card-pile, no-one-card-pile-unless-forced], natural_pair_always: no}
    do:
      kind: legal
      position: {stage: draw, hand: "5", ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q], pile: Q}
      play: {claim: [Q]}
      expect: one-card-hand
      question: May you take the queen for your queens?
    after: You must draw from the stock instead.

  - say: With one card, take the pile only if your side then has at least {to_go_out}.
    extra: yes
    teaches: one-card-hand
    when: {one_card_hand: needs-canastas, natural_pair_always: no}
    do:
      kind: legal
      position: {stage: draw, hand: "5", ours: [K K K K K, Q Q Q], pile: 9 J 6 Q}
      play: {claim: [Q]}
      expect: one-card-hand
      question: May you take this pile by adding its queen to your queens?

  - say: Nobody is taken quite by surprise when you go out. A hand of three cards or fewer is announced.
    extra: yes
    when: {announce_three_cards: yes}
    do:
      kind: question
      cards: Qs 8h 8d
      question: You have discarded, and these are all that you hold. What do you do?
      choices:
        - {text: Keep quiet unless I am asked, why: "The others are entitled to a warning."}
        - {text: Say that I have three cards, right: yes, why: "You give the number, but never say what they are. Do the same with two cards, or one."}

  - say: Some tables pay extra for laying a whole hand in one turn, which they call going out concealed. Yours does not, and the opening minimum still applies.
    extra: yes
    introduces: Concealed hand
    when: {concealed_bonus: 0, concealed_waives_minimum: no, opener_keeps_two: no}
    do:
      kind: question
      question: You lay your whole hand at once, and go out. What is the bonus for going out?
      choices:
        - {text: "The usual {going_out_bonus}", right: yes, why: "So there is little to gain by hiding your melds."}
        - {text: Twice as much, why: "That is so at many tables, but not at yours."}

  - say: &same-turn
      - A canasta counts as soon as it is made, so you can finish one and go out in the very same turn.
      - text: Your partner has said yes.
        when: {has_partner: yes, asking_partner: required}
    test: yes
    when: *one
    do:
      kind: play
      goal: go-out
      position: {hand: J J 10 6 6 6 4, ours: [J J J J J, 10 10 10], theirs: [Q Q Q Q, 8 8 8], pile: "9"}

  - say: *same-turn
    test: yes
    when: *two
    unless: *finishing
    do:
      kind: play
      goal: go-out
      position: {hand: J J 10 6 6 6 4, ours: [K K K K K K K, J J J J J, 10 10 10], theirs: [Q Q Q Q, 8 8 8], pile: "9"}

  - say: *same-turn
    test: yes
    when: *with-samba
    do:
      kind: play
      goal: go-out
      position: {hand: 9h 10h Js Jd Jc 4c, ours: [K K K K K K K, 4h 5h 6h 7h 8h], theirs: [Q Q Q Q, 8 8 8], pile: 9s}
recap:
  - Going out ends the deal, and earns {going_out_bonus}. Your side needs at least {to_go_out}.
  - text: Your last card must be a discard.
    when: {must_discard: yes}
  - text: Finish any sevens, natural aces and wild meld first.
    when: {unfinished_melds_bar_going_out: yes}
  - If you can't go out, keep two cards, one to discard and one to hold.
  - text: Ask “May I go out?” first, and wait for a yes.
    when: {has_partner: yes, asking_partner: required}
  - text: If you ask “May I go out?”, you must do as your partner says.
    when: {has_partner: yes, asking_partner: binding}
  - text: It is good manners to ask “May I go out?”
    when: {has_partner: yes, asking_partner: courtesy}
can:
  - go out, and see when you may not
  - text: ask your partner first
    when: {has_partner: yes}
