format: 1
id: asking-partner
title: "“May I go out?”"
summary: Asking your partner, and what the answer means.
chapter: Finer points
order: 420
cards: K♥ Q♥
themes: going-out
when: {has_partner: yes}
steps:
  - say: >
      Why ask “May I go out?” Your partner may be holding two jokers, or be one turn away from another
      canasta. You can't look, and the answer may only be a plain yes or no.
    do:
      kind: question
      question: Your partner asks, and you would like one more turn. What do you say?
      choices:
        - {text: "“Wait, I have a joker to get down.”", why: "That tells everyone about your hand. Keep your reasons to yourself."}
        - {text: "“Yes.”", why: "Then the deal ends, and you won't have that turn."}
        - {text: "“No.”", right: yes, why: "It sounds abrupt, but nobody will take offence."}

  - say:
      - text: At your table you need not ask. But if you do, you are bound by the answer.
        when: {asking_partner: binding}
      - text: At your table, asking is a matter of good manners. Nothing obliges you to ask.
        when: {asking_partner: courtesy}
      - text: In your game the question is not just good manners. You need your partner's consent to go out.
        when: {asking_partner: required}
    do:
      kind: question
      question: You are able to go out. May you do it without a word?
      choices:
        - {text: "Yes", right: yes, why: "Ask when you really want to know.", when: {asking_partner: not required}}
        - {text: "Yes", why: "Some tables allow it, but yours does not.", when: {asking_partner: required}}
        - {text: "No, I must ask first", right: yes, why: "And you wait for a yes.", when: {asking_partner: required}}
        - {text: "No, I must ask first", why: "Some tables insist, but yours does not.", when: {asking_partner: not required}}

  - say:
      - text: Ask in your own turn, and only when you really can go out. You may ask before you draw, or after drawing from the stock, but not once you have begun to meld.
        unless: {ask_before_drawing: no}
      - text: Ask in your own turn, and only when you really can go out. Draw first, and ask before you meld.
        when: {ask_before_drawing: no}
    when: {no_is_binding: yes}
    do:
      kind: question
      question: You have drawn, and you see that you can go out. When do you ask?
      choices:
        - {text: "Now, before I lay a card", right: yes, why: "Your partner must answer without seeing what you hold."}
        - {text: "When I have melded all but my last card", why: "That is too late. Your partner would have seen your cards."}
    after:
      - text: If you take up your foot in the middle of a turn and find that you can go out, you may ask then.
        when: {has_foot: yes}
      - text: Of your two partners, the one who plays sooner answers.
        when: {has_foot: yes, seats: 6, sides: 2}

  - say:
      - Look at your partner's foot before you think of going out.
      - text: At your table, every partner must have played from it, so one who has only just picked it up is not ready.
        when: {waits_for_partner: yes}
      - text: You may go out while it still lies face down, but all its cards will count against you.
        when: {waits_for_partner: no}
    place: 14
    when: {has_foot: yes}
    rests_on: [partner_must_be_in_foot, asking_partner]
    do:
      kind: question
      question: Your partner discarded the last card of the hand, and has had no turn since. May you go out?
      choices:
        - {text: "Yes", why: "Your partner has the foot, but has yet to play from it.", when: {waits_for_partner: yes}}
        - {text: "No, not yet", right: yes, why: "Wait for your partner's next turn.", when: {waits_for_partner: yes}}
        - {text: "Yes", right: yes, why: "But your partner holds a whole foot, so this is a good time to ask.", when: {waits_for_partner: no}}
        - {text: "No, not yet", why: "Some tables would make you wait, but yours does not.", when: {waits_for_partner: no}}

  - say: &refused You could go out with this hand. You have asked, and your partner has said no.
    teaches: partner-said-no
    when: {no_is_binding: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    do:
      kind: play
      goal: try
      position: &told-no {hand: Q 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q], pile: J, partner_says: no}
      play: {lay: [8 8 8, Q on Q], discard: "5"}
      expect: partner-said-no
      question: &anyway Try going out anyway. Lay the eights, add the queen and discard the five.
    after: &this-turn No means no, for this turn. You may still meld, so long as you hold a card after your discard.

  - say: *refused
    teaches: partner-said-no
    when: {no_is_binding: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 1, usual_going_out: yes}
    do:
      kind: play
      goal: try
      position: &told-no-with-samba {hand: Qs 8s 8d 8c 5c, ours: [K K K K K K K, 4h 5h 6h 7h 8h 9h 10h, Q Q Q], pile: J, partner_says: no}
      play: {lay: [8s 8d 8c, Qs on Q], discard: 5c}
      expect: partner-said-no
      question: *anyway
    after: *this-turn

  - say: &advice You have asked, and your partner has said no. At your table that is a wish, and you have the last word.
    when: {no_is_binding: no, canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    rests_on: asking_partner
    do:
      kind: legal
      position: *told-no
      play: {lay: [8 8 8, Q on Q], discard: "5"}
      expect: legal
      question: May you go out anyway?
    after: &listen Still, your partner had a reason. It is usually worth waiting a turn.

  - say: *advice
    when: {no_is_binding: no, canastas_to_go_out: less than 3, sambas_to_go_out: 1, usual_going_out: yes}
    rests_on: asking_partner
    do:
      kind: legal
      position: *told-no-with-samba
      play: {lay: [8s 8d 8c, Qs on Q], discard: 5c}
      expect: legal
      question: May you go out anyway?
    after: *listen

  - say: At many tables the first “May I go out?” is usually answered “No”, and the asker expects it. The question is a warning, and the no buys your partner one more turn.
    place: 13
    when: {first_answer_is_no: no, asking_partner: not required, pure_aces: no, has_foot: no}
    do:
      kind: judgement
      advice_from: a parlour rule sheet for four players
      cards: Jk As Ah Ad 6c
      question: Your partner asks for the first time. You have been holding these back. What do you answer?
      choices:
        - text: "“Yes”, to be polite"
          why: These cards would count 115 against your side, and a no offends nobody.
        - text: "“No”, and meld them on my turn"
          right: yes
          why: The joker and the aces then count for you, and your partner can ask again.
        - text: "“No”, and go on saving them"
          why: You have had your warning. Your next turn may be your last.
    after: It is a habit, not a rule. With nothing left to lay, or an opponent about to go out, say yes.

  - say: Your table has a house rule. The first time that you ask, your partner must say no, and you may not go out until your next turn.
    teaches: partner-said-no
    when: {first_answer_is_no: yes}
    do:
      kind: question
      question: So what does that first question achieve?
      choices:
        - {text: It tells me what my partner holds, why: "The answer would be no with any hand."}
        - {text: It warns my partner, right: yes, why: "Partner now has one turn in which to meld everything possible."}

  - say: &bound A yes binds you just as firmly. This time your partner has agreed, but you have had second thoughts.
    teaches: partner-said-yes
    when: {yes_is_binding: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    do:
      kind: legal
      position: {hand: Q 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q], pile: J, partner_says: yes}
      play: {discard: "5"}
      expect: partner-said-yes
      question: &play-on May you just discard the five, and play on?

  - say: Asking is most use when your side has something to lose by a sudden end.
    place: 15
    when: {asking_partner: binding, held_aces_or_sevens_penalty: more than 0}
    rests_on: asking_partner
    do:
      kind: judgement
      advice_from: our own reasoning (model-labelled)
      cards: Kd 9s 7h 7c 7d
      question: Your partner asks to go out, and you hold these. Nobody else is near going out. What do you say?
      choices:
        - text: "“Yes”"
          why: Your three sevens would cost {held_aces_or_sevens_penalty}.
        - text: "“No”"
          right: yes
          why: Throw a seven at your next turn, and your partner can ask again.

  - say: *bound
    teaches: partner-said-yes
    when: {yes_is_binding: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 1, usual_going_out: yes}
    do:
      kind: legal
      position: {hand: Qs 8s 8d 8c 5c, ours: [K K K K K K K, 4h 5h 6h 7h 8h 9h 10h, Q Q Q], pile: J, partner_says: yes}
      play: {discard: 5c}
      expect: partner-said-yes
      question: *play-on

  - say: A no stops you from going out in that turn.
    teaches: partner-said-no
    when: {no_is_binding: yes}
    unless: &shown {canastas_to_go_out: less than 3, sambas_to_go_out: less than 2, usual_going_out: yes}
    do:
      kind: question
      question: Your partner says no. What may you still do?
      choices:
        - {text: Meld and keep a card, right: yes, why: "You must still hold one after your discard."}
        - {text: Go out all the same, why: "Not in this turn. You may ask again in your next."}
  - say: A yes binds you just as firmly.
    teaches: partner-said-yes
    when: {yes_is_binding: yes}
    unless: *shown
    do:
      kind: question
      question: Your partner says yes, but you have had second thoughts. What now?
      choices:
        - {text: I may play on, why: "Once you have a yes, it is too late to change your mind."}
        - {text: I must go out, right: yes, why: "So ask only when you mean it."}

  - say: Now change places. Your partner asked, and you said no. It is your turn, and it may well be your last, so this is no time to hold cards back.
    when: {usual_going_out: yes}
    do:
      kind: play
      goal: most-points
      position: {hand: Q Q J 10 10 10 6 5 4, ours: [K K K K K K K, 9 9 9 9 9 9 9, Q Q Q Q Q, J J J], theirs: [8 8 8 8], pile: "5"}
    after: That one turn has brought your side another canasta, and left very little in your hand.
recap:
  - text: You must ask “May I go out?”, and have a yes, before you go out.
    when: {asking_partner: required}
  - text: You may ask “May I go out?”, but you don't have to.
    when: {asking_partner: not required}
  - text: Ask only when you can go out, and before you meld in that turn.
    when: {no_is_binding: yes}
  - text: After a no, you may not go out in that turn.
    when: {no_is_binding: yes}
  - text: After a yes, you must.
    when: {yes_is_binding: yes}
  - text: The answer does not bind you.
    when: {no_is_binding: no}
  - text: The first answer is always no.
    when: {first_answer_is_no: yes}
  - text: The first answer is often no, which gives partner a turn to meld.
    when: {first_answer_is_no: no, asking_partner: not required, pure_aces: no, has_foot: no}
  - If you have said no, meld all that you can at your next turn.
can:
  - ask “May I go out?”, and act on the answer
  - text: make the most of the turn that a no buys you
    when: {usual_going_out: yes}
