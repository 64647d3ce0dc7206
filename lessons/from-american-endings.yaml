format: 1
id: from-american-endings
title: How a deal ends
summary: Going out, the last of the stock, and special hands.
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

  - say:
      - A special hand is a pattern of all fourteen cards. Show it after a draw from the stock, before your side has opened, and the deal ends.
      - text: Your first turn after partner opens is still in time.
        when: {special_hands_after_partner_opens: yes}
    introduces: Special hand
    when: {award_for_pairs: not none}
    do:
      kind: question
      cards: A A K K J J 9 9 8 8 6 6 5 5
      question: You show these seven pairs. What does your side score?
      choices:
        - {text: "{award_for_pairs}, and nothing else", right: yes, why: "The opponents count their score as usual."}
        - {text: "{award_for_pairs}, less the cards in our hands", why: "Nothing is added to the award, or taken off it."}
    after:
      - text: While a Straight is still possible, you may keep one three in your hand for it.
        when: {award_for_straight: not none}

  - say: Your table has {special_hand_count:special_hand}. Most are groups of a rank, of set sizes. Some take like wilds, which means all twos or all jokers.
    introduces: Like wilds
    when: {award_for_garbage: not none, award_for_triples: not none}
    show:
      - {cards: Q Q Q Q 9 9 9 9 6 6 6 4 4 4, caption: Garbage}
      - {cards: Jk Jk K K K 10 10 10 8 8 8 4 4 4, caption: Triples}
    do:
      kind: question
      cards: K K K K 10 10 10 8 8 8 5 5 5
      question: Garbage is four, four, three and three. Which draw would make it here?
      choices:
        - {text: "A ten, an eight or a five", right: yes, why: "That is {award_for_garbage} points."}
        - {text: A king, why: "That would be five kings."}
    after: Nobody learns them all at once. The Rules page lists them, so keep it beside you.
recap:
  - text: Finish any sevens, natural aces and wild meld before you go out.
    when: {unfinished_melds_bar_going_out: yes}
  - text: Asking partner is your choice, but the answer binds.
    when: {yes_is_binding: yes}
  - text: When the stock is gone, the next player may take the pile once.
    when: {stock_gone: one-take}
  - text: "The special hands are: {special_awards}."
    when: {special_hands: yes}
