format: 1
id: end-of-the-stock
title: When the stock runs out
summary: How a deal ends if nobody goes out.
chapter: Finer points
order: 430
cards: 4♠
themes: [going-out, at-the-table]
steps:
  - say:
      - Keep an eye on the stock as it gets low. The pile is never turned over to make a new one.
      - text: If there is only one card left for you, that is your whole draw.
        when: {draw: 2}
      - text: If there are too few cards left for you, draw those that there are.
        when: {draw: more than 2}
      - text: The deal ends with the discard of the player who drew the last card.
        when: {stock_gone: deal-ends}
      - You have just drawn the last card, and this may be your final chance to meld.
    rests_on: draw
    do:
      kind: turn
      goal: most-points
      position: {stock: 0, hand: K J J J 9 6 4, ours: [K K K, 9 9 9 9], theirs: [Q Q Q, 8 8 8], pile: 5 10}
      question: Lay everything that you can, then discard and tap “Check”.
      hint: The jacks are a new meld, and two other cards fit melds of yours.

  - say:
      - text: With no stock, a turn can begin only by taking the pile. Play goes on for as long as each player in turn takes it.
        when: {stock_gone: [forcing, play-on]}
      - text: With no stock, the next player has one chance to take the pile. If they do, they meld and discard, and that discard ends the deal.
        when: {stock_gone: one-take}
    when: {stock_gone: not deal-ends}
    rests_on: stock_gone
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, stock: 0, hand: J 10 10 6 5, ours: [K K K, 9 9 9 9], theirs: [Q Q Q, 8 8 8], pile: 4 K 10}

  - say: With no stock, you may have no choice. If you can take the pile just by adding its top card to one of your melds, you must. This is called forcing.
    when: {stock_gone: forcing, natural_pair_always: no}
    introduces: Forcing
    do:
      kind: question
      position: &fits {stage: draw, stock: 0, hand: J 10 6 5, ours: [K K K, 9 9 9 9], theirs: [Q Q Q, 8 8 8], pile: A 4 A 9}
      question: You don't want the cards under that nine. May you refuse the pile?
      choices:
        - {text: "Yes", why: "The nine fits your nines, and the pile is not frozen."}
        - {text: "No", right: yes, why: "You are forced. If it needed cards from your hand, you could choose."}

  - say: Nobody is made to take the pile. A late one can be a burden, since whatever you can't meld will count against you.
    when: {stock_gone: [play-on, one-take], natural_pair_always: no}
    do:
      kind: question
      position: *fits
      question: The nine fits your nines, but you don't want the cards under it. May you refuse the pile?
      choices:
        - {text: "Yes", right: yes, why: "The deal then ends."}
        - {text: "No", why: "Some tables would force you, but yours does not."}

  - say: Here the stock is empty, and the top card is of no use to you.
    when: {stock_gone: not deal-ends}
    do:
      kind: question
      position: {stage: draw, stock: 0, hand: J 10 6 5, ours: [K K K, 9 9 9 9], theirs: [Q Q Q, 8 8 8], pile: A 7 4}
      question: What happens now?
      choices:
        - {text: I miss my turn and play goes on, why: "There is no missing a turn in Canasta."}
        - {text: I discard without drawing, why: "A turn must begin with a draw, and there is none to be had."}
        - {text: The deal is over, right: yes, why: "It ends as soon as a player does not take the pile."}

  - say: It is your turn, but the player before you drew the last card of the stock, and has discarded a ten.
    when: {stock_gone: deal-ends}
    rests_on: stock_gone
    do:
      kind: question
      cards: 10s 10h Jd 6c 5s
      question: You hold these cards. May you take the pile with your tens?
      choices:
        - {text: "Yes", why: "At some tables play would go on, but not at yours."}
        - {text: "No", right: yes, why: "That discard ended the deal."}

  - say: The very last card of the stock may be a red three, with nothing left to replace it. You lay it out, and you may meld, but you don't discard. The deal ends there.
    teaches: discard-barred
    when: {last_card_three: may-meld, red_threes_laid_out: yes}
    rests_on: last_card_three
    do:
      kind: play
      goal: try
      position: {stock: 0, may_discard: no, our_threes: 3d, hand: K J 10 6 5, ours: [K K K, 9 9 9 9], theirs: [Q Q Q, 8 8 8], pile: 7 4}
      play: {discard: J}
      expect: discard-barred
      question: That has just happened to you. Try discarding the jack.
    after: You could still have added your king to the kings.

  - say:
      - text: The very last card of the stock may be a red three, with nothing left to replace it.
        when: {black_threes_laid_out: no}
      - text: The very last card of the stock may be a three, with nothing left to replace it.
        when: {black_threes_laid_out: yes}
      - Then the deal ends on the spot.
    when: {last_card_three: deal-ends, red_threes_laid_out: yes}
    do:
      kind: question
      cards: 3d
      question: You draw this as the last card. May you lay the three jacks that you were saving?
      choices:
        - {text: "Yes, but I may not discard", why: "Some tables allow that. At yours, there is no more melding."}
        - {text: "No, it is too late", right: yes, why: "So don't save melds when the stock is low."}

  - say: A deal that ends with the stock is scored like any other, with one thing missing.
    when: {going_out_bonus: more than 0}
    do:
      kind: question
      question: Who gets the {going_out_bonus} for going out?
      choices:
        - {text: Nobody gets it this time, right: yes, why: "Nobody went out, and every hand counts against its side."}
        - {text: Whoever drew the last card, why: "Drawing the last card is not going out."}
        - {text: Whoever holds the fewest cards, why: "Even one card is one too many."}
recap:
  - text: When the stock is gone, play goes on only while each player takes the pile.
    when: {stock_gone: [forcing, play-on]}
  - text: If you can take it just by adding the top card to a meld, you must.
    when: {stock_gone: forcing, natural_pair_always: no}
  - text: When the stock is gone, the next player may take the pile, and then the deal is over.
    when: {stock_gone: one-take}
  - text: The deal ends with the discard after the last card of the stock is drawn.
    when: {stock_gone: deal-ends}
  - text: If the last card is a red three, the deal ends at once.
    when: {last_card_three: deal-ends, black_threes_laid_out: no, red_threes_laid_out: yes}
  - text: If the last card is a three, the deal ends at once.
    when: {last_card_three: deal-ends, black_threes_laid_out: yes}
  - text: If the last card is a red three, you may meld but not discard, and the deal ends.
    when: {last_card_three: may-meld, red_threes_laid_out: yes}
  - If nobody goes out, nobody gets the bonus for it.
can:
  - play the last turns of a deal when the stock runs out
