format: 1
id: pure-meld-and-talon
title: Small rules that catch newcomers
summary: The details that a regular at your table takes for granted.
chapter: Special rules at your table
order: 165
themes: opening
when:
  - {opening_needs_pure_meld: yes}
  - {opener_keeps_two: yes}
  - {has_talons: yes}
  - {cards_under_turn_card: more than 0}
  - {announce_three_cards: yes}
steps:
  - say: Points alone won't open at your table. One meld in your opening must be pure, which means that it has no wild card in it.
    when: {opening_needs_pure_meld: yes}
    teaches: no-pure-meld
    do:
      kind: play
      goal: try
      position: {hand: Jk Jk A A K K 10 9 9 8 6 5 4 4, pile: J}
      play: {lay: [A A Jk, K K Jk]}
      expect: no-pure-meld
      question: Lay the aces with one joker and the kings with the other. Then tap Check.
    after:
      - Plenty of points, but nothing pure.
      - text: A meld made entirely of wild cards would have done instead.
        when: {wild_melds: not never}

  - say: The pure meld can be a humble one. Find it first, then make up the points with your wild cards.
    when: {opening_needs_pure_meld: yes}
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk K K Q Q 10 9 8 6 5 5 5 4, pile: J}
      hint: Only one rank here makes a meld without help.

  - say: An opening must leave you two cards, one to discard and one to keep. So nobody can go out, emptying their hand to end the deal, in the turn when their side opens.
    when: {opener_keeps_two: yes}
    do:
      kind: legal
      position: {hand: Jk K K K K K K Q Q Q Q Q Q Q, pile: "8"}
      play: {lay: [K K K K K K Jk, Q Q Q Q Q Q]}
      expect: cannot-go-out
    after: Keep one more card back and all is well. If you open by taking the pile, our ruling is that its cards count towards the two.

  - say:
      - Opening brings a reward called the talon, which is some extra cards from the stock. If your side is the first to open, the opener takes {first_talon:card}.
      - text: The second side's opener takes {second_talon:words}.
        when: {second_talon: more than 0}
      - You draw them after your discard, and they are easily forgotten.
    when: {has_talons: yes}
    do:
      kind: question
      question: You drew from the stock, and have just laid the first opening of the deal. What comes next?
      choices:
        - text: Draw the talon, meld from it, then discard
          why: The talon comes after the discard, so you can't use it until your next turn.
        - text: Discard, then draw the talon
          right: yes
          why: Say “talon” to yourself as you discard, and you won't miss it.
        - text: Discard, and that is all
          why: That would leave {first_talon:card} of yours on the stock.
    after: If there is a three to lay out among them, it waits for your next turn.

  - say: The talon is meant to refill a hand that the opening has emptied. If you open by taking the pile, the pile does that job instead.
    when: {has_talons: yes}
    do:
      kind: question
      question: You open by taking the pile, and discard. Do you draw a talon?
      choices:
        - text: "No"
          right: yes
          why: It is the pile or the talon, never both.
        - text: Yes, as usual
          why: There is no talon in a turn when you took the pile.
        - text: Yes, on your next turn
          why: A talon is never carried over.

  - say:
      - Before play starts, an opponent of the dealer sets the bottom {cards_under_turn_card:card} of the stock crosswise. The card just above is the turn card. When it goes, everyone knows that the stock is nearly finished.
      - text: From then on there are no more talons.
        when: {has_talons: yes}
    when: {cards_under_turn_card: more than 0}
    do:
      kind: question
      question: The turn card has just been drawn. What does that tell you?
      choices:
        - text: The deal is over
          why: Not yet. The crosswise cards are still to be drawn.
        - text: Play changes direction
          why: Play always goes to the left. The turn card is only a marker.
        - text: The stock is down to {cards_under_turn_card:card}
          right: yes
          why: Time is short, so finish what you can.

  - say: Whenever your hand comes down to three cards, tell the table. It is fair warning that you may soon be able to end the deal.
    when: {announce_three_cards: yes}
    do:
      kind: question
      cards: K 9 9
      question: You have discarded, and these are left. What do you say?
      choices:
        - text: “Three cards.”
          right: yes
          why: Just the number, so that everyone hears.
        - text: “A king and two nines.”
          why: Say how many you hold, never what they are.
        - text: Nothing, unless somebody asks
          why: At your table it is up to you to speak.
recap:
  - text: An opening needs a meld with no wild card in it.
    when: {opening_needs_pure_meld: yes, wild_melds: never}
  - text: An opening needs a meld with no wild card in it, or a meld of nothing else.
    when: {opening_needs_pure_meld: yes, wild_melds: not never}
  - text: An opening must leave two cards in your hand.
    when: {opener_keeps_two: yes}
  - text: Open, discard, then draw your talon. There is none if you took the pile.
    when: {has_talons: yes}
  - text: The turn card warns that the stock is nearly gone.
    when: {cards_under_turn_card: more than 0}
  - text: Tell the table when you are down to three cards.
    when: {announce_three_cards: yes}
