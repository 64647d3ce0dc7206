format: 1
id: from-classic-foot
title: The foot, and going out
summary: Two hands to get through, and more to build before you may finish.
chapter: From Classic
order: 920
coming_from: classic
cards: 8♠ 8♥ 8♦ 5♣
themes: [the-foot, going-out]
when: {has_foot: yes}
steps:
  - say: While your foot waits, you need keep no card back. Meld your whole hand, and you pick up the foot and play on.
    do:
      kind: play
      goal: foot-at-once
      position: {hand: K 9 9 9 6, ours: [K K K, 6 6 6], pile: J}
      question: Meld every card.

  - say: Or your hand's last card may be your discard. Then you pick up the foot, and play from it next turn.
    do:
      kind: legal
      position: {hand: Q Q Q 4, ours: [10 10 10, 5 5 5], pile: J}
      play: {lay: [Q Q Q], discard: "4"}
      expect: legal
      question: With no canasta, may you lay the queens and discard the four?
    after: A foot that you never reach counts against you, so don't hold melds back as you might in Classic.

  - say: You go out only from the foot, and your side needs {to_go_out}.
    when: {last_discard_forbidden: no}
    unless: {canastas_to_go_out: less than 3, mixed_canastas_to_go_out: 0, wild_canastas_to_go_out: 0}
    do:
      kind: legal
      position: {foot: 0, hand: 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9], pile: J}
      play: {lay: [8 8 8], discard: "5"}
      expect: cannot-go-out
      question: You are in your foot. May you lay the eights and discard the five?
    after: One kind never stands in for another. Until you can go out, keep two cards, as in Classic.

  - say:
      - text: You must go out with a discard.
        when: {must_discard: yes}
      - text: As in Classic, you may go out with a discard or without.
        when: {must_discard: no, last_discard_forbidden: no}
      - text: You must go out by melding every card, with no discard.
        when: {last_discard_forbidden: yes}
      - It earns {going_out_bonus}.
      - text: There is nothing extra for going out concealed.
        when: {concealed_bonus: 0}
    introduces: Concealed hand
    do:
      kind: question
      question: Your side has {to_go_out}. May you meld the whole of your foot, and discard nothing?
      choices:
        - {text: "Yes", right: yes, why: "That ends the deal.", when: {must_discard: no}}
        - {text: "No", why: "Many tables want a last discard, but yours does not.", when: {must_discard: no}}
        - {text: "Yes", why: "That is allowed in Classic, but not here.", when: {must_discard: yes}}
        - {text: "No", right: yes, why: "Meld all but one, and discard that.", when: {must_discard: yes}}

  - say:
      - text: You may not go out until every partner has played from the foot.
        when: {waits_for_partner: yes}
      - text: You may go out while a partner's foot is still face down, though it will count against you.
        when: {waits_for_partner: no}
      - text: If you ask “May I go out?”, draw first.
        when: {ask_before_drawing: no}
      - text: At your table you must ask.
        when: {asking_partner: required}
    when: {has_partner: yes}
    do:
      kind: question
      question: You are ready, but your partner has yet to reach the foot. May you go out?
      choices:
        - {text: "Yes", why: "Not at your table.", when: {waits_for_partner: yes}}
        - {text: "No", right: yes, why: "Keep a card, and wait.", when: {waits_for_partner: yes}}
        - {text: "Yes", right: yes, why: "But it is a good moment to ask.", when: {waits_for_partner: no}}
        - {text: "No", why: "Some tables would make you wait, but yours does not.", when: {waits_for_partner: no}}

  - say: Last, the end of the stock. Play does not go on from the pile, as it does in Classic.
    when: {stock_gone: deal-ends}
    do:
      kind: question
      question: The player before you draws the last card, and discards a ten. You hold two tens. What happens?
      choices:
        - {text: I take the pile, why: "That discard ended the deal."}
        - {text: We all score, right: yes, why: "Bonuses and melds count as in Classic, less every hand and foot."}
recap:
  - Empty your hand to pick up your foot. If you melded the last card, play on at once.
  - Go out from the foot, once your side has {to_go_out}.
  - text: Your last card must be a discard.
    when: {must_discard: yes}
  - text: Every partner must have played from the foot.
    when: {waits_for_partner: yes}
  - A foot that was never picked up counts against you.
