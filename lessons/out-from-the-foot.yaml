format: 1
id: out-from-the-foot
title: Going out
summary: What your side needs before you may play the last card of your foot.
chapter: Ending a deal
order: 112
core: yes
cards: Js Jh Jd 5c
themes: going-out
when: {has_foot: yes}
steps:
  - say: &first Play the last card of your foot to go out, ending the deal. Your side needs {to_go_out} first.
    introduces: Going out
    when: &two {canastas_to_go_out: less than 3, natural_canastas_to_go_out: less than 2, mixed_canastas_to_go_out: less than 2, wild_canastas_to_go_out: 0, sambas_to_go_out: 0, max_wilds: not 0}
    do:
      kind: play
      goal: go-out
      position: &ready-with-two {foot: 0, hand: Q 8 8 8, ours: [K K K K K K K, 9 9 9 9 9 9 2, Q Q Q], pile: J}
      question: &go You are in your foot. Go out.
      hint: &how Start by laying the eights. Then be rid of the queen.
    after: &bonus That earns a bonus of {going_out_bonus}.

  - say: *first
    introduces: Going out
    when: &five {canastas_to_go_out: less than 6, natural_canastas_to_go_out: less than 3, mixed_canastas_to_go_out: less than 3, wild_canastas_to_go_out: less than 2, sambas_to_go_out: 0, max_wilds: not 0, wild_melds: allowed}
    unless: *two
    do:
      kind: play
      goal: go-out
      position: &ready-with-five {foot: 0, hand: Q 8 8 8, ours: &five-books [K K K K K K K, J J J J J J J, 9 9 9 9 9 9 2, 6 6 6 6 6 6 2, Jk Jk Jk 2 2 2 2, Q Q Q], pile: "4"}
      question: *go
      hint: *how
    after: *bonus

  - say: *first
    introduces: Going out
    unless: [*two, *five]
    do:
      kind: question
      question: What must your side have before you go out?
      choices:
        - {text: Any melds at all, why: "Short melds are not enough, however many there are."}
        - {text: "{to_go_out}", right: yes}
    after: Going out earns a bonus of {going_out_bonus}.

  - say: &kinds Look at the kinds as well as the number. One kind of canasta can't stand in for another.
    test: yes
    teaches: cannot-go-out
    when: {mixed_canastas_to_go_out: more than 0, wild_canastas_to_go_out: 0, last_discard_forbidden: no}
    do:
      kind: legal
      position: {foot: 0, hand: 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9], pile: J}
      play: {lay: [8 8 8], discard: "5"}
      expect: cannot-go-out
      question: &may You are in your foot. May you lay the eights and discard the five?

  - say: *kinds
    test: yes
    teaches: cannot-go-out
    when: {wild_canastas_to_go_out: more than 0, max_wilds: not 0, last_discard_forbidden: no}
    do:
      kind: legal
      position: {foot: 0, hand: 8 8 8 5, ours: [K K K K K K K, Q Q Q Q Q Q Q, J J J J J J J, 9 9 9 9 9 9 2, 6 6 6 6 6 6 2], pile: "4"}
      play: {lay: [8 8 8], discard: "5"}
      expect: cannot-go-out
      question: *may

  - say: There is no second foot. So until you can go out, keep two cards, one to discard and one to hold.
    test: yes
    teaches: cannot-go-out
    do:
      kind: play
      goal: most-points
      position: {foot: 0, hand: K 10 10 10 6, ours: [J J J J, 6 6 6], pile: Q}
      question: You are in your foot. Lay as many points as the rules allow.
      hint: You must be left with two cards.

  - say: &last
      - text: At your table, you go out with a discard, so you must keep a card back for it.
        when: {must_discard: yes}
      - text: You may go out with a last discard, or without one.
        when: {must_discard: no, last_discard_forbidden: no}
      - text: At your table there is no last discard. You go out by melding every card.
        when: {last_discard_forbidden: yes}
    teaches: must-discard
    when: *two
    do:
      kind: legal
      position: *ready-with-two
      play: &all {lay: [8 8 8, Q on Q]}
      question: &all-four May you meld all four cards, and discard nothing?

  - say: *last
    teaches: must-discard
    when: *five
    unless: *two
    do: {kind: legal, position: *ready-with-five, play: *all, question: *all-four}

  - say: *last
    teaches: must-discard
    unless: [*two, *five]
    do:
      kind: question
      question: Your side has its canastas, and all your cards would meld. May you go out by melding them all?
      choices:
        - {text: "Yes", right: yes, why: "You need keep nothing back.", when: {must_discard: no}}
        - {text: "No", why: "Many tables want a last discard, but yours does not.", when: {must_discard: no}}
        - {text: "Yes", why: "That would leave you nothing to discard.", when: {must_discard: yes}}
        - {text: "No", right: yes, why: "Meld all but one, and discard that.", when: {must_discard: yes}}

  - say: Tables differ over the last discard, so ask before you play.
    extra: yes
    when: {must_discard: no, last_discard_forbidden: no}
    rests_on: must_discard
    do:
      kind: question
      question: You can go out, and your last card fits one of your melds. Do you meld it or discard it?
      choices:
        - {text: Meld it, right: yes, why: "Either way you are out, but a melded card scores."}
        - {text: Discard it, why: "That is allowed, but it throws the card's points away."}

  - say: &wait You may not go out until every partner has played from the foot.
    teaches: partner-not-in-foot
    when: &waiting {waits_for_partner: yes, canastas_to_go_out: less than 6, natural_canastas_to_go_out: less than 3, mixed_canastas_to_go_out: less than 3, wild_canastas_to_go_out: less than 2, sambas_to_go_out: 0, max_wilds: not 0, wild_melds: allowed, last_discard_forbidden: no}
    do:
      kind: legal
      position: {foot: 0, partner_in_foot: no, hand: Q 8 8 8, ours: *five-books, pile: "4"}
      play: {lay: [8 8 8], discard: Q}
      expect: partner-not-in-foot
      question: Your partner's foot is still face down. May you lay the eights and discard the queen?

  - say: *wait
    teaches: partner-not-in-foot
    when: {waits_for_partner: yes}
    unless: *waiting
    do:
      kind: question
      question: Your side has its canastas, but a partner's foot is still face down. May you go out?
      choices:
        - {text: "Yes", why: "Some tables allow it, but yours does not."}
        - {text: "No", right: yes, why: "Keep a card, and wait."}

  - say:
      - Your partner's cards will count against you too. So after drawing, you can ask, “May I go out?”
      - text: You need not ask, but the answer binds you.
        when: {asking_partner: binding}
      - text: It is only good manners, and you have the last word.
        when: {no_is_binding: no}
      - text: At your table you must ask, and hear a yes.
        when: {asking_partner: required}
      - text: The first answer is always no.
        when: {first_answer_is_no: yes}
    when: {has_partner: yes}
    teaches: [partner-said-no, partner-said-yes]
    introduces: May I go out?
    do:
      kind: question
      question: You ask, and your partner says no. What may you do?
      choices:
        - {text: Go out all the same, why: "A no holds for the whole of this turn.", when: {no_is_binding: yes}}
        - {text: "Meld if I like, but keep a card", right: yes, why: "You can ask again next turn.", when: {no_is_binding: yes}}
        - {text: "Go out or play on, as I choose", right: yes, why: "Still, your partner had a reason.", when: {no_is_binding: no}}
        - {text: Nothing but discard, why: "A no never stops you from melding."}
    after:
      - text: After a yes you must go out, so ask only when you can, and mean to.
        when: {yes_is_binding: yes}
recap:
  - You go out from your foot, and your side needs at least {to_go_out}.
  - text: Your last card must be a discard.
    when: {must_discard: yes}
  - text: Your last card must be melded.
    when: {last_discard_forbidden: yes}
  - text: Every partner must have played from the foot.
    when: {waits_for_partner: yes}
  - In the foot, if you can't go out, keep two cards.
  - text: If you ask “May I go out?”, you must do as your partner says.
    when: {yes_is_binding: yes}
can:
  - go out, and see when you may not
  - text: ask your partner first
    when: {has_partner: yes}
