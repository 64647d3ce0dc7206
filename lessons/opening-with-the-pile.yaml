format: 1
id: opening-with-the-pile
title: Opening with the pile
summary: Make your opening and take the pile in one go.
chapter: Finer points
order: 410
cards: A♦ A♣ A♥
themes: [taking-the-pile, opening]
when: {smallest_pile: 1, pile_cards_taken: [none, more than 4]}
steps:
  - say: >
      Opening with the pile is the best start to a deal, and the move most often argued over. Begin
      with the simplest case, where your natural pair and the top card reach the minimum by themselves.
    when: {top_card_counts: yes, minimum: less than 61}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: A A K Q J 9 8 8 6 5 4, pile: 7 10 K 4 A}
      spare: 10 7 Q 6
      question: Tap “Take the pile”, then your two aces, then “New meld”, then “Check”.
    after: Three aces make 60. Your side has opened, and the pile is yours.

  - say: The cards underneath are different. You may not touch them until your opening is complete. Two more queens and an ace are buried in this pile.
    teaches: below-minimum
    when: {top_card_counts: yes, minimum: more than 30}
    do:
      kind: play
      goal: try
      position: {stage: draw, hand: A K Q Q J 10 9 8 6 5 4, pile: Q A Q 7 Q}
      spare: 7 K 9 5
      play: {claim: [Q Q Q]}
      expect: below-minimum
      question: Try to take the pile with your pair of queens.
    after: Only the top card counts. The buried ones are no help, however well you remember them.

  - say: If the top card's meld is not enough, lay other melds from your hand beside it. Those may have wild cards in them.
    when: {top_card_counts: yes, minimum: less than 71, max_wilds: not 0, eight_value: 10}
    unless: {minimum: less than 31}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: 2 A Q Q J 9 9 8 6 5 4, pile: 7 10 K 4 Q}
      spare: K 10 7 4
      question: Take the pile with your queens, and lay a second meld before you tap “Check”.
      hint: The nines and the two are worth 40.

  - say:
      - text: A wild card brings plenty of points, but remember that the pile is frozen for a side that has not opened.
        unless: {pile_freezes: no}
      - text: A wild card brings plenty of points, but it can't be half of your pair.
        when: {pile_freezes: no}
    teaches: pile-needs-pair
    when: {top_card_counts: yes, minimum: less than 71, opening_needs_pure_meld: no, max_wilds: not 0}
    unless: &no-pair {pile_freezes: no, natural_pair_always: no, natural_and_wild_take_pile: yes}
    do:
      kind: legal
      position: {stage: draw, hand: Jk A K Q 10 9 8 8 6 5 4, pile: 7 J 5 K}
      spare: J 7 9 5
      play: {claim: [K K Jk]}
      expect: pile-needs-pair
      question: Your king, your joker and the top king make 70. May you take the pile?
    after: With two kings in your hand, you could lay them with the top card and add the joker as well.

  - say: “A pair” means at least two. If you hold more of the rank, they may all go down with the top card.
    when: {top_card_counts: yes, minimum: less than 51}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: A K J J J J 9 8 6 5 4, pile: 7 10 Q 5 J}
      spare: Q 10 7 8
      question: Open, and take the pile.

  - say: >
      Opening with the pile is a fine start to a deal, but your game makes you earn it. Remember that
      your opening must be good enough without the top card and the pair that takes it.
    teaches: below-minimum
    when: {top_card_counts: no, pair_counts: no, minimum: less than 141, max_wilds: not 0}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Jk 2 K K Q Q 9 9 9 8 8, pile: 6 10 J Q}
      spare: 5 4 J 7
      question: Tap “Take the pile”, your two queens and “New meld”. Then lay the nines, the kings with the joker, and the eights with the two.
    after: The last three melds make 140 by themselves. The queens were only the key to the pile.

  - say: You can open and take the pile in the same move, but your opening must be good enough without the top card and the pair that takes it.
    when: {top_card_counts: no, pair_counts: no}
    unless: {minimum: less than 141, max_wilds: not 0}
    rests_on: below-minimum/without-top
    do:
      kind: question
      question: Which cards count towards your {minimum}?
      choices:
        - {text: The other melds from my hand, right: yes, why: "The top card and your pair are only the key to the pile."}
        - {text: Everything that I lay in that turn, why: "Leave out the top card and your pair, and all that lay under it."}

  - say: This hand has fewer melds. They come to 130, but only if you count the three queens. See what happens.
    when: {top_card_counts: no, pair_counts: no, minimum: more than 100, max_wilds: not 0}
    do:
      kind: play
      goal: try
      position: {stage: draw, hand: Jk K K Q Q J 10 9 9 9 8, pile: 6 10 J Q}
      spare: 5 4 A 7
      play: {claim: [Q Q Q, K K Jk, 9 9 9]}
      expect: below-minimum
      question: Take the pile with the queens. Then lay the kings with the joker, and the three nines.
    after: Leave the three queens out of the sum, and there are only 100 points.

  - say: Your opening still needs its meld without wild cards. The top card and your pair can't be that meld either.
    when: {top_card_counts: no, pair_counts: no, opening_needs_pure_meld: yes, minimum: less than 141, max_wilds: not 0}
    do:
      kind: legal
      position: {stage: draw, hand: Jk Jk K K Q Q J J 10 9 8, pile: 6 10 4 Q}
      spare: 5 4 A 7
      play: {claim: [Q Q Q, K K Jk, J J Jk]}
      expect: no-pure-meld
      question: The queens take the pile, and both other melds have a joker. May you open like this?

  - say: Your opening must include a meld with no wild card in it. The top card and your pair can't be that meld, because they are left aside.
    when: {top_card_counts: no, pair_counts: no, opening_needs_pure_meld: yes, max_wilds: 0}
    teaches: no-pure-meld
    do:
      kind: question
      cards: Q Q Q
      question: Your side has not opened. These are the top card and your two queens. Will they do as that meld?
      choices:
        - text: No, I need another meld from my hand
          right: yes
          why: The opening comes from the rest of your hand. The queens only take the pile.
        - text: Yes, they have no wild card
          why: They have none, but they are no part of the opening.

  - say: What if you hold more than a pair? Set aside the top card and two of yours. What is left of that meld counts only if it is still a meld.
    when: {top_card_counts: no, pair_counts: no, minimum: more than 110, max_wilds: not 0}
    do:
      kind: legal
      position: {stage: draw, hand: Jk K K Q Q Q Q 9 9 9 9, pile: 6 10 J Q}
      spare: 5 4 J 7
      play: {claim: [Q Q Q Q Q, K K Jk, 9 9 9 9]}
      expect: below-minimum
      question: You held four queens, and the fifth was on the pile. May you open like this?
    after: Two queens are left, and two are not a meld. With one more in your hand, three would count.

  - say: Opening with the pile is a fine start to a deal. Leave the top card out of your sum, and count everything from your hand, the pair included.
    place: 12
    when: {top_card_counts: no, pair_counts: yes, minimum: less than 131, max_wilds: not 0, eight_value: 10}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Jk K K Q Q 9 9 9 9 6 5, pile: 6 10 J Q}
      spare: 8 4 J 7
      question: Tap “Take the pile”, your two queens and “New meld”. Then lay the nines, and the kings with the joker.
    after: The kings and the joker are 70, the nines 40 and your own two queens 20. That makes 130.

  - say: You still need a meld without wild cards, and three of its cards must come from your hand.
    place: 13
    when: {top_card_counts: no, pair_counts: yes, opening_needs_pure_meld: yes, minimum: less than 161, max_wilds: not 0}
    rests_on: no-pure-meld/without-top
    do:
      kind: legal
      position: {stage: draw, hand: Jk Jk K K Q Q J J 10 9 8, pile: 6 10 4 Q}
      spare: 5 4 A 7
      play: {claim: [Q Q Q, K K Jk, J J Jk]}
      expect: no-pure-meld
      question: Your two queens take the pile, and both other melds have a joker. May you open like this?

  - say: The top card adds no points, but it does make its meld one card longer.
    place: 14
    when: {top_card_counts: no, pair_counts: yes, mixed_canasta_in_opening: no, minimum: less than 171, max_wilds: [more than 1, none]}
    do:
      kind: legal
      position: {stage: draw, hand: Jk Jk K K K Q Q Q Q 9 8, pile: 6 10 4 Q}
      spare: 5 4 A 7
      play: {claim: [Q Q Q Q Q Jk Jk, K K K]}
      expect: canasta-in-opening
      question: Four of these queens are yours, and the fifth is the top card. May you open like this?

  - say:
      - text: Once the opening is down, the rest of the pile is yours, and you may meld from it freely.
        when: {pile_cards_taken: none, rule_of_five: no}
      - text: Once the opening is down, the rest of the pile is yours. You may meld more, but now by the rule of five.
        when: {pile_cards_taken: none, rule_of_five: yes}
      - text: Once the opening is down, you pick up as many as {cards_under_top:words} more cards, and may meld from them freely.
        when: {pile_cards_taken: not none}
      - text: You must still keep two cards, but those that you pick up count.
        when: {opener_keeps_two: yes}
    when: {minimum: less than 181, max_wilds: not 0}
    rests_on: opener_keeps_two
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, hand: Jk Jk K K J J 10 10 10 6 6, pile: K 9 5 10 6}
      spare: 10 4 Q 8
      question: Open with the pile, and finish your turn.
      hint: Your sixes match the top card. Lay enough beside them to reach {minimum} before you pick up the rest.
recap:
  - text: To open with the pile, you need a natural pair that matches the top card.
    unless: *no-pair
  - text: The top card counts towards the minimum. The rest of the pile does not.
    when: {top_card_counts: yes}
  - text: The opening must be good without the top card and that pair. The rest of the pile does not count either.
    when: {top_card_counts: no, pair_counts: no}
  - text: Your pair counts towards the minimum. The top card does not, and nor does the rest of the pile.
    when: {top_card_counts: no, pair_counts: yes}
  - Other melds from your hand may make up the points, just as in any opening.
can:
  - open and take the pile in one move
  - tell which cards count towards the minimum
