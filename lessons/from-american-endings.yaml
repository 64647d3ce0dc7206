format: 1
id: from-american-endings
title: How a deal ends
summary: Going out, asking partner, and the last of the stock.
chapter: From Modern American
order: 950
coming_from: american
cards: 7♠ 7♥ 7♦ 5♣
themes: going-out
when: [{words: american, discard_must_be_left: yes}, {words: american, unfinished_melds_bar_going_out: yes}]
steps:
  - say: Unfinished sevens, natural aces or a wild meld now do more than cost points. They keep you from going out.
    when: {unfinished_melds_bar_going_out: yes, canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
    do:
      kind: legal
      position: {hand: 8 8 8 5, ours: [K K K K K K K, 9 9 9 9 9 9 9, A A A A A], pile: J}
      play: {lay: [8 8 8], discard: "5"}
      expect: unfinished-meld
      question: May you lay the eights and discard the five?

  - say: You need not ask “May I go out?” But if you do, the answer binds you.
    when: {yes_is_binding: yes}
    do:
      kind: question
      question: You ask, your partner says yes, and you have second thoughts. What now?
      choices:
        - {text: I may play on, why: "A yes binds you just as a no does."}
        - {text: I must go out, right: yes, why: "So ask only when you mean it."}

  - say: The last card of the stock is not quite the end. The next player may take the pile, for one last turn.
    when: {stock_gone: one-take}
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, stock: 0, hand: J 10 10 6 5, ours: [K K K, 9 9 9 9], theirs: [Q Q Q, 8 8 8], pile: 4 K 10}
    after: That discard ends the deal.
recap:
  - text: Finish any sevens, natural aces and wild meld before you go out.
    when: {unfinished_melds_bar_going_out: yes}
  - text: Asking partner is your choice, but the answer binds.
    when: {yes_is_binding: yes}
  - text: When the stock is gone, the next player may take the pile once.
    when: {stock_gone: one-take}
