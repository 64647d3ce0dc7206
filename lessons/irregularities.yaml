format: 1
id: irregularities
title: When something goes wrong
summary: Everyone slips. Here is how to put things right.
chapter: At the table
order: 630
cards: 6♠ 6♦ 9♥
themes: at-the-table
# The 1950 laws have no say in games that have a foot or lay out every three, unless the table adopts them.
when: [{black_threes_laid_out: no, has_foot: no}, {point_penalties: yes}]
steps:
  - say: Laws printed in 1950 have a remedy for most mishaps, which you can use if your club has none of its own. After a faulty deal, with a card face up or the wrong number of cards, the same player deals again. But it must be noticed before everyone has had a turn.
    do:
      kind: question
      question: On your third turn, you realise that you were dealt a card too few. What happens?
      choices:
        - text: The cards are dealt again
          why: It is too late for that once everyone has had a turn.
        - text: You play on as you are
          right: yes
          why: The deal stands, so count your cards as soon as you pick them up.
        - text: You draw an extra card
          why: The laws leave the hand as it is.
    after: If the wrong player deals, the deal stands. Noticed in time, the player who should have gone first still does, and deals next.

  - say: Cards stick together, and one day you will draw too many. You put that right by discarding without drawing, a turn at a time, until your hand is the proper size.
    do:
      kind: question
      question: You drew one card too many last turn. What do you do on this one?
      choices:
        - text: Put a card back on the stock
          why: You have seen it, so it can't go back.
        - text: Draw, and discard two
          why: You only ever discard one card in a turn.
        - text: Discard without drawing
          right: yes
          why: One such turn puts one extra card right.
    after: If you discard and forget to draw, you can be made to take the top card of the stock, so long as the next player has not yet drawn.

  - say:
      - A card that you show by mistake is called exposed. It stays face up on the table, and you must discard it, one such card each turn. You escape that only by using it in a proper meld.
      - text: In a game for two the laws waive all this, since only your opponent gains by seeing it.
        when: {players: 2}
    introduces: Irregularity
    do:
      kind: question
      question: In a game for four, you drop a king face up. Your side has a meld of three kings. What may you do with it on your turn?
      choices:
        - text: Meld it, or else discard it
          right: yes
          why: Melding an exposed card lets you off throwing it.
        - text: Take it back into your hand
          why: Your partner has seen it, so it stays on the table.
        - text: Only discard it
          why: A proper meld is always a way out.

  - say: &short If you lay an opening and it proves short, you must make it up from your hand if you can. If you can't, those cards are exposed, and any discard that you took goes back on the pile.
    when: {minimum: more than 30}
    unless: {minimum: more than 60}
    do:
      kind: play
      goal: open
      position: {hand: A Q Q Q J 9 9 9 8 6 5 4, pile: "4"}
      spare: K 10 7 8 5
      question: &mend Suppose that you had shown just the queens, and need {minimum}. Lay a proper opening.
  - say: *short
    when: {minimum: more than 60, max_wilds: not 0}
    unless: {minimum: more than 170}
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk A K Q Q Q 10 10 9 8 8, pile: "4"}
      spare: 6 5 J 7 4
      question: *mend
  - say: Too many wild cards in a meld are put right in the same spirit. Move the extra ones to another meld, old or new. Any that can't be moved are exposed.
    unless: {max_wilds: 0}
    do:
      kind: question
      question: You add one wild card too many to your queens. Your kings have room for it. What happens to it?
      choices:
        - {text: It moves to the kings, right: yes, why: "No harm is done."}
        - {text: It goes back in your hand, why: "It has been seen, so it must be melded if it can be."}
        - {text: It stays where it is, why: "A meld that breaks the rules has to be put right."}

recap:
  - These remedies come from the 1950 laws. Your club may have its own.
  - Count your cards before the first round is over, or the deal stands.
  - If you draw too many, discard without drawing until your hand is right.
  - Put a wrong meld right if you can. Exposed cards must be melded or discarded.
can:
  - put right a faulty deal, an extra card or a wrong meld
