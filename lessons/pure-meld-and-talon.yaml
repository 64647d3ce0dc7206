format: 1
id: pure-meld-and-talon
title: More about opening
summary: The details of opening that a regular takes for granted.
chapter: Special rules at your table
order: 240
cards: A♠ A♥ A♣
themes: opening
when:
  - {opening_needs_pure_meld: yes, max_wilds: not 0}
  - {opener_keeps_two: yes}
  - {has_talons: yes}
steps:
  - say: An opening needs a natural meld, one with no wild card in it. That is easily forgotten when you hold two jokers.
    when: &pure {opening_needs_pure_meld: yes, max_wilds: not 0, minimum: less than 156}
    teaches: no-pure-meld
    do:
      kind: play
      goal: try
      position: {hand: Jk Jk A A K K 10 9 9 8 6 5, pile: J}
      spare: 4 4 Q J 7
      play: {lay: [A A Jk, K K Jk]}
      expect: no-pure-meld
      question: Lay the aces with one joker and the kings with the other. Then tap “Check”.
    after:
      - Plenty of points, but both melds have a wild card.
      - text: A meld made entirely of wild cards would have done instead.
        when: {wild_melds: allowed, wild_meld_is_pure: yes}

  - say: The natural meld can be a humble one. Find it first, then make up the points with your wild cards.
    when: *pure
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk K K Q Q 10 9 8 5 5 5, pile: J}
      spare: 6 4 J A 7
      hint: Only one rank here makes a meld without help.

  - say: A wild meld may be part of your opening, but it can't be the whole of it.
    place: 8
    when: {opening_needs_pure_meld: yes, wild_melds: allowed, wild_meld_is_pure: no, minimum: less than 151}
    do:
      kind: legal
      position: {hand: Jk Jk Jk K K Q 10 9 9 8 6 5, pile: J}
      spare: 4 4 A J 7
      play: {lay: [Jk Jk Jk]}
      expect: no-pure-meld
      question: Three jokers are worth 150. May you open with them?
    after: You still need three naturals of some rank, laid by themselves.

  - say: A natural canasta may be in your opening, and so may one of wild cards. But only the cards count, and never the bonus.
    place: 9
    when: {mixed_canasta_in_opening: no, canasta_waives_minimum: never, wild_melds: allowed, minimum: more than 70}
    do:
      kind: legal
      position: {hand: K K K K K K K Q 10 9 6 5, pile: J}
      spare: 4 4 A J 7
      play: {lay: [K K K K K K K]}
      expect: below-minimum
      question: May you open with these seven kings?

  - say: An opening needs a natural meld, one with no wild card in it.
    place: 7
    when: {opening_needs_pure_meld: yes, max_wilds: not 0, minimum: more than 155}
    teaches: no-pure-meld
    do:
      kind: question
      question: Your melds reach {minimum}, but each of them mixes naturals and wild cards. May you open?
      choices:
        - {text: "Yes", why: "The points are there, but one meld must do without wild cards."}
        - {text: "No", right: yes, why: "Even three fours would do as the natural meld."}

  - say: &keep An opening must leave you two cards, one to discard and one to keep. So you can never open and go out in the same turn.
    when: {opener_keeps_two: yes, drawn_hand_size: 14, talon_spares_a_card: no}
    rests_on: opener_keeps_two
    do:
      kind: legal
      position: {hand: K K K K K K K Q Q Q Q Q Q Q, pile: "8"}
      play: {lay: [K K K K K K K, Q Q Q Q Q Q]}
      expect: cannot-go-out
      question: May you open with all these, keeping just one queen?
    after: Keep one more card back and all is well.

  - say: *keep
    place: 6
    when: {opener_keeps_two: yes, drawn_hand_size: not 14, talon_spares_a_card: no}
    rests_on: opener_keeps_two
    do:
      kind: question
      question: Your side has not opened, and every card in your hand would meld. How much may you lay?
      choices:
        - {text: All but one card, why: "You would have to discard that one, and that is going out."}
        - {text: All but two cards at most, right: yes, why: "One is your discard, and you stay in with the other."}

  - say: An opener usually keeps two cards. But when a talon will follow, your discard is all that you need keep.
    place: 10
    when: {talon_spares_a_card: yes, has_talons: yes, drawn_hand_size: 14, minimum: less than 181, max_wilds: not 0}
    do:
      kind: legal
      position: {hand: Jk Jk K K K Q Q Q Q J J J J 5, pile: "8", stock: 40}
      play: {lay: [K K K Jk, Q Q Q Q, J J J J Jk], discard: "5"}
      expect: legal
      question: May you lay thirteen cards, and discard the five?
    after: That is not going out, since the talon gives you a new hand. If you took the pile, or the stock is too low for a talon, keep two cards.

  - say:
      - Now for the talon, those extra cards from the stock that reward an opening. If your side is the first to open, the opener takes {first_talon:card}.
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
        - text: No, not this time
          right: yes
          why: It is the pile or the talon, never both.
        - text: Yes, as usual
          why: There is no talon in a turn when you took the pile.
        - text: Yes, on your next turn
          why: A talon is never carried over.

  - say: Talons stop when the stock is nearly finished. Its bottom {cards_under_turn_card:card} lie crosswise, and the one just above them, called the turn card, is the sign.
    introduces: Turn card
    when: {has_talons: yes, cards_under_turn_card: more than 0}
    rests_on: talons
    do:
      kind: question
      question: The turn card has gone, and only now does your side open. What do you draw after your discard?
      choices:
        - {text: Nothing more, right: yes, why: "That is one more reason not to leave your opening late."}
        - {text: The usual talon, why: "There are no talons once the turn card has been drawn."}
        - {text: One card, why: "A talon is drawn whole, or not at all."}

recap:
  - text: An opening needs a meld with no wild card in it.
    when: [{opening_needs_pure_meld: yes, wild_melds: never}, {opening_needs_pure_meld: yes, wild_meld_is_pure: no}]
  - text: An opening needs a meld with no wild card in it, or a meld of nothing else.
    when: {opening_needs_pure_meld: yes, wild_melds: not never, wild_meld_is_pure: yes}
  - text: An opening must leave two cards in your hand.
    when: {opener_keeps_two: yes, talon_spares_a_card: no}
  - text: An opening must leave you two cards, or just a discard if a talon follows.
    when: {talon_spares_a_card: yes}
  - text: Open, discard, then draw your talon. There is none if you took the pile.
    when: {has_talons: yes}
  - text: Nor is there one after the turn card has gone.
    when: {has_talons: yes, cards_under_turn_card: more than 0}
can:
  - text: find the meld without wild cards that an opening needs
    when: {opening_needs_pure_meld: yes, max_wilds: not 0}
  - text: open, and keep the two cards that you must
    when: {opener_keeps_two: yes, talon_spares_a_card: no}
  - text: tell how many cards an opening must leave you
    when: {talon_spares_a_card: yes}
  - text: collect your talon at the right moment
    when: {has_talons: yes}
