format: 1
id: concealed-hand
title: The concealed hand
summary: Lay your whole hand in one turn, and surprise the table.
chapter: Finer points
order: 440
cards: J♣ J♦ J♠ J♥
themes: going-out
when:
  - {concealed_bonus: more than 0}
  - {concealed_waives_minimum: yes}
steps:
  - say: &first
      - Once in a while you can go out in a single turn, having melded nothing before in that deal. If one of your melds is a canasta, you have gone out concealed.
      - text: That earns {concealed_bonus} on top of the usual {going_out_bonus}.
        when: {concealed_bonus: more than 0}
      - text: Your side still needs {to_go_out}.
        when: [{canastas_to_go_out: more than 1}, {natural_canastas_to_go_out: more than 0}]
    introduces: Concealed hand
    when: &small {drawn_hand_size: 12, canastas_to_go_out: 1, natural_canastas_to_go_out: 0, sambas_to_go_out: 0, opener_keeps_two: no, minimum: less than 131, max_wilds: [more than 1, none]}
    do:
      kind: play
      goal: go-out-concealed
      position: {hand: Jk 2 Q Q Q Q 8 8 8 8 8 5, theirs: [K K K, 10 10 10], pile: J}
      question: Lay the eights with both wild cards, then the queens. Discard the five, and tap “Check”.
    after: &surprise Nobody saw it coming, so the others are likely to be caught with plenty of cards.

  - say: *first
    introduces: Concealed hand
    when:
      - &middling {drawn_hand_size: 14, canastas_to_go_out: less than 3, natural_canastas_to_go_out: 0, sambas_to_go_out: 0, opener_keeps_two: no, must_discard: no, minimum: less than 201, max_wilds: [more than 1, none]}
      - &longer {drawn_hand_size: [15, 16], closed_canastas: no, canastas_to_go_out: less than 3, natural_canastas_to_go_out: 0, sambas_to_go_out: 0, opener_keeps_two: no, must_discard: no, minimum: less than 201, max_wilds: [more than 1, none]}
    do:
      kind: play
      goal: go-out-concealed
      position: {hand: Jk 2 2 Q Q Q Q Q Q 8 8 8 8 8, theirs: [K K K, 10 10 10], pile: J}
      spare: 8 Q
      question: Lay the queens with the joker, and the eights with both twos. Then tap “Check”.
    after: *surprise

  - say: *first
    introduces: Concealed hand
    when: &large {drawn_hand_size: 17, canastas_to_go_out: less than 3, natural_canastas_to_go_out: 0, sambas_to_go_out: 0, opener_keeps_two: no, must_discard: no, minimum: less than 201, max_wilds: [more than 1, none]}
    do:
      kind: play
      goal: go-out-concealed
      position: {hand: Jk 2 2 Q Q Q Q Q Q 8 8 8 8 8 5 5 5, theirs: [K K K, 10 10 10], pile: J}
      question: Lay the queens with the joker, the eights with both twos, and the fives. Then tap “Check”.
    after: *surprise

  - say: *first
    introduces: Concealed hand
    unless: [*small, *middling, *longer, *large]
    do:
      kind: question
      question: Two players each go out, having melded nothing before. Which did it concealed?
      choices:
        - {text: One who laid four short melds at once, why: "One of the melds must be a canasta."}
        - {text: One who laid a canasta and two melds at once, right: yes, why: "The hand went down in one turn, with a canasta in it."}

  - say: Your whole hand must stay hidden until that one turn. Laying out a red three does not spoil it, since that is not melding.
    do:
      kind: question
      question: You laid three kings early on. Now you lay all the rest of your hand, with a canasta in it, and go out. Is that concealed?
      choices:
        - {text: "Yes", why: "The kings were already on show."}
        - {text: "No", right: yes, why: "It is an ordinary going out."}

  - say: &excused If you draw from the stock and go out concealed, you are excused the opening minimum. Here your side has not opened, and needs {minimum_at_3200}.
    when: &twelve {concealed_waives_minimum: yes, drawn_hand_size: 12, minimum_at_3200: more than 55, canastas_to_go_out: 1, sambas_to_go_out: 0, opener_keeps_two: no}
    rests_on: concealed_waives_minimum
    do:
      kind: legal
      position: {score: 3200, hand: 9 6 6 6 6 4 4 4 4 4 4 4, theirs: [K K K, 10 10 10], pile: J}
      play: {lay: [4 4 4 4 4 4 4, 6 6 6 6], discard: "9"}
      expect: legal
      question: These melds are worth only 55. May you lay them and discard the nine?
    after: &stock-only
      - text: If you take the pile in that turn, you must reach the minimum as usual.
        when: {canasta_waives_minimum: never}

  - say: *excused
    place: 11
    when: &fourteen {concealed_waives_minimum: yes, drawn_hand_size: 14, minimum_at_3200: more than 65, canastas_to_go_out: 1, sambas_to_go_out: 0, opener_keeps_two: no}
    rests_on: concealed_waives_minimum
    do:
      kind: legal
      position: {score: 3200, hand: 9 6 6 6 5 5 5 4 4 4 4 4 4 4, theirs: [K K K, 10 10 10], pile: J}
      play: {lay: [4 4 4 4 4 4 4, 5 5 5, 6 6 6], discard: "9"}
      expect: legal
      question: These melds are worth only 65. May you lay them and discard the nine?
    after: *stock-only

  - say: If you draw from the stock and go out concealed, you are excused the opening minimum.
    when: {concealed_waives_minimum: yes}
    unless: [*twelve, *fourteen]
    rests_on: concealed_waives_minimum
    do:
      kind: question
      question: You draw, and can go out concealed. Your melds fall short of your side's minimum. May you do it?
      choices:
        - {text: "Yes", right: yes, why: "However little the cards are worth."}
        - {text: "No", why: "The minimum does not apply to this hand."}
    after: *stock-only

  - say: Your partner may have melded already. That does not spoil it, but each of your own melds must be able to stand by itself.
    when: {has_partner: yes}
    rests_on: concealed_bonus
    do:
      kind: question
      cards: 9s 9s 9h 9h 9d 9c 2c Ks
      question: You go out all at once. Among your cards are this canasta, and a king that goes on your partner's kings. Is that concealed?
      choices:
        - {text: "Yes", why: "One king is not a meld by itself."}
        - {text: "No", right: yes, why: "It leans on your partner's meld, so it is an ordinary going out. Three kings would have been fine."}

  - say: &last These melds are all your partner's, and you have laid nothing yet. Think about where a wild card is needed.
    when: {has_partner: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 0, max_wilds: not 0, rule_of_five: no}
    do:
      kind: play
      goal: go-out-concealed
      position: {melded: no, hand: Jk 2 Q Q 9 9 9 9 9 9 9 5, ours: [K K K K K K K, Q Q Q], theirs: [10 10 10], pile: J}
      spare: 5 5 5 5 5
      hint: &queens Two queens could join your partner's, but they would not be a meld by themselves.

  - say: *last
    when: {has_partner: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 1, max_wilds: not 0, rule_of_five: no}
    do:
      kind: play
      goal: go-out-concealed
      position: {melded: no, hand: 2 Qs Qd 4h 5h 6h 7h 8h 9h 10h 9s 9d 9c 6s 6d 6c 4c, ours: [K K K K K K K, Q Q Q], theirs: [10 10 10], pile: J}
      hint: *queens

  - say: Waiting for a concealed hand is a gamble. Until you lay it, every card in it counts against you.
    when: {has_partner: no}
    do:
      kind: question
      cards: Qs Qs Qh Qh Qd Qc 2d
      question: You are hiding this canasta in your hand when an opponent goes out. What does it score?
      choices:
        - {text: "Its bonus of {mixed_canasta_bonus}", why: "Only a canasta on the table earns a bonus."}
        - {text: Minus 80, right: yes, why: "In your hand, they are just seven cards left over."}
recap:
  - To go out concealed, lay your whole hand in one turn, having melded nothing before.
  - Each meld must stand by itself, and one must be a canasta.
  - text: It earns {concealed_bonus} more than an ordinary going out.
    when: {concealed_bonus: more than 0}
  - text: After a draw from the stock, it needs no opening minimum.
    when: {concealed_waives_minimum: yes}
can:
  - go out concealed
  - tell a concealed hand from an ordinary going out
