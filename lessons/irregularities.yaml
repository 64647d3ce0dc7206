format: 1
id: irregularities
title: When something goes wrong
summary: Everyone slips. Here is how the 1950 laws put things right.
chapter: At the table
order: 320
themes: at-the-table
steps:
  - say: The 1950 laws have a remedy for most mishaps, and they are a fair guide if your club has none of its own. A faulty deal, such as a card face up or a wrong number of cards, is dealt again by the same player. But it must be noticed before everyone has had a turn.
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

  - say: If you lay an opening and it proves short, you must make it up from your hand if you can. If you can't, those cards are exposed, and any discard that you took goes back on the pile.
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk Q Q Q 10 10 9 8 8 6 5, pile: "4"}
      question: Suppose that you had shown just the queens, and need {minimum}. Lay a proper opening.
    after: Too many wild cards in a meld are treated in the same spirit. Move the extra ones to another meld, old or new. Any that can't be moved are exposed.

  - say: Show your right to the pile before you pick it up. If you scoop it into your hand first and a doubt arises, the opponents may make you put it back and draw from the stock. They even decide which cards were in it.
    do:
      kind: question
      question: You want the pile, and hold a pair to match its top card. What do you do first?
      choices:
        - text: Pick up the pile
          why: Once the cards are mixed with yours, nobody can tell what you held.
        - text: Lay your pair face up
          right: yes
          why: Add the top card to it, and only then gather up the rest.
        - text: Put the top card in your hand
          why: The top card goes straight to the table.
    after: There is no penalty if you had already shown the cards, or if the top card could simply join one of your melds.

  - say: Ask “May I go out?” only when you can. Under the 1950 laws a yes obliges you to. Either opponent may also make you go out if you show a meld before the answer, if the question or the answer gives something away, or if you meld all your cards after a no.
    when: {has_partner: yes}
    do:
      kind: question
      question: Partner says yes, and you find that you have miscounted. What do those laws say?
      choices:
        - text: Apologise, and carry on
          why: Kind tables may allow it, but the laws are sterner.
        - text: The deal is cancelled
          why: Play goes on, and it is your side that suffers.
        - text: Show your hand, and meld what you can
          right: yes
          why: The cards left over are exposed, and must be discarded in turn.
    after:
      - text: At your own table a yes is not an order, but it is still wise to count before you ask.
        when: {yes_is_binding: no}

  - say: Speak up promptly. Once the next opponent has played, there is no penalty for a slip. Exposed cards, and any wrong meld that can't be mended, simply go back into the player's hand.
    do:
      kind: question
      question: An opponent opened 5 points short. You notice only after you have played your own turn, straight after theirs. What happens?
      choices:
        - text: The opening stands
          right: yes
          why: By playing on, you accepted it.
        - text: They take the cards back
          why: That is for a meld that can't be a meld at all. A short opening stands.
        - text: They must add more cards
          why: They would have had to, if you had spoken before you played.

  - say:
      - The laws also offer penalties in points, which a table may use or leave out.
      - text: Yours uses them.
        when: {point_penalties: yes}
      - An irregular draw, even touching a discard that you can't take, costs 50. Drawing out of turn costs 100, and 100 more if the card goes into your hand. Melding in an opponent's turn costs 100, and in your partner's 200. Wrongly taking the pile into your hand costs 200.
    do:
      kind: question
      question: You draw out of turn, and put the card in your hand. What does that cost?
      choices:
        - text: "50"
          why: That is for an irregular draw in your own turn.
        - text: "100"
          why: That is the price if you stop before the card joins your hand.
        - text: "200"
          right: yes
          why: It is 100 for the draw, and 100 for keeping the card.
    after:
      - There was also a penalty for asking to go out and then being unable to, but its figure is missing from our copy of the laws.
      - text: One penalty is not optional. A red three that you had a turn to lay out, and didn't, costs 500.
        when: {held_red_three_penalty: 500, held_red_three_changes_sides: no}
      - text: Those laws charge 500 for a red three that was never laid out, but your own rules treat that differently.
        unless: {held_red_three_penalty: 500, held_red_three_changes_sides: no}
recap:
  - These remedies come from the 1950 laws. Your club may have its own.
  - Put a wrong meld right if you can. Exposed cards must be melded or discarded.
  - Show your cards before you touch the pile.
  - Speak up before the next opponent plays, or the slip goes unpunished.
